"""All that rested on somebody's word. None of it fails an audit; a table may still want to see it."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Container, Iterable, Iterator, Mapping
from enum import IntEnum, auto
from itertools import pairwise, takewhile
from typing import Any, NamedTuple

from attrs import frozen

from turnlog.engine import Snapshot
from turnlog.events import DiceCut, Rewound, Rolled, Undone
from turnlog.events.frozen import EMPTY
from turnlog.events.history import CursorMoved
from turnlog.events.marks import Mark, marked
from turnlog.events.wording.naming import declined, listed, tamed
from turnlog.replays.story.corrections import adjusted

_CLAIMS = ("cover", "metres", "approach", "moving")
_RollKey = tuple[int, str, str, int, int]


@frozen
class Discretion:
    """Something in entry `seq` that the audit has to take on trust."""

    seq: int
    kind: str
    message: str


class Concern(IntEnum):
    """How much a suspicious player should want to look. It is highest where dice could have been chosen."""

    ROUTINE = 0
    STAND_IN = auto()
    LATE_JOIN = auto()
    MODIFIER = auto()
    RULING = auto()
    TORN = auto()
    OBJECTION = auto()
    EXCEPTION = auto()
    DROPPED_ROLL = auto()
    CORRECTION = auto()
    STEERING = auto()
    REROLL = auto()


class Reliance(NamedTuple):
    """A `Discretion` with its rank, and the `facts` from which it is worded for a reader."""

    seq: int
    kind: str
    concern: Concern
    facts: Mapping[str, Any] = EMPTY


def reliances(last: Snapshot, faulty: Container[int]) -> Iterator[Reliance]:
    """In the order of the log. Nothing is trusted of the command of a `faulty` entry, which may have any shape."""
    nodes = [last.at(0), *last.since(0)]
    unanswered, abandoned = _uncut(nodes), _Abandoned(last)
    present = {node.entry.by for node in nodes if node.entry.by and node.parent}
    first_roll = next((node.seq for node in nodes if node.first_falls()), last.seq)
    for before, node in pairwise(nodes):
        yield from _going_back(before, node, abandoned)
        if node.seq in faulty:
            continue
        if node.entry.by is None and node.seq in unanswered:
            yield from _steering(node)
        elif node.entry.by is None and node.seq > first_roll and node.entry.command.get("do") == "cut":
            yield Reliance(node.seq, "freeing", Concern.STEERING)
        if _is_salted_by_the_gm(node) and (node.seq in unanswered or node.first_falls()):
            yield Reliance(node.seq, "gm_salt", Concern.STEERING)
        given = (node.entry.command, *(node.entry.chosen or ()))
        for each in (each for command in given for each in _by_fiat(node, command)):
            yield each._replace(concern=Concern.ROUTINE) if _is_repeated(node) else each
        yield from _by_word(before, node, present)


def _is_salted_by_the_gm(node: Snapshot) -> bool:
    return node.entry.salt is not None and node.entry.again is None and not node.entry.salted_by


def _is_repeated(node: Snapshot) -> bool:
    """Whether a correction only gave it again, so that it has been weighed where it was first given."""
    return node.entry.again is not None and node.at(node.entry.again).entry.command == node.entry.command


def _uncut(nodes: list[Snapshot]) -> set[int]:
    """The entries after which no player cut or salted the dice before the seed next rolled."""
    uncut, cut_next = set(), False
    for node in reversed(nodes):
        if not cut_next:
            uncut.add(node.seq)
        if node.entry.salted_by:
            cut_next = True
        elif any(not roll.typed for _, roll in node.rolls()):
            cut_next = False
        elif node.entry.by and any(isinstance(event, DiceCut) for event in node.entry.events):
            cut_next = True
    return uncut


def _key(round: int, roll: Rolled) -> _RollKey:
    return round, roll.actor, roll.purpose, roll.nth, roll.sides


def _shown(roll: Rolled) -> object:
    return (roll.counted, roll.outcome == "botch", roll.result) if roll.counted else roll.faces


class _Abandoned:
    """The rolls that are off the live line, each reported once, beside the next roll for the same thing."""

    def __init__(self, last: Snapshot) -> None:
        self._settled = set(last.line())
        self._rolls: defaultdict[_RollKey, list[tuple[int, Rolled]]] = defaultdict(list)
        for node in last.since(0):
            for round, roll in node.rolls():
                self._rolls[_key(round, roll)].append((node.seq, roll))

    def between(self, left: Snapshot, reached: Snapshot, now: Snapshot) -> Iterator[Reliance]:
        nodes = list(takewhile(lambda each: each not in self._settled, left.beyond(reached)))
        self._settled.update(nodes)
        for node in reversed(nodes):
            for round, roll in node.rolls():
                alike = self._rolls[_key(round, roll)]
                place = bisect_right(alike, now.seq, key=lambda each: each[0])
                yield _undone(now, node, roll, alike[place] if place < len(alike) else None)


def _undone(now: Snapshot, node: Snapshot, roll: Rolled, instead: tuple[int, Rolled] | None) -> Reliance:
    facts = _of_roll(node, roll) | {"was": str(node.seq), "how": "undo" if now.entry.again is None else "correction"}
    if instead is None:
        case, concern = "dropped", Concern.DROPPED_ROLL
    elif _shown(instead[1]) == _shown(roll):
        case, concern = "same", Concern.ROUTINE
    else:
        case, concern = "other", Concern.REROLL
        if _is_same_throw(roll, instead[1]):
            concern = Concern.DROPPED_ROLL
    facts |= {"fate": case} | ({"next": str(instead[0]), "instead": instead[1]} if instead else {})
    return Reliance(now.seq, "undone_roll", concern, facts)


def _is_same_throw(one: Rolled, other: Rolled) -> bool:
    """A larger pool extends the seed's faces, and that is no reroll."""
    return not (one.typed or other.typed) and all(a == b for a, b in zip(one.faces, other.faces, strict=False))


