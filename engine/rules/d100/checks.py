"""Tests: the d100 roll, its degrees, Fate, and opposed tests."""

from collections import Counter
from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import lru_cache, partial

from attrs import frozen

from turnlog.engine.rules.d100 import fate
from turnlog.engine.rules.d100.characteristics import Characteristic
from turnlog.engine.rules.d100.conditions import FAVOURED, PINNED, PRONE
from turnlog.engine.rules.d100.events import Opposed
from turnlog.engine.rules.d100.profile import Profile, half, profile
from turnlog.engine.rules.d100.sheet import Fighter, Play
from turnlog.engine.rules.d100.traits.hooks import Quirk
from turnlog.engine.ruleset import (
    BLINDED,
    FAILURE,
    SUCCESS,
    Action,
    Rolled,
    Term,
    Throw,
    revisable,
    succeeded,
    total,
    wins,
)

_MOST = 60
AGAINST_POWER = "against_power"  # a tag of the test that resists one
_EVASIONS = ("dodge", "parry")


@frozen
class Reroll(Action):
    """Spend a Fate point to roll a failed test again, once. It costs no reaction."""

    tag, reaction = "reroll", True


def is_success(roll: int, target: int, fails_from: int | None) -> bool:
    """At or under the target. A 1 always succeeds and 100 always fails."""
    return roll == 1 or (roll <= target and roll < (fails_from or 100))


def _judge(faces: tuple[int, ...], target: int, fails_from: int | None, by_tens: bool, gain: int) -> tuple[int, str]:
    (roll,) = faces
    success = is_success(roll, target, fails_from)
    high, low = (target, roll) if success else (roll, target)
    beyond = high // 10 - low // 10 if by_tens else (high - low) // 10
    return 1 + max(0, beyond) + gain * success, SUCCESS if success else FAILURE


def chance(rolled: Rolled) -> Fraction | None:
    """The chance that a test had."""
    if rolled.threshold is None:
        return None
    return Fraction(sum(is_success(roll, rolled.threshold, rolled.fails_from) for roll in range(1, 101)), 100)


def chance_of_degrees(play: Play, tester: Fighter, degrees: int, rolled: Rolled) -> Fraction | None:
    """The chance that a test of theirs succeeds by at least so many."""
    if rolled.threshold is None or rolled.actor != tester.id:
        return None
    ways = _successes(rolled.threshold, rolled.fails_from, play.options.degrees == "tens", total(rolled.bonus))
    return Fraction(sum(count for won, count in ways if won >= degrees), 100)


def chance_of_failing(rolled: Rolled) -> Fraction | None:
    """The chance that a test fails, which is all that some attacks need."""
    return None if (passing := chance(rolled)) is None else 1 - passing


def skill(fighter: Fighter, name: str) -> Term:
    """The advance in a skill, or the penalty for lacking it."""
    advance = fighter.sheet.skills.get(name)
    return Term("untrained", -20) if advance is None else Term(name, advance)


def _own_state(
    play: Play, own: Profile, purpose: str, characteristic: Characteristic, tags: Sequence[str]
) -> list[Term]:
    fighter = own.fighter
    tired = fighter.status.fatigue and own.options.fatigue == "flat" and not own.has(Quirk.TIRELESS)
    terms = [Term("fatigue", -10)] if tired else []
    if fighter.has(PRONE) and (purpose in _EVASIONS or characteristic == "ws"):
        terms.append(Term("prone", -20 if purpose in _EVASIONS else -10))
    if characteristic == "bs" and fighter.has(PINNED):
        terms.append(Term("pinned", -20))
    if purpose != "attack" and characteristic == "ws" and play.rules.is_under(fighter, BLINDED):
        terms.append(Term(BLINDED, -30))
    if fate.is_promised(fighter, FAVOURED):
        terms.append(Term("fate", 10))
    tags = (purpose, characteristic, *tags)
    return [*terms, *(Term(trait.tag, trait.to_tests() + trait.to_test(play, fighter, tags)) for trait in own.traits)]


def _throw(
    own: Profile, purpose: str, characteristic: Characteristic, terms: list[Term], fails_from: int | None
) -> Throw:
    sheet, together = own.fighter.sheet, total(terms)
    if not -_MOST <= together <= _MOST:
        terms.append(Term("limit", max(-_MOST, min(_MOST, together)) - together))
    shifts = own.shifts(characteristic) if own.traits or own.fighter.status.is_worn else ()
    terms = [Term(characteristic, getattr(sheet, characteristic)), *shifts, *terms]
    target = total(terms)
    gain = extra_degrees(own, characteristic) if sheet.unnatural else 0
    judge = partial(_judge, target=target, fails_from=fails_from, by_tens=own.options.degrees == "tens", gain=gain)
    bonus = (Term("unnatural", gain),) if gain else ()
    return Throw(purpose, 1, 100, target, tuple(terms), bonus=bonus, judge=judge, fails_from=fails_from)


