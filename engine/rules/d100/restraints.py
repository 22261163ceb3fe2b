"""What a snare, a hold, lying prone or being pinned forbids."""

from turnlog.engine.rules.d100 import melee
from turnlog.engine.rules.d100.actions.armed import Attack
from turnlog.engine.rules.d100.actions.charge import Charge
from turnlog.engine.rules.d100.actions.concentration import DefensiveStance
from turnlog.engine.rules.d100.actions.doors import OpenDoor
from turnlog.engine.rules.d100.actions.driving import Alight, AtTheWheel, Board
from turnlog.engine.rules.d100.actions.fated import SpendFate
from turnlog.engine.rules.d100.actions.grappling import Grapple, hold_of
from turnlog.engine.rules.d100.actions.hiding import Hide
from turnlog.engine.rules.d100.actions.jump import Jump
from turnlog.engine.rules.d100.actions.movement import Disengage, Going, Move, Run, TacticalAdvance
from turnlog.engine.rules.d100.actions.posture import DropProne, Stand
from turnlog.engine.rules.d100.actions.powers import FocusPower
from turnlog.engine.rules.d100.actions.struggles import Escape
from turnlog.engine.rules.d100.actions.wings import Burrow, Fly
from turnlog.engine.rules.d100.conditions import PINNED, PRONE, STOOD_STILL
from turnlog.engine.rules.d100.economy import FULL, time_left
from turnlog.engine.rules.d100.profile import Profile
from turnlog.engine.rules.d100.sheet import Fighter, Play
from turnlog.engine.rules.d100.traits.hooks import Quirk
from turnlog.engine.ruleset import FLEEING, HELD, Action, Effect, Refused, distance, revisable


def check_unrestrained(play: Play, own: Profile, action: Action | None) -> None:
    """Refuse an action, or with None a delay, that the actor's state rules out."""
    actor = own.fighter
    if isinstance(action, SpendFate):
        return
    if play.rules.is_under(actor, HELD) and isinstance(action, Going | Charge | Jump | Fly | Board | Alight):
        raise Refused("held", actor=actor.name)
    if own.has(Quirk.LAME) and isinstance(action, Charge | Run | Jump):
        raise Refused("useless_limb", case="leg", actor=actor.name)
    if own.has(Quirk.RAGING):
        check_frenzied(play, actor, action)
    if play.rules.is_under(actor, FLEEING) and not play.rules.is_under(actor, HELD):
        _check_flight(play, own, action)
    if own.has(Quirk.BOUND):
        if not isinstance(action, Escape):
            raise Refused("snared", actor=actor.name)
    elif hold := hold_of(actor):
        if not isinstance(action, Grapple):
            raise Refused("in_a_hold", actor=actor.name, state=hold.name)
    elif actor.has(PINNED) and not (actor.aboard or play.rules.is_under(actor, FLEEING)):
        check_pinned(play, own, action)
    if actor.has(PRONE):
        check_crawling(own, action)


def check_not_barred(own: Profile, action: Action) -> None:
    """Refuse what a horde or a rider can never do."""
    if own.is_barred_from(type(action)):
        actor = own.fighter
        raise (
            Refused("aboard", actor=actor.name)
            if actor.aboard
            else Refused("barred", actor=actor.name, action=action.tag)
        )


def _check_flight(play: Play, own: Profile, action: Action | None) -> None:
    """The fleeing get up and go away from what they fear, or if they are cornered defend themselves."""
    actor, source = own.fighter, play.dreaded(own.fighter)
    if isinstance(action, Going | AtTheWheel) and not action.attack:
        to = getattr(action, "to", None)
        if not (source and actor.at and to) or distance(to, source) > distance(actor.at, source):
            if isinstance(action, Going):
                _check_top_speed(play, own, action)
            return
    elif isinstance(action, Stand | DefensiveStance | Escape | Grapple | OpenDoor | Fly | Board | Alight) or (
        own.has(Quirk.WITHDRAWS) and isinstance(action, Attack) and not action.arm(play, own).weapon.is_melee
    ):
        return
    play.forbid(Refused("fleeing", actor=actor.name, case="away"))


