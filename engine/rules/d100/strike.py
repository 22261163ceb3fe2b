"""The course of an attack: the test, the hits, the reactions, the damage."""

from collections.abc import Sequence
from typing import NamedTuple

from turnlog.engine.rules.d100 import arms, damage, melee, to_hit
from turnlog.engine.rules.d100.arms import Arm
from turnlog.engine.rules.d100.checks import check
from turnlog.engine.rules.d100.conditions import AIMING, FEINTING, PINNED, UNDER_FIRE
from turnlog.engine.rules.d100.evasion import evade
from turnlog.engine.rules.d100.events import Hit, Jammed
from turnlog.engine.rules.d100.locations import located, nth_location
from turnlog.engine.rules.d100.sheet import Fighter, Mode, Round, Weapon
from turnlog.engine.ruleset import Effect, Rolled, Term, succeeded

MODE_MODIFIER = {"single": Term("standard_attack", 10), "semi": Term("semi_auto", 0), "full": Term("full_auto", -10)}


class Shot(NamedTuple):
    """An attack roll. `degrees` is 0 on a miss, and `rounds` is the most hits that it can score."""

    rolled: Rolled
    degrees: int
    rounds: int
    jammed: bool
    aimed: bool


def strike(
    play: Round,
    attacker: Fighter,
    targets: Sequence[Fighter],
    arm: Arm,
    modifier: Term,
    *,
    mode: Mode = "single",
    metres: int | None = None,
    location: str | None = None,
) -> Shot:
    """A whole attack. Hits are dealt round the targets, the first of them first."""
    shot = _roll_against(play, attacker, targets, arm, modifier, mode, metres)
    hits = _hits(play, shot, arm.weapon, mode)
    landed = land(play, attacker, [targets[n % len(targets)] for n in range(hits)], arm.weapon)
    careful = shot.aimed and mode == "single" and arm.weapon.class_ == "basic" and "accurate" in arm.weapon.rules
    extra_dice = min(2, (shot.degrees - 1) // 2) if careful else 0
    deal(play, attacker, landed, arm.weapon, shot.rolled, location, extra_dice)
    return shot


def touch(play: Round, attacker: Fighter, target: Fighter, arm: Arm, modifier: Term) -> bool:
    """An attack that deals no damage: says whether it landed."""
    shot = _roll_against(play, attacker, [target], arm, modifier, "single", None)
    return bool(land(play, attacker, [target] if shot.degrees else [], arm.weapon))


def _roll_against(
    play: Round, attacker: Fighter, targets: Sequence[Fighter], arm: Arm, modifier: Term, mode: Mode, metres: int | None
) -> Shot:
    attacker, target = play[attacker.id], play[targets[0].id]
    if arm.weapon.is_melee:
        melee.engage(play, attacker, target)
    else:
        note_fire(play, targets)
    terms = [modifier, *to_hit.from_target(play, attacker, target, arm, metres)]
    return roll_attack(play, attacker, arm, terms, mode)


def roll_attack(play: Round, attacker: Fighter, arm: Arm, terms: Sequence[Term], mode: Mode) -> Shot:
    """Spend the aim and the ammunition, and make the test. A jam misses."""
    attacker, weapon = play[attacker.id], arm.weapon
    terms, aimed = [*terms, *to_hit.from_attacker(attacker, arm)], attacker.has(AIMING)
    if aimed:
        play.relieve(attacker, AIMING)
    if weapon.is_melee:
        rolled = check(play, attacker, "attack", "ws", terms, ["melee"])
        return Shot(rolled, rolled.result * succeeded(rolled), 2, False, aimed)
    rounds, jams_from = arms.fire(play, attacker, arm, mode), arms.jams_from(weapon, mode)
    rolled = check(play, attacker, "attack", "bs", terms, ["ranged"], jams_from)
    jammed = rolled.faces[0] >= jams_from
    if jammed:
        play.emit(Jammed(attacker.id, arm.name))
    return Shot(rolled, rolled.result * succeeded(rolled), rounds, jammed, aimed)


def _hits(play: Round, shot: Shot, weapon: Weapon, mode: Mode) -> int:
    if mode == "semi":
        return capped(1 + (shot.degrees - (play.options.semi_auto == "book")) // 2, shot, weapon, mode)
    return capped(shot.degrees, shot, weapon, mode)


def capped(hits: int, shot: Shot, weapon: Weapon, mode: Mode) -> int:
    """No more hits than the rate of fire and the rounds spent. This comes before any dodge."""
    twin = "twin_linked" in weapon.rules and shot.degrees >= 2
    return min(min(hits, weapon.rate(mode)) + twin, shot.rounds) if shot.degrees else 0


def land(play: Round, attacker: Fighter, victims: Sequence[Fighter], weapon: Weapon) -> list[tuple[int, Fighter]]:
    """Let each victim react, and return the hits that are left, numbered. Hit or miss, it uses up a feint."""
    fooled = [effect.other for effect in play[attacker.id].effects if effect.name == FEINTING]
    if fooled:
        play.relieve(attacker, FEINTING)
    numbers: dict[str, list[int]] = {}
    for number, victim in enumerate(victims):
        numbers.setdefault(victim.id, []).append(number)
    for id, own in numbers.items():
        play.emit(Hit(attacker.id, id, len(own)))
    landed = []
    for id, own in numbers.items():
        landed += own if id in fooled else own[: evade(play, play[id], len(own), weapon)]
    return [(number, victims[number]) for number in sorted(landed)]


def deal(
    play: Round,
    attacker: Fighter,
    landed: Sequence[tuple[int, Fighter]],
    weapon: Weapon,
    rolled: Rolled,
    location: str | None = None,
    extra_dice: int = 0,
) -> None:
    """Roll damage for each hit that landed, until its victim is down."""
    for number, victim in landed:
        if not play[victim.id].down:
            first = number == 0
            blow = damage.roll_damage(
                play, attacker, weapon, degrees=rolled.result, first=first, extra_dice=extra_dice * first
            )
            damage.suffer(play, victim, blow, nth_location(location or located(rolled.faces[0]), number))


def note_fire(play: Round, targets: Sequence[Fighter]) -> None:
    """Being shot at makes it harder for the pinned to recover."""
    for target in targets:
        if play[target.id].has(PINNED):
            play.afflict(target, Effect(UNDER_FIRE, condition=False))
