"""`Riding`: seats, getting on and off, and the way that a vehicle faces."""

from typing import Protocol

from turnlog.engine.model.state import AnyCombatant, State
from turnlog.engine.space import bulk
from turnlog.engine.space.bearings import Quarter, apart, bearing, quarter
from turnlog.engine.space.geometry import REACH, Spot
from turnlog.engine.space.placing import beside
from turnlog.engine.space.sight import is_known
from turnlog.events.bodies import Alighted, Boarded, Post, Turned
from turnlog.events.combatants import Moved
from turnlog.events.errors import Refused
from turnlog.events.event import Event

DRIVER: Post = "driver"


class _Host(Protocol):
    state: State

    def emit(self, event: Event) -> None: ...

    def forbid(self, refusal: Refused) -> None: ...


class Riding:
    """`play.riding`. A rider goes where their vehicle goes, and is off it once anything else moves them."""

    __slots__ = ("_play",)

    def __init__(self, play: _Host) -> None:
        self._play = play

    def vehicle(self, rider: AnyCombatant) -> AnyCombatant | None:
        """What they are aboard."""
        return self._play.state.vehicle_of(rider)

    def riders(self, vehicle: AnyCombatant) -> list[AnyCombatant]:
        """Who is aboard, up or down."""
        return self._play.state.riders(vehicle)

    def driver(self, vehicle: AnyCombatant) -> AnyCombatant | None:
        """Who is in the driver's seat, up or down."""
        return next((each for each in self.riders(vehicle) if each.seat == DRIVER), None)

    def driven(self, rider: AnyCombatant) -> AnyCombatant:
        """The vehicle that they can drive, or else a refusal."""
        if rider.seat != DRIVER or (vehicle := self.vehicle(rider)) is None:
            raise Refused("not_driving", actor=rider.name)
        if vehicle.down:
            raise Refused("not_driving", name=vehicle.name, case="wreck")
        return vehicle

    def near(self, actor: AnyCombatant) -> list[AnyCombatant]:
        """Their own vehicle, and then those within reach that they know of."""
        state = self._play.state
        known = (each for each in state.combatants.all() if each.seats and each.id != actor.id)
        found = [each for each in known if is_known(actor.side, each) and (bulk.gap(state, actor, each) or 0) <= REACH]
        return sorted(found, key=lambda each: each.id != actor.aboard)

    def seat_for(self, rider: AnyCombatant, vehicle: AnyCombatant, seat: Post | None) -> Post:
        """The seat that they would get, by default the driver's if it is free; or else a refusal.

        Somebody who is aboard can take the wheel from a driver who is down.
        """
        if rider.seats or (rider.body and rider.body.crowd):
            raise Refused("cannot_board", actor=rider.name, case="itself" if rider.id == vehicle.id else "too_big")
        if not vehicle.seats:
            raise Refused("cannot_board", name=vehicle.name, case="no_vehicle")
        if len([each for each in self.riders(vehicle) if each.id != rider.id]) >= vehicle.seats:
            raise Refused("cannot_board", name=vehicle.name, most=vehicle.seats, case="full")
        driver = self.driver(vehicle)
        is_free = driver is None or driver.down or driver.id == rider.id
        if seat == DRIVER and driver and not is_free:
            raise Refused("cannot_board", name=vehicle.name, driver=driver.name, case="wheel")
        return seat or (DRIVER if is_free else "passenger")

    def board(self, rider: AnyCombatant, vehicle: AnyCombatant, seat: Post | None = None) -> None:
        """Put somebody in a seat, from wherever they are."""
        play, seat = self._play, self.seat_for(rider, vehicle, seat)
        if seat == DRIVER and (fallen := self.driver(vehicle)) and fallen.id != rider.id:
            play.emit(Boarded(fallen.id, vehicle.id, "passenger"))
        play.emit(Boarded(rider.id, vehicle.id, seat))
        if (rider.at, rider.cover) != (vehicle.at, 0):
            play.emit(Moved(rider.id, vehicle.at, carried=True))

    def alight(self, rider: AnyCombatant, toward: Spot | None = None) -> None:
        """Put a rider on the ground beside their vehicle, as near as can be to a place."""
        play = self._play
        if vehicle := self.vehicle(play.state.combatants[rider.id]):
            play.emit(Alighted(rider.id, vehicle.id))
            if vehicle.at:
                play.emit(Moved(rider.id, beside(play.state, rider, vehicle, toward)))

    def turn(self, vehicle: AnyCombatant, facing: int) -> None:
        """Have something face so many degrees."""
        if facing % 360 != self._play.state.combatants[vehicle.id].facing:
            self._play.emit(Turned(vehicle.id, facing % 360))

    def side_toward(self, vehicle: AnyCombatant, spot: Spot | None) -> Quarter:
        """Its `front`, `side` or `rear`, whichever faces a place. Without places, the front."""
        return quarter(vehicle.facing or 0, vehicle.at, spot) if vehicle.at and spot else "front"

    def is_in_arc(self, vehicle: AnyCombatant, spot: Spot | None, centre: int, width: int) -> bool:
        """Whether a place is in an arc so many degrees wide, whose middle is `centre` degrees from straight ahead."""
        if not (vehicle.at and spot) or spot == vehicle.at:
            return True
        return 2 * apart((vehicle.facing or 0) + centre, bearing(vehicle.at, spot)) <= width
