"""How a place and a state of readiness look for the turns to come: the harm to be done there, and to be taken."""

from collections.abc import Iterator
from itertools import islice

from turnlog.engine.rules.d100 import arms, melee
from turnlog.engine.rules.d100.actions.armed import ANY_WEAPON
from turnlog.engine.rules.d100.actions.attacks import StandardAttack
from turnlog.engine.rules.d100.actions.bursts import FullAuto, SemiAuto
from turnlog.engine.rules.d100.actions.powers import FocusPower
from turnlog.engine.rules.d100.actions.talented import LightningAttack, SwiftAttack
from turnlog.engine.rules.d100.arms import Arm
from turnlog.engine.rules.d100.conditions import BRACED, FRENZIED, PRONE
from turnlog.engine.rules.d100.profile import Profile, profile
from turnlog.engine.rules.d100.sheet import Fighter, Play
from turnlog.engine.rules.d100.striking.strike import UNROLLED, Strike
from turnlog.engine.rules.d100.tactics import estimates
from turnlog.engine.rules.d100.tactics.estimates import WOUND
from turnlog.engine.rules.d100.traits.hooks import Quirk
from turnlog.engine.ruleset import REACH, Effect, FrozenDict, replace

MOST_ARMS = 6
TURNS_AHEAD = 2
_FULL_COVER = 7  # points of cover that stop a usual shot


class Outlook:
    """One fighter's, against one `foe`. All foes are taken to be their match."""

    def __init__(self, play: Play, own: Profile, foe: Fighter) -> None:
        fighter, self.play, self.foe = own.fighter, play, foe
        self.foes = len(play.foes(fighter))
        self.friends = sum(each.side == fighter.side and not each.down for each in play.state.combatants.all())
        self.names = [*islice(arms.armoury(own), MOST_ARMS), arms.hands(own).name]
        self.worths: dict[tuple[str, bool], int] = {}
        self.threat = max(WOUND, *(self._worth(own, arms.carried(own, name)) for name in self.names))
        self.evasion = estimates.evasion(play, own, armed=any(arm.weapon.is_melee for arm in arms.in_hand(own)))

    def _worth(self, own: Profile, arm: Arm) -> int:
        """The harm of a turn with that weapon, when it is ready and the foe is at a fair range, in the open."""
        key = arm.name, own.fighter.has(FRENZIED)
        if key not in self.worths:
            effects = (Effect(BRACED), *[Effect(FRENZIED)] * key[1])
            fresh = replace(
                own.fighter, at=None, effects=effects, status=replace(own.fighter.status, ammo=FrozenDict())
            )
            ready, foe = profile(self.play, fresh), replace(self.foe, at=None, cover=0, effects=())
            strikes = (Strike(ready, arm, kind.manner, (foe,)) for kind in half_actions(ready, arm))
            self.worths[key] = max(estimates.harm(self.play, strike) for strike in strikes)
        return self.worths[key]

    def gain(self, own: Profile) -> int:
        """The harm that they could do in the coming turns, with the weapon or power that is best placed."""
        fighter = own.fighter
        metres, engaged = self.play.metres(fighter, self.foe) or 0, bool(melee.engaged_with(self.play, fighter))
        best = 0
        for arm in (arms.carried(own, name) for name in self.names):
            share = _reach(own, arm, metres, engaged=engaged) * _readiness(fighter, arm)
            best = max(best, self._worth(own, arm) * share // 10_000)
        for name, bolt in bolts(own):
            harm = estimates.harm_of_power(self.play, Strike(own, bolt, UNROLLED, (self.foe,)), FocusPower(name))
            most = self._reach_of(own, name)
            best = max(best, harm if most is None or metres <= most else harm * most // metres // 2)
        return TURNS_AHEAD * best * (70 if fighter.has(PRONE) else 100) // 100

    def _reach_of(self, own: Profile, power: str) -> int | None:
        metres = own.fighter.sheet.powers[power].range
        return None if metres is None else self.play.reckon(metres, own.fighter)

    def can_shoot(self, own: Profile) -> bool:
        """Whether a gun or a power could be used on the foe from there."""
        foe = self.foe
        metres = self.play.metres(own.fighter, foe)
        guns = [arm for arm in arms.in_hand(own) if not arm.weapon.is_melee and not arm.covers_an_area]
        powers = [self._reach_of(own, name) for name, _ in bolts(own)]
        in_range = any(most is None or (metres or 0) <= most for most in powers)
        return in_range or any(not arms.fault(self.play, own, gun, ANY_WEAPON, foe, metres) for gun in guns)

    def risk(self, own: Profile) -> int:
        """Foes within reach all strike at them. Of the others they draw their share, less what cover stops."""
        fighter = own.fighter
        near = len(melee.engaged_with(self.play, fighter))
        exposure = 100 - 70 * min(fighter.cover, _FULL_COVER) // _FULL_COVER
        far = min(200, 100 * (self.foes - near) // self.friends) * exposure // (300 if near else 100)
        return self.threat * (100 * near + far) * (100 - self.evasion) // 10_000


def half_actions(
    own: Profile, arm: Arm
) -> list[type[StandardAttack | SemiAuto | FullAuto | SwiftAttack | LightningAttack]]:
    """The attacks of a half action that they can make with that weapon."""
    if not arm.weapon.is_melee:
        return [StandardAttack, *[SemiAuto] * bool(arm.weapon.semi), *[FullAuto] * bool(arm.weapon.full)]
    nimble = own.knows(LightningAttack) and not arm.has(Quirk.CLUMSY)
    return [StandardAttack, *[SwiftAttack] * own.knows(SwiftAttack), *[LightningAttack] * nimble]


def bolts(own: Profile) -> Iterator[tuple[str, Arm]]:
    """The powers that deal damage, as weapons."""
    sheet = own.fighter.sheet
    for name, power in islice(sheet.powers.items(), MOST_ARMS if sheet.psy_rating else 0):
        if bolt := arms.bolt(name, power):
            yield name, bolt


def _reach(own: Profile, arm: Arm, metres: int, *, engaged: bool) -> int:
    """In 100, what a distance leaves of a weapon's worth."""
    if arm.weapon.is_melee:
        run = 6 * max(1, own.pace)
        return 100 if metres <= REACH else 90 * run // (run + 2 * max(0, metres - REACH - run // 2))
    if engaged:
        return 90 if arm.weapon.class_ == "pistol" else 10
    if arm.range is None or 2 * metres <= arm.range:
        return 115
    if arm.has(Quirk.SPRAYS):
        return 100 if metres <= arm.range else 60 * arm.range // metres
    return 100 if metres <= 2 * arm.range else 160 * arm.range // metres


def _readiness(fighter: Fighter, arm: Arm) -> int:
    """In 100, what is left of its worth after the time that it takes to make it ready."""
    status, weapon = arm.keeper(fighter).status, arm.weapon
    left = status.ammo.get(arm.name)
    if weapon.class_ == "thrown" and left is not None:
        return (
            min(100, 100 * left // TURNS_AHEAD) * (70 if weapon.stowed and arm.name not in status.drawn else 100) // 100
        )
    if weapon.stowed and arm.name not in status.drawn:
        return 70
    if arm.name in status.jammed:
        return 15
    if left is not None and left < arm.drain:
        return 45
    return 60 if arm.needs_bracing and not fighter.has(BRACED) else 100
