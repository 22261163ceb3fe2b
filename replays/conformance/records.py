"""The checks on the record: undo, replay, the audit, and sums."""

from collections import Counter
from collections.abc import Iterator, Mapping
from functools import reduce
from typing import Any

from turnlog.engine import Encounter, Snapshot, evolve
from turnlog.engine.ruleset import Term, total
from turnlog.events import Event, MemoryStore, Rolled
from turnlog.replays.auditing.checks import audit
from turnlog.replays.conformance.random_play import Breach, Data, RandomTable
from turnlog.replays.rounds import replay

_PILE = 3


def picture(moment: Snapshot) -> Data:
    """A state as data that nothing can change later, without what tells one entry from another."""
    view = moment.view()
    statuses = {id: repr(each.status) for id, each in moment.state.combatants.items()}
    return view | {"seq": None, "waiting": [each | {"id": None} for each in view["waiting"]], "statuses": statuses}


def difference(one: Any, other: Any, place: str = "") -> str | None:
    """The first place at which two pieces of JSON data differ."""
    if one == other:
        return None
    inner: Iterator[str | None] = iter(())
    if isinstance(one, dict) and isinstance(other, dict):
        inner = (difference(one.get(key), other.get(key), f"{place}.{key}") for key in one | other)
    elif isinstance(one, list) and isinstance(other, list) and len(one) == len(other):
        inner = (difference(*pair, f"{place}[{n}]") for n, pair in enumerate(zip(one, other, strict=True)))
    return next(filter(None, inner), f"`{place.lstrip('.')}` is {one!r} and then {other!r}")


def check_undo(table: RandomTable) -> None:
    """Undo takes a command back whole, and redo restores it."""
    fight = table.fight
    before = picture(fight.snapshot())
    if (entry := table.give(*table.answer())) is None:
        return
    after = picture(fight.snapshot())
    for do, due in (("undo", before), ("redo", after)):
        fight.submit({"do": do})
        if found := difference(due, picture(fight.snapshot())):
            raise Breach(
                "undo", f"after the {do} of entry {entry.seq}, {found}. Does a rule or a fold change a value in place?"
            )


def check_replay(fight: Encounter, pictures: Mapping[int, Data]) -> None:
    """The log opens to the states that were played, and each round's events fold to its end."""
    store = MemoryStore()
    store.append(0, fight.lines())
    reopened = Encounter.open(store, rules=fight.ruleset)
    for seq, due in pictures.items():
        if found := difference(due, picture(reopened.snapshot(seq))):
            raise Breach(
                "replay", f"on opening the log, at entry {seq}, {found}. A fold may read only its event and combatant."
            )
    for number in range(1, reopened.state.round + 1):
        round = replay(reopened, number)
        if reduce(evolve, round.events, round.before) != round.after:
            raise Breach("replay", f"the events of round {number} fold to another state the second time.")


def check_audit(fight: Encounter) -> None:
    """Deciding each command again gives the same events."""
    for finding in audit(fight).findings:
        raise Breach("audit", f"entry {finding.seq}: {finding.message} A rule may read only what `play` gives it.")


def check_effects(fight: Encounter) -> None:
    """No condition of the game's piles up, as one with modifiers does that is given again and never ended."""
    for each in fight.state.combatants.all():
        for effect, times in Counter(one for one in each.effects if one.condition and one.modifiers).items():
            if times >= _PILE:
                raise Breach("effects", f"{each.name} bears `{effect.name}` {times} times. `relieve` them of it first.")


def check_terms(fight: Encounter) -> None:
    """Each number that has terms is their sum."""
    for entry in fight.entries:
        for event in entry.events:
            for name, number, terms in _sums(event):
                if terms and total(terms) != number:
                    parts = ", ".join(f"{term.label} {term.value:+}" for term in terms)
                    raise Breach(
                        "terms",
                        f"in entry {entry.seq}, {name} is {number}, and its terms ({parts}) make {total(terms)}.",
                    )


def _sums(event: Event) -> Iterator[tuple[str, int | None, tuple[Term, ...]]]:
    if isinstance(event, Rolled):
        yield f"the threshold of `{event.purpose}`", event.threshold, event.terms
        yield f"the number of dice of `{event.purpose}`", len(event.faces), event.pool
    elif hasattr(event, "amount") and hasattr(event, "terms"):
        yield f"the amount of `{event.tag}`", event.amount, event.terms