def can_bolt(play: Play, own: Profile) -> bool:
    """Whether somebody who flees is able to run, and so must."""
    actor = own.fighter
    is_hindered = actor.has(PRONE) or own.has(Quirk.LAME) or own.has(Quirk.WITHDRAWS)
    return not is_hindered and own.pace > 0 and time_left(actor) >= FULL and not play.holding


def _check_top_speed(play: Play, own: Profile, going: Going) -> None:
    """A run, to within a half move of its length. Walls may cut it short, and a melee may be left with care."""
    is_careful = isinstance(going, Disengage) and melee.engaged_with(play, own.fighter)
    if is_careful or isinstance(going, Burrow) or not can_bolt(play, own):
        return
    least = 1 if play.space.matters else Run.pace * own.pace - max(2, own.pace)
    if not isinstance(going, Run) or going.route(own).metres < least:
        play.forbid(Refused("fleeing", actor=own.fighter.name, case="slowly", metres=least))


@revisable
def check_frenzied(play: Play, actor: Fighter, action: Action | None) -> None:
    """The frenzied use no power, and do not hide, stand off, or end a move further from the foes in sight."""
    retreats = isinstance(action, FocusPower | Disengage | DefensiveStance | Hide)
    if isinstance(action, Going | Jump) and actor.at and action.to:
        foes = [foe.at for foe in play.foes(actor) if foe.at and play.space.sees(actor, foe)]
        now, then = (min((distance(spot, foe) for foe in foes), default=0) for spot in (actor.at, action.to))
        retreats = retreats or then > now
    if retreats:
        play.forbid(Refused("frenzied", actor=actor.name))


@revisable
def check_crawling(own: Profile, action: Action | None) -> None:
    """Refuse what cannot be done lying down."""
    if isinstance(action, Charge | Run | Jump | TacticalAdvance | Fly):
        raise Refused("prone", case="crawls", actor=own.fighter.name)


@revisable
def check_pinned(play: Play, own: Profile, action: Action | None) -> None:
    """In cover the pinned stay put. In the open they make for cover, flee or drop."""
    actor = own.fighter
    if play.space.shelter(actor):
        if isinstance(action, Going):
            raise Refused("pinned", case="in_cover", actor=actor.name)
    elif isinstance(action, Move) and not action.cover:
        if not _scrambles(play, own, action):
            raise Refused("pinned", case="wrong_way", actor=actor.name)
    elif not (isinstance(action, DropProne) or (isinstance(action, Move) and action.cover)):
        raise Refused("pinned", case="in_the_open", actor=actor.name)


def _scrambles(play: Play, own: Profile, move: Move) -> bool:
    """Whether it goes toward cover that is out of reach, or, where the scene has none, away from the shooter."""
    here, there = own.fighter.at, move.to
    if here is None or there is None or here == there:
        return here is None and move.route(own).metres > 0
    if play.space.shelter(own.fighter, there):
        return True
    if covers := [each.at for each in play.state.scene.features if each.cover]:
        return any(at is None or max(own.pace, distance(there, at)) < distance(here, at) for at in covers)
    shooter = pinned_by(play, own.fighter)
    return shooter is None or shooter.at is None or distance(there, shooter.at) > distance(here, shooter.at)


def pinned_by(play: Play, fighter: Fighter) -> Fighter | None:
    """Whoever pinned them last and is still to be seen; or else the nearest foe."""
    foes = {foe.id: foe for foe in sorted(play.foes(fighter), key=lambda foe: play.metres(fighter, foe) or 0)}
    shooters = [foes[each.other] for each in fighter.effects if each.name == PINNED and each.other in foes]
    return shooters[-1] if shooters else next(iter(foes.values()), None)


@revisable
def hit_the_dirt(play: Play, own: Profile) -> None:
    """The pinned who end their turn in the open without having moved drop prone."""
    actor = own.fighter
    if actor.has(PINNED) and not (play.space.shelter(actor) or actor.down or actor.aboard):
        went = any(isinstance(acted.action, Going | Charge | Jump) for acted in actor.taken)
        if not went or actor.has(STOOD_STILL):
            play.afflict(actor, Effect(PRONE))
