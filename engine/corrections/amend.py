"""Late corrections: go back, give another command, and give the later ones again."""

from collections.abc import Iterator, Mapping
from typing import Any

from attrs import field, frozen

from turnlog.engine.corrections.adjust import adjustment
from turnlog.engine.corrections.originals import Original
from turnlog.engine.corrections.regiving import Regiving, Stop
from turnlog.engine.history.tree import Node
from turnlog.engine.log.command_json import read_command
from turnlog.engine.log.journal import Journal, Pending
from turnlog.engine.model.commands import HISTORY_COMMANDS, Adjust, Command, Goto, Note
from turnlog.engine.model.state import State
from turnlog.engine.views.state_view import view
from turnlog.events.entries import Entry
from turnlog.events.errors import Refused

_UNCOMPARED = ("seq", "seconds", "waiting", "scene", "combatants", "effects", "hurt", "warnings", "left_behind")


@frozen
class Change:
    """One value of the view that an amendment changes. `actor` is None for the round, phase, order and doors."""

    actor: str | None
    field: str
    before: Any
    after: Any


@frozen
class Amendment:
    """What `amend` or `resume` did, or would do.

    `stopped_at` is the first original entry that was not given again, with the `reason`; None if all were.
    `passed_over` are the dice and reactions that were no longer asked for. `refusal` is the reason with its code
    and details, to translate it by.
    """

    entries: tuple[Entry, ...]
    state: State
    changes: tuple[Change, ...]
    passed_over: tuple[int, ...]
    stopped_at: int | None
    reason: str | None
    refusal: Refused | None = field(default=None, eq=False)


Drafted = tuple[list[Pending], Amendment]  # nothing is stored yet


class Replay(Regiving):
    """A regiving in which an adjustment is worked out anew, as the action that it adjusts may have changed."""

    def give(self, item: Original) -> None:
        if not isinstance(old := item.command, Adjust):
            super().give(item)
            return
        try:
            command = read_command(dict(old.command), self.journal.game)
            new = adjustment(self.journal, self.journal.on_the_line(old.seq), command, old.part)
        except Refused:
            new = None
        if new:
            super().give(item._replace(command=new))
        else:
            self.passed_over.append(item.seq)


def amend(journal: Journal, seq: int, command: object, part: int | None) -> Drafted:
    """Draft an amendment. What an earlier one left behind comes after the live line."""
    node, replacement = _replacing(journal, seq, command)
    line = [*reversed(list(journal.tip.cursor.beyond(node))), *map(journal.at, journal.tip.left)]
    first, later = Original.of(journal, node), [Original.of(journal, each) for each in line]
    part, again = first.part_for(replacement, part), Replay(journal)
    amended = journal.originals_of(first.seq)[-1], part

    def is_superseded(command: Command) -> bool:
        return isinstance(command, Adjust) and (journal.originals_of(command.seq)[-1], command.part) == amended

    later = [each for each in later if not is_superseded(each.command)]
    again.submit(Goto(node.entry.parent or 0), first.seq)
    again.give(first := first.replaced_by(replacement, part))
    stop = again.replay(later)
    return _outcome(journal, again, again.finished(left=again.not_given([first, *later]) or None), stop)


def adjust(journal: Journal, seq: int, command: object, part: int | None) -> Drafted:
    """Draft the one entry that makes the present what it would be, had that action gone the other way."""
    node, replacement = _replacing(journal, seq, command)
    again = Regiving(journal)
    if found := adjustment(journal, node, replacement, part):
        again.submit(found, None)
    return _outcome(journal, again, again.finished(left=list(journal.tip.left) or None), None)


def resume(journal: Journal, *, skip: bool) -> Drafted:
    """Draft what an amendment left behind. With `skip`, the first of it that is refused is passed over."""
    originals = [Original.of(journal, journal.at(seq)) for seq in journal.tip.left]
    if not originals:
        raise Refused("nothing_to_resume")
    again = Replay(journal)
    stop = again.replay(originals)
    if skip and stop and stop.refused and stop.seq is not None:
        again, skipped = Replay(journal), stop.seq
        again.passed_over.append(skipped)
        stop = again.replay([each for each in originals if each.seq != skipped])
    left = again.not_given(originals)
    drafts = again.finished(left=left or None)
    if not drafts and again.passed_over:  # the log must still say that they are no longer waiting
        note = Note(f"Passed over: {', '.join(map(str, again.passed_over[:100]))}.", seq=again.passed_over[0])
        drafts = [journal.draft(journal.tip, note, None, left=left, batch=journal.tip.entry.seq + 1)]
    return _outcome(journal, again, drafts, stop)


def _replacing(journal: Journal, seq: int, command: object) -> tuple[Node, Command]:
    """The entry that is to be corrected, as it now stands on the live line, and the command for its place."""
    node = journal.on_the_line(-1 if seq is None else seq)
    if node.entry.command.get("do") == Adjust.tag:
        raise Refused("cannot_amend", seq=node.entry.command["seq"], case="adjustment")
    replacement = journal.read(command, None, (node.parent or node).state)
    if isinstance(replacement, HISTORY_COMMANDS):
        raise Refused("cannot_amend", command=replacement.tag, case="history")
    return node, replacement


def _outcome(journal: Journal, again: Regiving, drafts: list[Pending], stop: Stop | None) -> Drafted:
    views = (view(node, journal.game, None) for node in (journal.tip, again.journal.tip))
    changes = tuple(_with_doors(_changes(*views), journal.tip.state.ground.doors, again.state.ground.doors))
    entries, passed_over = tuple(draft.node.entry for draft in drafts), tuple(sorted(again.passed_over))
    stopped_at, reason, refusal = (stop.seq, str(stop.refusal), stop.refusal) if stop else (None, None, None)
    return drafts, Amendment(entries, again.state, changes, passed_over, stopped_at, reason, refusal)


def _with_doors(changes: Iterator[Change], old: Mapping[str, str], new: Mapping[str, str]) -> Iterator[Change]:
    """A view has only the ground's version, which does not say that a door has moved."""
    moved = [id for id in old if new.get(id, old[id]) != old[id]]
    doors = Change(None, "doors", {id: old[id] for id in moved}, {id: new[id] for id in moved})
    return (doors if moved and each.field == "ground" else each for each in changes)


def _changes(before: dict[str, Any], after: dict[str, Any]) -> Iterator[Change]:
    pairs: list[tuple[str | None, dict[str, Any], dict[str, Any]]] = [(None, before, after)]
    for id in before["combatants"] | after["combatants"]:
        pairs.append((id, before["combatants"].get(id, {}), after["combatants"].get(id, {})))
    for actor, old, new in pairs:
        if not old or not new:
            yield Change(actor, "present", bool(old), bool(new))
            continue
        for key in old | new:
            if key not in _UNCOMPARED and old.get(key) != new.get(key):
                yield Change(actor, key, old.get(key), new.get(key))
