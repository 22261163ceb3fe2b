"""Attacks that catch everybody in a place: blasts, sprays and smoke.

The unseen are caught like anybody, but nothing that others can see may tell of it: no hit is called on them, and
whatever the attacker would roll for their sake alone, they roll.
"""

from collections.abc import Mapping, Sequence
from functools import partial

from attrs import evolve

from turnlog.engine.rules.d100 import pinning
from turnlog.engine.rules.d100.checks import chance_of_failing, fails
from turnlog.engine.rules.d100.events import Strayed
from turnlog.engine.rules.d100.profile import profile
from turnlog.engine.rules.d100.sheet import Fighter, Play
from turnlog.engine.rules.d100.striking import damage, steps
from turnlog.engine.rules.d100.striking.evasion import evade
from turnlog.engine.rules.d100.striking.strike import Strike
from turnlog.engine.rules.d100.traits.hooks import Quirk, Trait, Wound
from turnlog.engine.ruleset import Circle, CloudRaised, Cone, Spot, Throw, along, distance, formula

_POINTS = ((1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1))
_SPRAY_DEGREES, _SPRAY_JAMS_ON = 30, 9
CLOUD_ROUNDS = 10


def blast_radius(strike: Strike) -> int | None:
    """How far round each hit bursts, if it does."""
    metres = None
    for trait in strike.arm.qualities if not strike.is_melee else ():
        metres = trait.radius(strike, metres)
    return metres


def _cloud_radius(strike: Strike) -> int | None:
    return next((metres for trait in strike.arm.qualities if (metres := trait.cloud()) is not None), None)


def caught_in(play: Play, shape: Circle | Cone | None, named: Sequence[Fighter]) -> list[Fighter]:
    """Whoever stands in it, and those of the `named` whose place cannot tell."""
    placed = [each for each in play.state.combatants.all() if shape and play.space.catches(shape, each)]
    placed = [each for each in placed if shape and not play.space.is_parted(shape.at, each.at)]
    unplaced = [play[each.id] for each in named if shape is None or each.at is None]
    return [each for each in (*unplaced, *placed) if not each.down]


def foretell(play: Play, shape: Circle | Cone | None, caught: Sequence[Fighter]) -> None:
    """Tell a preview the area, and who is in it."""
    play.foretell(caught=[each.id for each in caught], **({"area": shape.drawn()} if shape else {}))


def aimed_at(play: Play, strike: Strike) -> tuple[Circle | Cone | None, list[Fighter]]:
    """The area of an attack that lands where it is aimed, if the map can show it, and who is in it."""
    here, target = strike.attacker.at, strike.targets[:1] if strike.at is None else ()
    spot = strike.at or target[0].at
    shape: Circle | Cone | None = None
    if strike.arm.has(Quirk.SPRAYS):
        reach = strike.arm.range and strike.arm.range + play.space.radius(strike.attacker)
        shape = Cone(here, spot, _SPRAY_DEGREES, reach) if here and spot else None
    elif spot:
        radius = blast_radius(strike)
        shape = Circle(spot, _cloud_radius(strike) or 0 if radius is None else radius)
    caught = caught_in(play, shape, strike.targets)
    if isinstance(shape, Cone) and (strike.attacker.body or strike.attacker.aboard):  # it starts at their edge
        source = strike.attacker.aboard or strike.attacker.id
        caught = [each for each in caught if source not in (each.id, each.aboard)]
    return shape, list({each.id: each for each in (*target, *caught)}.values())


def _warn_of_friends(play: Play, attacker: Fighter, caught: Sequence[Fighter]) -> None:
    if friends := [each.name for each in caught if each.side == attacker.side]:
        play.warn("friend_caught", friends=", ".join(friends))


def lob(play: Play, strike: Strike) -> Strike:
    """An attack with a blast or smoke. A miss comes down nearby, and bursts there."""
    spot, radius, cloud = strike.at or strike.targets[0].at, blast_radius(strike), _cloud_radius(strike)
    circle, caught = aimed_at(play, strike)
    foretell(play, circle, caught)
    _warn_of_friends(play, strike.attacker, () if radius is None else caught)
    strike = steps.roll_attack(play, strike)
    fooled, hits = steps.spend_feint(play, play[strike.attacker.id]), steps.count_hits(strike)
    if strike.misfired or not (hits or spot):
        return strike
    if spot and not hits:
        spot = _stray(play, strike.attacker, spot)
    if spot and cloud is not None:
        play.emit(CloudRaised(spot, cloud, play.state.round + CLOUD_ROUNDS - 1))
    named = strike.targets if hits else ()
    if radius is not None:
        # The hits of a burst go round its targets. A miss, or a shot at a point, bursts at the spot.
        spots = [each.at for each in named] if named and strike.at is None else [spot]
        for number in range(hits or 1):
            centre = spots[0 if strike.manner.mode == "single" else number % len(spots)]
            burst(play, strike, centre, named, fooled, first=number == 0)
    elif named and strike.at is None and _does_harm(strike):
        steps.deal(play, strike, steps.land(play, strike, [named[0]] * hits))
    return strike


