"""Spending blood: on Celerity, on healing and on the body, within what a generation allows."""

from collections.abc import Mapping, Sequence

from turnlog.engine.rules.pool import health
from turnlog.engine.rules.pool.conditions import BOOST
from turnlog.engine.rules.pool.events import BloodSpent, Quickened
from turnlog.engine.rules.pool.plans import PHYSICAL, set_aside, tell
from turnlog.engine.rules.pool.sheet import BloodUse, Fighter, Play, Reserve, Sheet
from turnlog.engine.ruleset import Deed, Effect, Refused, Term, UseSpecial, replace, revisable

_BY_GENERATION = {9: 2, 8: 3, 7: 4, 6: 6, 5: 8, 4: 10}
_USES: tuple[BloodUse, ...] = ("heal", "strength", "dexterity", "stamina")


def limit(sheet: Sheet) -> int:
    """The points that they may spend in a round, Celerity apart."""
    return 0 if sheet.kind == "mortal" else 1 if sheet.kind == "ghoul" else _BY_GENERATION.get(sheet.generation or 0, 1)


def for_celerity(play: Play, celerity: int) -> int:
    """What so many extra actions cost."""
    return celerity if play.options.celerity_blood == "per_action" else min(celerity, 1)


def check_declared(
    play: Play, fighter: Fighter, spending: Mapping[BloodUse, int], celerity: int, actions: Sequence[Deed]
) -> None:
    """Refuse more blood than they have, may spend or can use."""
    price, points, has = for_celerity(play, celerity), sum(spending.values()), fighter.status.blood
    if price > has:
        raise Refused("no_blood", price=price, actor=fighter.name, has=has, case="celerity")
    _check_limit(play, fighter, points, points + sum(_cost(fighter, action) for action in actions))
    if price + points > has:
        raise Refused("no_blood", price=price + points, actor=fighter.name, has=has)
    if (levels := spending.get("heal", 0)) and levels > (most := health.healable(fighter, None)):
        raise Refused("nothing_to_heal", most=most, actor=fighter.name, levels=levels)


@revisable
def count_special(play: Play, fighter: Fighter, action: Deed) -> None:
    """Count what a special costs toward the round's limit."""
    if price := _cost(fighter, action):
        reserve = fighter.status.reserve or Reserve()
        declared = sum(reserve.blood.values())
        _check_limit(play, fighter, declared, declared + reserve.on_specials + price)
        set_aside(play, fighter, on_specials=reserve.on_specials + price)


def can_spare(fighter: Fighter, action: Deed) -> bool:
    """Whether what a special costs is within what is left of the round's limit."""
    reserve = fighter.status.reserve or Reserve()
    declared, price = sum(reserve.blood.values()), _cost(fighter, action)
    return not (price and _is_over(fighter, declared, declared + reserve.on_specials + price))


def _cost(fighter: Fighter, action: Deed) -> int:
    return action.special(fighter).cost.get("blood", 0) if isinstance(action, UseSpecial) else 0


def _is_over(fighter: Fighter, declared: int, points: int) -> bool:
    """On a sheet that names no generation, a special may cost what it likes."""
    return bool(declared or fighter.sheet.generation) and points > limit(fighter.sheet)


def _check_limit(play: Play, fighter: Fighter, declared: int, points: int) -> None:
    if _is_over(fighter, declared, points):
        play.forbid(Refused("blood_limit", actor=fighter.name, most=limit(fighter.sheet), points=points))


def as_if_spent(fighter: Fighter, spending: Mapping[BloodUse, int]) -> Fighter:
    """The fighter as that blood will leave them, to work out the round's pools with."""
    if not spending:
        return fighter
    boosts = [_boost(fighter, trait, dots) for trait, dots in spending.items() if trait in PHYSICAL]
    kept = [each for each in fighter.effects if not (each.name == BOOST and each.item in spending)]
    status = fighter.status.with_damage(max(0, fighter.status.damage - spending.get("heal", 0)))
    return replace(fighter, status=status, effects=(*kept, *boosts))


def _boost(fighter: Fighter, trait: str, dots: int) -> Effect:
    before = sum(each.amount for each in fighter.effects if each.name == BOOST and each.item == trait)
    return Effect(BOOST, condition=False, item=trait, amount=before + dots)


def pay(play: Play, fighter: Fighter, reserve: Reserve) -> None:
    """Spend what was declared, as the phase closes, as far as the blood still goes."""
    if reserve.celerity and not fighter.down:
        tell(play, Quickened(fighter.id, reserve.celerity, secret=fighter.secret))
        left = max(0, fighter.status.blood - for_celerity(play, reserve.celerity))
        play.adjust(fighter, replace(fighter.status, blood=left))
    for use in _USES if reserve.blood else ():
        fighter = play[fighter.id]
        points = min(reserve.blood.get(use, 0), fighter.status.blood)
        points = min(points, health.healable(fighter, None)) if use == "heal" else points
        if points and (not fighter.down or (use == "heal" and health.can_rise(fighter))):
            _spend(play, fighter, use, points)


def _spend(play: Play, fighter: Fighter, use: BloodUse, points: int) -> None:
    play.emit(BloodSpent(fighter.id, use, points, secret=fighter.secret))
    if use == "heal":
        play.heal(fighter, [Term("blood", points)])
        return
    boosts = [each for each in as_if_spent(fighter, {use: points}).effects if each.name == BOOST]
    play.relieve(fighter, BOOST)
    for boost in boosts:
        play.afflict(fighter, boost)
