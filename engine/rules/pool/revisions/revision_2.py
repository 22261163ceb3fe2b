"""Revision 2, as its differences from revision 3."""

from turnlog.engine.rules.pool import conditions, initiative, specials, traits, veins
from turnlog.engine.rules.pool.actions import attacks, chases, driving, guns, hiding, holds
from turnlog.engine.rules.pool.actions.doors import DOORS
from turnlog.engine.rules.pool.actions.holds import Bite, Clinch
from turnlog.engine.rules.pool.conditions import BODILESS, HEARTLESS, sheet_now
from turnlog.engine.rules.pool.events import Chased
from turnlog.engine.rules.pool.other_names import EARLIER_NAMES
from turnlog.engine.rules.pool.sheet import Fighter, Play, Sheet, Weapon
from turnlog.engine.ruleset import EMPTY, Procedure, Term, Vintage, always


def _one_trait_by_any_name(later: Procedure, play: Play, targets: list[Fighter], named: str) -> Term:
    terms = (Term(named, max(2, min(10, sheet_now(each).dots(named))), each.id) for each in targets)
    return max(terms, key=lambda term: term.value)


def _fewer_conditions(later: Procedure, play: Play, fighter: Fighter, condition: str) -> bool:
    return condition not in (BODILESS, HEARTLESS) and bool(later(play, fighter, condition))


VINTAGE = Vintage(
    engine=2,
    without=(*DOORS, *chases.ACTIONS, *driving.ACTIONS, Chased),
    lacks={
        attacks.Blow: ("finish",),
        Clinch: ("gently",),
        Bite: ("gently",),
        Sheet: ("pace", "vehicle"),
        Weapon: ("qualities",),
    },
    attributes={"check_special": specials.check, "implied_specials": always(EMPTY), "known_names": EARLIER_NAMES},
    procedures={
        conditions.pace: lambda later, play, fighter: conditions.Pace(sheet_now(fighter).jog, sheet_now(fighter).run),
        conditions.is_under: _fewer_conditions,
        hiding.edge_over: always(None),
        veins.room: lambda later, play, fighter: max(0, veins.MOST - fighter.status.blood),
        guns.is_point_blank: always(False),
        attacks.finishing: lambda later, play, action: action,
        holds.swoon: always(None),
        attacks.armed: lambda later, play, fighter, action: action,
        specials.difficulty_from: _one_trait_by_any_name,
        traits.check_spelling: always(None),
        initiative.busy_celerity: always(0),
    },
)
