"""A declaration: Celerity, the split pool, and the dice left for defences."""

from collections import Counter
from collections.abc import Sequence

from attrs import field, frozen

from turnlog.engine import ruleset
from turnlog.engine.rules.pool import rolls
from turnlog.engine.rules.pool.base import Pooled, actions_left
from turnlog.engine.rules.pool.defences import Dodge
from turnlog.engine.rules.pool.events import Dropped, Reserved
from turnlog.engine.rules.pool.sheet import Dots, Fighter, Reserve, Round, weapon_of
from turnlog.engine.rules.pool.unrolled import Move, Reload
from turnlog.engine.ruleset import Action, Refused, Step, UseSpecial, total


@frozen
class Declare(ruleset.Declare):
    """List the round's actions, defences included. `celerity` gives that many of the last ones a full pool each."""

    celerity: Dots = field(default=0, kw_only=True)


def blood_for(play: Round, celerity: int) -> int:
    """What so many extra actions cost."""
    return celerity if play.options.celerity_blood == "per_action" else min(celerity, 1)


def is_free(fighter: Fighter, action: object) -> bool:
    """Whether it is a special that takes no action."""
    return isinstance(action, UseSpecial) and action.special(fighter).takes == "free"


def plan(play: Round, fighter: Fighter, actions: Sequence[Action], celerity: int) -> tuple[Step, ...]:
    """Share out the dice, set the defences' aside, and return the rest as steps."""
    paid = [action for action in actions if not is_free(fighter, action)]
    _check(play, fighter, paid, celerity)
    first = len(paid) - celerity
    steps, spare = list[Step](), 0
    for together in (paid[:first], *([action] for action in paid[first:])):
        shares, left = _split(play, fighter, together, celerity)
        steps += [Step(action, dice, len(together) > 1) for action, dice in zip(together, shares, strict=True)]
        spare += left
    dice: Counter[str] = Counter()
    for action, step in zip(paid, steps, strict=True):
        if action.reaction:
            dice[action.tag] += step.dice or 0
    dice[Dodge.tag] += min(spare, _pool(play, fighter, Dodge(), celerity))
    play.emit(Reserved(fighter.id, Reserve(**dice, celerity=celerity, penalty=fighter.status.penalty)))
    in_order = iter(steps)
    everything = [(action, Step(action) if is_free(fighter, action) else next(in_order)) for action in actions]
    return tuple(step for action, step in everything if not action.reaction)


def next_action(play: Round, fighter: Fighter) -> Step:
    """The step whose dice an action uses. Free specials declared before it, and not taken, are passed over."""
    places = actions_left(fighter)
    if not places:
        raise Refused("no_time", f"{fighter.name} has only free specials left this round, and no action to change.")
    for _ in range(places[0]):
        play.emit(Dropped(fighter.id, 0))
    return fighter.plan[places[0]]


def _check(play: Round, fighter: Fighter, actions: Sequence[Action], celerity: int) -> None:
    name, rating = fighter.name, fighter.sheet.dots("celerity")
    if celerity > rating:
        raise Refused("no_celerity", f"{name} has Celerity {rating}, and that declaration uses {celerity}.")
    if celerity and celerity >= len(actions):
        raise Refused("no_celerity", f"Celerity {celerity} needs at least {celerity + 1} actions: one comes first.")
    if (price := blood_for(play, celerity)) > fighter.status.blood:
        raise Refused("no_blood", f"That Celerity costs {price} blood, and {name} has {fighter.status.blood}.")
    if sum(isinstance(action, Pooled) and action.willpower for action in actions) > 1:
        raise Refused("no_willpower", f"{name} may spend Willpower on only one action a round.")
    for action in actions:
        if isinstance(action, Pooled):
            action.check(play, fighter)
        elif isinstance(action, Reload):
            weapon_of(fighter, action.weapon)
        elif isinstance(action, Move) and action is actions[0]:  # a later one starts from somewhere else
            action.length(fighter)


def _rolls_on(play: Round, fighter: Fighter, action: Action) -> tuple[str, ...]:
    """The traits of an action's pool. A special has one if its user makes its test."""
    if isinstance(action, UseSpecial):
        special = action.special(fighter)
        return special.test.traits if special.test and special.user_tests else ()
    return action.rolls_on(play, fighter) if isinstance(action, Pooled) else ()


def _pool(play: Round, fighter: Fighter, action: Action, celerity: int) -> int:
    return max(0, total(rolls.own_pool(play, fighter, _rolls_on(play, fighter, action), celerity)))


def _split(play: Round, fighter: Fighter, actions: Sequence[Action], celerity: int) -> tuple[list[int | None], int]:
    """Each action's dice out of the smallest of their pools, and the dice left over."""
    several = len(actions) > 1
    if several and any(isinstance(action, Move) for action in actions):
        raise move_in_a_split()
    pools = [_pool(play, fighter, action, celerity) for action in actions if _rolls_on(play, fighter, action)]
    if not pools:
        return [1 if several else None] * len(actions), 0
    asked = [getattr(action, "dice", None) if _rolls_on(play, fighter, action) else 1 for action in actions]
    left, sharers = min(pools) - sum(dice or 0 for dice in asked), asked.count(None)
    if left < (sharers if several else 0):
        whose = "the smallest of those pools" if several else "that pool"
        cause = f"That takes {min(pools) - left + sharers} dice, and {whose} has {min(pools)}. Each action needs 1."
        raise Refused("too_many_dice", cause)
    even = iter(left // sharers + (place < left % sharers) for place in range(sharers))
    return [next(even) if dice is None else dice for dice in asked], 0 if sharers else left


def move_in_a_split() -> Refused:
    """`move` has no pool to split."""
    return Refused("move_in_split", "`move` has no pool, so it cannot be split. Add `moving` to another action.")
