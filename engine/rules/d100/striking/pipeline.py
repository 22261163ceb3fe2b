"""A whole attack, whatever it is made with. Actions, reactions, zones and powers all come through here."""

from collections.abc import Sequence
from contextlib import AbstractContextManager
from itertools import cycle, islice

from turnlog.engine.rules.d100 import arms
from turnlog.engine.rules.d100.arms import Need
from turnlog.engine.rules.d100.profile import profile
from turnlog.engine.rules.d100.sheet import Fighter, Play
from turnlog.engine.rules.d100.striking import areas, steps
from turnlog.engine.rules.d100.striking.strike import Strike
from turnlog.engine.rules.d100.traits.hooks import Quirk
from turnlog.engine.ruleset import Refused, replace


def attacking(play: Play, strike: Strike) -> AbstractContextManager[None]:
    """A `with` block in which each wound is a hit of that attack, for the table's own rules."""
    return play.attacking(strike.attacker, strike.arm.weapon.qualities, strike.targets[0] if strike.targets else None)


def volley(play: Play, strike: Strike) -> None:
    """All the attacks that one action makes. Shots that a fallen target leaves over go to the next foe."""
    number = _number_of_attacks(strike)
    others = [foe for trait in strike.wielder.traits for foe in trait.sweeps(play, strike)]
    attack(play, strike)
    for foe in [*others, *islice(cycle([*strike.next_up, None]), number - 1)]:
        own = profile(play, play[strike.attacker.id])
        if not play.rules.can_act(own.fighter):
            return
        has_fallen = foe and strike.next_up and play[foe.id].down
        if further := _aimed_anew(play, replace(strike, wielder=own), None if has_fallen else foe):
            attack(play, further)


def shared_out(play: Play, strike: Strike, others: Sequence[Fighter]) -> Strike:
    """A horde's shots, at its target and then at each of the others in turn. Forbids one that it could not make."""
    own, need, shots = strike.wielder, arms.a_gun(strike.manner.mode), _number_of_attacks(strike)
    if len(others) >= shots:
        play.forbid(Refused("too_many_targets", case="shots", actor=own.fighter.name, most=shots))
    for each in others:
        if refusal := arms.fault(play, own, strike.arm, need, each, play.metres(own.fighter, each)):
            play.forbid(refusal)
    return replace(strike, next_up=tuple(others))


def _number_of_attacks(strike: Strike) -> int:
    number = 1
    for trait in strike.wielder.traits:
        number = trait.attacks(strike, number)
    return number


def _aimed_anew(play: Play, strike: Strike, foe: Fighter | None) -> Strike | None:
    own, need = strike.wielder, Need(melee=True, ranged=True, mode=strike.manner.mode)
    if foe is None and (strike.at or not play[strike.targets[0].id].down):
        return replace(strike, targets=tuple(now for each in strike.targets if not (now := play[each.id]).down))
    for each in [play[foe.id]] if foe else play.foes(own.fighter):
        metres = play.metres(own.fighter, each)
        is_open = not each.down and play.space.sees(own.fighter, each)
        if is_open and not arms.fault(play, own, strike.arm, need, each, metres):
            return replace(strike, targets=(each,), metres=metres)
    return None


def attack(play: Play, strike: Strike) -> Strike:
    """Test, and deal the hits round the targets, the first of them first. Returns it with what the test came to."""
    play.accept()
    with attacking(play, strike):
        if strike.arm.qualities and strike.arm.covers_an_area:
            return (areas.spray if strike.arm.has(Quirk.SPRAYS) else areas.lob)(play, strike)
        strike, targets = steps.roll_attack(play, strike), strike.targets
        hits = steps.count_hits(strike)
        deliver(play, strike, (targets * hits)[:hits])
        for trait in strike.wielder.traits:
            trait.after_attack(play, strike)
        return strike


def touch(play: Play, strike: Strike) -> bool:
    """An attack that deals no damage: says whether it landed."""
    play.accept()
    with attacking(play, strike):
        strike = steps.roll_attack(play, strike)
        return bool(steps.land(play, strike, strike.targets if strike.degrees else ()))


def deliver(play: Play, strike: Strike, victims: Sequence[Fighter]) -> None:
    """Finish an attack whose test is made: one hit on each of `victims`, who may be named more than once."""
    with attacking(play, strike):
        if victims and strike.arm.qualities and areas.blast_radius(strike) is not None:
            fooled = steps.spend_feint(play, play[strike.attacker.id])
            for number, victim in enumerate(victims):
                areas.burst(play, strike, victim.at, [victim], fooled, first=number == 0)
        elif landed := steps.land(play, strike, victims):
            steps.deal(play, strike, landed)
