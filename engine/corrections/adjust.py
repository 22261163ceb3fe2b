"""A correction that keeps the history: an action is worked out both ways, and the present is changed to suit."""

from collections import Counter
from collections.abc import Mapping
from itertools import takewhile
from typing import Any

from turnlog.engine.corrections.originals import Original
from turnlog.engine.corrections.regiving import Regiving, Stop
from turnlog.engine.deciding.sheet_edits import counter_values
from turnlog.engine.history.tree import Node
from turnlog.engine.log.command_json import read_command, write_command
from turnlog.engine.log.journal import Journal
from turnlog.engine.model.commands import Adjust, Auto, Command, Decline, Difference, Goto, React, Roll
from turnlog.engine.model.fold import evolve_all
from turnlog.engine.model.state import DOWN, AnyCombatant, State
from turnlog.engine.play.binding import Binding
from turnlog.events.flow import Acted, PassStarted, RoundStarted, TurnEnded, TurnStarted
from turnlog.events.frozen import FrozenDict
from turnlog.events.values import Ask, Edge, Effect

_BOUNDARIES = (TurnEnded, TurnStarted, PassStarted, RoundStarted)


def adjustment(journal: Journal, node: Node, replacement: Command, part: int | None) -> Adjust | None:
    """What it takes for the present to be as if an entry had held that command; None if nothing would differ.

    It is measured from the action as it stands, with any earlier adjustments of it.
    """
    part = Original.of(journal, node).part_for(replacement, part)
    action = _Action(journal, node, part)
    changed = {**action.adjusted, node.entry.seq: replacement}
    was, would_be = (action.outcome(way, max(changed)) for way in (action.adjusted, changed))
    now = journal.tip.state
    present = [id for id in now.combatants if id in was.combatants and id in would_be.combatants]
    found = (_difference(journal.game, now, was.combatants[id], would_be.combatants[id]) for id in present)
    differences = tuple(each for each in found if each != Difference(each.actor))
    given = FrozenDict(write_command(replacement, journal.game))
    doors = FrozenDict(
        (id, state)
        for id, state in would_be.ground.doors.items()
        if now.ground.doors.get(id) == was.ground.doors.get(id, state) != state  # nobody has touched it since
    )
    return Adjust(node.entry.seq, given, differences, part=part, doors=doors) if differences or doors else None


class _Action:
    """The command that an entry is part of, with its answers. Of an `auto`, only as far as one of its commands."""

    def __init__(self, journal: Journal, node: Node, part: int | None) -> None:
        later = list(journal.tip.cursor.beyond(node))[::-1]
        nodes = [*node.action_so_far(), *takewhile(lambda each: (each.parent or each).state.interrupted, later)]
        self._journal, self._start = journal, nodes[0].parent or nodes[0]
        self._originals = [Original.of(journal, each) for each in nodes]
        self._parts = {each.seq: _last_deed(each) for each in self._originals} | {node.entry.seq: part}
        if part is not None and part != _last_deed(Original.of(journal, node)):
            self._originals = [each for each in self._originals if each.seq <= node.entry.seq]
        seqs = {journal.originals_of(each.seq)[-1]: each.seq for each in self._originals}
        self.adjusted: dict[int, Command] = {}
        for command in (each.entry.command for each in later if each.entry.command.get("do") == Adjust.tag):
            seq = seqs.get(journal.originals_of(command["seq"])[-1])
            if seq is not None and command.get("part") in (None, self._parts[seq]):
                self.adjusted[seq] = read_command(command["command"], journal.game)
                self._parts[seq] = command.get("part")

    def outcome(self, replacements: Mapping[int, Command], last: int) -> State:
        """The state as it ends, with those commands. What nobody was asked then is left to the seed and to `auto`."""
        first, *had = [self._with(each, replacements.get(each.seq)) for each in self._originals]
        again = Regiving(self._journal)
        again.submit(Goto(self._start.entry.seq), first.seq)
        again.give(first)
        while True:
            try:
                new = again.give_answers(had)
            except Stop:  # dice that no longer fit: they have been put aside
                continue
            if not new:
                return self._within_the_turn(again.journal.tip, last)
            actor = new[0].prompt.actor or ""
            # `auto` in their own turn would play all of it.
            reaction = Decline(actor) if again.state.turn == actor else Auto(actor)
            again.submit(Roll(actor) if new[0].prompt.kind is Ask.ROLL else reaction, first.seq)

    def _with(self, original: Original, command: Command | None) -> Original:
        part = self._parts[original.seq]
        if part is not None:
            later_reactions = (each for each in original.chosen[part + 1 :] if isinstance(each, React | Decline))
            original = original._replace(chosen=(*original.chosen[: part + 1], *later_reactions))
        return original.replaced_by(command, part) if command else original

    def _within_the_turn(self, end: Node, last: int) -> State:
        """Up to the first turn that ends or begins after its last action, and after entry `last` is given again."""
        nodes = list(end.beyond(self._start))[::-1]
        events = [(node.entry.again, event) for node in nodes for event in node.entry.events]
        begun = [place for place, (_, event) in enumerate(events) if isinstance(event, Acted)][-1:]
        begun += [place for place, (again, _) in enumerate(events) if again == last][:1]
        ends = (place for place, (_, event) in enumerate(events) if isinstance(event, _BOUNDARIES))
        stop = next((place for place in ends if place > max(begun, default=0)), len(events))
        return evolve_all(self._start.state, [event for _, event in events[:stop]])