def _of_roll(node: Snapshot, roll: Rolled) -> dict[str, Any]:
    return {**named(node, [roll.actor]), "purpose": roll.purpose, "faces": roll}


def named(node: Snapshot, ids: Iterable[str]) -> dict[str, str]:
    """Combatants or groups as a message's `actor`, by their names just after that entry, or else just before."""
    found = {id: node.state.members(id) or (node.parent or node).state.members(id) for id in ids}
    names = (listed([tamed(each.name) for each in members]) or tamed(id) for id, members in found.items())
    everybody = [each for members in found.values() for each in members]
    return {"actor": ", ".join(names), **declined("actor", everybody[0].name_forms if len(everybody) == 1 else {})}


def _sender(node: Snapshot) -> dict[str, str]:
    return {"gm": "no" if node.entry.by else "yes", "player": node.entry.by or ""}


def _going_back(before: Snapshot, node: Snapshot, abandoned: _Abandoned) -> Iterator[Reliance]:
    entry, seq = node.entry, node.seq
    for event in entry.events:
        if isinstance(event, CursorMoved):
            facts = _sender(node) | {"to": str(event.to if entry.again is None else entry.again)}
            if entry.again is not None:
                yield Reliance(seq, "amend", Concern.CORRECTION, facts)
            elif isinstance(event, Undone):
                yield Reliance(seq, "undo", Concern.ROUTINE, facts)
            elif isinstance(event, Rewound):
                yield Reliance(seq, "goto", Concern.ROUTINE, facts)
            yield from abandoned.between(before.cursor, node.cursor, node)


def _steering(node: Snapshot) -> Iterator[Reliance]:
    """A cut or a join of the GM's changes what the seed gives next. In the setup, everybody has to join."""
    command = node.entry.command
    if command.get("do") == "cut":
        yield Reliance(node.seq, "cut", Concern.STEERING)
    elif command.get("do") == "join":
        concern = Concern.LATE_JOIN if node.round else Concern.ROUTINE
        yield Reliance(node.seq, "join", concern, named(node, [str(command.get("id"))]))


