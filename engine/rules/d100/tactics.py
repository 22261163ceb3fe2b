"""What a fighter might do: the sample behind `choices`, and the plain policy behind `auto`."""

from collections.abc import Iterator
from itertools import islice

from turnlog.engine.rules.d100 import arms, melee
from turnlog.engine.rules.d100.attacks import AllOutAttack, CalledShot, GuardedAttack, StandardAttack, Stun
from turnlog.engine.rules.d100.bursts import FullAuto, SemiAuto
from turnlog.engine.rules.d100.concentration import Aim, DefensiveStance, UseSkill
from turnlog.engine.rules.d100.conditions import MOUNTED, PINNED, PRONE
from turnlog.engine.rules.d100.contests import Feint, KnockDown, Manoeuvre
from turnlog.engine.rules.d100.economy import Type, used
from turnlog.engine.rules.d100.grappling import MOVES, Grapple, hold_of
from turnlog.engine.rules.d100.handling import Brace, Ready, Reload, Unjam
from turnlog.engine.rules.d100.movement import Charge, Disengage, DropProne, Jump, Move, Run, Stand, TacticalAdvance
from turnlog.engine.rules.d100.powers import FocusPower
from turnlog.engine.rules.d100.sheet import Fighter, Round
from turnlog.engine.rules.d100.zones import Overwatch, SuppressingFire
from turnlog.engine.ruleset import REACH, Action, Declare, along, approach, distance

_FEW = 6


def policy(play: Round, fighter: Fighter) -> Iterator[Action]:
    """Fight a hold; get down if pinned and up if not; attack; else make a weapon ready; else close in."""
    if hold := hold_of(fighter):
        yield Grapple(MOVES[hold.name][0])
    elif fighter.has(PINNED) and not fighter.cover:
        yield from _to_cover(play, fighter, Move)
        yield DropProne()
    elif not any(Type.ATTACK in use.types for use in used(fighter)):
        for foe in play.foes(fighter)[:1]:
            if fighter.has(PRONE) and not fighter.has(PINNED):
                yield Stand()
            yield from _press(play, fighter, foe)


def _press(play: Round, fighter: Fighter, foe: Fighter) -> Iterator[Action]:
    pace, gap = fighter.sheet.bonus("ag"), (play.metres(fighter, foe) or 0) - REACH
    if fighter.sheet.weapons and not arms.in_hand(fighter):
        yield Ready(weapon=next(iter(fighter.sheet.weapons)))
    yield StandardAttack(foe.id)
    if gap <= 0 or not (fighter.at and foe.at):
        return
    yield Charge(foe.id)
    if gap > pace:
        yield from (Unjam(), *(Reload(weapon=name) for name, left in fighter.status.ammo.items() if not left))
    if gap > 2 * pace:
        yield Run(to=approach(fighter.at, foe.at, 6 * pace))
    yield from (Move(to=approach(fighter.at, foe.at, metres)) for metres in (2 * pace, pace) if metres)


def _to_cover(play: Round, fighter: Fighter, kind: type[Move | TacticalAdvance]) -> Iterator[Action]:
    here = fighter.at
    places = [feature for feature in play.state.scene.features if feature.cover and (feature.at != here or not here)]
    for feature in sorted(places, key=lambda each: distance(here, each.at) if here and each.at else 0)[:_FEW]:
        yield kind(to=feature.at, cover=feature.cover)


def offers(play: Round, fighter: Fighter) -> Iterator[Action]:
    """Every action of the table that has a use, against the nearest few foes."""
    if hold := hold_of(fighter):
        yield from map(Grapple, MOVES[hold.name])
        return
    foes = play.foes(fighter)[:_FEW]
    for foe in foes:
        yield from _against(fighter, foe)
    yield from _moves(play, fighter, foes)
    if ids := tuple(foe.id for foe in foes):
        yield from (Overwatch(mode=mode, targets=ids) for mode in ("single", "semi", "full"))
        yield from (SuppressingFire(mode, targets=ids) for mode in ("semi", "full"))
    for name, weapon in islice(fighter.sheet.weapons.items(), _FEW):
        yield from (Ready(weapon=name), Brace(weapon=name), Unjam(weapon=name))
        if fighter.status.ammo.get(name, 0) < (weapon.clip or 0):
            yield Reload(weapon=name)
    for name, power in islice(fighter.sheet.powers.items(), _FEW):
        aimed = power.offensive or power.damage
        yield from (FocusPower(name, target=foe.id) for foe in foes) if aimed else [FocusPower(name)]
    yield from (Aim(), Aim(cost="full"), DefensiveStance(), UseSkill("awareness", "per"), Jump(direction="high"))
    yield Stand() if fighter.has(PRONE) else Stand(how="dismount") if fighter.has(MOUNTED) else DropProne()


def _against(fighter: Fighter, foe: Fighter) -> Iterator[Action]:
    for name, weapon in arms.in_hand(fighter)[:_FEW] or [arms.HANDS]:
        kinds = (AllOutAttack, Charge, Stun) if weapon.is_melee else (SemiAuto, FullAuto)
        yield from (kind(foe.id, weapon=name) for kind in (StandardAttack, GuardedAttack, *kinds))
        yield CalledShot(foe.id, "head", weapon=name)
    yield from (StandardAttack(foe.id, grab=True), Feint(foe.id), Manoeuvre(foe.id), KnockDown(foe.id))


def _moves(play: Round, fighter: Fighter, foes: list[Fighter]) -> Iterator[Action]:
    pace, here = fighter.sheet.bonus("ag"), fighter.at
    leaving = [Disengage] if melee.engaged_with(play, fighter) else []
    if here is None:
        yield from (Move(metres=pace), Move(metres=2 * pace), Run(metres=6 * pace))
        yield from (kind(metres=pace) for kind in leaving)
    else:
        for there in [foe.at for foe in foes if foe.at][:2]:
            if distance(here, there) > REACH:
                yield from (Move(to=approach(here, there, pace)), Move(to=approach(here, there, 2 * pace)))
                yield Run(to=approach(here, there, 6 * pace))
            yield from (kind(to=along(here, there, -pace)) for kind in (Move, *leaving))
    yield from _to_cover(play, fighter, Move)
    yield from _to_cover(play, fighter, TacticalAdvance)


def declarations(play: Round, fighter: Fighter) -> Iterator[Declare]:
    """Whole turns whose first action could be taken now: the policy's, then each offer, alone or after aiming."""
    foes = play.foes(fighter)[:1]
    for first in policy(play, fighter):
        if play.could(fighter, first):
            if foes and isinstance(first, Move | Stand | Ready):
                yield Declare(fighter.id, (first, StandardAttack(foes[0].id)))
            yield Declare(fighter.id, (first,))
            break
    else:
        yield Declare(fighter.id, ())
    for action in offers(play, fighter):
        if play.could(fighter, action):
            yield Declare(fighter.id, (action,))
            if isinstance(action, StandardAttack | SemiAuto | FullAuto):
                yield Declare(fighter.id, (Aim(), action))
