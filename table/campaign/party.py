"""The players' characters, kept from fight to fight. Each game has a party of its own."""

from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from typing import Any, Literal

from attrs import evolve, frozen

from turnlog.engine import CorruptLog, Refused, StoreError
from turnlog.events.frozen import EMPTY
from turnlog.table.campaign.campaign import Campaign
from turnlog.table.campaign.cards import Card, Data, alone, card, is_dead, only
from turnlog.table.campaign.carrying import renamed_gear, with_change, with_counts
from turnlog.table.campaign.ledger import Record, saved

SIDE = "party"
_CARRIED = ("id", "name", "name_forms", "player", "sheet", "state", "orders")
_LEFT = "fights left"  # by fight, its players' combatants as they were when the party turned to another

Care = Literal["heal", "rest", "reload"]


@frozen(kw_only=True)
class Party:
    """Its `members` by id. It follows one `fight`, which had them as in `seen` when the party was last written.

    So an edit made during that fight and a wound taken after the edit both count. Its `edition` is that of its sheets.
    """

    rules: str
    edition: str | None = None
    members: Mapping[str, Data] = EMPTY
    absent: frozenset[str] = frozenset()
    fight: str | None = None
    seen: Mapping[str, Data] = EMPTY

    @property
    def present(self) -> list[Data]:
        """Those who come to the next fight."""
        return [join for id, join in self.members.items() if id not in self.absent and not self.is_dead(join)]

    @property
    def options(self) -> Data:
        """Those of a scene that it plays, unless the scene says otherwise."""
        return {"edition": self.edition} if self.edition else {}

    def card(self, join: Mapping[str, Any]) -> Card:
        """Somebody's card, under its edition."""
        return card(self.rules, join, self.edition)

    def is_dead(self, join: Data) -> bool:
        """Whether a member is."""
        return is_dead(self.rules, join, self.edition)

    def caught_up(self, roster: Iterable[Data]) -> "Party":
        """With all that has changed in its fight since."""
        members, now = dict(self.members), by_id(roster)
        for id, join in now.items():
            if id not in self.seen:
                members.setdefault(id, self.fitted(join))
            elif id in members and join != self.seen[id]:
                members[id] = self._carried(members[id], self.seen[id], join)
        return evolve(self, members=members, seen={**self.seen, **now})

    def _carried(self, own: Data, before: Data, after: Data) -> Data:
        join = with_change(*(each | {"state": None} for each in (own, before, after)))
        start, end = (renamed_gear(each.get("state", {}), each["sheet"], join["sheet"]) for each in (before, after))
        fresh = self.card(join | {"state": {}})["view"]
        counts = with_counts(own.get("state", {}), start, end, fresh)
        both = self.fitted(join | {"state": counts})
        numbers = [name for name, value in counts.items() if type(value) is int and value != fresh.get(name)]
        # The sum of two wounds may be more than a sheet has room for.
        return both if both.get("state", {}).keys() >= set(numbers) else self.fitted(join | {"state": end})

    def with_member(self, join: Mapping[str, Any]) -> "Party":
        """With somebody put in. What the `join` leaves out of their state, player and orders stays as it was."""
        new = self.card({**join, "state": {}})["join"]
        old = self.members.get(new["id"], {})
        kept = only(old, "player", "orders")
        kept["state"] = renamed_gear(old.get("state", {}), old.get("sheet", {}), new["sheet"])
        return evolve(self, members={**self.members, new["id"]: self.fitted(kept | dict(join))})

    def fitted(self, join: Mapping[str, Any]) -> Data:
        """A member, without any counter that their sheet has no room for, such as a lost gun's rounds.

        One who is given no player gets a seat in their own name.
        """
        join = only(join, *_CARRIED)
        join["player"] = join.get("player") or join.get("name") or join.get("id")
        with suppress(Refused):
            return only(self.card(join)["join"], *_CARRIED)
        whole = self.card(join | {"state": {}})
        if not isinstance(state := join["state"], Mapping):
            return only(whole["join"], *_CARRIED)
        kept: Data = {}
        for name, value in state.items():
            if isinstance(value, Mapping) and isinstance(fresh := whole["view"].get(name), Mapping):
                value = only(value, *fresh)
            elif isinstance(value, list):
                value = [each for each in value if self._takes(join, {name: [each]})]
            with suppress(Refused):
                whole = self.card(join | {"state": kept | {name: value}})
                kept[name] = value
        return only(whole["join"], *_CARRIED)

    def _takes(self, join: Data, state: Data) -> bool:
        with suppress(Refused):
            return bool(self.card(join | {"state": state}))
        return False

    def cared_for(self, join: Data, care: Care) -> Data:
        """`heal` undoes damage and conditions, `reload` what is counted by weapon, and `rest` all else."""
        state = join.get("state", {})
        healed = self.ruled(join, {"damage": 0}).get("state", {})

        def cure(name: str) -> Care:
            if name in ("conditions", "recurring") or name not in healed:
                return "heal"
            return "reload" if name != "modifiers" and isinstance(state[name], dict | list) else "rest"

        return self.fitted(join | {"state": {name: value for name, value in state.items() if cure(name) != care}})

    def ruled(self, join: Data, counters: Mapping[str, Any]) -> Data:
        """A member with those counters, as a ruling would set them."""
        fight = alone(self.rules, join, self.edition)
        fight.submit({"do": "ruling", "actor": join["id"], "reason": "between fights", "set": counters})
        return only(fight.roster()[0], *_CARRIED)