def degrees_in_100(
    play: Play,
    own: Profile,
    purpose: str,
    characteristic: Characteristic,
    modifiers: Sequence[Term] = (),
    tags: Sequence[str] = (),
    fails_from: int | None = None,
) -> tuple[tuple[int, int], ...]:
    """Each number of degrees by which a `check` could succeed, with how many of the 100 rolls give it."""
    given = play.bonuses(own.fighter, "all", purpose, characteristic, *tags)
    terms = [*modifiers, *_own_state(play, own, purpose, characteristic, tags), *given]
    throw = _throw(own, purpose, characteristic, terms, fails_from)
    return _successes(throw.threshold, fails_from, own.options.degrees == "tens", total(throw.bonus))


@lru_cache(maxsize=1_024)
def _successes(target: int, fails_from: int | None, by_tens: bool, gain: int) -> tuple[tuple[int, int], ...]:
    judged = (_judge((roll,), target, fails_from, by_tens, gain) for roll in range(1, 101))
    return tuple(Counter(degrees for degrees, outcome in judged if outcome == SUCCESS).items())


def check(
    play: Play,
    fighter: Fighter,
    purpose: str,
    characteristic: Characteristic,
    modifiers: Sequence[Term] = (),
    tags: Sequence[str] = (),
    fails_from: int | None = None,
    again: Callable[[], bool] | None = None,
) -> Rolled:
    """Test a characteristic. The result is the degrees, of success or of failure.

    `again` is asked after a failure whether it is rolled again for nothing.
    """
    rolled = _test(play, fighter, purpose, characteristic, modifiers, tags, fails_from, again)
    return (
        fate.bettered(play, play[fighter.id], rolled) if play[fighter.id].status.fate and succeeded(rolled) else rolled
    )


def _test(
    play: Play,
    fighter: Fighter,
    purpose: str,
    characteristic: Characteristic,
    modifiers: Sequence[Term],
    tags: Sequence[str],
    fails_from: int | None = None,
    again: Callable[[], bool] | None = None,
) -> Rolled:
    play.accept()
    play.before_test(fighter, "all", purpose, characteristic, *tags)
    own = profile(play, play[fighter.id])
    status = own.fighter.status
    is_plain = not (own.fighter.effects or own.traits or status.fatigue)
    state = () if is_plain else _own_state(play, own, purpose, characteristic, tags)

    def roll() -> Rolled:
        given = play.bonuses(fighter, "all", purpose, characteristic, *tags)
        terms = [term for term in (*modifiers, *state, *given) if term.value]
        return play.roll(fighter, _throw(own, purpose, characteristic, terms, fails_from))

    rolled = roll()
    if own.fighter.effects and fate.is_promised(own.fighter, FAVOURED):
        play.relieve(fighter, FAVOURED)
    if not succeeded(rolled) and (_retries(play, own, (purpose, characteristic, *tags)) or (again and again())):
        rolled = roll()
    if status.fate and not succeeded(rolled):
        with play.reaction(fighter):
            if play.offer(fighter, Reroll.tag, [Reroll.tag], None):
                fate.pay(play, fighter)
                return roll()
    return rolled


def _retries(play: Play, own: Profile, tags: Sequence[str]) -> bool:
    fighter = own.fighter
    if any(trait.retries(tags) for trait in own.traits):
        return True
    if tags[0] not in ("fear", "pinning"):
        return False
    friends = (each for each in play.state.combatants.all() if each.side == fighter.side and each.id != fighter.id)
    leaders = (each for each in friends if not each.down and profile(play, each).has(Quirk.STEADIES))
    return any(play.space.sees(fighter, each) for each in leaders)


def fails(
    play: Play,
    fighter: Fighter,
    purpose: str,
    characteristic: Characteristic,
    *modifiers: Term,
    tags: Sequence[str] = (),
) -> int:
    """Test a characteristic, and return the degrees of failure: 0 on a success."""
    rolled = _test(play, fighter, purpose, characteristic, modifiers, tags)
    return 0 if succeeded(rolled) else rolled.result


def opposed(
    play: Play,
    actor: Fighter,
    target: Fighter,
    contest: type[Action],
    characteristic: Characteristic,
    *modifiers: Term,
) -> int:
    """The winner's degrees: above 0 if the actor wins, below 0 if the target does, and 0 if neither."""
    foe = profile(play, target)
    play.foretell(chance=None)  # it hangs on the target's roll too
    ours = check(play, actor, contest.tag, characteristic, modifiers)
    firmness = [Term(trait.tag, trait.resists(contest)) for trait in foe.traits]
    theirs = check(play, target, "resist", characteristic, firmness)
    our_ties = profile(play, actor).bonus(characteristic), -ours.faces[0]
    their_ties = foe.bonus(characteristic), -theirs.faces[0]
    winner = wins(ours, theirs, our_ties, their_ties)
    play.emit(Opposed(actor.id, target.id, {1: actor.id, -1: target.id}.get(winner)))
    return ours.result if winner > 0 else winner * theirs.result


@revisable
def extra_degrees(own: Profile, characteristic: Characteristic) -> int:
    """What an unnatural characteristic adds to a success."""
    return half(own.fighter.sheet.unnatural.get(characteristic, 0))
