"""Carrying out a power: a sheet's special, `apply`, a row of a table, or an effect's `each_turn`."""

from collections.abc import Mapping, Sequence
from itertools import groupby

import attrs

from turnlog.engine.model.commands import Apply
from turnlog.engine.model.state import AnyCombatant
from turnlog.engine.play import effects, keeping
from turnlog.engine.play.aiming import aim
from turnlog.engine.play.context import AnyPlay, Passed
from turnlog.engine.play.execution import Execution
from turnlog.engine.play.reckoning import SUCCESSES, Scope
from turnlog.engine.play.soundness import as_special, check_special
from turnlog.engine.play.throws import throws
from turnlog.engine.space.geometry import Spot, along
from turnlog.engine.space.ways import Way
from turnlog.events.combatants import Applied, Recurred
from turnlog.events.errors import Refused, quoted, suggestion
from turnlog.events.frozen import EMPTY
from turnlog.events.marks import MAX_COUNT
from turnlog.events.powers import Parts, Special
from turnlog.events.values import Check, Healing, Term, total


def apply(run: Execution, command: Apply) -> None:
    """The `apply` command."""
    fields = ("test", "cost", "damage", "heal", "effect", "change", "outcomes")
    special, given = Special(**{name: getattr(command, name) for name in fields}), command.given
    if command.hazard:
        special, given = _hazard(run, command, special)
    check_special(run.game, special, given)
    user = run[command.actor] if command.actor else None
    targets = run.everybody(command.targets)
    run.emit(Applied(command.reason, tuple(target.id for target in targets), command.actor))
    resolve(run, special, command.hazard or command.reason, user, targets, given=given)


def _hazard(run: Execution, command: Apply, own: Special) -> tuple[Special, Mapping[str, int]]:
    hazards = run.rules.hazards()
    if command.hazard not in hazards:
        raise Refused("unknown_hazard", name=quoted(command.hazard), hint=suggestion(command.hazard, hazards))
    special, usual = hazards[command.hazard or ""]
    for name in [name for name in command.given if name not in usual]:
        raise Refused("unknown_hazard", name=quoted(name), known=", ".join(usual), case="given")
    if own != Special():
        raise Refused("unknown_hazard", case="and_more")
    given, test = {**usual, **command.given}, special.test
    if test and isinstance(test.difficulty, str) and test.difficulty in given:
        special = attrs.evolve(special, test=attrs.evolve(test, difficulty=given[test.difficulty]))
    return special, given


def recur(run: Execution, bearer: AnyCombatant) -> None:
    """Keep up what a combatant sustains, and carry out the `each_turn` of their effects."""
    keeping.keep_up(run, bearer)
    for effect in bearer.effects:
        if effect.each_turn and effect in run[bearer.id].effects and not run.is_out(run[bearer.id]):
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
) -> None:
    """Aim a power, and carry it out. One whose test the rules have made is `passed`."""
    given = passed.given if passed else EMPTY
    targets, spot = aim(Scope(run, user, None, given), special, label, named, at)
    keeping.count_use(run, user, special, label)
    resolve(run, special, label, user, targets, spot=spot, passed=passed, given=given)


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
) -> None:
    """Pay, test, and do what follows. Without a user, each target pays and tests for themselves."""
    for target in targets if special.effect else ():
        effects.check_room(run, target, special.effect)  # type: ignore[arg-type]
    for payer in ([user] if user else targets) if special.cost else ():
        keeping.pay(run, run[payer.id], special.cost, label)
    casting = _Casting(run, special, label, user, given, passed.roll if passed else 0)
    own, scores = casting.tested(targets, passed)
    resisted = special.test is not None and not special.user_tests
    affected = [each for each in targets if bool(scores[each.id]) != resisted]
    if user and own and (affected or not targets or resisted):
        keeping.begin(run, Scope(run, user, None, {**given, SUCCESSES: own}), special, label, spot)
        casting.befall(special.self_, [user], {user.id: own})
    casting.befall(special, affected, scores)
    for outcome in special.outcomes:
        fits = [
            each
            for each in targets
            if outcome.from_ <= scores[each.id] <= (MAX_COUNT if outcome.to is None else outcome.to)
        ]
        casting.befall(outcome, fits, scores)
        if user and fits:
            casting.befall(outcome.self_, [user], {user.id: max(scores[each.id] for each in fits)})


