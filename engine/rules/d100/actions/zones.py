"""Fire into a zone: overwatch and suppression."""

from typing import Literal

from attrs import field, frozen

from turnlog.engine.rules.d100 import arms, pinning
from turnlog.engine.rules.d100.actions.armed import Armed
from turnlog.engine.rules.d100.arms import Arm, a_gun
from turnlog.engine.rules.d100.conditions import OVERWATCH
from turnlog.engine.rules.d100.economy import FULL, Type
from turnlog.engine.rules.d100.events import Watching
from turnlog.engine.rules.d100.profile import Profile, profile
from turnlog.engine.rules.d100.sheet import Fighter, Mode, Play, Watch
from turnlog.engine.rules.d100.striking import areas, pipeline, steps
from turnlog.engine.rules.d100.striking.strike import BY_MODE, SUPPRESSING, Strike
from turnlog.engine.ruleset import Action, Cone, Effect, Name, Point, Refused, Spot, Throw, Who, distance, revisable


@frozen
class Zone:
    """A shooter's cone, or else their list of `targets`, out to `reach`."""

    shooter: Fighter
    targets: tuple[str, ...]
    reach: int | None
    cone: Cone | None

    def covers(self, id: str, spot: Spot | None) -> bool:
        """Whether somebody at that spot is in it."""
        if self.cone:
            return spot is not None and self.cone.holds(spot)
        here = self.shooter.at
        return id in self.targets and not (
            here and spot and self.reach is not None and distance(here, spot) > self.reach
        )

    def foes(self, play: Play) -> list[Fighter]:
        """The standing foes in it, in the order of the list if there is one."""
        everybody = play.state.combatants
        listed = [everybody[id] for id in self.targets if id in everybody] or everybody.all()
        foes = (c for c in listed if c.side != self.shooter.side and not c.down and not play.space.is_enclosed(c))
        foes = (c for c in foes if (play.space.catches(self.cone, c) if self.cone else self.covers(c.id, c.at)))
        return [foe for foe in foes if not play.space.is_parted(self.shooter.at, foe.at)]


def zone_of(own: Profile, watch: Watch, *, suppressing: bool = False) -> Zone:
    """Where a watch lies now. Suppression reaches half as far, and on semi-auto less wide."""
    shooter, reach = own.fighter, arms.carried(own, watch.weapon).range
    reach = reach // 2 if reach and suppressing else reach
    degrees = 30 if suppressing and watch.mode == "semi" else 45
    cone = Cone(shooter.at, watch.toward, degrees, reach) if shooter.at and watch.toward else None
    return Zone(shooter, watch.targets, reach, cone)


@frozen(kw_only=True)
class ZoneFire(Armed):
    """The zone is a cone `toward` a point, or a list of `targets`."""

    takes = FULL
    toward: Point | None = None
    targets: tuple[Who, ...] = ()
    weapon: Name | None = None

    def watch(self, play: Play, actor: Fighter, arm: Arm, mode: Mode) -> Watch:
        """The zone as it is asked for, checked."""
        if (self.toward is None) == (not self.targets):
            raise Refused("no_zone", action=self.tag)
        if self.toward and actor.at in (None, self.toward):
            raise Refused("no_zone", case="position", actor=actor.name)
        targets = tuple(each.id for each in play.everybody(self.targets))
        for spot in (self.toward, *(play[id].at for id in targets)):
            if refusal := arms.out_of_arc(play, arm, spot):
                play.forbid(refusal)
        return Watch(weapon=arm.name, mode=mode, toward=self.toward, targets=targets)


@frozen(kw_only=True)
class Overwatch(ZoneFire):
    """Watch a zone until the next turn, and fire in that `mode` at a foe who moves in it. A burst may pin all in it."""

    tag, types = "overwatch", Type.ATTACK | Type.CONCENTRATION
    attack = False  # a hidden watcher shows only on firing
    mode: Mode = "single"

    def arm(self, play: Play, own: Profile) -> Arm:
        return arms.choose(play, own, self.weapon, a_gun(self.mode), None, None)

    def use(self, play: Play, own: Profile, arm: Arm) -> None:
        actor = own.fighter
        watch = self.watch(play, actor, arm, self.mode)
        play.accept()
        zone = zone_of(own, watch)
        areas.foretell(play, zone.cone, zone.foes(play))
        play.emit(Watching(actor.id, watch))
        play.afflict(actor, Effect(OVERWATCH, until=play.next_turn(actor)))


