"""Psychic powers."""

from typing import Annotated, Literal

from attrs import field, frozen

from turnlog.engine.rules.d100.checks import check
from turnlog.engine.rules.d100.economy import HALVES, TurnAction, Type
from turnlog.engine.rules.d100.events import Phenomena
from turnlog.engine.rules.d100.sheet import Fighter, Power, Round, Weapon
from turnlog.engine.rules.d100.strike import deal, land
from turnlog.engine.ruleset import Metres, Name, Range, Refused, Term, Throw, Who, quoted, succeeded, suggestion

_FAILS_FROM = 91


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
            cause = f"{psyker.name} has no power {quoted(self.power)}.{suggestion(self.power, powers)}"
            raise Refused("unknown_power", cause)
        return powers[self.power]

    def halves(self, actor: Fighter) -> int:
        return HALVES[self.known(actor).cost]

    def types_for(self, actor: Fighter) -> Type:
        return self.types | Type.ATTACK if self.known(actor).offensive else self.types

    def perform(self, play: Round, actor: Fighter) -> None:
        power = self.known(actor)
        target = self._target(play, actor, power)
        terms = [Term("power", power.modifier), Term("psy_rating", 5 * self._rating(actor))]
        rolled = check(play, actor, "focus", power.test, terms, fails_from=_FAILS_FROM)
        doubles = rolled.faces[0] % 11 == 0 or rolled.faces[0] == 100
        if self.strength == "push" or (doubles and self.strength == "unfettered"):
            play.emit(Phenomena(actor.id, play.roll(actor, Throw("phenomena", 1, 100)).result))
        if target and power.damage:
            bolt = Weapon(class_="basic", damage=power.damage, pen=power.pen)
            deal(play, actor, land(play, actor, [target] * succeeded(rolled), bolt), bolt, rolled)

    def _rating(self, psyker: Fighter) -> int:
        rating = psyker.sheet.psy_rating
        if not rating:
            raise Refused("no_psy_rating", f"{psyker.name} has no psy rating.")
        if self.push and self.strength != "push":
            raise Refused("malformed", "`push` goes with strength `push`.")
        return {"fettered": -(-rating // 2), "unfettered": rating, "push": rating + (self.push or 1)}[self.strength]

    def _target(self, play: Round, psyker: Fighter, power: Power) -> Fighter | None:
        if self.target is None:
            if power.damage:
                raise Refused("bad_target", f"{self.power} deals damage, so it needs a `target`.")
            return None
        target = play.target(psyker, self.target) if power.damage or power.offensive else play[self.target]
        metres = play.metres(psyker, target, self.metres) or 0
        if power.range is not None and metres > power.range:
            raise Refused(
                "out_of_range", f"{target.name} is {metres} m away, and {self.power} reaches {power.range} m."
            )
        return target
