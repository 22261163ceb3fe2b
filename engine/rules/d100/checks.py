"""Tests: the d100 roll, its degrees, Fate, and opposed tests."""

from collections.abc import Sequence
from fractions import Fraction
from functools import partial

from attrs import frozen

from turnlog.engine.rules.d100.conditions import PINNED, PRONE
from turnlog.engine.rules.d100.events import Opposed
from turnlog.engine.rules.d100.sheet import Characteristic, Fighter, Round
from turnlog.engine.ruleset import FAILURE, SUCCESS, Action, Rolled, Term, Throw, replace, succeeded, total, wins

_MOST = 60
_EVASIONS = ("dodge", "parry")


@frozen
class Reroll(Action):
    """Spend a Fate point to roll a failed test again, once. It costs no reaction."""

    tag, reaction = "reroll", True


def is_success(roll: int, target: int, fails_from: int | None) -> bool:
    """At or under the target. A 1 always succeeds and 100 always fails."""
    return roll == 1 or (roll <= target and roll < (fails_from or 100))


def _judge(faces: tuple[int, ...], target: int, fails_from: int | None, by_tens: bool) -> tuple[int, str]:
    (roll,) = faces
    success = is_success(roll, target, fails_from)
    high, low = (target, roll) if success else (roll, target)
    beyond = high // 10 - low // 10 if by_tens else (high - low) // 10
    return 1 + max(0, beyond), SUCCESS if success else FAILURE


def chance(rolled: Rolled) -> Fraction | None:
    """The chance that a test had."""
    if rolled.threshold is None:
        return None
    return Fraction(sum(is_success(roll, rolled.threshold, rolled.fails_from) for roll in range(1, 101)), 100)


def skill(fighter: Fighter, name: str) -> Term:
    """The advance in a skill, or the penalty for lacking it."""
    advance = fighter.sheet.skills.get(name)
    return Term("untrained", -20) if advance is None else Term(name, advance)


def _own_state(fighter: Fighter, purpose: str, characteristic: Characteristic) -> list[Term]:
    terms = [Term("fatigue", -10)] if fighter.status.fatigue else []
    if fighter.has(PRONE) and (purpose in _EVASIONS or characteristic == "ws"):
        terms.append(Term("prone", -20 if purpose in _EVASIONS else -10))
    if characteristic == "bs" and fighter.has(PINNED):
        terms.append(Term("pinned", -20))
    return terms


def check(
    play: Round,
    fighter: Fighter,
    purpose: str,
    characteristic: Characteristic,
    modifiers: Sequence[Term] = (),
    tags: Sequence[str] = (),
    fails_from: int | None = None,
) -> Rolled:
    """Test a characteristic. The result is the degrees, of success or of failure."""

    def roll() -> Rolled:
        own = _own_state(play[fighter.id], purpose, characteristic)
        given = play.bonuses(fighter, "all", purpose, characteristic, *tags)
        terms = [term for term in (*modifiers, *own, *given) if term.value]
        together = total(terms)
        if abs(together) > _MOST:
            terms.append(Term("limit", max(-_MOST, min(_MOST, together)) - together))
        terms.insert(0, Term(characteristic, getattr(fighter.sheet, characteristic)))
        target = total(terms)
        judge = partial(_judge, target=target, fails_from=fails_from, by_tens=play.options.degrees == "tens")
        return play.roll(fighter, Throw(purpose, 1, 100, target, tuple(terms), judge=judge, fails_from=fails_from))

    rolled, status = roll(), play[fighter.id].status
    if not succeeded(rolled) and status.fate and play.offer(fighter, Reroll.tag, [Reroll.tag], None):
        play.adjust(fighter, replace(status, fate=status.fate - 1))
        return roll()
    return rolled


def opposed(
    play: Round, actor: Fighter, target: Fighter, purpose: str, characteristic: Characteristic, *modifiers: Term
) -> int:
    """The winner's degrees: above 0 if the actor wins, below 0 if the target does, and 0 if neither."""
    ours = check(play, actor, purpose, characteristic, modifiers)
    theirs = check(play, target, "resist", characteristic)
    our_ties = actor.sheet.bonus(characteristic), -ours.faces[0]
    their_ties = target.sheet.bonus(characteristic), -theirs.faces[0]
    winner = wins(ours, theirs, our_ties, their_ties)
    play.emit(Opposed(actor.id, target.id, {1: actor.id, -1: target.id}.get(winner)))
    return ours.result if winner > 0 else winner * theirs.result
