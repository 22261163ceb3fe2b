"""The modifiers of an attack roll."""

from turnlog.engine.rules.d100 import melee
from turnlog.engine.rules.d100.conditions import AIMING, BRACED, DEFENSIVE, PRONE, RUNNING, STUNNED, SURPRISED
from turnlog.engine.rules.d100.sheet import Fighter, Play
from turnlog.engine.rules.d100.striking.strike import Strike
from turnlog.engine.rules.d100.traits.hooks import Quirk
from turnlog.engine.ruleset import BLINDED, REACH, Term, crosses, revisable

# A target's condition: what it adds in melee, and at range.
_TARGET = {PRONE: (10, -10), RUNNING: (20, -20), STUNNED: (20, 20), SURPRISED: (30, 30), DEFENSIVE: (-20, 0)}
# The light on a target, at range and in melee.
_GLOOM = {
    ("dim", False): Term("dim_light", -20),
    ("dark", False): Term("darkness", -30),
    ("dark", True): Term("darkness", -20),
}
POINT_BLANK = 2
LONG_RANGE, EXTREME_RANGE = Term("long_range", -10), Term("extreme_range", -30)
UNBRACED, TWO_WEAPONS = Term("unbraced", -30), Term("two_weapons", -20)
OUTNUMBERING = Term("outnumbering", 10), Term("outnumbering", 20)


def modifiers(play: Play, strike: Strike) -> list[Term]:
    """All that bears on the roll: the manner, the target or the spot, the weapon, and both parties' traits."""
    target = strike.targets[0] if strike.targets and strike.at is None else None
    terms = [strike.manner.term, *strike.penalties]
    if target:
        terms += _from_target(play, strike, target)
    elif strike.at:
        terms += [_range(strike, engaged=False), *_smoke(play, strike.attacker, strike.at)]
    if play.state.ground.matters and (target or strike.at):
        light = play.space.light(strike.attacker, target.at if target else strike.at)
        terms += [_GLOOM[light, strike.is_melee]] if (light, strike.is_melee) in _GLOOM else []
    if play.ambusher == strike.attacker.id and not (target and target.has(SURPRISED)):
        terms.append(Term("ambush", 30))
    if strike.attacker.effects and play.rules.is_under(strike.attacker, BLINDED):
        terms.append(Term(BLINDED, -30))
    if strike.arm.weapon.bonus:
        terms.append(Term("weapon", strike.arm.weapon.bonus))
    for trait in strike.arm.qualities:
        terms.append(Term(trait.tag, trait.to_hit(strike, terms)))
    if strike.wielder.fighter.effects or strike.arm.weapon.class_ == "heavy":
        terms += _aim_and_bracing(strike)
    for trait in strike.wielder.traits:
        terms.append(Term(trait.tag, trait.to_hit(strike, terms)))
    if target:
        for trait in strike.rules.compendium.of(target):
            terms.append(Term(trait.tag, trait.to_be_hit(strike, terms), None if trait.plain else target.id))
        terms += _from_vehicle(play, strike, target) if target.aboard else ()
    return terms


def _from_vehicle(play: Play, strike: Strike, rider: Fighter) -> list[Term]:
    """What makes a vehicle hard to hit shields its riders from those outside."""
    vehicle = play.riding.vehicle(rider)
    traits = strike.rules.compendium.of(vehicle) if vehicle and vehicle.id != strike.attacker.aboard else ()
    return [Term(trait.tag, trait.to_be_hit(strike, ())) for trait in traits if Quirk.MOTION in trait.quirks]


def _aim_and_bracing(strike: Strike) -> list[Term]:
    attacker, arm, terms = strike.attacker, strike.arm, []
    if aim := attacker.effect(AIMING):
        terms += [Term("aim", aim.amount), *(Term(trait.tag, trait.aimed(aim.amount)) for trait in arm.qualities)]
    if arm.needs_bracing and not is_braced(strike):
        terms.append(UNBRACED)
    return terms


def _from_target(play: Play, strike: Strike, target: Fighter) -> list[Term]:
    """The target's conditions, the range, and the melee round the target."""
    attacker, close = strike.wielder.fighter, strike.is_melee
    conditions = target.conditions if target.effects else ()
    terms = [Term(f"target_{name}", _TARGET[name][not close]) for name in conditions if name in _TARGET]
    around = melee.engaged_with(play, target)
    if around and play.state.ground.matters:
        around = [other for other in around if play.space.knows(attacker, other)]
    if close:
        friends = [
            other
            for other in around
            if melee.side_of(play, other) == melee.side_of(play, attacker) and other.id != attacker.id
        ]
        outnumbers = friends and not (attacker.body or target.body)
        return [*terms, OUTNUMBERING[len(friends) > 1]] if outnumbers else terms
    in_it = any(other.id == attacker.id for other in around) or (strike.metres is not None and strike.metres <= REACH)
    if around and not in_it and is_a_melee(play, target, around):
        terms.append(Term("into_melee", -20))
    smoke = _smoke(play, attacker, target.at) if target.at else []
    return [_range(strike, engaged=in_it and attacker.side != target.side and not target.is_inert), *terms, *smoke]


def _range(strike: Strike, *, engaged: bool) -> Term:
    if engaged:
        return range_in_melee(strike)
    return Term("point_blank", 30) if strike.metres is not None and strike.metres <= POINT_BLANK else range_band(strike)


@revisable
def range_in_melee(strike: Strike) -> Term:
    """A pistol gets nothing for range against a foe with whom one is engaged."""
    return Term("normal_range", 0)


def range_band(strike: Strike) -> Term:
    """Short, normal, long or extreme."""
    metres, reach = strike.metres, strike.arm.range
    if metres is None or reach is None:
        return Term("normal_range", 0)
    if strike.is_at_short_range:
        return Term("short_range", 10)
    if metres <= 2 * reach:
        return Term("normal_range", 0)
    return LONG_RANGE if metres <= 3 * reach else EXTREME_RANGE


def _smoke(play: Play, shooter: Fighter, spot: tuple[int, int]) -> list[Term]:
    here = shooter.at or spot
    return [Term("smoke", -20)] * any(crosses(here, spot, each.at, each.radius) for each in play.state.scene.clouds)


@revisable
def is_braced(strike: Strike) -> bool:
    """Whether its weapon is braced. A modifier that is only labelled so is no brace."""
    braces = (each for each in strike.attacker.effects if each.name == BRACED and not each.modifiers)
    return any(each.item in (strike.arm.name, None) for each in braces)


@revisable
def is_a_melee(play: Play, target: Fighter, around: list[Fighter]) -> bool:
    """Whether those round a target make a shot harder. With either side stunned, nobody is in the way."""
    return not (target.has(STUNNED) or all(other.has(STUNNED) for other in around))
