"""The steps of an attack: firing, the test, the hits, the reactions, the damage."""

from collections.abc import Sequence
from functools import partial

from turnlog.engine.rules.d100 import melee, pinning
from turnlog.engine.rules.d100.checks import check
from turnlog.engine.rules.d100.conditions import AIMING, FEINTING, FIRED
from turnlog.engine.rules.d100.events import Hit, Jammed
from turnlog.engine.rules.d100.profile import profile
from turnlog.engine.rules.d100.sheet import Fighter, Play
from turnlog.engine.rules.d100.striking import damage, to_hit
from turnlog.engine.rules.d100.striking.evasion import evade
from turnlog.engine.rules.d100.striking.locations import located, nth_location
from turnlog.engine.rules.d100.striking.strike import Strike, Tally
from turnlog.engine.rules.d100.traits.hooks import Quirk, Wound, has
from turnlog.engine.ruleset import AmmoChanged, Effect, Moment, Term, Throw, replace, succeeded, total

_IN_THE_BODY = 5  # a roll that lands there
Landed = list[tuple[int, Fighter]]


def roll_attack(play: Play, strike: Strike) -> Strike:
    """Spend the aim and the ammunition, and make the test. A gun that fails misses."""
    attacker, close = strike.wielder.fighter, strike.is_melee
    if close:
        melee.engage(play, attacker, strike.targets[0])
    else:
        pinning.note_fire(play, strike.targets)
    if strike.targets and strike.at is None:
        play.space.line_up(attacker, strike.targets[0], shot=not close)
    terms, aimed = to_hit.modifiers(play, strike), bool(attacker.effects) and spend_aim(play, attacker)
    if close and damage.is_at_mercy(play, strike.targets[0]):
        return replace(strike, roll=_IN_THE_BODY, degrees=1, aimed=aimed)
    if close:
        rolled = check(play, attacker, "attack", "ws", terms, ["melee"], again=partial(_tries_again, play, strike))
        return replace(strike, roll=rolled.faces[0], degrees=rolled.result * succeeded(rolled), aimed=aimed)
    shots, fails_from = fire(play, strike), misfires_from(strike)
    rolled = check(play, attacker, "attack", "bs", terms, ["ranged"], fails_from)
    roll, degrees = rolled.faces[0], rolled.result * succeeded(rolled)
    misfired = fails_from is not None and roll >= fails_from
    strike = replace(strike, roll=roll, degrees=degrees, aimed=aimed, shots=shots, misfired=misfired)
    if misfired:
        jam(play, strike)
        for trait in strike.arm.qualities:
            trait.misfire(play, strike)
    return strike


def _tries_again(play: Play, strike: Strike) -> bool:
    return any(trait.tries_again(play, strike) for trait in strike.wielder.traits)


def spend_aim(play: Play, attacker: Fighter) -> bool:
    """Use up an aim, and say whether there was one."""
    if aimed := attacker.has(AIMING):
        play.relieve(attacker, AIMING)
    return aimed


def fire(play: Play, strike: Strike) -> int:
    """Spend the whole rate of fire, or what is left in the clip, and return the shots fired."""
    shooter, arm = strike.arm.keeper(strike.attacker), strike.arm
    if arm.mount:
        play.afflict(shooter, Effect(FIRED, item=arm.name, until=Moment(play.state.round), condition=False))
    left = play[shooter.id].status.ammo.get(arm.name)
    shots = shots_of(strike, left)
    if left is not None:
        play.emit(AmmoChanged(shooter.id, arm.name, left - shots * arm.drain))
    for trait in arm.qualities:
        trait.after_firing(play, strike)
    return shots