def _by_fiat(node: Snapshot, command: dict[str, Any]) -> Iterator[Reliance]:
    """Rulings, exceptions and modifiers. Those that come with a scene or a sheet are there for all the fight."""
    seq, do, actor = node.seq, command.get("do"), command.get("actor")
    ids = command["targets"] if do == "apply" else [actor] if isinstance(actor, str) else []
    who = named(node, map(str, ids))
    if do in ("ruling", "apply"):
        facts = who | {"reason": command.get("reason"), "ruling": command}
        yield Reliance(seq, str(do), _weight(node), facts)
    for each in command["differences"] if do == "adjust" else ():
        names = {key: [effect["name"] for effect in each.get(key, ())] for key in ("started", "ended")}
        ruling = each | {"add": names["started"], "remove": names["ended"]}
        facts = named(node, [each["actor"]]) | {"ruling": ruling, "to": str(command["seq"])}
        yield Reliance(seq, "adjustment", Concern.CORRECTION, facts)
    if command.get("anyway") is True:
        yield Reliance(seq, "anyway", Concern.EXCEPTION, who)
    if do == "note":
        by, facts = node.entry.by, _sender(node) | {"text": command.get("text")}
        yield Reliance(seq, "note", Concern.OBJECTION if by else Concern.ROUTINE, facts)
    if command.get("modifiers"):
        concern = Concern.ROUTINE if do in ("describe", "join") else Concern.MODIFIER
        facts = who | {"whom": "one" if ids else "all", "modifiers": command["modifiers"]}
        yield Reliance(seq, "modifiers", concern, facts)
    if given := _gm_arguments(node, command) if node.entry.by is None else []:
        yield Reliance(seq, "modifiers", Concern.MODIFIER, who | {"whom": "one", "modifiers": (), "given": given})


def _weight(node: Snapshot) -> Concern:
    """A ruling that only places, hides or shows a piece is how a GM keeps the map."""
    command = node.entry.command
    if adjusted(command.get("reason")):
        return Concern.CORRECTION
    upkeep = command.keys() <= {"do", "actor", "reason", "set"} and set(command.get("set", ())) <= {"at", "hidden"}
    return Concern.ROUTINE if upkeep or not node.round else Concern.RULING


def _by_word(before: Snapshot, node: Snapshot, present: set[str]) -> Iterator[Reliance]:
    """`present` are the players who give commands themselves: for the others, the GM types everything."""
    entry, command, seq = node.entry, node.entry.command, node.seq
    do, actor = command.get("do"), command.get("actor")
    if (
        entry.by is None
        and isinstance(actor, str)
        and do not in ("ruling", "apply", "leave")
        and not _is_repeated(node)
    ):
        for player in dict.fromkeys(member.player for member in before.state.members(actor) if member.player):
            chosen = player in present and do in ("act", "declare", "react", "decline")
            facts = named(node, [actor]) | {"player": player}
            yield Reliance(seq, "for_player", Concern.STAND_IN if chosen else Concern.ROUTINE, facts)
    if entry.by and (claims := [(key, n) for key in _CLAIMS for n in _values(command, key) if type(n) is int]):
        yield Reliance(seq, "claim", Concern.ROUTINE, {"player": entry.by, "given": claims})
    for _, roll in node.rolls():
        if roll.typed:
            facts = _of_roll(node, roll) | {"how": "counted" if roll.counted else "typed"}
            yield Reliance(seq, "typed_dice", Concern.ROUTINE, facts)


def _gm_arguments(node: Snapshot, command: Any) -> list[tuple[str, Any]]:
    """The arguments that only the GM may give, in a declaration, an action, or changes to a declared one."""
    kinds, found = node.rules.codec.actions, []
    for action in command.get("actions", ()) if command.get("do") == "declare" else [command]:
        if command.get("do") in ("declare", "act", "react"):
            meant = [kinds[action["action"]]] if action.get("action") in kinds else kinds.values()
            keys = dict.fromkeys(key for kind in meant for key in marked(kind, Mark.GM))
            found += [(key, action[key]) for key in keys if key in action]
    return found


def _values(data: Any, key: str) -> Iterator[Any]:
    """The values under that key, at any depth."""
    if isinstance(data, dict) and key in data:
        yield data[key]
    for inner in data.values() if isinstance(data, dict) else data if isinstance(data, list) else ():
        yield from _values(inner, key)
