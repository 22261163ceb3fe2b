"""Vehicles, mounts and their riders. The first line of a condition's class is its row in the docs."""

from collections.abc import Sequence
from functools import partial

from turnlog.engine.rules.d100 import conditions, melee, motion
from turnlog.engine.rules.d100.actions.charge import Charge
from turnlog.engine.rules.d100.actions.driving import Jink
from turnlog.engine.rules.d100.actions.jump import Jump
from turnlog.engine.rules.d100.actions.movement import Going
from turnlog.engine.rules.d100.actions.wings import Fly
from turnlog.engine.rules.d100.bodies import figures
from turnlog.engine.rules.d100.checks import chance_of_degrees
from turnlog.engine.rules.d100.events import Evaded
from turnlog.engine.rules.d100.profile import profile
from turnlog.engine.rules.d100.sheet import Fighter, Play
from turnlog.engine.rules.d100.striking.damage import Blow
from turnlog.engine.rules.d100.striking.evasion import spend_reaction
from turnlog.engine.rules.d100.striking.locations import located
from turnlog.engine.rules.d100.striking.strike import Strike
from turnlog.engine.rules.d100.tables import VEHICLE_PARTS
from turnlog.engine.rules.d100.traits.creatures import Size
from turnlog.engine.rules.d100.traits.hooks import Quirk, Trait
from turnlog.engine.ruleset import DRIVER, HELD, Action, Term, succeeded

_UP_TO = ((20, "motive"), (60, "hull"), (80, "weapon"), (100, "turret"))
_CALLED = {"leg": "motive", "arm": "weapon", "head": "turret"}


class Carrier(Trait):
    """Anything that is ridden. `n` is its speed."""

    tag, quirks = "vehicle", (Quirk.BULKY, Quirk.CANNOT_REACT, Quirk.UNPINNABLE)

    def pace(self, metres: int) -> int:
        return self.n

    def evades(self, play: Play, fighter: Fighter, hits: int, strike: Strike) -> int:
        driver = play.riding.driver(fighter)
        if not (driver and motion.gear(fighter)) or play.in_own_turn(driver) or play.rules.is_under(fighter, HELD):
            return hits
        own = profile(play, driver)
        if not (own.can_react and conditions.reactions_left(driver, own.traits)) or driver.has(conditions.ALL_OUT):
            return hits
        sizes = [trait for trait in profile(play, fighter).traits if isinstance(trait, Size)]
        with play.reaction(driver):
            if not play.offer(driver, "defence", [Jink.tag], Jink()):
                return hits
            spend_reaction(play, own)
            try:
                bulk = (Term(size.tag, -size.to_be_hit(strike, ())) for size in sizes)
                rolled = motion.operate(play, driver, fighter, Jink.tag, *bulk)
            finally:  # the preview of a roll becomes a trial only at the die
                play.foretell(chance=partial(chance_of_degrees, play, driver, hits))
        if cancelled := min(hits, rolled.result) * succeeded(rolled):
            play.emit(Evaded(fighter.id, cancelled, hits - cancelled))
        motion.mind_control(play, driver, fighter, rolled)
        return hits - cancelled

    def felled(self, play: Play, fighter: Fighter) -> None:
        if motion.gear(fighter):
            motion.crash(play, fighter, play.riding.driver(fighter) or fighter)

    def round_starting(self, play: Play, fighter: Fighter) -> None:
        driver = play.riding.driver(fighter)
        if motion.gear(fighter) and not (driver and play.rules.can_act(driver)):
            motion.run_away(play, fighter)


class Hull(Trait):
    """A vehicle that is no living thing."""

    tag, quirks = "hull", (Quirk.LIFELESS, Quirk.CLOSED_MIND)

    def place(self, fighter: Fighter, location: str, roll: int | None) -> str:
        if location in VEHICLE_PARTS:
            return location
        part = _CALLED.get(location.rpartition("_")[2], "hull") if roll is None else located(roll, _UP_TO)
        has = {"weapon": bool(fighter.sheet.weapons), "turret": figures(fighter).turret}
        return part if has.get(part, True) else "hull"

    def plate(self, play: Play, fighter: Fighter, blow: Blow, location: str) -> Term:
        dealer = play[blow.dealer or blow.roller.id]
        side = play.riding.side_toward(fighter, dealer.at if blow.origin in (None, fighter.at) else blow.origin)
        if location == "turret" or dealer.id == fighter.id:
            side = "front"
        elif melee.is_aloft(dealer):
            side = "rear"
        return Term(f"{side}_armour", getattr(figures(fighter).armour, side))


class Rider(Trait):
    """Somebody who is aboard. It names the term of a shot from a moving vehicle."""

    tag = "jolting"

    def to_hit(self, strike: Strike, terms: Sequence[Term]) -> int:
        vehicle = strike.wielder.vehicle
        if vehicle is None or not strike.is_shot:
            return 0
        return -20 if vehicle.has(conditions.SPEEDING) else -10 * motion.gear(vehicle)

    def bars(self, action: type[Action]) -> bool:
        return issubclass(action, Going | Charge | Jump | Fly)

    def turn_starting(self, play: Play, fighter: Fighter) -> None:
        if fighter.seat == DRIVER and play.rules.can_act(fighter) and (vehicle := play.riding.vehicle(fighter)):
            motion.halt(play, vehicle)


class UnderWay(Trait):
    """The vehicle has gone N times its speed. Until its driver's turn it may `jink`, and shots from it are −10 × N."""

    tag = conditions.UNDER_WAY


class Evading(Trait):
    """Attacks on the vehicle and its riders are −10 × N."""

    tag, plain, quirks = conditions.EVADING, True, (Quirk.MOTION,)

    def to_be_hit(self, strike: Strike, terms: Sequence[Term]) -> int:
        return -10 * max(1, self.n)


class Speeding(Trait):
    """Shots at the vehicle and its riders, or from it, are −20."""

    tag, plain, quirks = conditions.SPEEDING, True, (Quirk.MOTION,)

    def to_be_hit(self, strike: Strike, terms: Sequence[Term]) -> int:
        return -20 * strike.is_shot


CONDITIONS = (UnderWay, Evading, Speeding)
