"""The plain policy behind `auto`."""

from collections.abc import Iterator

from turnlog.engine.rules.d100 import arms
from turnlog.engine.rules.d100.actions.attacks import StandardAttack
from turnlog.engine.rules.d100.actions.charge import Charge
from turnlog.engine.rules.d100.actions.concentration import DefensiveStance
from turnlog.engine.rules.d100.actions.doors import ForceDoor, OpenDoor
from turnlog.engine.rules.d100.actions.grappling import MOVES, Grapple, hold_of
from turnlog.engine.rules.d100.actions.handling import Ready, Reload, Unjam
from turnlog.engine.rules.d100.actions.movement import Going, Move, Run
from turnlog.engine.rules.d100.actions.posture import DropProne, Stand
from turnlog.engine.rules.d100.actions.struggles import Escape, Extinguish
from turnlog.engine.rules.d100.actions.talented import LightningAttack, SwiftAttack
from turnlog.engine.rules.d100.arms import Arm
from turnlog.engine.rules.d100.conditions import BURNING, PINNED, PRONE, SNARED
from turnlog.engine.rules.d100.economy import Type, used
from turnlog.engine.rules.d100.profile import Profile, profile
from turnlog.engine.rules.d100.restraints import can_bolt, pinned_by
from turnlog.engine.rules.d100.sheet import Fighter, Play
from turnlog.engine.rules.d100.striking import areas
from turnlog.engine.rules.d100.striking.strike import STANDARD, Strike
from turnlog.engine.rules.d100.tactics import crews, estimates
from turnlog.engine.rules.d100.traits.hooks import Quirk
from turnlog.engine.ruleset import (
    FLEEING,
    REACH,
    Action,
    Declare,
    along,
    corners,
    distance,
    lead,
    refuges,
    replace,
)

FEW = 6
_WAYS_OUT: dict[str, Action] = {SNARED: Escape(), BURNING: Extinguish()}


def policy(play: Play, fighter: Fighter) -> Iterator[Action]:
    """Get out of a snare, a fire or a hold; get down if pinned and up if not; attack; make ready; or close in."""
    own = profile(play, fighter)
    yield from ways_out(own)
    yield from crews.duties(play, own)
    if hold := hold_of(fighter):
        yield Grapple(MOVES[hold.name][0])
    elif play.rules.is_under(fighter, FLEEING):
        yield from [Stand()] if fighter.has(PRONE) else []
        yield from flights(play, own)
        for foe in play.foes(fighter)[:1] if own.has(Quirk.WITHDRAWS) else ():
            yield StandardAttack(foe.id)
        yield DefensiveStance()
    elif fighter.has(PINNED) and not (fighter.aboard or play.space.shelter(fighter)):
        yield from scrambles(play, own)
        yield DropProne()
    elif not any(Type.ATTACK in use.types for use in used(own)):
        yield from crews.shots(play, own) if fighter.aboard else ()
        for foe in play.foes(fighter)[:1]:
            if fighter.has(PRONE) and not fighter.has(PINNED):
                yield Stand()
            yield from _press(play, own, foe)
        if play.space.matters and not fighter.aboard:
            yield from _seek(play, own)


def flights(play: Play, own: Profile) -> Iterator[Going]:
    """The ways to flee, the fastest first."""
    fighter, pace = own.fighter, own.pace
    if can_bolt(play, own):
        yield from (Run(to=spot) for spot in refuges(play, fighter, 6 * pace)[:2])
    if can_bolt(play, own) and not fighter.at:
        yield Run(metres=6 * pace)
    for metres in (pace,) if own.has(Quirk.WITHDRAWS) else (2 * pace, pace):
        yield from (Move(to=spot) for spot in refuges(play, fighter, metres)[:1])
        yield from [] if fighter.at else [Move(metres=metres)]


def ways_out(own: Profile) -> list[Action]:
    """The actions that would end a snare or a fire. A condition calls for one only where it has a rule."""
    return [way for trait in own.traits if (way := _WAYS_OUT.get(trait.tag))]


