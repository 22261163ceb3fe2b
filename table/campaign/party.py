"""The players' characters, kept from fight to fight. Each game has a party of its own."""

from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from typing import Any, Literal

from attrs import evolve, frozen

from turnlog.engine import CorruptLog, Refused, StoreError
from turnlog.events.frozen import EMPTY
from turnlog.table.campaign.campaign import Campaign
from turnlog.table.campaign.cards import Data, alone, card, only
from turnlog.table.campaign.ledger import Record, saved

SIDE = "party"
_CARRIED = ("id", "name", "player", "sheet", "state", "orders")

Care = Literal["heal", "rest", "reload"]


@frozen(kw_only=True)
class Party:
    """Its `members` by id. It follows one `fight`, which had them as in `seen` when the party was last written.

    So an edit made during that fight and a wound taken after the edit both count.
    """

    members: Mapping[str, Data] = EMPTY
    absent: frozenset[str] = frozenset()
    fight: str | None = None
    seen: Mapping[str, Data] = EMPTY

    @property
    def present(self) -> list[Data]:
        """Those who come to the next fight."""
        return [join for id, join in self.members.items() if id not in self.absent]

    def caught_up(self, roster: Iterable[Data]) -> "Party":
        """With all that has changed in its fight since."""
        members, now = dict(self.members), {join["id"]: only(join, *_CARRIED) for join in roster}
        for id, join in now.items():
            if id not in self.seen:
                members.setdefault(id, join)
            elif id in members:
                changed = {key: join.get(key) for key in _CARRIED if join.get(key) != self.seen[id].get(key)}
                members[id] = {key: value for key, value in (members[id] | changed).items() if value is not None}
        return evolve(self, members=members, seen={**self.seen, **now})


def party_of(campaign: Campaign, rules: str) -> Party:
    """The party as it is now. Until the GM has kept one, it is the players' combatants of the game's last fight."""
    if kept := campaign.shelf("parties").get(rules):
        members, seen = ({join["id"]: join for join in kept[key]} for key in ("members", "seen"))
        party = Party(members=members, absent=frozenset(kept["absent"]), fight=kept["fight"], seen=seen)
    else:
        fights = reversed([*campaign.ledger.books.fights.items()])
        party = Party(fight=next((id for id, each in fights if each.rules == rules), None))
    if party.fight is None:
        return party
    # A log that was deleted or damaged must not take the party with it.
    with campaign.fights.using(party.fight) as held, suppress(StoreError, CorruptLog):
        held.fight.refresh()
        party = party.caught_up(held.fight.roster(party=True))
    return evolve(party, members={id: fitted(rules, join) for id, join in party.members.items()})


def change_party(campaign: Campaign, rules: str, change: Callable[[Party], Party]) -> None:
    """Keep what `change` makes of it."""
    campaign.write(lambda _: [party_record(rules, change(party_of(campaign, rules)))])


def party_record(rules: str, party: Party) -> Record:
    """It, as the ledger keeps it."""
    value = {
        "members": [*party.members.values()],
        "seen": [*party.seen.values()],
        "fight": party.fight,
        "absent": sorted(party.absent & party.members.keys()),
    }
    return saved("parties", rules, value)


def fitted(rules: str, join: Mapping[str, Any]) -> Data:
    """A member, without any counter that their sheet no longer has room for, such as a lost gun's rounds.

    One who is given no player gets a seat in their own name.
    """
    join = only(join, *_CARRIED)
    join["player"] = join.get("player") or join.get("name") or join.get("id")
    with suppress(Refused):
        return only(card(rules, join)["join"], *_CARRIED)
    whole = card(rules, join | {"state": {}})
    if not isinstance(state := join["state"], Mapping):
        return only(whole["join"], *_CARRIED)
    kept: Data = {}
    for name, value in state.items():
        if isinstance(value, Mapping) and isinstance(fresh := whole["view"].get(name), Mapping):
            value = only(value, *fresh)
        with suppress(Refused):
            whole = card(rules, join | {"state": kept | {name: value}})
            kept[name] = value
    return only(whole["join"], *_CARRIED)


def is_dead(rules: str, join: Data) -> bool:
    """By the game's own word, or by a condition that the GM gave."""
    view = card(rules, join)["view"]
    return "dead" in (view.get("down_as"), *view["conditions"])


def cared_for(rules: str, join: Data, care: Care) -> Data:
    """`heal` undoes damage and conditions, `reload` what is counted by weapon, and `rest` all else."""
    state = join.get("state", {})
    healed = ruled(rules, join, {"damage": 0}).get("state", {})

    def cure(name: str) -> Care:
        if name in ("conditions", "recurring") or name not in healed:
            return "heal"
        return "reload" if name != "modifiers" and isinstance(state[name], dict | list) else "rest"

    return fitted(rules, join | {"state": {name: value for name, value in state.items() if cure(name) != care}})


def ruled(rules: str, join: Data, counters: Mapping[str, Any]) -> Data:
    """A member with those counters, as a ruling would set them."""
    fight = alone(rules, join)
    fight.submit({"do": "ruling", "actor": join["id"], "reason": "between fights", "set": counters})
    return only(fight.roster()[0], *_CARRIED)
