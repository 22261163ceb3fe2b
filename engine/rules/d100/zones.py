"""Fire into a zone: overwatch and suppression."""

from typing import Literal

from attrs import field, frozen

from turnlog.engine.rules.d100 import arms
from turnlog.engine.rules.d100.arms import Arm, Need
from turnlog.engine.rules.d100.base import Armed
from turnlog.engine.rules.d100.conditions import OVERWATCH
from turnlog.engine.rules.d100.economy import FULL, Type
from turnlog.engine.rules.d100.events import Watching
from turnlog.engine.rules.d100.melee import Spot
from turnlog.engine.rules.d100.pinning import try_to_pin
from turnlog.engine.rules.d100.sheet import Fighter, Mode, Round, Watch
from turnlog.engine.rules.d100.strike import MODE_MODIFIER, capped, deal, land, roll_attack, strike
from turnlog.engine.ruleset import Action, Effect, Name, Point, Refused, Term, Throw, Who, distance

# The squared cosine of half the cone's angle, in billionths.
_CONES = {45: 853_553_390, 30: 933_012_701}


def _in_cone(apex: Spot, toward: Spot, spot: Spot, degrees: int) -> bool:
    ax, ay, bx, by = toward[0] - apex[0], toward[1] - apex[1], spot[0] - apex[0], spot[1] - apex[1]
    dot = ax * bx + ay * by
    return dot > 0 and dot * dot * 10**9 >= _CONES[degrees] * (ax * ax + ay * ay) * (bx * bx + by * by)


def covers(shooter: Fighter, zone: Watch, id: str, spot: Spot | None, *, suppressing: bool = False) -> bool:
    """Whether somebody at that spot is in the zone. Suppression reaches half as far, and semi-auto less wide."""
    reach, here = shooter.sheet.weapons[zone.weapon].range, shooter.at
    if here and spot and reach is not None and distance(here, spot) * (2 if suppressing else 1) > reach:
        return False
    if zone.toward is None:
        return id in zone.targets
    return bool(here and spot and _in_cone(here, zone.toward, spot, 30 if suppressing and zone.mode == "semi" else 45))


@frozen(kw_only=True)
class ZoneFire(Armed):
    """The zone is a cone `toward` a point, or a list of `targets`."""

    takes = FULL
    toward: Point | None = None
    targets: tuple[Who, ...] = ()
    weapon: Name | None = None

    def zone(self, play: Round, actor: Fighter, arm: Arm, mode: Mode) -> Watch:
        """The zone, checked."""
        if (self.toward is None) == (not self.targets):
            raise Refused("no_zone", f"{self.tag} needs a zone: either `toward` a point, or a list of `targets`.")
        if self.toward and actor.at in (None, self.toward):
            raise Refused("no_zone", f"`toward` needs {actor.name} to have a position, and a point away from it.")
        targets = tuple(each.id for each in play.everybody(self.targets))
        return Watch(weapon=arm.name, mode=mode, toward=self.toward, targets=targets)


@frozen(kw_only=True)
class Overwatch(ZoneFire):
    """Watch a zone until the next turn, and fire in that `mode` at a foe who moves in it. A burst may pin them."""

    tag, types = "overwatch", Type.ATTACK | Type.CONCENTRATION
    attack = False  # a hidden watcher shows only on firing
    mode: Mode = "single"

    def arm(self, play: Round, actor: Fighter) -> Arm:
        return arms.choose(play, actor, self.weapon, Need(False, True, self.mode), None, None)

    def use(self, play: Round, actor: Fighter, arm: Arm) -> None:
        play.emit(Watching(actor.id, self.zone(play, actor, arm, self.mode)))
        play.afflict(actor, Effect(OVERWATCH, until=play.next_turn(actor)))


@frozen
class Fire(Action):
    """Take the shot of an overwatch. It costs no reaction, and ends the watch."""

    tag, reaction = "fire", True


def offer_shot(play: Round, watcher: Fighter, watch: Watch, mover: Fighter) -> bool:
    """Offer a watcher the shot at a mover in their zone, and say whether it stops the mover."""
    try:
        arm = arms.choose(play, watcher, watch.weapon, Need(False, True, watch.mode), mover, None)
    except Refused:
        return False
    if not play.offer(watcher, "overwatch", [Fire.tag], Fire()):
        return False
    play.reveal(watcher)
    play.relieve(watcher, OVERWATCH)
    shot = strike(play, watcher, [mover], arm, MODE_MODIFIER[watch.mode], mode=watch.mode)
    if play[mover.id].down:
        return True
    return watch.mode != "single" and not shot.jammed and try_to_pin(play, mover, 0)


@frozen(kw_only=True)
class SuppressingFire(ZoneFire):
    """Each foe in the zone tests Willpower (−10 `semi`, −20 `full`) or is pinned. Then BS −20 hits at random."""

    tag, uses_aim = "suppressing_fire", True
    mode: Literal["semi", "full"] = field(kw_only=False)

    def arm(self, play: Round, actor: Fighter) -> Arm:
        return arms.choose(play, actor, self.weapon, Need(False, True, self.mode), None, None)

    def use(self, play: Round, actor: Fighter, arm: Arm) -> None:
        zone = self.zone(play, actor, arm, self.mode)
        standing = play.everybody(zone.targets) or play.state.combatants.all()
        foes = [each for each in standing if each.side != actor.side and not each.down]
        caught = [foe for foe in foes if covers(actor, zone, foe.id, foe.at, suppressing=True)]
        if zone.targets and not caught:
            raise Refused("no_zone", f"None of those is a foe standing within half the range of the {arm.name}.")
        for foe in caught:
            try_to_pin(play, foe, -20 if self.mode == "full" else -10)
        shot = roll_attack(play, actor, arm, [Term(self.tag, -20)], self.mode)
        hits = capped(1 + (shot.degrees - 1) // 2, shot, arm.weapon, self.mode) if caught else 0
        victims = [_victim(play, actor, caught) for _ in range(hits)]
        deal(play, actor, land(play, actor, victims, arm.weapon), arm.weapon, shot.rolled)


def _victim(play: Round, shooter: Fighter, caught: list[Fighter]) -> Fighter:
    return caught[0] if len(caught) == 1 else caught[play.roll(shooter, Throw("victim", 1, len(caught))).result - 1]
