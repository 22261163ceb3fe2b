"""Holds."""

from typing import Literal

from attrs import field, frozen

from turnlog.engine.rules.d100 import melee
from turnlog.engine.rules.d100.checks import opposed
from turnlog.engine.rules.d100.conditions import GRAPPLED, GRAPPLING, PRONE, in_a_hold
from turnlog.engine.rules.d100.economy import FREE, FULL, TurnAction, Type
from turnlog.engine.rules.d100.profile import Profile, profile
from turnlog.engine.rules.d100.sheet import Fighter, Play
from turnlog.engine.rules.d100.striking import damage
from turnlog.engine.ruleset import REACH, Effect, Refused, Way, Who, along, distance, revisable

HoldMove = Literal["damage", "throw", "push", "release", "break", "control"]
MOVES: dict[str, tuple[HoldMove, ...]] = {
    GRAPPLING: ("damage", "throw", "push", "release"),
    GRAPPLED: ("break", "control"),
}


def check_free(target: Fighter) -> None:
    """Refuse to grab somebody who is already in a hold."""
    if in_a_hold(target):
        raise Refused("already_held", case="grab", target=target.name)


def take_hold(play: Play, holder: Fighter, held: Fighter) -> None:
    """Begin a hold."""
    play.afflict(holder, Effect(GRAPPLING, other=held.id))
    play.afflict(held, Effect(GRAPPLED, other=holder.id))


def hold_of(fighter: Fighter) -> Effect | None:
    """Their end of a hold."""
    return next((effect for effect in fighter.effects if effect.name in MOVES and effect.other), None)


def mend_hold(play: Play, before: Fighter) -> None:
    """After a ruling, end a hold of which one end is gone or out of reach."""
    if (hold := hold_of(before)) and hold.other:
        fighter, other = play[before.id], play[hold.other]
        if hold_of(fighter) is None or (play.metres(fighter, other) or 0) > REACH:
            melee.release(play, other)


@frozen(kw_only=True)
class Grapple(TurnAction):
    """Opposed Strength in a hold: `damage`, `throw` or `push`; if held, `break` or `control`. `release` is free."""

    tag, takes, types, attack = "grapple", FULL, Type.ATTACK, True
    move: HoldMove = field(kw_only=False)
    target: Who | None = None

    def halves(self, own: Profile) -> int:
        return cost_of_release(own) if self.move == "release" else FULL

    def types_for(self, actor: Fighter) -> Type:
        return Type.NONE if self.move == "release" else self.types

    def perform(self, play: Play, actor: Fighter) -> None:
        hold = hold_of(actor)
        if hold is None or hold.other is None or self.target not in (None, hold.other):
            raise Refused("no_hold", actor=actor.name)
        if self.move not in MOVES[hold.name]:
            moves = ", ".join(MOVES[hold.name])
            raise Refused("no_hold", case="wrong_end", actor=actor.name, state=hold.name, moves=moves)
        other = play[hold.other]
        degrees = 1 if self.move == "release" else opposed(play, actor, other, Grapple, "s")
        if degrees <= 0:
            return
        if self.move == "damage":
            damage.pummel(play, actor, other)
            damage.tire(play, other)
        elif self.move == "throw":
            play.afflict(other, Effect(PRONE))
        elif self.move == "push":
            _push(play, actor, other, min(degrees, profile(play, actor).pace))
        else:
            melee.release(play, actor)
            if self.move == "control":
                take_hold(play, actor, other)


def _push(play: Play, holder: Fighter, held: Fighter, metres: int) -> None:
    """Both move, for the hold goes on."""
    theirs = ours = None
    if holder.at and held.at:
        theirs = along(held.at, holder.at, -metres)
        if play.space.matters:
            theirs = play.space.trail(Way((held.at, theirs), metres)).spots[-1]
            metres = distance(held.at, theirs)
        ours = holder.at[0] + theirs[0] - held.at[0], holder.at[1] + theirs[1] - held.at[1]
    melee.shove(play, held, theirs, metres)
    melee.shove(play, holder, ours, metres)
    melee.engage(play, holder, held)


@revisable
def cost_of_release(own: Profile) -> int:
    """Letting go takes no time."""
    return FREE
