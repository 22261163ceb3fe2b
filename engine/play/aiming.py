"""Whom a power is aimed at, and whom it catches."""

from collections.abc import Sequence
from typing import NamedTuple

from turnlog.engine.model.state import AnyCombatant
from turnlog.engine.play.reckoning import Scope
from turnlog.engine.space.geometry import Spot, distance
from turnlog.engine.space.shapes import Circle, Cone
from turnlog.events.errors import Refused
from turnlog.events.powers import Area, Special

_CONE = 45  # degrees


class Aim(NamedTuple):
    """Those whom a power falls on, and the place that it is aimed at."""

    targets: list[AnyCombatant]
    spot: Spot | None


def aim(scope: Scope, special: Special, label: str, named: Sequence[AnyCombatant], at: Spot | None) -> Aim:
    """Refuse what is out of a power's range or sight. With nobody named, one that has no area is on its user."""
    play, user, area = scope.play, scope.user, special.area
    if at and not (special.ground or (area and not area.around)):
        raise Refused("bad_target", name=label, case="no_place")
    if special.attack and not (named or at or (area and area.around)):
        raise Refused("bad_target", name=label, case="special")
    if special.most and not area and len(named) > (most := scope.number(special.most)):
        play.forbid(Refused("too_many_targets", name=label, most=most))
    reach = None if special.range is None else scope.number(special.range)
    if reach is not None:
        play.foretell(range=reach)
    for target in named:
        play.space.require_sight(user, target)
        _check_range(scope, label, play.metres(user, target), reach)
        if special.eyes and not play.space.faces(target, user):
            play.forbid(Refused("no_eye_contact", actor=user.name, target=target.name))
    if at:
        _check_range(scope, label, play.space.metres_to(user, at), reach)
        at = play.space.landing(user, at)
    spot = at or next((each.at for each in named), None) or user.at
    if area is None:
        return Aim(list(named) or ([] if at else [user]), spot)
    return Aim(caught(scope, special, area, named, spot, is_foretold=True), spot)


def _check_range(scope: Scope, label: str, metres: int | None, reach: int | None) -> None:
    if reach is not None and metres is not None and metres > reach:
        scope.play.forbid(Refused("out_of_range", name=label, metres=metres, most=reach, case="special"))


def caught(
    scope: Scope,
    special: Special,
    area: Area,
    named: Sequence[AnyCombatant],
    spot: Spot | None,
    *,
    is_foretold: bool = False,
) -> list[AnyCombatant]:
    """All who are up in the area, nearest first; and of the named, those whose place cannot tell."""
    play, user, metres = scope.play, scope.user, scope.number(area.blast or area.cone or area.around or 0)
    centre = spot if area.blast else user.at
    if centre is None or spot is None:
        return list(named)
    shape = Cone(centre, spot, _CONE, metres) if area.cone else Circle(centre, metres)
    everybody = (each for each in play.state.combatants.all() if not each.down and (area.blast or each.id != user.id))
    inside = [
        each for each in everybody if play.space.catches(shape, each) and not play.space.is_parted(centre, each.at)
    ]
    inside = [each for each in inside if not special.eyes or play.space.faces(each, user)]
    found = [
        *(each for each in named if each.at is None),
        *sorted(inside, key=lambda each: distance(centre, each.at or centre)),
    ]
    found = found[: scope.number(special.most)] if special.most else found
    if is_foretold:  # a house rule's area is not that of the action that set it off
        play.foretell(area=shape.drawn(), caught=[each.id for each in found])
    if special.attack and (friends := [each.name for each in found if each.side == user.side]):
        play.warn("friend_caught", friends=", ".join(friends))
    return found
