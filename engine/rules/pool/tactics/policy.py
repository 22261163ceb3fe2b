"""The plain policy behind `auto`."""

from collections.abc import Iterator

from attrs import evolve

from turnlog.engine.rules.pool import blood, health, rolls
from turnlog.engine.rules.pool.actions.attacks import Attack, dice_with
from turnlog.engine.rules.pool.actions.chases import CHASING, Chase, Outrun, SlipAway, pursuers
from turnlog.engine.rules.pool.actions.defences import Block, Dodge, Parry
from turnlog.engine.rules.pool.actions.doors import ForceDoor, OpenDoor
from turnlog.engine.rules.pool.actions.driving import Alight, Board, Drive, Ram, profile
from turnlog.engine.rules.pool.actions.guns import Reload
from turnlog.engine.rules.pool.actions.holds import Bite, Clinch, Escape, Release, partners
from turnlog.engine.rules.pool.actions.movement import Move, dice_for, past_a_jog
from turnlog.engine.rules.pool.conditions import FLEEING, holders, is_under, pace
from turnlog.engine.rules.pool.declaration import Declare
from turnlog.engine.rules.pool.sheet import Fighter, Play, fists, weapon_of
from turnlog.engine.ruleset import DRIVER, REACH, Action, FrozenDict, Refused, lead, refuges, total, toward


def best_weapons(fighter: Fighter) -> list[str | None]:
    """The loaded weapons and the fist, those with the most dice to hit and to hurt first."""
    loaded = [name for name in fighter.sheet.weapons if fighter.status.ammo.get(name, 1)]
    return sorted([*loaded, fists(fighter)], key=lambda name: dice_with(fighter, name), reverse=True)


def attacks_on(play: Play, fighter: Fighter, foe: Fighter) -> Iterator[Attack]:
    """One with each weapon that can reach them this round, the best first."""
    metres, jog = play.metres(fighter, foe) or 0, pace(play, fighter).jog
    for name in best_weapons(fighter):
        weapon = weapon_of(fighter, name)
        reach = jog + REACH if not weapon.is_firearm else metres if weapon.range is None else 2 * weapon.range
        if metres <= reach:
            yield Attack(foe.id, weapon=name)


def _is_futile(play: Play, fighter: Fighter, attack: Attack) -> bool:
    try:
        way = attack.way_in(play, fighter)
    except Refused:
        return True
    if way and fighter.aboard:
        return True
    if way is None:
        return not play.space.sees(fighter, play[attack.target])
    if play.space.matters and past_a_jog(play, fighter, way.metres):
        return True
    pool = total(rolls.own_pool(play, fighter, attack.rolls_on(play, fighter))) + attack.accuracy(fighter)
    return dice_for(play, way.metres) >= pool


def run_at(play: Play, fighter: Fighter, foe: Fighter) -> Iterator[Move]:
    """A run toward them, if both have a position and it would gain ground."""
    if spot := toward(play, fighter, foe, pace(play, fighter).run):
        yield Move(to=spot)


def _seek(play: Play, fighter: Fighter) -> Iterator[Action]:
    """Among walls: on toward a foe, or toward where one may be, through any door."""
    found = lead(play, fighter, next(iter(play.foes(fighter)), None))
    if found.door:
        yield ForceDoor(found.door) if found.is_locked else OpenDoor(found.door)
    if spot := found.within(pace(play, fighter).run):
        yield Move(to=spot)


def _wrestle(fighter: Fighter, *, fleeing: bool) -> Iterator[Action]:
    if fighter.sheet.kind == "vampire" and not fleeing:
        yield Bite()
    elif holders(fighter):
        yield Escape()
    else:
        yield Release() if fleeing else Clinch(partners(fighter)[0])


def is_on_the_road(play: Play, fighter: Fighter) -> bool:
    """Whether they drive, should take the wheel or get out, or are in a chase."""
    return bool(fighter.aboard or fighter.effects) and any(True for _ in _on_the_road(play, fighter))


def _on_the_road(play: Play, fighter: Fighter) -> Iterator[Action]:
    vehicle, foes = play.riding.vehicle(fighter), play.foes(fighter)
    driver = vehicle and play.riding.driver(vehicle)
    if vehicle and vehicle.down:
        yield Alight()
    elif vehicle and (driver is None or driver.down):
        yield Board(seat=DRIVER)
    elif pursuers(play, fighter):
        yield from (*[SlipAway()] * any(each.amount > 2 for each in fighter.effects if each.name == "chased"), Outrun())
    elif (chase := fighter.effect(CHASING)) and chase.other:
        yield from (*[Ram(chase.other)] * bool(vehicle and chase.amount < 1), Chase(chase.other))
    elif vehicle and foes and fighter.seat == DRIVER:
        if (play.metres(fighter, foes[0]) or 0) <= profile(vehicle).speed:
            yield Ram(foes[0].id)
        elif spot := toward(play, vehicle, foes[0], profile(vehicle).speed):
            yield Drive(to=spot)
    elif vehicle and foes and (play.metres(fighter, foes[0]) or 0) <= pace(play, fighter).jog and not foes[0].body:
        yield from [] if any(each.is_firearm for each in fighter.sheet.weapons.values()) else [Alight()]


def _flee(play: Play, fighter: Fighter) -> Action:
    if fighter.aboard:
        return Outrun() if fighter.seat == DRIVER else Alight()
    metres = pace(play, fighter).run
    spot = next(iter(refuges(play, fighter, metres)), None)
    if fighter.at and not spot and play.rules.has_wits:  # they are cornered, or see nobody to run from
        return Dodge()
    return Move(to=spot or fighter.at) if fighter.at and play.dreaded(fighter) else Move(metres=metres)


def policy(play: Play, fighter: Fighter) -> Iterator[Action]:
    """Attack the nearest or preferred foe; else reload; else run at them. A clinch or flight comes before all that."""
    fleeing = is_under(play, fighter, FLEEING)
    if partners(fighter) or fleeing:
        yield from _wrestle(fighter, fleeing=fleeing) if partners(fighter) else [_flee(play, fighter)]
        return
    yield from _on_the_road(play, fighter)
    for foe in play.foes(fighter)[:1]:
        yield from (attack for attack in attacks_on(play, fighter, foe) if not _is_futile(play, fighter, attack))
        if 0 in fighter.status.ammo.values():
            yield Reload()
        yield from () if play.space.matters else run_at(play, fighter, foe)
    if play.space.matters:
        yield from _seek(play, fighter)


def declarations(play: Play, fighter: Fighter) -> Iterator[Declare]:
    """Each of the policy's actions; then its attack with Willpower, split, with Celerity and with blood."""
    if fighter.down:
        points = min(blood.limit(fighter.sheet), fighter.status.blood, health.healable(fighter, None))
        yield Declare(fighter.id, (), blood=FrozenDict({"heal": points}))
        return
    best = list(policy(play, fighter))
    yield from (Declare(fighter.id, (action,)) for action in best)
    for attack in [action for action in best if isinstance(action, Attack)][:1]:
        yield Declare(fighter.id, (evolve(attack, willpower=True),))
        yield from (Declare(fighter.id, (attack, second)) for second in (Dodge(), Block(), Parry(), attack))
        for extra in range(1, min(fighter.sheet.dots("celerity"), 5) + 1):
            yield Declare(fighter.id, (attack,) * (extra + 1), celerity=extra)
            yield Declare(fighter.id, (*(attack,) * extra, Dodge()), celerity=extra)
        yield from (Declare(fighter.id, (attack,), blood=FrozenDict({use: 1})) for use in ("heal", "strength"))
