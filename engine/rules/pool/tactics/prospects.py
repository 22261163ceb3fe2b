"""The rounds that the order `tactics` chooses among: blood, Celerity, the split, Willpower and cover.

A round's gain is the harm that it should do. Its risk is what it spends, and the harm that they should take from foes
who are taken to be their match.
"""

import re
from collections.abc import Iterator, Mapping
from itertools import islice
from typing import NamedTuple

from attrs import evolve

from turnlog.engine.rules.pool import blood, health, rolls
from turnlog.engine.rules.pool.actions import guns, holds
from turnlog.engine.rules.pool.actions.attacks import Attack
from turnlog.engine.rules.pool.actions.defences import Dodge
from turnlog.engine.rules.pool.actions.guns import Mode, Reload
from turnlog.engine.rules.pool.actions.movement import Move, arrived, dice_for
from turnlog.engine.rules.pool.conditions import FLEEING, is_under, pace, sheet_now
from turnlog.engine.rules.pool.plans import spent_closing_in
from turnlog.engine.rules.pool.sheet import BloodUse, Fighter, Play, fists, weapon_of
from turnlog.engine.rules.pool.tactics import estimates
from turnlog.engine.rules.pool.tactics.estimates import LEVEL
from turnlog.engine.rules.pool.tactics.policy import is_on_the_road, run_at
from turnlog.engine.ruleset import REACH, Action, FrozenDict, Prospect, Refused, total

_ARMS, _MOST_CELERITY = 6, 5
_RESERVES = 2 * LEVEL  # all of one's blood, or Willpower: the fewer the points, the dearer each is
_EMPTY_CLIP = LEVEL
_MODES: tuple[Mode, ...] = ("single", "burst", "full")
_A_MACHINE = 3  # so many levels off a vehicle are worth one off a foe
_STAKE = re.compile(r"\b(stake|pieu|kołek)", re.IGNORECASE)
_MOST_BOOST = 3  # dots that blood adds to a trait


class _Course(NamedTuple):
    """An attack as it could be made now, the dice that getting there takes, and its difficulty."""

    attack: Attack
    toll: int
    difficulty: int


def prospects(play: Play, fighter: Fighter) -> list[Prospect]:
    """None for somebody who is down, in a clinch, fleeing or driving: the plain policy sees to that."""
    if fighter.down or holds.partners(fighter) or is_under(play, fighter, FLEEING) or is_on_the_road(play, fighter):
        return []
    if not (foes := play.foes(fighter)) or not play.priorities(fighter):
        return []
    weighing = _Weighing(play, fighter, foes)
    return list(weighing.stakings()) or list(weighing.rounds() if fighter.declared is None else weighing.slots())


