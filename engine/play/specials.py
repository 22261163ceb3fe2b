"""Carrying out a power: a sheet's special, what the GM applies, a row of a table, or an effect's `each_turn`."""

from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

import attrs

from turnlog.engine.model.state import AnyCombatant
from turnlog.engine.play import effects, keeping, steps
from turnlog.engine.play.action import IN_VAIN
from turnlog.engine.play.aiming import aim, caught
from turnlog.engine.play.context import AnyPlay, Passed
from turnlog.engine.play.execution import Execution
from turnlog.engine.play.reckoning import SUCCESSES, Scope
from turnlog.engine.play.soundness import as_special
from turnlog.engine.play.throws import throws
from turnlog.engine.space.geometry import Spot, along
from turnlog.engine.space.ways import Way
from turnlog.events.bodies import Alighted
from turnlog.events.combatants import Recurred, Spared
from turnlog.events.errors import Refused
from turnlog.events.frozen import EMPTY
from turnlog.events.marks import MAX_COUNT
from turnlog.events.powers import Parts, Special
from turnlog.events.values import Check, Effect, Healing, Term, total


class Scores(NamedTuple):
    """The successes of a power's user, less any that were resisted; and those that counted for each target."""

    own: int
    by_target: Mapping[str, int]


def recur(run: Execution, bearer: AnyCombatant) -> None:
    """Keep up what a combatant sustains, and carry out the `each_turn` of their effects."""
    keeping.keep_up(run, bearer)
    for effect in bearer.effects if _still_there(run, [bearer]) else ():
        if effect.each_turn and not effect.item and effect in run[bearer.id].effects and not run.is_out(run[bearer.id]):
            run.emit(Recurred(bearer.id, effect.name, effect.condition))
            resolve(run, as_special(effect.each_turn), effect.name, None, [run[bearer.id]])


def use(
    run: Execution,
    special: Special,
    label: str,
    user: AnyCombatant,
    named: Sequence[AnyCombatant],
    at: Spot | None,
    passed: Passed | None,
) -> int:
    """Aim a power, carry it out, and return its user's successes. One whose test the rules have made is `passed`."""
    given = passed.given if passed else EMPTY
    scope = Scope(run, user, None, given)
    if special.needs and not scope.number(special.needs):
        run.forbid(Refused("power_needs", name=label, needs=special.needs))
    targets, spot = aim(scope, special, label, named, at)
    if special.steps > 1 and not steps.take_one(run, user, special, label):
        return 0
    keeping.count_use(run, user, special.uses, label)
    return resolve(run, special, label, user, targets, spot=spot, passed=passed, given=given).own


def go_off(
    run: Execution,
    special: Special,
    label: str,
    user: AnyCombatant,
    targets: list[AnyCombatant],
    given: Mapping[str, int],
) -> None:
    """Carry out a power that needs no aiming, as a house rule's."""
    if special.area:
        targets = caught(Scope(run, user, None, given), special, special.area, targets, (targets or [user])[0].at)
    keeping.count_use(run, user, special.uses, label)
    resolve(run, special, label, user, targets, given=given)


def resolve(
    run: Execution,
    special: Special,
    label: str,
    user: AnyCombatant | None,
    targets: list[AnyCombatant],
    *,
    spot: Spot | None = None,
    passed: Passed | None = None,
    given: Mapping[str, int] = EMPTY,
) -> Scores:
    """Pay, test, and do what follows. Without a user, each target pays and tests for themselves."""
    for target in targets if special.effect else ():
        effects.check_room(run, target, special.effect)  # type: ignore[arg-type]
    for payer in ([user] if user else targets) if special.cost else ():
        keeping.pay(run, run[payer.id], special.cost, label)
    casting = _Casting(run, special, label, user, given, passed.roll if passed else 0)
    is_aimless, spared = not targets, [each for each in targets if casting.spares(each)]
    aimed, targets = targets, [each for each in targets if each not in spared]
    own, scores = casting.tested(targets, aimed, passed)
    for each in spared if own else ():
        run.emit(Spared(each.id, label))
        if user:
            run.afflict(user, Effect(IN_VAIN, condition=False, item=label, other=each.id))
    resisted = special.test is not None and not special.user_tests
    affected = [each for each in targets if bool(scores[each.id]) != resisted]
    if user and own and (affected or is_aimless or resisted):
        keeping.begin(run, Scope(run, user, None, {**given, SUCCESSES: own}), special, label, spot)
        affected, targets = _still_there(run, affected), _still_there(run, targets)
        casting.befall(special.self_, [user], {user.id: own}, affected[:1])
    casting.befall(special, affected, scores)
    for outcome in special.outcomes:
        span = range(outcome.from_, 1 + (MAX_COUNT if outcome.to is None else outcome.to))
        fits = [each for each in targets if scores[each.id] in span]
        casting.befall(outcome, fits, scores)
        if user and fits:
            casting.befall(outcome.self_, [user], {user.id: max(scores[each.id] for each in fits)}, fits[:1])
        elif user and is_aimless and not resisted and own in span:
            casting.befall(outcome.self_, [user], {user.id: own})
    is_opposed = bool(special.test and special.test.against and scores)
    return Scores(min(scores.values()) if is_opposed else own, scores)


