"""Psychic powers."""

from typing import Annotated, Literal

from attrs import evolve, field, frozen

from turnlog.engine.rules.d100.checks import check
from turnlog.engine.rules.d100.economy import HALVES, TurnAction, Type
from turnlog.engine.rules.d100.events import Phenomena
from turnlog.engine.rules.d100.profile import Profile, half, profile
from turnlog.engine.rules.d100.sheet import Fighter, Play, Power
from turnlog.engine.rules.d100.striking import damage, steps
from turnlog.engine.rules.d100.tables import looked_up
from turnlog.engine.rules.d100.traits.hooks import Quirk
from turnlog.engine.ruleset import (
    KEPT,
    Metres,
    Name,
    Passed,
    Point,
    Range,
    Refused,
    Special,
    Term,
    Throw,
    Who,
    quoted,
    replace,
    revisable,
    succeeded,
    suggestion,
)

_FAILS_FROM = 91
_MOST_PUSH = {"bound": 2, "daemonic": 3, "unbound": 4}
_PERILS_FROM = 75


@frozen(kw_only=True)
class FocusPower(TurnAction):
    """The power's test. In `bc`, +5 a point of psy rating at its `strength`; in `dh2`, ±10 a point of `rating`."""

    tag, takes, types = "focus_power", None, Type.CONCENTRATION
    power: Name = field(kw_only=False)
    target: Who | None = None
    strength: Literal["fettered", "unfettered", "push"] = "unfettered"
    push: Annotated[int, Range(1, 3)] | None = None
    metres: Metres | None = None
    rating: Annotated[int, Range(1, 104)] | None = None
    at: Point | None = None
    spread: tuple[Who, ...] = ()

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
        power, rating = self.known(actor), self.rating_of(play, actor)
        special, given = power.as_special(), {"pr": rating}
        named = [*self._target(play, actor, power, rating), *play.everybody(self.spread)]
        play.aim(
            evolve(special, range=special.range if self.at or self.spread else None),
            self.power,
            actor,
            named,
            self.at,
            given,
        )
        if power.uses or power.needs:  # settled before the test, so that a failure spends a use too
            play.use(Special(uses=power.uses, needs=power.needs), self.power, actor, [], None, Passed(1, 0, given))
            special = replace(special, uses=None, needs=None)
        if power.against:
            play.foretell(chance=None)  # it hangs on the targets' rolls too
        rolled = check(play, actor, "focus", power.test, self.terms(play, actor), fails_from=fails_from(play))
        self._stir_the_warp(play, actor, rolled.faces[0], rating)
        passed = Passed(rolled.result * succeeded(rolled), rolled.faces[0], given)
        unleash(play, replace(special, range=None), self, [play[each.id] for each in (actor, *named)], passed)

    def terms(self, play: Play, psyker: Fighter) -> list[Term]:
        """The modifiers of its test."""
        rating = self.rating_of(play, psyker)
        bonus = 10 * (psyker.sheet.psy_rating - rating) if is_dh2(play) else 5 * rating
        return [Term("power", self.known(psyker).modifier), Term("psy_rating", bonus), *_shadow(play, psyker)]

    def rating_of(self, play: Play, psyker: Fighter) -> int:
        """The rating that it is used at."""
        own = psyker.sheet.psy_rating
        if not own:
            raise Refused("no_psy_rating", actor=psyker.name)
        if self.push and self.strength != "push":
            raise Refused("malformed", case="push")
        if self.rating and (not is_dh2(play) or self.strength != "unfettered"):
            raise Refused("malformed", case="rating")
        rating = (
            self.rating or {"fettered": half(own), "unfettered": own, "push": own + (self.push or 1)}[self.strength]
        )
        if is_dh2(play) and rating > (most := highest_rating(psyker)):
            play.forbid(Refused("pushed_too_far", actor=psyker.name, most=most))
        return rating

    def _stir_the_warp(self, play: Play, psyker: Fighter, roll: int, rating: int) -> None:
        doubles, pushed = roll % 11 == 0 or roll == 100, max(0, rating - psyker.sheet.psy_rating)
        stirs, bonus = self.strength == "push" or (doubles and self.strength == "unfettered"), 0
        if is_dh2(play):
            kind = psyker.sheet.psyker_class
            stirs = (not doubles or kind != "bound") if pushed else doubles
            bonus = {"bound": 0, "unbound": min(20, 5 * pushed) or 10, "daemonic": 10 + min(30, 10 * pushed)}[kind]
        if not stirs:
            return
        kept = [each for each in psyker.effects if each.item == KEPT and each.name in psyker.sheet.powers]
        terms = Term("psyker_class", bonus), Term("sustaining", 10 * len(kept[1:]) * is_dh2(play))
        row = play.roll(psyker, Throw("phenomena", 1, 100, bonus=tuple(each for each in terms if each.value))).result
        play.emit(Phenomena(psyker.id, row))
        if row >= _PERILS_FROM and (play.options.perils or is_dh2(play)):
            row = play.roll(psyker, Throw("perils", 1, 100)).result
            damage.befall(play, play[psyker.id], looked_up(play.options.perils, row))
        else:
            damage.befall(play, play[psyker.id], looked_up(play.options.phenomena, row))

    def _target(self, play: Play, psyker: Fighter, power: Power, rating: int) -> list[Fighter]:
        if self.target is None:
            if power.damage and not (self.at or (power.area and power.area.around)):
                raise Refused("bad_target", case="power", power=self.power)
            return []
        target = play.target(psyker, self.target) if power.damage or power.offensive else play[self.target]
        metres = play.metres(psyker, target, self.metres) or 0
        if power.range is not None and metres > (most := play.reckon(power.range, psyker, {"pr": rating})):
            play.forbid(
                Refused("out_of_range", case="power", target=target.name, metres=metres, power=self.power, most=most)
            )
        return [target]


def highest_rating(psyker: Fighter) -> int:
    """That to which they can push a power, in `dh2`."""
    return psyker.sheet.psy_rating + _MOST_PUSH[psyker.sheet.psyker_class]


def fails_from(play: Play) -> int | None:
    """The lowest roll on which any power fails, in an edition that has one."""
    return None if is_dh2(play) else _FAILS_FROM


def _shadow(play: Play, psyker: Fighter) -> list[Term]:
    """The hive's shadow. That of the unseen does not count, as it would give them away."""
    near = (each for each in play.state.combatants.all() if each.sheet.traits or each.sheet.talents)
    near = (each for each in near if not each.down and (play.metres(psyker, each) or 0) <= each.sheet.wp)
    casters = [each for each in near if profile(play, each).has(Quirk.SHADOWS_THE_WARP) and each.id != psyker.id]
    casters = [each for each in casters if play.space.knows(psyker, each)]
    if not casters or profile(play, psyker).has(Quirk.OF_THE_HIVE):
        return []
    return [Term("shadow_in_the_warp", -20, casters[0].id)]


@revisable
def is_dh2(play: Play) -> bool:
    """Whether powers and shocking weapons work as in Dark Heresy 2."""
    return play.options.edition == "dh2"


@revisable
def unleash(play: Play, special: Special, focus: FocusPower, everybody: list[Fighter], passed: Passed) -> None:
    """Carry out a power whose test is made. `everybody` is the psyker, and then those whom they named."""
    psyker, *named = everybody
    if not passed.successes:
        steps.spend_feint(play, psyker)
    elif not psyker.down:
        play.use(special, focus.power, psyker, named, focus.at, passed)
