"""The `apply` command, and the hazards that it starts."""

from collections.abc import Mapping

from attrs import evolve

from turnlog.engine.model.commands import Apply
from turnlog.engine.model.state import AnyCombatant
from turnlog.engine.play import house, specials
from turnlog.engine.play.action import RESPITE, WITHSTOOD
from turnlog.engine.play.execution import Execution
from turnlog.engine.play.soundness import check_special
from turnlog.events.combatants import Applied, EffectEnded, Recurred
from turnlog.events.errors import Refused, quoted, suggestion
from turnlog.events.powers import Special
from turnlog.events.values import Edge, Effect, Recurring

_GOAL = "goal"


def apply(run: Execution, command: Apply) -> None:
    """The `apply` command."""
    fields = ("test", "cost", "damage", "heal", "effect", "change", "outcomes")
    special, given = Special(**{name: getattr(command, name) for name in fields}), command.given
    if command.hazard or command.cause:
        special, given = _hazard(run, command, special)
    check_special(run.game, special, given)
    user = run[command.actor] if command.actor else None
    targets = run.everybody(command.targets)
    run.emit(Applied(command.reason, tuple(each.id for each in targets), command.actor, command.hazard, command.cause))
    if command.hazard:
        _expose(run, command.hazard, special, given, user, targets)
    else:
        specials.resolve(run, special, command.reason, user, targets, given=given)


def _hazard(run: Execution, command: Apply, own: Special) -> tuple[Special, Mapping[str, int]]:
    hazards = run.rules.hazards()
    if not command.hazard or command.hazard not in hazards:
        raise Refused("unknown_hazard", name=quoted(command.hazard or ""), hint=suggestion(command.hazard, hazards))
    hazard = hazards[command.hazard]
    for name in [name for name in command.given if name not in hazard.given]:
        raise Refused("unknown_hazard", name=quoted(name), known=", ".join(hazard.given), case="given")
    if command.cause and command.cause not in hazard.causes:
        raise Refused("unknown_hazard", name=quoted(command.cause), known=", ".join(hazard.causes), case="given")
    if own != Special():
        raise Refused("unknown_hazard", case="and_more")
    given, test = {**hazard.given, **hazard.causes.get(command.cause or "", {}), **command.given}, hazard.power.test
    if test and isinstance(test.difficulty, str) and test.difficulty in given:
        return evolve(hazard.power, test=evolve(test, difficulty=given[test.difficulty])), given
    return hazard.power, given


def _expose(
    run: Execution,
    name: str,
    special: Special,
    given: Mapping[str, int],
    user: AnyCombatant | None,
    targets: list[AnyCombatant],
) -> None:
    """Whoever passes an extended test short of its goal must test again, after a turn for each success."""
    for target in targets:
        for effect in run[target.id].effects:
            if (effect.name, effect.item) in ((name, WITHSTOOD), (RESPITE, name)):
                run.emit(EffectEnded(target.id, effect))
    for id, successes in specials.resolve(run, special, name, user, targets, given=given).by_target.items():
        if special.test and 0 < successes < (goal := given.get(_GOAL, 0)):
            again, until = Recurring(test=special.test), run.next_turn(run[id], Edge.TURN_END, successes)
            run.afflict(
                run[id], Effect(name, condition=False, item=WITHSTOOD, amount=goal - successes, each_turn=again)
            )
            run.afflict(run[id], Effect(RESPITE, condition=False, item=name, until=until))


def recur(run: Execution, bearer: AnyCombatant) -> None:
    """Do all that somebody's effects do as their turn begins."""
    specials.recur(run, bearer)
    if bearer.id not in run.state.combatants:  # their summoner has just fallen
        return
    if run.has_house_rules:
        house.set_off(run, "turn", bearer)
    for effect in [each for each in bearer.effects if each.item == WITHSTOOD and each.each_turn]:
        now = run[bearer.id]
        if not (now.down or any((each.name, each.item) == (RESPITE, effect.name) for each in now.effects)):
            hazard = run.rules.hazards()[effect.name]
            special = evolve(hazard.power, test=effect.each_turn.test if effect.each_turn else None)
            run.emit(Recurred(bearer.id, effect.name, effect.condition))
            _expose(run, effect.name, special, {**hazard.given, _GOAL: effect.amount}, None, [now])
