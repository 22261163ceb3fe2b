"""The turns that the order `tactics` chooses among: a way of getting ready, and then perhaps an attack.

A turn's gain is the harm that it should do, and what the fighter could do in the next two from where it leaves them.
Its risk is the harm that they should take there, from foes who are taken to be their match.
"""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from turnlog.engine.rules.d100 import arms, economy, melee
from turnlog.engine.rules.d100.actions.armed import ANY_WEAPON
from turnlog.engine.rules.d100.actions.attacks import AllOutAttack, CalledShot, GuardedAttack, StandardAttack
from turnlog.engine.rules.d100.actions.charge import RUN_UP, Charge
from turnlog.engine.rules.d100.actions.concentration import Aim
from turnlog.engine.rules.d100.actions.handling import Brace, Ready, Reload, Unjam, reloads
from turnlog.engine.rules.d100.actions.movement import Move, Run
from turnlog.engine.rules.d100.actions.posture import Stand
from turnlog.engine.rules.d100.actions.powers import FocusPower, is_dh2
from turnlog.engine.rules.d100.actions.talented import Frenzy
from turnlog.engine.rules.d100.arms import Arm
from turnlog.engine.rules.d100.bodies import figures
from turnlog.engine.rules.d100.conditions import AIMING, BRACED, BURNING, FRENZIED, PINNED, PRONE, in_a_hold
from turnlog.engine.rules.d100.economy import HALF, TurnAction, Type, Use
from turnlog.engine.rules.d100.profile import Profile, profile
from turnlog.engine.rules.d100.sheet import Fighter, Play
from turnlog.engine.rules.d100.striking.strike import UNROLLED, Strike
from turnlog.engine.rules.d100.striking.to_hit import TWO_WEAPONS
from turnlog.engine.rules.d100.tactics import crews, estimates
from turnlog.engine.rules.d100.tactics.estimates import WOUND
from turnlog.engine.rules.d100.tactics.outlook import MOST_ARMS, TURNS_AHEAD, Outlook, bolts, half_actions
from turnlog.engine.rules.d100.tactics.wits import to_vantage
from turnlog.engine.rules.d100.traits.hooks import Quirk
from turnlog.engine.ruleset import (
    FLEEING,
    REACH,
    Effect,
    FrozenDict,
    Prospect,
    Spot,
    Vantage,
    along,
    corners,
    replace,
    toward,
    vantages,
)

_COVERS = 2
_PHENOMENA = WOUND // 2
_WHOLE = GuardedAttack, AllOutAttack


class _Stance(NamedTuple):
    """The fighter as some actions would leave them, with all that the turn has then gone on."""

    actions: tuple[TurnAction, ...]
    own: Profile
    uses: tuple[Use, ...]


class _Way(NamedTuple):
    """An attack, and the harm that it should do."""

    attack: TurnAction
    arm: Arm
    foe: Fighter
    harm: int


def prospects(play: Play, fighter: Fighter) -> list[Prospect]:
    """None for somebody who is held, on fire, pinned in the open or busy driving: the plain policy sees to it."""
    own = profile(play, fighter)
    stuck = own.has(Quirk.BOUND) or in_a_hold(fighter) or fighter.has(BURNING) or play.rules.is_under(fighter, FLEEING)
    if stuck or (fighter.has(PINNED) and not play.space.shelter(fighter)) or not play.priorities(fighter):
        return []
    if any(True for _ in crews.duties(play, own)):
        return []
    if play.space.matters:
        own = profile(play, replace(fighter, cover=play.space.shelter(fighter)))
    found = _Turn(play, own).prospects()
    # In passes they have only as many slots as they declared actions.
    return [each for each in found if not fighter.plan or len(each.actions) <= len(fighter.plan)]


