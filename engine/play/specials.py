"""Whatever the rules lack: `apply`, and the specials on a sheet."""

import attrs

from turnlog.engine.model.commands import Apply
from turnlog.engine.model.state import AnyCombatant
from turnlog.engine.play import effects
from turnlog.engine.play.context import AnyPlay
from turnlog.engine.play.execution import Execution
from turnlog.engine.play.hooks import AnyRuleset, is_default
from turnlog.engine.play.throws import throws
from turnlog.events.combatants import Applied, Recurred
from turnlog.events.errors import Refused, quoted, suggestion
from turnlog.events.values import Healing, Lasting, Recurring, Special, Term


def apply(run: Execution, command: Apply) -> None:
    """The `apply` command."""
    special = Special(
        test=command.test, cost=command.cost, damage=command.damage, heal=command.heal, effect=command.effect
    )
    check(run.rules, special)
    user = run[command.actor] if command.actor else None
    targets = run.everybody(command.targets)
    run.emit(Applied(command.reason, tuple(target.id for target in targets), command.actor))
    resolve(run, special, command.reason, user, targets)


def check(rules: AnyRuleset, special: Special) -> None:
    """Refuse a special that this game could not carry out."""
    payable = rules.spendable
    for name in special.cost:
        if name not in payable:
            raise Refused("unknown_counter", name=quoted(name), hint=suggestion(name, payable), case="cost")
    _check_parts(rules, special)
    if special.effect:
        check_lasting(rules, special.effect)


def check_lasting(rules: AnyRuleset, lasting: Lasting) -> None:
    """Refuse an effect with two ends, or whose `each_turn` this game could not carry out."""
    if lasting.rounds and lasting.turns:
        raise Refused("two_durations")
    if lasting.each_turn:
        _check_parts(rules, _as_special(lasting.each_turn))


def _check_parts(rules: AnyRuleset, special: Special) -> None:
    rules.check_special(special)
    named = special.test and isinstance(special.test.difficulty, str)
    if named and is_default(rules, "passes_against"):
        raise Refused("malformed", case="trait")


def recur(run: Execution, bearer: AnyCombatant) -> None:
    """Carry out the `each_turn` of a combatant's effects."""
    for effect in bearer.effects:
        if effect.each_turn and effect in run[bearer.id].effects and not run.is_out(run[bearer.id]):
            run.emit(Recurred(bearer.id, effect.name, effect.condition))
            resolve(run, _as_special(effect.each_turn), effect.name, None, [run[bearer.id]])


def _as_special(recurring: Recurring) -> Special:
    return Special(test=recurring.test, damage=recurring.damage, heal=recurring.heal)


def resolve(
    run: Execution, special: Special, label: str, user: AnyCombatant | None, targets: list[AnyCombatant]
) -> None:
    """Pay, test, then damage, heal and leave effects. Without a user, each target pays and tests for themselves."""
    for target in targets if special.effect else ():
        effects.check_room(run, target, special.effect)  # type: ignore[arg-type]
    for payer in ([user] if user else targets) if special.cost else ():
        _pay(run, run[payer.id], special, label)
    targets = _affected(run, special, user, targets)
    if special.damage and targets:
        run.rules.harm(run, user, targets, special.damage)
    for target in targets:
        if healing := special.healing:
            _heal(run, user or target, target, healing)
        if special.effect:
            effects.impose(run, target, special.effect, label)


def _pay(run: Execution, payer: AnyCombatant, special: Special, label: str) -> None:
    left = {name: getattr(payer.status, name) - price for name, price in special.cost.items()}
    for name, price in special.cost.items():
        if left[name] < 0:
            had = left[name] + price
            raise Refused("cannot_pay", name=quoted(label), price=price, counter=name, actor=payer.name, left=had)
    run.adjust(payer, run.rules.reconcile(payer.sheet, payer.status, payer.sheet, attrs.evolve(payer.status, **left)))


def _affected(
    run: Execution, special: Special, user: AnyCombatant | None, targets: list[AnyCombatant]
) -> list[AnyCombatant]:
    test = special.test
    if test is None:
        return targets

    test = attrs.evolve(test, by="user" if special.user_tests else "target")

    def passes(play: AnyPlay, tester: AnyCombatant, against: list[AnyCombatant] | None = None) -> bool:
        if run.is_out(tester):
            return False
        if isinstance(test.difficulty, str):
            return run.rules.passes_against(play, tester, test, against or [tester])
        return run.rules.passes(play, tester, test)

    if special.user_tests and user:
        return targets if not run.is_out(user) and passes(run, run[user.id], targets) else []
    passed = run.together(targets, passes)
    return [target for target, did in zip(targets, passed, strict=True) if did == special.user_tests]


def _heal(run: Execution, healer: AnyCombatant, patient: AnyCombatant, healing: Healing) -> None:
    rolled = sum(run.roll(healer, each).result for each in throws("heal", healing.amount))
    run.heal(patient, [Term("heal", rolled, healer.id)], kind=healing.kind)
