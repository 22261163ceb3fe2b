"""The execution that commands run in. It joins the parts that are built on one: rolling, specials and sight."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, TypeVar

from turnlog.engine.model.dice import Throw
from turnlog.engine.model.state import AnyCombatant
from turnlog.engine.play import aiming, answering, house, lookout, rolling, specials
from turnlog.engine.play.action import KEPT, UseSpecial
from turnlog.engine.play.context import Passed
from turnlog.engine.play.execution import Execution
from turnlog.engine.play.reckoning import Scope
from turnlog.engine.space.charting import Sketch
from turnlog.engine.space.geometry import Spot, true_length
from turnlog.engine.space.terrain import Terrain
from turnlog.engine.space.ways import Trail
from turnlog.events.bodies import Alighted
from turnlog.events.combatants import EffectEnded, Moved
from turnlog.events.errors import Refused
from turnlog.events.event import Event
from turnlog.events.flow import Rolled
from turnlog.events.frozen import EMPTY
from turnlog.events.ground import Balked, Built
from turnlog.events.powers import Dealt, Special
from turnlog.events.values import Deed, Harm, Modifier, Term

R = TypeVar("R")


class WholePlay(Execution):
    """An execution with nothing left abstract."""

    def emit(self, event: Event) -> None:
        if event.__class__ is Moved:
            self._move(event, ())
        elif (self.state.ground.matters or event.__class__ is Built) and not self.is_trial:
            lookout.emit(self, event)
        else:
            self.record(event)

    def walk(self, mover: AnyCombatant, trail: Trail, metres: int, cover: int = 0) -> None:
        end, ground = trail.spots[-1], self.state.ground
        if trail.denied:
            metres, cover = min(metres, true_length(trail.spots)), 0
        self._move(Moved(mover.id, end, metres, cover), trail.spots)
        if trail.denied:
            self.record(Balked(mover.id))
            (sketch := Sketch(self.state, mover.side)).feel(Terrain.of(ground), end, trail.denied)
            if mover.side in ground.charts and (charted := sketch.event()):
                self.record(charted)

    def _move(self, event: Moved, through: Sequence[Spot]) -> None:
        """A vehicle takes its riders along. A rider cannot walk off it, but can be thrown off."""
        mover = self.state.combatants[event.actor]
        if mover.aboard and not event.carried and (event.at != mover.at or event.metres):
            if self.acting == mover.id:
                raise Refused("aboard", actor=mover.name)
            self.emit(Alighted(mover.id, mover.aboard))
        if self.is_trial or not self.state.ground.matters:
            self.record(event)
        else:
            lookout.move(self, event, through)
        for rider in self.state.riders(mover) if mover.body and event.at != mover.at else ():
            self._move(Moved(rider.id, event.at, 0, rider.cover, carried=True), ())

    def roll(self, roller: AnyCombatant, throw: Throw) -> Rolled:
        if self.boosts and not self.in_a_trigger:
            self.boosts.pop(roller.id, None)
        return rolling.roll(self, roller, throw)

    def house_modifiers(self, roller: AnyCombatant) -> Iterable[Modifier]:
        return house.modifiers(self, roller)

    def before_test(self, tester: AnyCombatant, *tags: str) -> None:
        if self.has_house_rules:
            house.set_off(self, "test", tester, tags=tags)

    def wound(
        self, target: AnyCombatant, terms: Iterable[Term], *, location: str | None = None, kind: str | None = None
    ) -> int:
        dealt = super().wound(target, terms, location=location, kind=kind)
        if self.has_house_rules:
            striker = self.striking and self.striking.attacker != target.id and self.striking.attacker
            attacker = self.state.combatants.get(striker or "")
            for on in ("hit", "wound")[: 1 + bool(dealt)] if attacker else ():
                house.set_off(self, on, attacker or target, target, dealt)
            if dealt:
                house.set_off(self, "hurt", target, attacker, dealt)
        return dealt

    def adjust(self, combatant: AnyCombatant, status: Any, sheet: Any = None) -> None:
        """A sustained power that the new sheet lacks ends."""
        before, upkeep_of = self[combatant.id], self.rules.upkeep_of
        super().adjust(combatant, status, sheet)
        for effect in self[before.id].effects if sheet else ():
            if effect.item == KEPT and upkeep_of(before, effect.name) and not upkeep_of(self[before.id], effect.name):
                self.emit(EffectEnded(before.id, effect))

    def together(self, testers: Sequence[AnyCombatant], test: Callable[[Any, AnyCombatant], R]) -> list[R]:
        return rolling.together(self, testers, test)

    def resolve(self, special: Special, label: str, user: AnyCombatant | None, targets: Iterable[AnyCombatant]) -> None:
        specials.resolve(self, special, label, user, list(targets))

    def aim(
        self,
        special: Special,
        label: str,
        user: AnyCombatant,
        named: Sequence[AnyCombatant],
        at: Spot | None = None,
        given: Mapping[str, int] = EMPTY,
    ) -> list[AnyCombatant]:
        return aiming.aim(Scope(self, user, None, given), special, label, named, at).targets

    def use(
        self,
        special: Special,
        label: str,
        user: AnyCombatant,
        named: Sequence[AnyCombatant],
        at: Spot | None = None,
        passed: Passed | None = None,
    ) -> None:
        specials.use(self, special, label, user, named, at, passed)

    def answers(self, defender: AnyCombatant, attacker: AnyCombatant) -> list[str]:
        return answering.ready(self, defender, attacker) if defender.sheet.specials else []

    def answer(self, defender: AnyCombatant, reaction: Deed, attacker: AnyCombatant) -> int:
        assert isinstance(reaction, UseSpecial)
        return answering.answer(self, defender, reaction, attacker)

    def reckon(self, amount: int | str, user: AnyCombatant, given: Mapping[str, int] = EMPTY) -> int:
        return Scope(self, user, user, given).number(amount)

    def worked_out(self, harm: Harm, user: AnyCombatant) -> Dealt:
        return Scope(self, user, user).harm(harm)
