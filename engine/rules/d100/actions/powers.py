"""Psychic powers."""

from typing import Annotated, Literal

from attrs import field, frozen

from turnlog.engine.rules.d100 import arms
from turnlog.engine.rules.d100.checks import check
from turnlog.engine.rules.d100.economy import HALVES, TurnAction, Type
from turnlog.engine.rules.d100.events import Phenomena
from turnlog.engine.rules.d100.profile import Profile, half, profile
from turnlog.engine.rules.d100.sheet import Fighter, Play, Power
from turnlog.engine.rules.d100.striking import damage, pipeline
from turnlog.engine.rules.d100.striking.strike import UNROLLED, Strike
from turnlog.engine.rules.d100.tables import looked_up
from turnlog.engine.ruleset import Metres, Name, Range, Refused, Term, Throw, Who, quoted, succeeded, suggestion

FAILS_FROM = 91


@frozen(kw_only=True)
class FocusPower(TurnAction):
    """The power's test, +5 a point of psy rating; 91+ fails. Doubles when unfettered, or a push, roll phenomena."""

    tag, takes, types = "focus_power", None, Type.CONCENTRATION
    power: Name = field(kw_only=False)
    target: Who | None = None
    strength: Literal["fettered", "unfettered", "push"] = "unfettered"
    push: Annotated[int, Range(1, 3)] | None = None
    metres: Metres | None = None

    def known(self, psyker: Fighter) -> Power:
        """The sheet's entry for it."""
        powers = psyker.sheet.powers
        if self.power not in powers:
            hint = suggestion(self.power, powers)
            raise Refused("unknown_power", actor=psyker.name, power=quoted(self.power), hint=hint)
        return powers[self.power]

    def halves(self, own: Profile) -> int:
        return HALVES[self.known(own.fighter).cost]

    def types_for(self, actor: Fighter) -> Type:
        return self.types | Type.ATTACK if self.known(actor).offensive else self.types

    def perform(self, play: Play, actor: Fighter) -> None:
        power = self.known(actor)
        target = self._target(play, actor, power)
        rolled = check(play, actor, "focus", power.test, self.terms(actor), fails_from=FAILS_FROM)
        doubles = rolled.faces[0] % 11 == 0 or rolled.faces[0] == 100
        if self.strength == "push" or (doubles and self.strength == "unfettered"):
            play.emit(Phenomena(actor.id, row := play.roll(actor, Throw("phenomena", 1, 100)).result))
            damage.befall(play, play[actor.id], looked_up(play.options.phenomena, row))
        if target and (bolt := arms.bolt(self.power, power)):
            own, degrees = profile(play, play[actor.id]), rolled.result * succeeded(rolled)
            strike = Strike(own, bolt, UNROLLED, (target,), roll=rolled.faces[0], degrees=degrees)
            pipeline.deliver(play, strike, [target] if degrees else [])

    def terms(self, psyker: Fighter) -> list[Term]:
        """The modifiers of its test."""
        return [Term("power", self.known(psyker).modifier), Term("psy_rating", 5 * self._rating(psyker))]

    def _rating(self, psyker: Fighter) -> int:
        rating = psyker.sheet.psy_rating
        if not rating:
            raise Refused("no_psy_rating", actor=psyker.name)
        if self.push and self.strength != "push":
            raise Refused("malformed", case="push")
        return {"fettered": half(rating), "unfettered": rating, "push": rating + (self.push or 1)}[self.strength]

    def _target(self, play: Play, psyker: Fighter, power: Power) -> Fighter | None:
        if self.target is None:
            if power.damage:
                raise Refused("bad_target", case="power", power=self.power)
            return None
        target = play.target(psyker, self.target) if power.damage or power.offensive else play[self.target]
        metres = play.metres(psyker, target, self.metres) or 0
        if power.range is not None and metres > power.range:
            details = {"target": target.name, "metres": metres, "power": self.power, "most": power.range}
            play.forbid(Refused("out_of_range", case="power", **details))
        return target
