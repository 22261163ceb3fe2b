"""Who is engaged with whom, and what a change of place undoes."""

from turnlog.engine.rules.d100.conditions import BRACED, ENGAGED, GRAPPLED, GRAPPLING, PINNED
from turnlog.engine.rules.d100.sheet import Fighter, Play
from turnlog.engine.ruleset import REACH, Effect, Refused, Spot, Trail, Way, revisable

FLIGHT = Effect("aloft", item="flight")


def side_of(play: Play, fighter: Fighter) -> str:
    """The side that they fight for, which is their controller's."""
    return ((play.controller(fighter) if fighter.effects else None) or fighter).side


def is_aloft(fighter: Fighter) -> bool:
    """Whether they have taken off."""
    return bool(fighter.effects) and FLIGHT in fighter.effects


def land(play: Play, fighter: Fighter) -> None:
    """Bring them to the ground, if they are in the air."""
    if is_aloft(play[fighter.id]):
        play.relieve(fighter, FLIGHT.name)
        untie(play, fighter, ENGAGED)


def engaged_with(play: Play, fighter: Fighter) -> list[Fighter]:
    """The foes within reach; without positions, those met in melee. The hidden, the down and bystanders are none."""
    if fighter.is_inert:
        return []
    everybody = play.state.combatants
    near = [everybody[e.other] for e in fighter.effects if e.name == ENGAGED and e.other and e.other in everybody]
    if fighter.at is not None:
        x, y = fighter.at
        near = [other for other in near if other.at is None]
        # A diagonal neighbour is 1.4 m away, which rounds to 1.
        is_big = fighter.body or fighter.aboard
        near += [
            c
            for c in everybody.all()
            if (at := c.at)
            and c is not fighter
            and (
                _can_reach(play, fighter, c)
                if is_big or c.body or c.aboard
                else -2 < at[0] - x < 2 and -2 < at[1] - y < 2
            )
        ]
    side = side_of(play, fighter)
    if not (foes := [other for other in near if side_of(play, other) != side and not other.hidden and not other.down]):
        return foes
    aloft = is_aloft(fighter)
    foes = [foe for foe in foes if is_aloft(foe) == aloft and not (foe.is_bystander or fighter.is_bystander)]
    return [foe for foe in foes if play.space.is_clear(fighter.at, foe.at)] if play.state.ground.matters else foes


def _can_reach(play: Play, one: Fighter, other: Fighter) -> bool:
    """Edge to edge. A vehicle engages nobody, and a closed one keeps its riders out of a melee."""
    if other.is_inert or shut_in(play, one, other) or shut_in(play, other, one):
        return False
    return (play.metres(one, other) or 0) <= REACH


def shut_in(play: Play, rider: Fighter, other: Fighter) -> Refused | None:
    """The refusal of a blow from inside a closed vehicle at somebody outside it."""
    if rider.aboard and rider.aboard not in (other.aboard, other.id) and play.space.is_enclosed(rider):
        return Refused("enclosed", target=rider.name, name=play[rider.aboard].name)
    return None


def is_engaged(play: Play, fighter: Fighter, target: Fighter | None, metres: int | None) -> bool:
    """Whether any foe is within reach, counting a target who is only said to be."""
    around = engaged_with(play, fighter)
    if target and fighter.at and target.at:  # a watcher's target is further along than the state has them
        around = [other for other in around if other.id != target.id]
    if around or target is None or metres is None or metres > REACH:
        return bool(around)
    if target.is_bystander or target.is_inert or shut_in(play, fighter, target):
        return False
    return target.side != fighter.side and is_aloft(target) == is_aloft(fighter)


def in_reach(play: Play, actor: Fighter, id: str, claimed: int | None) -> Fighter:
    """The target of something done hand to hand."""
    target = play.target(actor, id)
    check_a_person(target)
    if refusal := shut_in(play, actor, target) or out_of_reach(actor, target, play.metres(actor, target, claimed)):
        play.forbid(refusal)
    return target


def check_a_person(target: Fighter) -> None:
    """Refuse to wrestle, fool or stun a horde or a vehicle."""
    if target.body:
        raise Refused("bad_target", case="bulky", target=target.name)


def out_of_reach(actor: Fighter, target: Fighter, metres: int | None) -> Refused | None:
    """The refusal of a target who is too far for melee."""
    if is_aloft(actor) != is_aloft(target):
        return Refused("aloft", actor=actor.name, target=target.name)
    if metres is None or metres <= REACH:
        return None
    return Refused("out_of_reach", actor=actor.name, target=target.name, metres=metres)


def engage(play: Play, a: Fighter, b: Fighter) -> None:
    """Remember a melee that positions cannot show."""
    if (a.at is None or b.at is None) and a.side != b.side and not (a.is_bystander or b.is_bystander or b.is_inert):
        play.afflict(a, Effect(ENGAGED, other=b.id))
        play.afflict(b, Effect(ENGAGED, other=a.id))
        unpin_the_engaged(play)


@revisable
def unpin_the_engaged(play: Play) -> None:
    """Whoever has a foe within reach has other worries than gunfire."""
    for each in play.state.combatants.all():
        if each.effects and each.has(PINNED) and engaged_with(play, each):
            play.relieve(each, PINNED)


def mend_engagements(play: Play, before: Fighter) -> None:
    """After a ruling, forget a melee of which one end is gone, or which positions now settle."""
    for effect in before.effects:
        if effect.name == ENGAGED and effect.other:
            fighter, other = play[before.id], play[effect.other]
            if effect not in fighter.effects or (fighter.at and other.at):
                play.relieve(fighter, ENGAGED, other=other.id)
                play.relieve(other, ENGAGED, other=fighter.id)


def untie(play: Play, fighter: Fighter, *names: str) -> None:
    """End the effects of those names that tie them to others, at both ends."""
    for effect in play[fighter.id].effects:
        if effect.name in names and effect.other:
            play.relieve(fighter, effect.name, other=effect.other)
            for name in names if effect.other in play.state.combatants else ():
                play.relieve(play[effect.other], name, other=fighter.id)


def release(play: Play, fighter: Fighter) -> None:
    """End any hold that they are in."""
    untie(play, fighter, GRAPPLING, GRAPPLED)


def shove(play: Play, victim: Fighter, to: Spot | None, metres: int) -> None:
    """Push somebody straight toward a place, as far as the walls allow."""
    here = play[victim.id].at
    if play.space.matters and here and to:
        relocate(play, victim, play.space.trail(Way((here, to), metres)), metres)
    else:
        relocate(play, victim, to, metres)


def relocate(play: Play, mover: Fighter, to: Spot | Trail | None, metres: int, cover: int = 0) -> None:
    """Put somebody in another place, which ends their bracing and any melee without positions."""
    if isinstance(to, Trail):
        play.walk(mover, to, metres, cover)
    else:
        play.move(mover, to, metres, cover)
    if metres:
        play.relieve(mover, BRACED)
        untie(play, mover, ENGAGED)
        unpin_the_engaged(play)
