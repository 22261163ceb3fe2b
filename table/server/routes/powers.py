"""Routes about powers outside any fight: their words, a dummy, hazards, and files of tables."""

from collections.abc import Mapping
from typing import Annotated, Any, TypedDict

from attrs import frozen

from turnlog.engine import find_ruleset
from turnlog.events.frozen import EMPTY
from turnlog.events.marks import Name, Range
from turnlog.events.wording.catalogue import catalogue
from turnlog.table.campaign import dummies
from turnlog.table.campaign.cards import Data
from turnlog.table.files import text_of
from turnlog.table.scenes.option_tables import rows_in
from turnlog.table.screens.forms import capital
from turnlog.table.screens.powers import in_plain_words, rule_in_plain_words
from turnlog.table.server.routing import Access, Call, Routes, Worded
from turnlog.table.server.uploads import Base64, decoded

routes = Routes()


@frozen(kw_only=True)
class ForRules(Worded):
    """A game, by the name of its rules."""

    rules: Name


@frozen(kw_only=True)
class Wielded(ForRules):
    """The power of that `name` on the sheet of a `join`, under a fight's `options`."""

    join: Mapping[str, Any] = EMPTY
    name: Name
    options: Mapping[str, Any] = EMPTY


@frozen(kw_only=True)
class TableFile(ForRules):
    """A CSV or TOML file in base64, with the rows of an `option`."""

    option: Name
    name: Annotated[str, Range(1, 300)]
    content: Base64


class Labelled(TypedDict):
    """A name, and its word."""

    name: str
    label: str


class HazardListing(Labelled):
    """What `apply` can start: with one of its `causes`, and perhaps with the numbers that none of them gives."""

    causes: list[Labelled]
    numbers: list[Data]


@routes.post("/powers/words", Access.GM, Wielded, list[str], writes=False)
def words(call: Call, given: Wielded) -> list[str]:
    """What a power will do, a sentence at a time; without a `join`, a house rule of the `options`."""
    fight = dummies.staged(given.rules, given.options, given.join)
    if not given.join and (rule := fight.state.options.house_rules.get(given.name)):
        return rule_in_plain_words(rule, catalogue(fight.ruleset, given.lang))
    return list(in_plain_words(dummies.power_of(fight, given.name), catalogue(fight.ruleset, given.lang)))


@routes.post("/powers/trials", Access.GM, Wielded, list[str], writes=False)
def trial(call: Call, given: Wielded) -> list[str]:
    """The story of one use of it on a dummy, with fresh dice. Nothing is kept."""
    return dummies.tried(dummies.staged(given.rules, given.options, given.join), given.name, given.lang)


@routes.get("/hazards", Access.GM, ForRules, list[HazardListing])
def hazards(call: Call, given: ForRules) -> list[HazardListing]:
    """A game's hazards."""
    rules = find_ruleset(given.rules)
    words = catalogue(rules, given.lang)

    def labelled(name: str) -> Labelled:
        return {"name": name, "label": capital(words.plain(name))}

    found: list[HazardListing] = []
    for name, hazard in rules.hazards().items():
        caused = {"goal", *(key for numbers in hazard.causes.values() for key in numbers)}
        causes = sorted(hazard.causes, key=lambda cause: list(hazard.causes[cause].values()))
        numbers = [{**labelled(key), "usual": value} for key, value in hazard.given.items() if key not in caused]
        found.append({**labelled(name), "causes": list(map(labelled, causes)), "numbers": numbers})
    return found


@routes.post("/tables", Access.GM, TableFile, list[Data], writes=False)
def table(call: Call, given: TableFile) -> list[Data]:
    """Read the rows of a table, such as critical hits. Nothing is kept."""
    rules = find_ruleset(given.rules)
    rows = rows_in(text_of(decoded(given.content), given.name), given.name, given.option, rules)
    fight = dummies.staged(given.rules, {given.option: rows}, {})  # which refuses what no fight would take
    return list(rules.codec.dump(getattr(fight.state.options, given.option)))  # a form knows no short forms