def _does_harm(strike: Strike) -> bool:
    dice, _, plus = formula(strike.arm.weapon.damage)
    return dice > 0 or plus > 0


def _stray(play: Play, attacker: Fighter, spot: Spot) -> Spot:
    metres = play.roll(attacker, Throw("scatter", 1, 5)).result
    x, y = _POINTS[play.roll(attacker, Throw("direction", 1, 8)).result - 1]
    spot = play.space.flight(spot, along(spot, (spot[0] + x, spot[1] + y), metres))
    play.emit(Strayed(attacker.id, spot))
    return spot


def burst(
    play: Play,
    strike: Strike,
    spot: Spot | None,
    named: Sequence[Fighter],
    fooled: Sequence[str | None] = (),
    *,
    first: bool = False,
) -> None:
    """One blast. Each may dodge whom a half move would take out of it; without a place, from its middle."""
    radius = blast_radius(strike) or 0
    caught = caught_in(play, Circle(spot, radius) if spot else None, named)
    hits = _call_hits(play, strike, caught, first=first)

    def escapes(victim: Fighter) -> bool:
        off = (distance(spot, victim.at) if spot and victim.at else 0) - play.space.radius(victim)
        out = not victim.aboard and profile(play, victim).pace + off > radius
        return out and victim.id not in fooled and not evade(play, victim, 1, strike)

    _hurt(play, strike, [victim for victim in caught if not escapes(victim)], hits, first=first, origin=spot)


def spray(play: Play, strike: Strike) -> Strike:
    """An attack that needs no test of the attacker's: all in its cone test Agility, or are hit."""
    attacker = strike.attacker
    cone, caught = aimed_at(play, strike)
    foretell(play, cone, caught)
    _warn_of_friends(play, attacker, caught)
    pinning.note_fire(play, caught)
    steps.spend_aim(play, attacker)
    steps.spend_feint(play, attacker)
    steps.fire(play, strike)
    play.foretell(chance=chance_of_failing)
    failed = play.together(caught, _is_sprayed)
    victims = [each for each, degrees in zip(caught, failed, strict=True) if degrees]
    blow = _hurt(play, strike, victims, _call_hits(play, strike, victims, first=True), first=True)
    if (
        blow
        and _SPRAY_JAMS_ON in blow.faces
        and blow.roller.id == attacker.id
        and not strike.arm.has(Quirk.NEVER_CLOGS)
    ):
        steps.jam(play, strike)
    return strike


def _is_sprayed(play: Play, victim: Fighter) -> bool:
    is_sure = play.rules.is_helpless(victim) or profile(play, victim).has(Quirk.BULKY)
    return is_sure or fails(play, victim, "avoid", "ag") > 0


def _roller(play: Play, strike: Strike, victim: Fighter) -> Fighter:
    return strike.attacker if play.space.knows(strike.attacker, victim) else victim


def _call_hits(play: Play, strike: Strike, victims: Sequence[Fighter], *, first: bool) -> dict[str, int]:
    """Tell the hits on each, and return them."""
    pinning.note_fire(play, victims)
    hits, strike = {}, evolve(strike, follows=not first)
    for victim in victims:
        hit = steps.score(play, strike, victim, 1, _roller(play, strike, victim))
        hits[victim.id] = hit.hits
        if play.space.knows(strike.attacker, victim):
            play.emit(hit)
    return hits


def _hurt(
    play: Play,
    strike: Strike,
    victims: Sequence[Fighter],
    hits: Mapping[str, int],
    *,
    first: bool,
    origin: Spot | None = None,
) -> damage.Blow | None:
    """One roll of damage for all, in the body, and one for each further hit. Its tests are then made together."""
    if not victims:
        return None
    attacker = strike.attacker
    unseen = not any(play.space.knows(attacker, victim) for victim in victims)
    blow, wounds = damage.roll_damage(play, strike, victims[0] if unseen else attacker, first=first), {}
    for victim in victims:
        roller = _roller(play, strike, victim)
        taken = damage.suffer(play, victim, evolve(blow, roller=roller, origin=origin))
        wounds[victim.id] = Wound(victim, "body", taken, roller)
        for _ in range(1, hits[victim.id]):
            if not play[victim.id].down:
                damage.suffer(play, victim, evolve(damage.roll_damage(play, strike, roller), origin=origin))

    def follow_up(trait: Trait, play: Play, victim: Fighter) -> None:
        trait.after_hit(play, strike, wounds[victim.id]._replace(victim=victim))

    feeling = [each for each in victims if not profile(play, each).has(Quirk.BULKY)]
    for trait in strike.arm.qualities:
        play.together([each for each in feeling if not play[each.id].down], partial(follow_up, trait))
    return blow
