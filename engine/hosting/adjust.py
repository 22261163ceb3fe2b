"""A correction that keeps the history: one action is worked out both ways, and the difference lands now, as rulings."""

from collections.abc import Iterator
from itertools import takewhile
from typing import Any

from turnlog.engine.deciding.sheet_edits import counter_values
from turnlog.engine.history.tree import Node
from turnlog.engine.hosting.amend import Drafted, outcome, replaced
from turnlog.engine.hosting.regiving import Original, Regiving, Stop
from turnlog.engine.log.journal import Journal
from turnlog.engine.model.commands import Auto, Command, Decline, Goto, Roll, Ruling
from turnlog.engine.model.fold import evolve_all
from turnlog.engine.model.state import DOWN, AnyCombatant, State
from turnlog.engine.play.binding import Binding
from turnlog.events.event import Event
from turnlog.events.flow import Acted, PassStarted, RoundStarted, TurnEnded, TurnStarted
from turnlog.events.frozen import FrozenDict
from turnlog.events.values import Ask, Edge, Effect, Lasting


def adjust(journal: Journal, seq: int, command: object) -> Drafted:
    """Draft the rulings that make the present what it would be, had that one action gone the other way."""
    originals, start, replacement = replaced(journal, seq, command)
    had = list(takewhile(lambda each: each.answered, originals[1:]))
    was = _after_action(start, journal.at(had[-1].seq if had else seq))
    would_be = _after_action(start, _other_way(journal, start, replacement, seq, had))
    rulings, now = Regiving(journal), journal.tip.state
    for id in now.combatants:
        if id in was.combatants and id in would_be.combatants:
            trio = was.combatants[id], would_be.combatants[id], now.combatants[id]
            for ruling in _difference(journal.game, now, f"Adjustment of entry {seq}", *trio):
                rulings.submit(ruling, None)
    return outcome(rulings, rulings.finished(), None)


def _other_way(journal: Journal, start: Node, replacement: Command, seq: int, had: list[Original]) -> Node:
    """The end of the action with the replacement. What nobody was asked then is left to the seed and the policy."""
    again, unused = Regiving(journal), had.copy()
    again.submit(Goto(start.entry.seq), seq)
    again.submit(replacement, seq)
    while True:
        try:
            new = again.give_answers(unused)
        except Stop:  # dice that no longer fit: they have been put aside
            continue
        if not new:
            return again.tip
        prompt = new[0].prompt
        actor = prompt.actor or ""
        # `auto` in their own turn would play all of it.
        reaction = Decline(actor) if again.tip.state.turn == actor else Auto(actor)
        again.submit(Roll(actor) if prompt.kind is Ask.ROLL else reaction, seq)


def _after_action(start: Node, end: Node) -> State:
    """The state as the last action between two entries ends, before the turn moves on and other things happen."""
    events = [event for node in reversed(list(end.beyond(start))) for event in node.entry.events]
    last = max((place for place, event in enumerate(events) if isinstance(event, Acted)), default=0)
    return evolve_all(start.state, [*events[:last], *takewhile(_is_within_turn, events[last:])])


def _is_within_turn(event: Event) -> bool:
    return not isinstance(event, TurnEnded | TurnStarted | PassStarted | RoundStarted)


def _difference(
    game: Binding, state: State, reason: str, was: AnyCombatant, would_be: AnyCombatant, now: AnyCombatant
) -> Iterator[Ruling]:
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
    gone = tuple(name for name in was.conditions if name not in would_be.conditions and name != DOWN and now.has(name))
    if change or others or gone:
        yield Ruling(now.id, reason, change=FrozenDict(change), set=FrozenDict(others), remove=gone)
    for effect in would_be.effects:
        # What is tied to another combatant or a weapon cannot be given by a ruling.
        plain = effect.condition and not (effect.other or effect.item or effect.amount)
        if plain and not was.has(effect.name) and not now.has(effect.name):
            left = _time_left(game, state, now, effect)
            if left is not None:
                yield Ruling(now.id, reason, add=(effect.name,), **left)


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


def _time_left(game: Binding, state: State, bearer: AnyCombatant, effect: Effect) -> dict[str, Any] | None:
    """The arguments that give an effect the rest of its time; None if it would be over by now."""
    until, recurring = effect.until, {"each_turn": effect.each_turn} if effect.each_turn else {}
    if until is None:
        return recurring
    if (until.edge, until.actor) == (Edge.TURN_END, bearer.id) and "turns" in game.codec.fields(Lasting):
        begun = state.pass_ > 1 or (state.pass_ == 1 and bearer.id not in state.queue)
        turns = until.round - state.round - begun + 1
        return {"turns": turns, **recurring} if turns > 0 else None
    rounds = until.round - state.round + (until.edge is not Edge.TURN_START)
    return {"rounds": rounds, **recurring} if rounds > 0 else None
