"""A declaration: Celerity, the split pool, and the dice left for defences."""

from collections import Counter
from collections.abc import Mapping, Sequence

from attrs import field, frozen

from turnlog.engine import ruleset
from turnlog.engine.rules.pool import blood, declared_pools, plans, rolls
from turnlog.engine.rules.pool.actions import holds
from turnlog.engine.rules.pool.actions.attacks import armed, finishing
from turnlog.engine.rules.pool.actions.defences import Dodge, FullDefence
from turnlog.engine.rules.pool.actions.pooled import Pooled
from turnlog.engine.rules.pool.conditions import penalty
from turnlog.engine.rules.pool.events import Reserved
from turnlog.engine.rules.pool.plans import Planned, is_free
from turnlog.engine.rules.pool.sheet import BloodUse, Dots, Fighter, Play, Reserve
from turnlog.engine.ruleset import EMPTY, Deed, FrozenDict, Refused, Step, UseSpecial, replace, total


@frozen
class Declare(ruleset.Declare):
    """List the round's actions, defences included. `celerity` gives that many of the last ones a full pool each.

    `blood` is the points to spend, by what they are for.
    """

    celerity: Dots = field(default=0, kw_only=True)
    blood: Mapping[BloodUse, Dots] = field(default=EMPTY, kw_only=True)


def plan(play: Play, declarer: Fighter, command: ruleset.Declare) -> tuple[Step, ...]:
    """Share out the dice, set the defences' aside, and return the rest as steps."""
    celerity: int = getattr(command, "celerity", 0)
    spending = FrozenDict((use, points) for use, points in getattr(command, "blood", EMPTY).items() if points)
    actions = [armed(play, declarer, finishing(play, holds.as_meant(declarer, action))) for action in command.actions]
    if any(isinstance(action, ruleset.AtADoor | ruleset.Alight) for action in actions):
        declarer = replace(declarer, declared=tuple(actions))
    paid = [action for action in actions if not is_free(declarer, action)]
    _check_the_fallen(declarer, actions, spending)
    _check_celerity(play, declarer, paid, celerity)
    blood.check_declared(play, declarer, spending, celerity, actions)
    fighter = blood.as_if_spent(declarer, spending)
    _check_actions(play, fighter, actions, paid)

    steps, dice = _share(play, fighter, paid, celerity)
    full = any(isinstance(action, FullDefence) for action in paid)
    reserve = Reserve(**dice, celerity=celerity, penalty=penalty(play, fighter), blood=spending, full=full)
    play.emit(Reserved(fighter.id, reserve))
    in_order = iter(steps)
    everything = [Step(action) if is_free(fighter, action) else next(in_order) for action in actions]
    declared_pools.foretell(play, replace(fighter, status=replace(fighter.status, reserve=reserve)), everything)
    return tuple(step for step in everything if not getattr(step.action, "reaction", False))


def _check_the_fallen(fighter: Fighter, actions: Sequence[Deed], spending: Mapping[BloodUse, int]) -> None:
    if fighter.down and (actions or any(use != "heal" for use in spending)):
        raise Refused("incapacitated", actor=fighter.name)


def _check_celerity(play: Play, fighter: Fighter, paid: Sequence[Deed], celerity: int) -> None:
    if celerity > (rating := fighter.sheet.dots("celerity")):
        raise Refused("no_celerity", actor=fighter.name, rating=rating, used=celerity, case="rating")
    if celerity and celerity >= len(paid):
        raise Refused("no_celerity", used=celerity, actions=celerity + 1, case="actions")
    for action in paid[len(paid) - celerity :]:
        plans.check_physical(play, fighter, action)


def _check_actions(play: Play, fighter: Fighter, actions: Sequence[Deed], paid: Sequence[Deed]) -> None:
    if sum(isinstance(action, Pooled) and action.willpower for action in paid) > 1:
        raise Refused("no_willpower", actor=fighter.name, case="once")
    if len(paid) > 1 and any(isinstance(action, FullDefence) for action in paid):
        raise Refused("only_action")
    earlier = list[Deed]()
    for action in actions:
        let_go = any(isinstance(each, holds.Escape | holds.Release) for each in earlier)
        plans.check_at_liberty(play, fighter, action, let_go=let_go)
        if isinstance(action, Planned):
            action.check_declared(play, fighter, earlier)
        if not (isinstance(action, UseSpecial) and is_free(fighter, action)):
            earlier.append(action)


def _share(play: Play, fighter: Fighter, paid: Sequence[Deed], celerity: int) -> tuple[list[Step], Counter[str]]:
    """A step for each action, and the dice for each kind of defence."""
    first, steps, spare = len(paid) - celerity, list[Step](), 0
    for together in (paid[:first], *([action] for action in paid[first:])):
        shares, left = _split(play, fighter, together, celerity)
        marks = plans.marks_of_celerity(play) if steps else ()
        steps += [Step(action, dice, len(together) > 1, marks) for action, dice in zip(together, shares, strict=True)]
        spare += left
    dice: Counter[str] = Counter()
    for step in steps:
        if isinstance(step.action, Pooled) and step.action.reaction:
            dice[step.action.purpose] += step.dice or 0
    if spare:
        dice[Dodge.tag] += min(spare, _pool(play, fighter, Dodge(), celerity) or 0)
    return steps, dice


def _pool(play: Play, fighter: Fighter, action: Deed, celerity: int) -> int | None:
    """An action's whole pool, if it has one."""
    if not (traits := plans.traits_of(play, fighter, action)):
        return None
    accuracy = action.accuracy(fighter) if isinstance(action, Pooled) else 0
    return max(0, total(rolls.own_pool(play, fighter, traits, celerity)) + accuracy)


def _split(play: Play, fighter: Fighter, actions: Sequence[Deed], celerity: int) -> tuple[list[int | None], int]:
    """Each action's dice out of the smallest of their pools, and the dice left over."""
    several = len(actions) > 1
    for action in actions if several else ():
        if isinstance(action, Planned) and action.whole:
            raise plans.unsplittable(action)
    pools = [_pool(play, fighter, action, celerity) for action in actions]
    asked = [
        action.dice_in_a_split(play, fighter) if isinstance(action, Planned) else 1 if pool is None else None
        for action, pool in zip(actions, pools, strict=True)
    ]
    smallest = min((pool for pool in pools if pool is not None), default=None)
    if smallest is None:
        return asked if several else [None] * len(actions), 0
    left, sharers = smallest - sum(dice or 0 for dice in asked), asked.count(None)
    if left < (sharers if several else 0):
        raise Refused("too_many_dice", dice=smallest - left + sharers, most=smallest, case="split")
    even = iter(left // sharers + (place < left % sharers) for place in range(sharers))
    return [next(even) if dice is None else dice for dice in asked], 0 if sharers else left