def by_id(roster: Iterable[Data]) -> dict[str, Data]:
    """What a party keeps of some `join` commands."""
    return {join["id"]: only(join, *_CARRIED) for join in roster}


def party_of(campaign: Campaign, rules: str) -> Party:
    """The party as it is now. Until the GM has kept one, it is the players' combatants of the game's last fight."""
    books = campaign.ledger.books
    if kept := campaign.shelf("parties").get(rules):
        party = Party(
            rules=rules,
            edition=kept.get("edition"),
            members=by_id(kept["members"]),
            absent=frozenset(kept["absent"]),
            fight=kept["fight"],
            seen=by_id(kept["seen"]),
        )
    else:
        own = [id for id, each in books.fights.items() if each.rules == rules]
        party = Party(rules=rules, fight=books.on_table if books.on_table in own else next(reversed(own), None))
    if party.fight is not None:
        # A log that was deleted or damaged must not take the party with it.
        with campaign.fights.using(party.fight) as held, suppress(StoreError, CorruptLog):
            held.fight.refresh()
            party = party.caught_up(held.fight.roster(party=True))
    return party


def change_party(campaign: Campaign, rules: str, change: Callable[[Party], Party]) -> None:
    """Keep what `change` makes of it."""
    campaign.write(lambda _: [_record(change(party_of(campaign, rules)))])


def setting_out(campaign: Campaign, rules: str, fight: str, roster: Iterable[Data]) -> list[Record]:
    """The party follows a new fight. Players whom only its scene names are guests, unless there is no party yet."""
    old, seen = party_of(campaign, rules), by_id(roster)
    return _turning(evolve(old, members=old.members or {id: old.fitted(seen[id]) for id in seen}), fight, seen)


def going_back(campaign: Campaign, fight: str) -> list[Record]:
    """The party follows an earlier fight again, from where it left it, if it was ever in it."""
    party, seen = party_of(campaign, campaign.ledger.books.fights[fight].rules), campaign.shelf(_LEFT).get(fight)
    return [] if seen is None or party.fight == fight else _turning(party, fight, by_id(seen))


def _turning(party: Party, fight: str, seen: Mapping[str, Data]) -> list[Record]:
    left = [saved(_LEFT, party.fight, [*party.seen.values()])] if party.fight else []
    return [*left, _record(evolve(party, fight=fight, seen=seen))]


def _record(party: Party) -> Record:
    value = {
        "members": [*party.members.values()],
        "seen": [*party.seen.values()],
        "fight": party.fight,
        "absent": sorted(party.absent & party.members.keys()),
    }
    return saved("parties", party.rules, value | party.options)