class _Weighing:
    """One fighter's weighing of a declaration, or of one slot."""

    def __init__(self, play: Play, fighter: Fighter, foes: list[Fighter]) -> None:
        self.play, self.fighter, self.priorities = play, fighter, play.priorities(fighter)
        self.targets, everybody = [play[id] for id in self.priorities], play.state.combatants.all()
        friends = sum(each.side == fighter.side and not each.down for each in everybody)
        self.attackers = min(300, 100 * len(foes) // friends)  # in hundredths
        self.names = [*islice(fighter.sheet.weapons, _ARMS), fists(fighter)]
        self.courses = [course for foe in self.targets for name in self.names for course in self._courses(foe, name)]
        self.shelters = play.shelters(fighter, pace(play, fighter).jog)[:1]
        self.best = max(self.names, key=lambda name: self._worth(fighter, name))
        self.threat = self._pool(fighter, self.best, 0), estimates.impact(play, fighter, weapon_of(fighter, self.best))

    def _courses(self, foe: Fighter, name: str | None) -> Iterator[_Course]:
        play, fighter, weapon = self.play, self.fighter, weapon_of(self.fighter, name)
        metres = play.metres(fighter, foe) or 0
        if name is None or not weapon.is_firearm:
            gap = max(0, metres - REACH)
            if gap and play.space.matters and fighter.at and foe.at:
                try:
                    gap = play.space.way_to(fighter, foe, most=pace(play, fighter).jog).metres
                except Refused:
                    return
            if gap <= (0 if fighter.aboard else pace(play, fighter).jog):
                yield _Course(Attack(foe.id, weapon=name), dice_for(play, gap), weapon.difficulty)
            return
        for mode in _MODES if weapon.automatic else _MODES[:1]:
            try:
                guns.check_shot(play, fighter, foe, name, mode, metres)
            except Refused:
                continue
            difficulty = weapon.difficulty + total(guns.hindrances(play, fighter, foe, weapon, mode, metres))
            difficulty += total(guns.gloom(play.space.light(fighter, foe.at), shot=True))
            yield _Course(Attack(foe.id, weapon=name, mode=mode), 0, difficulty)

    def _pool(self, fighter: Fighter, name: str | None, celerity: int | None) -> int:
        weapon = weapon_of(fighter, name)
        return total(rolls.own_pool(self.play, fighter, ("dexterity", weapon.ability), celerity)) + weapon.accuracy

    def _worth(self, fighter: Fighter, name: str | None) -> int:
        """The harm of one attack with that weapon, when it is loaded and the foe is in reach."""
        weapon = weapon_of(fighter, name)
        hit = estimates.impact(self.play, fighter, weapon)
        return estimates.harm(self._pool(fighter, name, 0), weapon.difficulty, hit)

    def _harm(self, fighter: Fighter, course: _Course, dice: int, *, sure: int = 0) -> int:
        attack, foe = course.attack, self.play[course.attack.target]
        weapon, given = (
            attack.arm(fighter),
            self.play.modifiers(fighter, "all", "attack", *attack.tags(self.play, fighter)),
        )
        dice += sum(each.bonus for each in given) - course.toll
        if weapon.is_firearm:
            dice += total(guns.extra_dice(fighter, foe, attack.mode))
        difficulty = course.difficulty + sum(each.difficulty for each in given)
        harm = estimates.harm(dice, difficulty, estimates.impact(self.play, fighter, weapon), sure=sure)
        return harm * self.priorities[foe.id] // (100 * _A_MACHINE if foe.body else 100)

    def _danger(self, dodge: int = 0, cover: int | None = None) -> int:
        """A dodge meets only the first attack. Cover is taken to help if they would shoot too."""
        (dice, hit), weapon = self.threat, weapon_of(self.fighter, self.best)
        difficulty = weapon.difficulty + (self.fighter.cover if cover is None else cover) * weapon.is_firearm
        first, later = min(100, self.attackers), max(0, self.attackers - 100)
        dodged = estimates.harm(dice, difficulty, hit, dodged=max(0, dodge))
        return (first * dodged + later * estimates.harm(dice, difficulty, hit)) // 100

    def _errands(self, *, can_strike: bool = True) -> Iterator[tuple[Action, int]]:
        """What makes a later attack possible, with a share of that attack's harm."""
        fighter, foe = self.fighter, self.targets[0]
        for name in self.names:
            if name and fighter.status.ammo.get(name) == 0:
                yield Reload(weapon=name), max(1, self._worth(fighter, name) * 2 // 3)
        blades = [name for name in self.names if not weapon_of(fighter, name).is_firearm]
        blade = max(blades, key=lambda name: self._worth(fighter, name))
        # A blow that keeps a few dice closes in as well as a run does.
        blows = (each for each in self.courses if can_strike and each.attack.weapon == blade)
        if any(self._pool(fighter, blade, 0) - each.toll > 1 for each in blows):
            return
        for run in run_at(self.play, fighter, foe):
            shoots = any(each.attack.arm(fighter).is_firearm for each in self.courses)
            yield run, max(1, self._worth(fighter, blade if shoots else self.best) // 3)

    def stakings(self) -> Iterator[Prospect]:
        """Nothing beats a sure stake, and whoever carries one takes a helpless foe for a vampire."""
        for attack in (each.attack for each in self.courses if _STAKE.search(each.attack.weapon or "")):
            if self.play.rules.is_helpless(self.play[attack.target]) and not attack.arm(self.fighter).is_firearm:
                yield Prospect((evolve(attack, stake=True),), gain=self.priorities[attack.target])

    # A slot

    def slots(self) -> Iterator[Prospect]:
        """The best use of the dice that were set aside. Another kind of action than the one declared is harder."""
        fighter, step = self.fighter, self.fighter.plan[0]
        declared = step.action if isinstance(step.action, Attack) else None
        if isinstance(step.action, Reload):
            return
        willed = bool(declared and declared.willpower and fighter.status.willpower and not fighter.status.willed)
        is_futile = self.play.rules.has_wits
        for course in self.courses:
            attack, weapon = course.attack, course.attack.arm(fighter)
            dice = total(
                rolls.share_of(self.play, fighter, attack.rolls_on(self.play, fighter), step.dice, weapon.accuracy)
            )
            course = course if declared else course._replace(difficulty=course.difficulty + 1)
            if harm := self._harm(fighter, course, dice - spent_closing_in(step), sure=willed):
                is_futile = False
                yield Prospect(
                    (evolve(attack, willpower=willed),), gain=harm, risk=_EMPTY_CLIP * (attack.mode == "full")
                )
        for action, gain in self._errands(can_strike=not is_futile):
            yield Prospect((action,), gain=gain)
        if is_futile and declared and self.courses:  # it would have no dice
            yield Prospect((), gain=0)

    # A declaration

    def rounds(self) -> Iterator[Prospect]:
        fighter = self.fighter
        ranked = sorted(
            self.courses, key=lambda each: -self._harm(fighter, each, self._pool(fighter, each.attack.weapon, 0))
        )
        kinds = {(each.attack.weapon, each.attack.mode): each for each in reversed(ranked)}
        courses = [each for each in ranked if kinds[each.attack.weapon, each.attack.mode] is each][:3]
        errands = list(self._errands())
        for spending in self._spendings():
            body = blood.as_if_spent(fighter, spending)
            points = sum(spending.values())
            # What blood does to the body lasts, so it counts for another round too.
            lasting = self._worth(body, self.best) - self._worth(fighter, self.best) if spending else 0
            lasting += LEVEL * spending.get("heal", 0) * (2 + fighter.status.damage) // 6
            for celerity in range(min(fighter.sheet.dots("celerity"), _MOST_CELERITY) + 1):
                if (price := points + blood.for_celerity(self.play, celerity)) > fighter.status.blood:
                    break
                declaring = FrozenDict({"celerity": celerity, "blood": FrozenDict(spending)})
                found = [each for course in courses for each in self._offensives(body, course, celerity)]
                found += [self._after(body, errand, gain, celerity) for errand, gain in errands]
                for each in found:
                    if each.actions:
                        risk = each.risk + price * _RESERVES // max(1, fighter.status.blood)
                        yield Prospect(each.actions, gain=each.gain + lasting, risk=risk, declaring=declaring)

    def _spendings(self) -> Iterator[Mapping[BloodUse, int]]:
        fighter = self.fighter
        yield {}
        if points := min(blood.limit(fighter.sheet), fighter.status.blood):
            if levels := min(points, health.healable(fighter, None)):
                yield {"heal": levels}
            traits: tuple[BloodUse, ...] = ("strength", "dexterity")
            for trait in traits:
                if (room := _MOST_BOOST + fighter.sheet.dots(trait) - sheet_now(fighter).dots(trait)) > 0:
                    yield {trait: min(points, room)}

    def _offensives(self, body: Fighter, course: _Course, celerity: int) -> Iterator[Prospect]:
        """An attack, alone or split with another, a dodge or a dive; then Celerity's, the last perhaps a dodge."""
        attack, pool = course.attack, self._pool(body, course.attack.weapon, celerity)
        dodge = total(rolls.own_pool(self.play, body, Dodge().rolls_on(self.play, body), celerity))
        again, most = course._replace(toll=0), _most_attacks(body, attack)
        full, shared = self._harm(body, again, pool), min(pool, dodge)
        # The first actions, the dice of each attack among them, those of their dodge, and the cover that they end in.
        openings: list[tuple[tuple[Action, ...], list[int], int, int | None]] = [((), [pool], 0, None)]
        if pool - course.toll >= 4:
            openings.append(((), [pool - (pool - course.toll) // 2, (pool - course.toll) // 2], 0, None))
        # No more than half goes on a dodge, or two who are wary would never hit each other.
        for dice in range(2, min((shared - course.toll) // 2, 4) + 1):
            openings.append(((Dodge(dice=dice),), [shared - dice], dice, None))
        for shelter in self.shelters if attack.arm(body).is_firearm and shared > 1 else ():
            openings.append(
                ((Dodge(dice=1, to=body.at and shelter.at, cover=shelter.cover),), [shared - 1], 1, shelter.cover)
            )
        for defences, shares, dodged, cover in openings:
            for guard in range(2 if celerity else 1):
                if len(shares) + celerity - guard > most:
                    continue
                split = len(shares) + len(defences) > 1
                attacks = [evolve(attack, dice=dice) if split else attack for dice in shares]
                rest = (*attacks[1:], *defences, *[attack] * (celerity - guard), *[Dodge()] * guard)
                gain = (celerity - guard) * full + sum(self._harm(body, again, dice) for dice in shares[1:])
                risk = self._danger(dodge if guard else dodged, cover) + _EMPTY_CLIP * (attack.mode == "full")
                if cover:  # it lasts
                    risk -= 2 * (self._danger() - self._danger(0, cover))
                for sure in range(2 if body.status.willpower else 1):
                    if harm := self._harm(body, course, shares[0], sure=sure):
                        first = evolve(attacks[0], willpower=True) if sure else attacks[0]
                        yield Prospect(
                            (first, *rest),
                            gain=gain + harm,
                            risk=risk + sure * _RESERVES // max(1, body.status.willpower),
                        )

    def _after(self, body: Fighter, errand: Action, gain: int, celerity: int) -> Prospect:
        """An errand, and with Celerity the attacks that it makes possible. If it makes none, no actions."""
        if not celerity:
            return Prospect((errand,), gain=gain, risk=self._danger())
        foe, name = self.targets[0], errand.weapon if isinstance(errand, Reload) else self.best
        weapon, attack = weapon_of(body, name), Attack(foe.id, weapon=name)
        metres = self.play.metres(arrived(body, errand.to if isinstance(errand, Move) else None), foe) or 0
        reach = (metres if weapon.range is None else weapon.range) if weapon.is_firearm else REACH
        empty = isinstance(errand, Move) and body.status.ammo.get(name or "") == 0
        if metres > reach or empty or celerity > min(weapon.rate or celerity, weapon.clip or celerity):
            return Prospect((), gain=0)
        harm = self._harm(body, _Course(attack, 0, weapon.difficulty), self._pool(body, name, celerity))
        return Prospect((errand, *[attack] * celerity), gain=gain + celerity * harm, risk=self._danger())


def _most_attacks(fighter: Fighter, attack: Attack) -> int:
    """As many as its rate and its clip allow in a round."""
    weapon, most = attack.arm(fighter), 2 + _MOST_CELERITY
    if weapon.is_firearm and weapon.clip and (left := fighter.status.ammo.get(attack.weapon or "", 0)):
        most = left // guns.rounds_for(attack.mode, left)
    return min(most, weapon.rate or most)