def _still_there(run: Execution, targets: list[AnyCombatant]) -> list[AnyCombatant]:
    """Without the summoned who have just been sent away."""
    return [each for each in targets if each.id in run.state.combatants]


@attrs.frozen
class _Casting:
    """One use of a power."""

    run: Execution
    special: Special
    label: str
    user: AnyCombatant | None
    given: Mapping[str, int]
    roll: int

    def spares(self, target: AnyCombatant) -> bool:
        """Whether it has no hold on them."""
        return bool(self.special.spares and self._scope(target, 0).number(self.special.spares))

    def tested(
        self, targets: list[AnyCombatant], aimed: list[AnyCombatant], passed: Passed | None
    ) -> tuple[int, dict[str, int]]:
        """The user's successes, and those that count for each target: the user's margin, or else the target's own.

        The user rolls against all at whom it was `aimed`, as they cannot know whom it spares.
        """
        run, user, test = self.run, self.user, self.special.test
        if test is None:
            own = passed.successes if passed else 1
            return own, {each.id: own for each in targets}
        test = attrs.evolve(test, by="user" if self.special.user_tests else "target")

        def score(play: AnyPlay, tester: AnyCombatant, against: list[AnyCombatant] | None = None) -> int:
            return 0 if run.is_out(tester) else run.rules.score(play, tester, test, against or [tester])

        if not (self.special.user_tests and user):
            return 1, dict(zip((each.id for each in targets), run.together(targets, score), strict=True))
        if test.against:
            run.foretell(chance=None)  # it hangs on the targets' rolls too
        own = passed.successes if passed else score(run, run[user.id], aimed)
        resisters = [each for each in targets if own and test.against and each.id != user.id and not each.down]
        theirs = run.together(resisters, lambda play, each: run.rules.resists(play, each, Check(test.against)))
        less = dict(zip((each.id for each in resisters), theirs, strict=True))
        return own, {each.id: max(0, own - less.get(each.id, 0)) for each in targets}

    def befall(
        self,
        parts: Parts | None,
        targets: list[AnyCombatant],
        scores: Mapping[str, int],
        meant: Sequence[AnyCombatant] = (),
    ) -> None:
        """Do some parts to each. Those for whom its damage is the same share one roll of it.

        In what befalls the user, `target` is still whoever the power was `meant` for.
        """
        if parts is None:
            return
        run, scopes = self.run, {each.id: self._scope(meant[0] if meant else each, scores[each.id]) for each in targets}
        if harm := parts.damage:
            hits = self.special.hits if parts is self.special else None
            is_personal = any("target." in str(each) or SUCCESSES in str(each) for each in (harm.amount, harm.pen))
            for _, sharers in groupby(targets, lambda each: each.id if is_personal else scores[each.id] if hits else 0):
                victims = list(sharers)
                dealt = scopes[victims[0].id].harm(harm, hits, self.roll, in_area=self.special.area is not None)
                with run.attacking(self.user):
                    run.rules.harm(run, self.user, victims, dealt)
        for target in targets:
            scope = scopes[target.id]
            if healing := parts.healing:
                _heal(run, scope, target, healing)
            if parts.effect:
                effects.impose(
                    run, target, parts.effect, self.label, scope, tied=bool(self.special.sustain and self.user)
                )
            for name, amount in parts.change.items():
                run.rules.add_to(run, run[target.id], name, scope.number(amount, -MAX_COUNT))
            for name, amount in parts.drain.items():
                taken = -run.rules.add_to(run, run[target.id], name, -scope.number(amount))
                run.rules.add_to(run, run[scope.user.id], name, taken)
            if parts.hides:
                run.conceal(target)
            if parts.hides and self.special.sustain and self.user:
                run.afflict(target, Effect(keeping.UNSEEN, condition=False, by=self.user.id, tied=self.label))
            if parts.push:
                _push(run, scope.user, run[target.id], scope.number(parts.push))

    def _scope(self, target: AnyCombatant, successes: int) -> Scope:
        return Scope(self.run, self.user or target, target, {**self.given, SUCCESSES: successes})


def _heal(run: Execution, scope: Scope, patient: AnyCombatant, healing: Healing) -> None:
    (amount, terms), healer = scope.dice(healing.amount), scope.user
    rolled = sum(run.roll(healer, each).result for each in throws("heal", amount))
    run.heal(patient, [Term("heal", rolled - total(terms), healer.id), *terms], kind=healing.kind)


def _push(run: Execution, user: AnyCombatant, target: AnyCombatant, metres: int) -> None:
    if not metres or target.id == user.id:
        return
    if target.aboard:
        run.emit(Alighted(target.id, target.aboard))
    if (start := run[user.id].at) and target.at:
        run.walk(target, run.space.trail(Way((target.at, along(target.at, start, -metres)), metres)), metres)
    else:
        run.move(target, None, metres)
    run.rules.ruled(run, target)
