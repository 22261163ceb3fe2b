"""Revision 2, as its differences from revision 3."""

from turnlog.engine.rules.pool import conditions, initiative, specials, traits
from turnlog.engine.rules.pool.actions import attacks, guns, holds
from turnlog.engine.rules.pool.actions.doors import DOORS
from turnlog.engine.rules.pool.actions.holds import Bite, Clinch
from turnlog.engine.rules.pool.conditions import sheet_now
from turnlog.engine.rules.pool.sheet import Fighter, Play
from turnlog.engine.ruleset import EMPTY, Procedure, Term, Vintage, always


def _one_trait_by_any_name(later: Procedure, play: Play, targets: list[Fighter], named: str) -> Term:
    terms = (Term(named, max(2, min(10, sheet_now(each).dots(named))), each.id) for each in targets)
    return max(terms, key=lambda term: term.value)


VINTAGE = Vintage(
    engine=2,
    without=DOORS,
    lacks={attacks.Blow: ("finish",), Clinch: ("gently",), Bite: ("gently",)},
    attributes={"check_special": specials.check, "implied_specials": always(EMPTY)},
    procedures={
        conditions.pace: lambda later, play, fighter: conditions.Pace(sheet_now(fighter).jog, sheet_now(fighter).run),
        guns.is_point_blank: always(False),
        attacks.finishing: lambda later, play, action: action,
        holds.swoon: always(None),
        attacks.armed: lambda later, play, fighter, action: action,
        specials.difficulty_from: _one_trait_by_any_name,
        traits.check_spelling: always(None),
        initiative.busy_celerity: always(0),
    },
)