def _attacks(play: Play, own: Profile, foe: Fighter) -> Iterator[Action]:
    """The most blows that their talents allow; then a plain attack, but none that catches a friend or hurts nobody."""
    held = arms.in_hand(own)
    blades = [arm.name for arm in held if arm.weapon.is_melee and arms.may_pair(own, arm)]
    second = blades[1] if blades[1:] else None
    for kind in (LightningAttack, SwiftAttack):
        if own.knows(kind):
            yield kind(foe.id, off_hand=second)
    if second:
        yield StandardAttack(foe.id, off_hand=second)
    if not any(arm.covers_an_area for arm in held):
        yield StandardAttack(foe.id)
        return
    for arm in arms.at_hand(own):
        if not arm.covers_an_area or _is_safe(play, own, arm, foe):
            yield StandardAttack(foe.id, weapon=arm.name)


def _is_safe(play: Play, own: Profile, arm: Arm, foe: Fighter) -> bool:
    strike = Strike(own, arm, STANDARD, (foe,))
    hurts = arm.has(Quirk.SPRAYS) or areas.blast_radius(strike) is not None
    return hurts and estimates.spares_the_innocent(strike, areas.aimed_at(play, strike)[1])


def _press(play: Play, own: Profile, foe: Fighter) -> Iterator[Action]:
    fighter = own.fighter
    pace, gap = own.pace, (play.metres(fighter, foe) or 0) - REACH
    if fighter.sheet.weapons and not arms.in_hand(own):
        yield Ready(weapon=next(iter(fighter.sheet.weapons)))
    yield from _attacks(play, own, foe)
    if gap <= 0 or fighter.aboard or not (fighter.at and foe.at):
        return
    yield Charge(foe.id)
    if gap > pace:
        yield from (Unjam(), *(Reload(weapon=name) for name, left in fighter.status.ammo.items() if not left))
    if play.space.matters:
        return
    if gap > 2 * pace:
        yield Run(to=play.approach(fighter.at, foe.at, 6 * pace))
    yield from (Move(to=play.approach(fighter.at, foe.at, metres)) for metres in (2 * pace, pace) if metres)


def _seek(play: Play, own: Profile) -> Iterator[Action]:
    """Among walls: toward a foe, or where one may be, through any door. A half move will do if it shows one."""
    fighter, pace, foe = own.fighter, own.pace, next(iter(play.foes(own.fighter)), None)
    found = lead(play, fighter, foe)
    if found.door:
        yield ForceDoor(found.door) if found.is_locked else OpenDoor(found.door)
    half, full, run = (found.within(paces * pace) for paces in (1, 2, 6))
    if half and foe and play.space.sees(replace(fighter, at=half), foe) and not play.space.sees(fighter, foe):
        yield Move(to=half)
    yield from [Run(to=run)] if foe and run != full else []
    yield from (Move(to=spot) for spot in (full, half) if spot)


def moves_to_cover(play: Play, fighter: Fighter) -> Iterator[Going]:
    """A move to each of the nearest few places with cover, or next to one that is taken."""
    here, taken = fighter.at, play.space.taken(fighter) if play.rules.has_wits else ()
    places = [feature for feature in play.state.scene.features if feature.cover and (feature.at != here or not here)]
    for feature in sorted(places, key=lambda each: distance(here, each.at) if here and each.at else 0)[:FEW]:
        to = feature.at
        if here and to and to in taken:
            to = play.approach(here, to, distance(here, to) + REACH)
        yield Move(to=to, cover=feature.cover)


def scrambles(play: Play, own: Profile) -> Iterator[Going]:
    """The moves of somebody pinned in the open: to cover, else toward it, else away from the shooter."""
    fighter, here = own.fighter, own.fighter.at
    yield from (to_cover := list(moves_to_cover(play, fighter)))
    if (shooter := pinned_by(play, fighter)) and play.space.matters:
        yield from (Move(to=spot) for spot, _ in corners(play, fighter, shooter, own.pace)[:1])
    if here:
        yield from (Move(to=play.approach(here, move.to, own.pace)) for move in to_cover[:1] if move.to)
        if shooter and shooter.at:
            yield from (Move(to=along(here, shooter.at, -metres)) for metres in (own.pace, own.pace - 1) if metres > 0)


def declarations(play: Play, fighter: Fighter) -> Iterator[Declare]:
    """The first of the policy's actions that could be taken now, with an attack after it if it only makes ready."""
    for first in policy(play, fighter):
        if play.could(fighter, first):
            for foe in play.foes(fighter)[:1] if isinstance(first, Move | Stand | Ready) else ():
                yield Declare(fighter.id, (first, StandardAttack(foe.id)))
            yield Declare(fighter.id, (first,))
            return
