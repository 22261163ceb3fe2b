"""Somebody outside any fight, checked by letting them join an empty one."""

from collections.abc import Mapping
from typing import Any, TypedDict

from turnlog.engine import Encounter
from turnlog.events.frozen import EMPTY
from turnlog.table.scenes.reading import with_defaults

Data = dict[str, Any]


class Card(TypedDict):
    """Their `join` command, and what a fight's view would show of them."""

    join: Data
    view: Data


def alone(
    rules: str, join: Mapping[str, Any], edition: str | None = None, house_rules: Mapping[str, Any] = EMPTY
) -> Encounter:
    """A fight in setup with only them in it."""
    own = {"house_rules": dict(house_rules)} if house_rules else {}
    fight = Encounter.create(rules, options=with_defaults(own, {"edition": edition} if edition else {}, rules, None))
    fight.submit({"side": "none", "sheet": {}, **join, "do": "join", "count": None, "aboard": None, "seat": None})
    return fight


def card(
    rules: str, join: Mapping[str, Any], edition: str | None = None, house_rules: Mapping[str, Any] = EMPTY
) -> Card:
    """Their card. Raises `Refused` for what no fight would take."""
    fight = alone(rules, join, edition, house_rules)
    [own], [view] = fight.roster(), fight.snapshot().view()["combatants"].values()
    return {"join": only(own, *own.keys() - {"do"}), "view": view}


def is_dead(rules: str, join: Mapping[str, Any], edition: str | None = None) -> bool:
    """By the game's own word, or by a condition that the GM gave."""
    if not join.get("state"):
        return False
    view = card(rules, join, edition)["view"]
    return "dead" in (view.get("down_as"), *view["conditions"])


def living(fight: Encounter) -> list[Data]:
    """The `join` commands of a fight's party, less its dead."""
    edition = getattr(fight.state.options, "edition", None)
    return [join for join in fight.roster(party=True) if not is_dead(fight.state.rules, join, edition)]


def only(join: Mapping[str, Any], *keys: str) -> Data:
    """Those of the keys that it has."""
    return {key: value for key, value in join.items() if key in keys}