def shots_of(strike: Strike, left: int | None) -> int:
    """The shots that it fires with so many rounds left."""
    shots = strike.rate
    for trait in strike.arm.qualities:
        shots = trait.shots(shots)
    return shots if left is None else min(shots, left // strike.arm.drain)


def misfires_from(strike: Strike) -> int | None:
    """The lowest roll on which the gun fails, if it can."""
    if strike.arm.weapon.class_ == "thrown" or strike.arm.has(Quirk.NEVER_FAILS) or strike.wielder.has(Quirk.LEGION):
        return None
    roll = 96 if strike.manner.mode == "single" else 94
    for trait in strike.arm.qualities:
        if not (Quirk.SHODDY in trait.quirks and strike.wielder.has(Quirk.MAKES_IT_WORK)):
            roll = trait.fails_from(roll)
    return roll


def jam(play: Play, strike: Strike) -> None:
    """Jam the weapon, if it is one that jams."""
    if strike.arm.weapon.class_ != "thrown" and not has(strike.traits, Quirk.NEVER_JAMS):
        play.emit(Jammed(strike.arm.keeper(strike.attacker).id, strike.arm.name))


def count_hits(strike: Strike) -> int:
    """No more than the rate of fire and the shots fired. This comes before any dodge."""
    degrees, manner, own = strike.degrees, strike.tallied_as, strike.wielder
    if not degrees:
        return 0
    hits = 1
    if manner.tally is not Tally.ONE:
        late = manner.tally is Tally.EVERY_OTHER or own.options.semi_auto == "book"
        most = max(1, own.bonus("ws")) if manner.flurry else strike.rate
        hits = min(most, degrees if manner.tally is Tally.EACH_DEGREE else 1 + (degrees - late) // 2)
    for trait in strike.traits:
        hits = trait.hits(strike, hits)
    return hits if strike.shots is None else min(hits, strike.shots)


def score(play: Play, strike: Strike, victim: Fighter, hits: int, roller: Fighter) -> Hit:
    """So many hits, as they count on that victim."""
    more = list[Term]()
    for trait in profile(play, victim).traits:
        more += [term for term in trait.hits_taken(strike, hits) if term.value]
        if dice := trait.hit_dice(strike):
            more.append(Term("dice", play.roll(roller, Throw("hits", dice, 5)).result))
    return Hit(strike.attacker.id, victim.id, hits + total(more), (Term("scored", hits), *more) if more else ())


def spend_feint(play: Play, attacker: Fighter) -> list[str | None]:
    """Use up a feint, hit or miss, and return whom it has fooled."""
    fooled = [effect.other for effect in attacker.effects if effect.name == FEINTING]
    if fooled:
        play.relieve(attacker, FEINTING)
    return fooled


def land(play: Play, strike: Strike, victims: Sequence[Fighter]) -> Landed:
    """Let each victim react, and return the hits that are left, numbered."""
    attacker = strike.wielder.fighter
    fooled = spend_feint(play, play[attacker.id]) if attacker.effects else ()
    if not victims:
        return []
    numbers: dict[str, list[int]] = {}
    for number, victim in enumerate(victims):
        numbers.setdefault(victim.id, []).append(number)
    victims = list(victims)
    for own in numbers.values():
        play.emit(hit := score(play, strike, victim := victims[own[0]], len(own), attacker))
        more = hit.hits - len(own)
        own[hit.hits :] = range(len(victims), len(victims) + more)
        victims += [victim] * more
    landed = []
    for id, own in numbers.items():
        landed += own if id in fooled else own[: evade(play, victims[own[0]], len(own), strike)]
    return [(number, victims[number]) for number in sorted(landed)]


def deal(play: Play, strike: Strike, landed: Landed) -> None:
    """Roll damage for each hit that landed, and do what it brings, until its victim is down."""
    attacker = strike.wielder.fighter
    for number, victim in landed:
        if not play[victim.id].down:
            first, location = number == 0, nth_location(strike.location or located(strike.roll), number)
            blow = damage.roll_damage(play, strike, attacker, first=first, floor=strike.degrees * first)
            own = profile(play, victim)
            location = damage.place_on(own, location, None if strike.location else strike.roll)
            taken = damage.suffer(play, victim, blow, location)
            for trait in strike.traits if not own.has(Quirk.BULKY) else ():
                if not (victim := play[victim.id]).down:
                    trait.after_hit(play, strike, Wound(victim, location, taken, attacker))
