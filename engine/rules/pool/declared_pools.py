"""What a declaration can tell beforehand: the dice that each action will roll, as things stand."""

from collections import Counter
from collections.abc import Sequence

from turnlog.engine.rules.pool import blood, rolls
from turnlog.engine.rules.pool.actions import guns
from turnlog.engine.rules.pool.actions.attacks import Attack, Blow
from turnlog.engine.rules.pool.actions.defences import Dodge
from turnlog.engine.rules.pool.actions.movement import Move, arrived, dice_for, metres_to
from turnlog.engine.rules.pool.actions.pooled import Pooled
from turnlog.engine.rules.pool.conditions import AIM
from turnlog.engine.rules.pool.plans import EXTRA, traits_of
from turnlog.engine.rules.pool.sheet import Fighter, Play, Reserve
from turnlog.engine.ruleset import Deed, Step, UseSpecial, replace, total


def foretell(play: Play, fighter: Fighter, steps: Sequence[Step]) -> None:
    """Tell each step's dice, after its moves, its aim and the modifiers in force, and warn of an empty pool.

    `shares` are the dice before all that, and `marks` has a word of the wording for each step that Celerity buys.
    """
    pools: list[int | None] = []
    for number, step in enumerate(steps, 1):
        dice = _before_moving(play, fighter, step)
        extra, fighter = _on_the_way(play, fighter, step.action)
        pools.append(None if dice is None else max(0, dice + extra))
        if pools[-1] == 0:
            play.warn("empty_pool", number=number, action=step.action.tag, case="declared")
    marks = [EXTRA.label if EXTRA in step.modifiers else None for step in steps]
    play.foretell(pools=pools, shares=[step.dice for step in steps], marks=marks, spends=_spends(play, fighter, steps))


def _spends(play: Play, fighter: Fighter, steps: Sequence[Step]) -> dict[str, int]:
    """All that the round will have cost, if it goes as declared."""
    reserve = fighter.status.reserve or Reserve()
    spends = Counter(blood=blood.for_celerity(play, reserve.celerity) + sum(reserve.blood.values()))
    for action in (step.action for step in steps):
        if isinstance(action, UseSpecial):
            spends.update(action.special(fighter).cost)
        elif isinstance(action, Pooled):
            spends["willpower"] += action.willpower
    return dict(spends)


def _before_moving(play: Play, fighter: Fighter, step: Step) -> int | None:
    action = step.action
    if not (traits := traits_of(play, fighter, action)):
        return None
    if isinstance(action, Pooled):
        pool = total(rolls.share_of(play, fighter, traits, step.dice, action.accuracy(fighter)))
        return pool + total(play.bonuses(fighter, "all", action.purpose, *action.tags(play, fighter)))
    test = action.special(fighter).test if isinstance(action, UseSpecial) else None
    pool = total(rolls.share_of(play, fighter, traits, step.dice)) + (test.bonus if test else 0)
    return pool + total(play.bonuses(fighter, "all", "test", *traits))


def _on_the_way(play: Play, fighter: Fighter, action: Deed) -> tuple[int, Fighter]:
    """The dice that moving and gunnery add to an action, and the fighter as it will leave them."""
    if isinstance(action, Move | Dodge):
        return 0, arrived(fighter, action.to if isinstance(action, Move) else None)
    moving, dice = getattr(action, "moving", None), 0
    if isinstance(action, Blow) and (way := action.way_in(play, fighter)):
        dice, fighter, moving = -dice_for(play, way.metres), arrived(fighter, way.spot), way.moving
    if isinstance(action, Attack) and action.arm(fighter).is_firearm:
        dice += total(guns.extra_dice(fighter, play[action.target], action.mode))
        fighter = replace(fighter, effects=tuple(each for each in fighter.effects if each.name != AIM))
    return dice - dice_for(play, metres_to(play, fighter, moving)), arrived(fighter, moving)