def _last_deed(original: Original) -> int | None:
    deeds = [place for place, each in enumerate(original.chosen) if not isinstance(each, React | Decline)]
    return deeds[-1] if deeds else None


def _difference(game: Binding, state: State, was: AnyCombatant, would_be: AnyCombatant) -> Difference:
    now = state.combatants[was.id]
    # What a round refreshes, such as a reaction, is long past.
    old, new = (counter_values(game, each.status.refreshed()) for each in (was, would_be))
    present = counter_values(game, now.status)
    change, others = {}, {}
    for name in new:
        values = old[name], new[name], present[name]
        if step := _step(*values):
            change[name] = step
        elif step is None and (value := _swapped(*values)) != present[name]:
            others[name] = value
    is_unmoved = (now.at, now.cover) == (was.at, was.cover)
    if is_unmoved and (was.at, was.cover) != (would_be.at, would_be.cover) and not would_be.aboard:
        others |= {"at": game.codec.dump(would_be.at), "cover": would_be.cover}
    is_there = would_be.aboard is None or would_be.aboard in state.combatants
    if is_there and (now.aboard, now.seat) == (was.aboard, was.seat) != (would_be.aboard, would_be.seat):
        others |= {"aboard": would_be.aboard, "seat": would_be.seat}
    if now.facing == was.facing != would_be.facing:
        others["facing"] = would_be.facing
    if now.hidden == was.hidden != would_be.hidden:
        others["hidden"] = would_be.hidden
    had, would_have = (Counter(each for each in one.effects if each.name != DOWN) for one in (was, would_be))
    ended = tuple(((had - would_have) & Counter(now.effects)).elements())
    started = tuple(each for each in (would_have - had).elements() if _lasts(state, each))
    return Difference(now.id, change=FrozenDict(change), set=FrozenDict(others), ended=ended, started=started)


def _lasts(state: State, effect: Effect) -> bool:
    """Whether an effect would still be there: its time is not up, and anybody whom it is tied to is still here."""
    until = effect.until
    if any(id and id not in state.combatants for id in (effect.other, until and until.actor)):
        return False
    if until is None or until.round != state.round or until.edge is Edge.ROUND_END:
        return until is None or until.round >= state.round
    begun = state.pass_ > 1 or (state.pass_ == 1 and until.actor not in state.queue)
    return not begun or (until.edge is Edge.TURN_END and until.actor in (state.turn, *state.later))


def _step(old: Any, new: Any, present: Any) -> Any:
    """What to add to a number, or to each of a table of them; nothing for any other value."""
    if type(old) is int and type(new) is int:
        return new - old
    if isinstance(old, dict) and isinstance(new, dict):
        steps = {
            key: _step(old.get(key, 0), new.get(key, 0), 0) for key in (*old, *new) if key in present or key not in old
        }
        return {key: step for key, step in steps.items() if step}
    return None


def _swapped(old: Any, new: Any, present: Any) -> Any:
    """A list with its items exchanged. Any other value, such as torpor, is replaced unless it has changed since."""
    if isinstance(old, list) and isinstance(new, list) and isinstance(present, list):
        kept = [each for each in present if each in new or each not in old]
        return kept + [each for each in new if each not in old and each not in present]
    return new if present == old else present
