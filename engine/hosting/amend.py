"""Late corrections: go back, give another command, and give the later ones again."""

from collections.abc import Iterator
from itertools import takewhile
from typing import Any

from attrs import field, frozen

from turnlog.engine.history.tree import Node
from turnlog.engine.hosting.regiving import Original, Regiving, Stop
from turnlog.engine.log.journal import Draft, Journal
from turnlog.engine.model.commands import HISTORY_COMMANDS, Command, Goto, Note
from turnlog.engine.model.state import State
from turnlog.engine.views.state_view import view
from turnlog.events.entries import Entry
from turnlog.events.errors import Refused

_UNCOMPARED = ("seq", "seconds", "waiting", "scene", "combatants", "effects", "hurt", "warnings", "left_behind")


@frozen
class Change:
    """One value of the view that an amendment changes. `actor` is None for the round, phase and order."""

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


Drafted = tuple[list[Draft], Amendment]  # nothing is stored yet


def amend(journal: Journal, seq: int, command: object) -> Drafted:
    """Draft an amendment."""
    originals, start, replacement = replaced(journal, seq, command)
    again = Regiving(journal)
    again.submit(Goto(start.entry.seq), seq)
    again.submit(replacement, seq)
    stop = again.replay(originals[1:])
    return outcome(again, again.finished(left=again.not_given(originals[1:]) or None), stop)


def resume(journal: Journal, *, skip: bool) -> Drafted:
    """Draft what an amendment left behind. With `skip`, the first of it is passed over if it is refused."""
    originals = [Original.of(journal, journal.at(seq)) for seq in journal.tip.left]
    if not originals:
        raise Refused("nothing_to_resume")
    again = Regiving(journal)
    stop = again.replay(originals)
    if skip and stop and stop.refused and stop.seq is not None:
        again, skipped = Regiving(journal), stop.seq
        again.passed_over.append(skipped)
        stop = again.replay([each for each in originals if each.seq != skipped])
    left = again.not_given(originals)
    drafts = again.finished(left=left or None)
    if not drafts and again.passed_over:  # the log must still say that they are no longer waiting
        text = f"Passed over: {', '.join(map(str, again.passed_over[:100]))}."
        drafts = [journal.draft(journal.tip, Note(text, seq=again.passed_over[0]), None, left=left)]
    return outcome(again, drafts, stop)


def replaced(journal: Journal, seq: int, command: object) -> tuple[list[Original], Node, Command]:
    """The live line from an entry on, the node before it, and the command that is to take its place."""
    first, here = journal.at(-1 if seq is None else seq), journal.tip.cursor
    line = [node for node, _ in takewhile(lambda step: step[0].entry.seq >= seq, here.steps())][::-1]
    if first not in line[:1] or first.parent is None:
        raise Refused("cannot_amend", seq=seq)
    replacement = journal.read(command, None, first.parent.state)
    if isinstance(replacement, HISTORY_COMMANDS):
        raise Refused("cannot_amend", command=replacement.tag, case="history")
    return [Original.of(journal, node) for node in line], first.parent, replacement


def outcome(again: Regiving, drafts: list[Draft], stop: Stop | None) -> Drafted:
    """The drafts, with the report of what they change."""
    journal = again.journal
    changes = tuple(_changes(*(view(node, journal.game, None) for node in (journal.tip, again.tip))))
    entries, passed_over = tuple(draft.node.entry for draft in drafts), tuple(sorted(again.passed_over))
    stopped_at, reason = (stop.seq, str(stop.refusal)) if stop else (None, None)
    return drafts, Amendment(
        entries, again.tip.state, changes, passed_over, stopped_at, reason, stop.refusal if stop else None
    )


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