@attrs.frozen
class _Casting:
    """One use of a power."""

    run: Execution
    special: Special
    label: str
    user: AnyCombatant | None
    given: Mapping[str, int]
    roll: int

    def tested(self, targets: list[AnyCombatant], passed: Passed | None) -> tuple[int, dict[str, int]]:
        """The user's successes, and those that count for each target: the user's margin, or else the target's own."""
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
        own = passed.successes if passed else score(run, run[user.id], targets)
        resisters = [each for each in targets if own and test.against and each.id != user.id and not each.down]
        theirs = run.together(resisters, lambda play, each: run.rules.resists(play, each, Check(test.against)))
        less = dict(zip((each.id for each in resisters), theirs, strict=True))
        return own, {each.id: max(0, own - less.get(each.id, 0)) for each in targets}

    def befall(self, parts: Parts | None, targets: list[AnyCombatant], scores: Mapping[str, int]) -> None:
        """Do some parts to each. Those for whom its damage is the same share one roll of it."""
        if parts is None:
            return
        run, scopes = self.run, {each.id: self._scope(each, scores[each.id]) for each in targets}
        if harm := parts.damage:
            hits = self.special.hits if parts is self.special else None
            is_personal = any("target." in str(each) or SUCCESSES in str(each) for each in (harm.amount, harm.pen))
            for _, sharers in groupby(targets, lambda each: each.id if is_personal else scores[each.id] if hits else 0):
                victims = list(sharers)
                run.rules.harm(run, self.user, victims, scopes[victims[0].id].harm(harm, hits, self.roll))
        for target in targets:
            scope = scopes[target.id]
            if healing := parts.healing:
                _heal(run, scope, target, healing)
            if parts.effect:
                effects.impose(
                    run, target, parts.effect, self.label, scope, tied=bool(self.special.sustain and self.user)
                )
            for name, amount in parts.change.items():
                _add(run, target, name, scope.number(amount, -MAX_COUNT))
            for name, amount in parts.drain.items():
                _add(run, scope.user, name, -_add(run, target, name, -scope.number(amount)))
            if parts.hides:
                run.conceal(target)
            if parts.push:
                _push(run, scope.user, run[target.id], scope.number(parts.push))

    def _scope(self, target: AnyCombatant, successes: int) -> Scope:
        return Scope(self.run, self.user or target, target, {**self.given, SUCCESSES: successes})


def _heal(run: Execution, scope: Scope, patient: AnyCombatant, healing: Healing) -> None:
    (amount, terms), healer = scope.dice(healing.amount), scope.user
    rolled = sum(run.roll(healer, each).result for each in throws("heal", amount))
    run.heal(patient, [Term("heal", rolled - total(terms), healer.id), *terms], kind=healing.kind)


def _add(run: Execution, combatant: AnyCombatant, counter: str, amount: int) -> int:
    """Add to a counter as far as it goes, and return by how much."""
    now = run[combatant.id]
    old: int = getattr(now.status, counter)
    new = max(0, min(MAX_COUNT, old + amount))
    if new != old:
        run.adjust(
            now, run.rules.reconcile(now.sheet, now.status, now.sheet, attrs.evolve(now.status, **{counter: new}))
        )
    return new - old


def _push(run: Execution, user: AnyCombatant, target: AnyCombatant, metres: int) -> None:
    if not metres:
        return
    if (start := run[user.id].at) and target.at:
        run.walk(target, run.space.trail(Way((target.at, along(target.at, start, -metres)), metres)), metres)
    else:
        run.move(target, None, metres)
    run.rules.ruled(run, target)