class _Turn:
    """One fighter's weighing of what is left of their turn."""

    def __init__(self, play: Play, own: Profile) -> None:
        self.play, self.now = play, _Stance((), own, tuple(economy.used(own)))
        self.priorities = play.priorities(own.fighter)
        self.targets = [play[id] for id in self.priorities]
        if play.space.matters:
            self.targets = [replace(foe, cover=play.space.cover(own.fighter.at, foe)) for foe in self.targets]
        self.ahead = Outlook(play, own, self.targets[0])
        self.mark: str | None = None  # whom it would be best to attack as they stand

    def prospects(self) -> Iterator[Prospect]:
        idle = self.ahead.gain(self.now.own)
        if self.now.uses:  # somebody who has done nothing may not stop, or two who are wary would wait for ever
            yield Prospect((), gain=idle, risk=self.ahead.risk(self.now.own))
        for stance in (self.now, *self._stances()):
            outlook, risk = self.ahead.gain(stance.own) if stance.actions else idle, self._risk(stance.own)
            yield from self._attacks(stance, outlook, risk)
            yield from self._powers(stance, outlook, risk)
            shelters = stance.own.fighter.cover > self.now.own.fighter.cover and self.ahead.can_shoot(stance.own)
            if outlook > idle or shelters:
                yield Prospect(stance.actions, gain=outlook, risk=risk)

    def _risk(self, own: Profile) -> int:
        """Cover that is gained or given up counts in the turns to come as well."""
        risk, before = self.ahead.risk(own), self.now.own.fighter.cover
        if own.fighter.cover == before or not self.play.rules.has_wits:
            return risk
        return risk + TURNS_AHEAD * (risk - self.ahead.risk(profile(self.play, replace(own.fighter, cover=before))))

    def _fits(self, stance: _Stance, action: TurnAction) -> Use | None:
        if stance.own.is_barred_from(type(action)):
            return None
        use = economy.use_of(stance.own, action)
        held = self.play.state.held
        room = economy.allowance(stance.own.fighter) - sum(each.halves for each in stance.uses)
        if use.halves > (min(room, HALF) if stance.own.fighter.id in held else room):
            return None
        once = use.types & (Type.ATTACK | Type.CONCENTRATION)
        return None if any(each.name == use.name or each.types & once for each in stance.uses) else use

    # Getting ready

    def _stances(self) -> Iterator[_Stance]:
        for action, after in (*self._preparations(), *self._moves()):
            if use := self._fits(self.now, action):
                yield _Stance((action,), profile(self.play, after), (*self.now.uses, use))

    def _preparations(self) -> Iterator[tuple[TurnAction, Fighter]]:
        own, fighter = self.now.own, self.now.own.fighter
        if not fighter.has(AIMING):
            yield Aim(), _with(fighter, Effect(AIMING, amount=10))
        fighter = _without(fighter, AIMING)
        if fighter.has(PRONE) and not fighter.has(PINNED):
            yield Stand(), _without(fighter, PRONE)
        if own.knows(Frenzy) and not fighter.has(FRENZIED):
            yield Frenzy(), _with(fighter, Effect(FRENZIED))
        status = fighter.status
        for name, weapon in islice(fighter.sheet.weapons.items(), MOST_ARMS):
            if weapon.stowed and name not in status.drawn:
                yield Ready(weapon=name), replace(fighter, status=replace(status, drawn=(*status.drawn, name)))
            elif name in status.jammed:
                jammed = tuple(each for each in status.jammed if each != name)
                yield (
                    Unjam(weapon=name),
                    replace(fighter, status=replace(_loaded(fighter, name, 0).status, jammed=jammed)),
                )
            elif reloads(weapon) and status.ammo.get(name, 0) < arms.carried(own, name).drain:
                yield Reload(weapon=name), _loaded(fighter, name, weapon.clip or 0)
            elif arms.carried(own, name).needs_bracing and not fighter.has(BRACED):
                yield Brace(weapon=name), _with(fighter, Effect(BRACED, item=name))

    def _moves(self) -> Iterator[tuple[TurnAction, Fighter]]:
        own, here, there = self.now.own, self.now.own.fighter.at, self.targets[0].at
        if own.fighter.has(PINNED) or own.fighter.aboard or melee.engaged_with(self.play, own.fighter):
            return
        if not self._fits(self.now, Move(metres=0)):
            return
        for feature in self.play.shelters(own.fighter, 2 * own.pace)[:_COVERS]:
            to = feature.at if here else None
            if to and here and self.play.space.matters and to in self.play.space.taken(own.fighter):
                continue
            move = Move(to=to, metres=None if to else own.pace, cover=feature.cover)
            yield move, _moved(own.fighter, to or here, feature.cover)
        for corner, cover in corners(self.play, own.fighter, self.targets[0], own.pace)[:1]:
            yield Move(to=corner), _moved(own.fighter, corner, cover)
        for place in islice(self._flanks(), 1):
            yield to_vantage(self.play, place), _moved(own.fighter, place.spot, place.cover)
        if here and there:
            for spot in dict.fromkeys(
                toward(self.play, own.fighter, self.targets[0], paces * own.pace) for paces in (1, 2)
            ):
                yield from [(Move(to=spot), _moved(own.fighter, spot))] if spot else []
            # A runner is easy to hit, so stop short, where a charge can begin.
            if (
                metres := min(6 * own.pace, (self.play.metres(own.fighter, self.targets[0]) or 0) - RUN_UP - 1)
            ) > 2 * own.pace:
                spot = toward(self.play, own.fighter, self.targets[0], metres)
                yield from [(Run(to=spot), _moved(own.fighter, spot))] if spot and not own.fighter.has(PRONE) else []

    def _flanks(self) -> Iterator[Vantage]:
        """The places from which a wall gives the first target less cover."""
        play, own, seen = self.play, self.now.own, self.targets[0]
        if seen.at and seen.cover > play[seen.id].cover and play.rules.has_wits:
            places = vantages(play, own.fighter, [seen.at], own.pace)
            yield from (each for each in places if play.space.cover(each.spot, play[seen.id]) < seen.cover)

    # Attacking

    def _attacks(self, stance: _Stance, outlook: int, risk: int) -> Iterator[Prospect]:
        own = stance.own
        if not self._fits(stance, StandardAttack(self.targets[0].id)):
            return
        held = self._in_hand(own)
        ways = [way for foe in self._worth_trying(stance) for way in self._ways(own, held, foe) if way.harm]
        if not stance.actions and ways:
            self.mark = max(ways, key=lambda way: self._on(way.foe, way.harm)).foe.id
            ways += [way for way in self._whole_turns(stance, ways) if way.harm]
        for attack, _, foe, harm in ways:
            shift = {AllOutAttack: self.ahead.evasion, GuardedAttack: -10}.get(type(attack), 0)
            more = risk * shift // max(1, 100 - self.ahead.evasion)
            yield Prospect((*stance.actions, attack), gain=outlook + self._on(foe, harm), risk=risk + more)
        for foe in () if stance.actions else self.targets:
            yield from self._charges(foe, [arm for arm in held if arm.weapon.is_melee])

    def _worth_trying(self, stance: _Stance) -> list[Fighter]:
        """Getting ready seldom makes another foe the best one; but a move is made toward the first."""
        fighter, first = stance.own.fighter, self.targets[0]
        has_moved = fighter.at != self.now.own.fighter.at
        foes = [each for each in self.targets if self.mark in (None, each.id) or (has_moved and each is first)]
        if not (has_moved and self.play.space.matters):
            return foes
        seen = (each for each in foes if self.play.space.sees(fighter, each))
        return [replace(each, cover=self.play.space.cover(fighter.at, self.play[each.id])) for each in seen]

    def _whole_turns(self, stance: _Stance, ways: list[_Way]) -> Iterator[_Way]:
        """With each weapon, on the foe whom it hurts most, and in cover on any."""
        best = {way.arm.name: way for way in sorted(ways, key=lambda way: self._on(way.foe, way.harm))}
        found: list[tuple[AllOutAttack | GuardedAttack | CalledShot, _Way]] = []
        for name, way in best.items():
            found += [(kind(way.foe.id, weapon=name), way) for kind in _WHOLE[: 1 + way.arm.weapon.is_melee]]
        for way in ways:
            if way.foe.cover and type(way.attack) is StandardAttack and not way.attack.off_hand:
                is_precise = not (way.arm.weapon.is_melee or way.arm.covers_an_area)
                found += [(CalledShot(way.foe.id, "head", weapon=way.arm.name), way)] * is_precise
        for attack, (_, arm, foe, _) in found:
            if self._fits(stance, attack):
                yield _Way(attack, arm, foe, estimates.harm(self.play, attack.strike(self.play, stance.own, arm)))

    def _ways(self, own: Profile, held: list[Arm], foe: Fighter) -> Iterator[_Way]:
        """Each attack of a half action, with one weapon or a pair."""
        play = self.play
        metres = play.metres(own.fighter, foe)
        in_reach = (arm for arm in held if not arm.weapon.is_melee or (metres or 0) <= REACH)
        usable = [arm for arm in in_reach if not arms.fault(play, own, arm, ANY_WEAPON, foe, metres)]
        if usable[1:] and foe.is_inert and figures(foe).integrity:  # nobody who has a weapon punches a truck
            usable = [arm for arm in usable if arm.name != arms.hands(own).name]
        pairable = [each for each in usable if each.name in own.fighter.sheet.weapons and arms.may_pair(own, each)]
        for arm, kind in ((each, kind) for each in usable for kind in half_actions(own, each)):
            strike = Strike(own, arm, kind.manner, (foe,), metres)
            yield _Way(kind(foe.id, weapon=arm.name), arm, foe, estimates.harm(play, strike))
            others = [each for each in pairable if each is not arm] if arm in pairable else []
            for other in [each for each in others if kind in half_actions(own, each)][:1]:
                paired = replace(strike, penalties=(TWO_WEAPONS,))
                harm = sum(estimates.harm(play, each) for each in (paired, replace(paired, arm=other, off_hand=True)))
                yield _Way(kind(foe.id, weapon=arm.name, off_hand=other.name), arm, foe, harm)

    def _charges(self, foe: Fighter, blades: list[Arm]) -> Iterator[Prospect]:
        own, fighter = self.now.own, self.now.own.fighter
        if not (fighter.at and foe.at and RUN_UP <= (self.play.metres(fighter, foe) or 0) <= 3 * own.pace + REACH):
            return
        if fighter.has(PRONE) or melee.engaged_with(self.play, fighter) or not self._fits(self.now, Charge(foe.id)):
            return
        reach = REACH + self.play.space.radius(fighter) + self.play.space.radius(foe)
        there = profile(self.play, _moved(fighter, along(foe.at, fighter.at, reach)))
        for arm in blades:
            harm = estimates.harm(self.play, Strike(there, arm, Charge.manner, (foe,), REACH))
            gain = self.ahead.gain(there) + self._on(foe, harm)
            yield Prospect((Charge(foe.id, weapon=arm.name),), gain=gain, risk=self.ahead.risk(there))

    def _powers(self, stance: _Stance, outlook: int, risk: int) -> Iterator[Prospect]:
        own = stance.own
        for name, bolt in bolts(own):
            power = own.fighter.sheet.powers[name]
            for foe in self.targets if self._fits(stance, FocusPower(name)) else ():
                if power.range is None or (self.play.metres(own.fighter, foe) or 0) <= self.play.reckon(
                    power.range, own.fighter
                ):
                    for focus, peril in (
                        (FocusPower(name, target=foe.id, strength="fettered"), 0),
                        (FocusPower(name, target=foe.id), _PHENOMENA // 10),
                        (
                            FocusPower(name, target=foe.id, strength="push", push=2 if is_dh2(self.play) else 3),
                            _PHENOMENA * 3,
                        ),
                    ):
                        harm = estimates.harm_of_power(self.play, Strike(own, bolt, UNROLLED, (foe,)), focus)
                        yield Prospect((*stance.actions, focus), gain=outlook + self._on(foe, harm), risk=risk + peril)

    def _on(self, foe: Fighter, harm: int) -> int:
        return harm * self.priorities[foe.id] // 100

    def _in_hand(self, own: Profile) -> list[Arm]:
        """Bare hands count only where there is no blade."""
        held = [arm for arm in arms.in_hand(own) if arm.name in self.ahead.names]
        return held if any(arm.weapon.is_melee for arm in held) and not own.traits else [*held, arms.hands(own)]


def _with(fighter: Fighter, effect: Effect) -> Fighter:
    return replace(fighter, effects=(*fighter.effects, effect))


def _without(fighter: Fighter, *names: str) -> Fighter:
    return replace(fighter, effects=tuple(each for each in fighter.effects if each.name not in names))


def _moved(fighter: Fighter, to: Spot | None, cover: int = 0) -> Fighter:
    return replace(_without(fighter, AIMING, BRACED), at=to, cover=cover)


def _loaded(fighter: Fighter, name: str, rounds: int) -> Fighter:
    ammo = fighter.status.ammo
    return (
        replace(fighter, status=replace(fighter.status, ammo=FrozenDict({**ammo, name: rounds})))
        if name in ammo
        else fighter
    )