@frozen
class Fire(Action):
    """Take the shot of an overwatch. It costs no reaction, and ends the watch."""

    tag, reaction = "fire", True


def watching_arm(play: Play, watcher: Fighter, watch: Watch, mover: Fighter) -> Arm | None:
    """The watch's weapon, if it could fire at the mover."""
    own = profile(play, watcher)
    arm = next((arm for arm in arms.in_hand(own) if arm.name == watch.weapon), None)
    if arm is None or arm.weapon.is_melee or not arm.weapon.rate(watch.mode):
        return None
    return None if arms.fault(play, own, arm, a_gun(watch.mode), mover, play.metres(watcher, mover)) else arm


def open_fire(play: Play, watcher: Fighter, watch: Watch, arm: Arm, mover: Fighter) -> bool:
    """Take the shot at a mover in the zone, and say whether it stops them."""
    play.reveal(watcher)
    play.space.give_away(watcher, shot=True)
    play.relieve(watcher, OVERWATCH)
    own = profile(play, play[watcher.id])
    zone = zone_of(own, watch)
    fired = pipeline.attack(play, Strike(own, arm, BY_MODE[watch.mode], (mover,), play.metres(watcher, mover)))
    stopped = play[mover.id].down
    if watch.mode == "single" or fired.misfired:
        return stopped
    others = also_under_fire(play, zone, mover)
    return mover.id in pinning.try_to_pin(play, watcher, others if stopped else [mover, *others], 0) or stopped


@frozen(kw_only=True)
class SuppressingFire(ZoneFire):
    """Each foe in the zone tests Willpower (−10 `semi`, −20 `full`) or is pinned. Then BS −20 hits at random."""

    tag, uses_aim = "suppressing_fire", True
    mode: Literal["semi", "full"] = field(kw_only=False)

    def arm(self, play: Play, own: Profile) -> Arm:
        return arms.choose(play, own, self.weapon, a_gun(self.mode), None, None)

    def use(self, play: Play, own: Profile, arm: Arm) -> None:
        actor = own.fighter
        zone = zone_of(own, self.watch(play, actor, arm, self.mode), suppressing=True)
        if not zone.targets:
            play.accept()
        elif play.anyway:
            zone = Zone(actor, zone.targets, None, None)
        caught = zone.foes(play)
        if zone.targets and not caught:
            raise Refused("no_zone", case="empty", weapon=arm.name)
        areas.foretell(play, zone.cone, caught)
        pinning.try_to_pin(play, actor, caught, -20 if self.mode == "full" else -10)
        strike = steps.roll_attack(play, Strike(own, arm, SUPPRESSING[self.mode]))
        exposed = [foe for foe in may_be_hit(play, caught) if not play.space.matters or play.space.knows(actor, foe)]
        hits = steps.count_hits(strike) if exposed else 0
        pipeline.deliver(play, strike, [_victim(play, actor, exposed) for _ in range(hits)])


def _victim(play: Play, shooter: Fighter, caught: list[Fighter]) -> Fighter:
    return caught[0] if len(caught) == 1 else caught[play.roll(shooter, Throw("victim", 1, len(caught))).result - 1]


@revisable
def also_under_fire(play: Play, zone: Zone, mover: Fighter) -> list[Fighter]:
    """The others whom an overwatch's burst may pin."""
    return [foe for foe in zone.foes(play) if foe.id != mover.id]


@revisable
def may_be_hit(play: Play, caught: list[Fighter]) -> list[Fighter]:
    """Those among whom stray hits fall. A hit on the hidden would give them away."""
    return [foe for foe in caught if not foe.hidden]
