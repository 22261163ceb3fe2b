"""Making a throw: from the seed or from real dice, alone or with others, and again for dice that explode."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import TypeVar

from attrs import evolve

from turnlog.engine.model import dice
from turnlog.engine.model.commands import Auto, Roll
from turnlog.engine.model.dice import Throw
from turnlog.engine.model.state import RANKING, AnyCombatant
from turnlog.engine.play.context import AnyPlay
from turnlog.engine.play.execution import Execution, Suspended
from turnlog.engine.play.vintages import revisable
from turnlog.events.errors import Refused
from turnlog.events.flow import Asked, Closed, Rolled
from turnlog.events.marks import MAX_ITEMS
from turnlog.events.values import Ask

R = TypeVar("R")
Faces = tuple[int, ...]

_MOST_EXPLOSIONS = 100  # a die that explodes on every face would never stop


def roll(run: Execution, roller: AnyCombatant, throw: Throw) -> Rolled:
    """Make a throw in straight-line code, asking for real dice where they are used."""
    made = run.ahead.pop(roller.id, None) if run.ahead else None
    if made is None or made.purpose != throw.purpose:
        made = record(run, roller, throw, _answer_for(run, roller, throw))
    return made if throw.explodes is None else exploded(run, roller, throw, made)


def exploded(run: Execution, roller: AnyCombatant, throw: Throw, rolled: Rolled) -> Rolled:
    """Roll again for the dice that explode. What is returned has all of the faces."""
    for _ in range(_MOST_EXPLOSIONS):
        more = throw._replace(dice=sum(face >= (throw.explodes or throw.sides + 1) for face in rolled.faces), pool=())
        if not more.dice:
            break
        rolled = record(run, roller, more, _answer_for(run, roller, more), rolled.earlier + rolled.faces)
    return evolve(rolled, faces=rolled.earlier + rolled.faces, earlier=()) if rolled.earlier else rolled


@revisable
def together(run: Execution, testers: Sequence[AnyCombatant], test: Callable[[AnyPlay, AnyCombatant], R]) -> list[R]:
    """Run a test for each. Real dice for their first throws are asked for at once, and the tests then go in order."""
    asked = [each for each in testers if uses_real_dice(run, run[each.id])]
    throws = {each.id: throw for each in asked if asked[1:] and (throw := _first_throw(run, each, test))}
    if len(throws) > 1 and not run.is_trial:
        _ask_together(run, throws)
    try:
        return [test(run, run[each.id]) for each in testers]
    finally:
        run.ahead = {}


def _first_throw(run: Execution, tester: AnyCombatant, test: Callable[[AnyPlay, AnyCombatant], R]) -> Throw | None:
    trial = run.trial()
    with suppress(Suspended):
        test(trial, run[tester.id])
    roller, throw = trial.first_throw or (None, None)
    return throw if roller == tester.id else None


def _ask_together(run: Execution, throws: dict[str, Throw]) -> None:
    run.close_all()
    for id, throw in throws.items():
        run.emit(prompt_for(run, run[id], throw, midway=True))
    while throws:
        answer = run.next_answer()
        assert isinstance(answer, Roll | Auto)
        meant = [each for each in run.state.members(answer.actor) if each.id in throws]
        for roller in meant if isinstance(answer, Auto) else meant[:1]:
            run.emit(Closed(Ask.ROLL, roller.id))
            given = answer if isinstance(answer, Roll) else None
            run.ahead[roller.id] = record(run, roller, throws.pop(roller.id), given)


def uses_real_dice(run: Execution, roller: AnyCombatant, *, even_down: bool = False) -> bool:
    """Whether they are asked for their dice."""
    if roller.rolls != "table" or run.is_automatic(roller):
        return False
    return even_down or not run.is_out(run[roller.id]) or run.rules.asks_the_fallen


@revisable
def prompt_for(run: Execution, roller: AnyCombatant, throw: Throw, *, midway: bool = False) -> Asked:
    """The prompt that asks for a throw."""
    midway = midway and throw.purpose in RANKING  # any other purpose says so by itself
    dice = throw.dice, throw.sides, throw.threshold
    return Asked(Ask.ROLL, roller.id, throw.purpose, (), *dice, midway, throw.most_successes)


def _answer_for(run: Execution, roller: AnyCombatant, throw: Throw) -> Roll | None:
    if throw.dice <= 0 or run.is_trial or not uses_real_dice(run, roller):
        return None
    answer = run.ask(prompt_for(run, roller, throw, midway=True))
    return answer if isinstance(answer, Roll) else None


def record(run: Execution, roller: AnyCombatant, throw: Throw, answer: Roll | None, earlier: Faces = ()) -> Rolled:
    """Judge and log a throw, with the answer's faces or count, or else the seed's."""
    if throw.dice > MAX_ITEMS:
        raise Refused("too_many_dice", dice=throw.dice, most=MAX_ITEMS, case="roll")
    faces, count = answer.faces if answer else None, answer if answer and answer.is_counted else None
    if count:
        _check_count(roller, throw, count)
    elif faces is not None:
        _check_faces(roller, throw, faces)
    if throw.dice > 0 and run.is_trial:
        run.first_throw = roller.id, throw
        raise Suspended
    nth, typed = run.state.combatants[roller.id].rolled.get(throw.purpose, 0) + 1, faces is not None
    if count:
        run.emit(rolled := dice.counted(throw, roller.id, count.successes or 0, nth, botch=count.botch))
        return rolled
    faces = _seeded(run, roller, throw, nth) if faces is None else faces
    rolled = judged(run, throw, roller.id, faces, nth, typed=typed, earlier=earlier)
    if faces:
        run.emit(rolled)
    return rolled


@revisable
def judged(run: Execution, throw: Throw, roller: str, faces: Faces, nth: int, *, typed: bool, earlier: Faces) -> Rolled:
    """What a throw comes to with those faces."""
    return dice.judged(throw, roller, faces, nth, typed=typed, earlier=earlier)


def _seeded(run: Execution, roller: AnyCombatant, throw: Throw, nth: int) -> Faces:
    seed, mix, logged = run.source.seed, run.source.mix, run.source.logged
    if throw.dice <= 0:
        return ()
    run.drew = True
    if len(run.events) < len(logged):  # rolled before, perhaps under other cuts and salts
        faces: Faces = getattr(logged[len(run.events)], "faces", ())
        return faces if len(faces) == throw.dice else (1,) * throw.dice  # a misfit shows when the two are compared
    if seed is None or mix is None:
        raise Suspended
    slot = run.state.round, roller.id, throw.purpose, nth
    place = (seed, mix(run.events[len(logged) :], *slot), *slot)
    return tuple([dice.face(*place, index, throw.sides) for index in range(throw.dice)])


def _check_count(roller: AnyCombatant, throw: Throw, answer: Roll) -> None:
    if throw.most_successes is None:
        raise Refused("wrong_dice", actor=roller.name, purpose=throw.purpose, case="uncounted")
    if answer.faces is not None or (answer.botch and answer.successes):
        raise Refused("wrong_dice", case="both")
    if (given := answer.successes or 0) > throw.most_successes:
        raise Refused("wrong_dice", actor=roller.name, most=throw.most_successes, given=given, case="successes")
    if throw.judge_count:
        throw.judge_count(given, answer.botch)  # it may refuse, and a trial must know


def _check_faces(roller: AnyCombatant, throw: Throw, faces: Faces) -> None:
    details = {"actor": roller.name, "count": throw.dice, "sides": throw.sides, "purpose": throw.purpose}
    if len(faces) != throw.dice:
        raise Refused("wrong_dice", given=len(faces), **details, case="count")
    for face in faces:
        if face == 0:
            raise Refused("wrong_dice", face=face, **details, case="zero")
        if not 1 <= face <= throw.sides:
            raise Refused("wrong_dice", face=face, **details, case="face")
