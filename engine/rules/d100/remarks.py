"""What no event tells: an empty zone, a reload half done, a move cut short, and why no reaction was offered."""

from collections.abc import Iterator
from itertools import takewhile

from turnlog.engine.rules.d100 import arms, conditions, fate
from turnlog.engine.rules.d100.actions.handling import Reload, reload_time
from turnlog.engine.rules.d100.actions.zones import SuppressingFire, zone_of
from turnlog.engine.rules.d100.events import Hit
from turnlog.engine.rules.d100.pinning import PINNING
from turnlog.engine.rules.d100.profile import profile
from turnlog.engine.rules.d100.sheet import Play, Status, Watch
from turnlog.engine.rules.d100.traits.hooks import Quirk
from turnlog.engine.ruleset import (
    HELPLESS,
    UNCONSCIOUS,
    Acted,
    Adjusted,
    Audience,
    Damaged,
    Declined,
    EffectEnded,
    EffectStarted,
    Event,
    Hindsight,
    Moved,
    Reacted,
    Remark,
    Rolled,
    succeeded,
)

_STOPPING = (conditions.PINNED, conditions.STUNNED, conditions.SNARED, conditions.PRONE)
_HELPLESS = (conditions.STUNNED, conditions.SURPRISED, conditions.GRAPPLED, conditions.GRAPPLING, conditions.ALL_OUT)


def remarks(past: Hindsight) -> Iterator[Remark]:
    """The remarks on one event."""
    event = past.event
    if isinstance(event, Acted) and isinstance(event.action, SuppressingFire):
        yield from _empty_zone(past.play, event, event.action)
    elif isinstance(event, Hit):
        yield from _no_reaction(past, event.target)
    elif isinstance(event, Damaged):
        yield from _no_way_out(past, event.actor)
    elif isinstance(event, Adjusted):
        yield from _half_loaded(past, event)
    elif isinstance(event, EffectStarted) or (isinstance(event, Rolled) and event.purpose == PINNING):
        yield from _stopped(past, event)


def _empty_zone(play: Play, acted: Acted, fire: SuppressingFire) -> Iterator[Remark]:
    """The unseen do not count, or silence would give them away. Among walls, no other side has the same in sight."""
    if fire.toward and (weapon := acted.using or fire.weapon):
        watch = Watch(weapon=weapon, mode=fire.mode, toward=fire.toward)
        zone = zone_of(profile(play, play[acted.actor]), watch, suppressing=True)
        if not any(play.space.knows(zone.shooter, foe) for foe in zone.foes(play)):
            yield Remark("empty_zone", acted.actor, seen_by=Audience.SIDE if play.space.matters else Audience.EVERYBODY)


def _half_loaded(past: Hindsight, event: Adjusted) -> Iterator[Remark]:
    acted = _action(past)
    if acted and isinstance(acted.action, Reload) and isinstance(event.status, Status):
        own = profile(past.play, past.play[acted.actor])
        for name, done in event.status.reloading.items():
            if done > past.play[event.actor].status.reloading.get(name, 0):
                needed = reload_time(own, arms.carried(own, name))
                yield Remark("half_loaded", acted.actor, {"done": done, "needed": needed}, seen_by=Audience.SIDE)


def _stopped(past: Hindsight, event: EffectStarted | Rolled) -> Iterator[Remark]:
    """A mover meets an overwatch or a free attack, and this is the first thing since that holds them back."""
    acted = _action(past)
    if not acted or acted.actor != event.actor:
        return
    since = list(takewhile(lambda each: not _is_waylaying(each), past.earlier()))
    if any(
        isinstance(each, Acted) or each.tag == "turn_ended" or _is_past_the_stop(each, acted.actor) for each in since
    ):
        return
    if isinstance(event, Rolled):  # pinned again, which starts no effect
        mover = past.play[acted.actor]
        stops = not succeeded(event) and mover.has(conditions.PINNED) and not mover.status.fate
    else:
        stops = _holds_back(event, acted.actor)
    if stops and not any(_holds_back(each, acted.actor) for each in since):
        yield Remark("move_stopped", acted.actor)


def _is_waylaying(event: Event) -> bool:
    return isinstance(event, Reacted) and event.purpose in ("overwatch", "free_attack")


def _is_past_the_stop(event: Event, mover: str) -> bool:
    if isinstance(event, Moved):
        return event.actor == mover and event.metres > 0
    if isinstance(event, EffectStarted):  # this comes once the stop is settled
        return event.actor == mover and event.effect.name == conditions.STOOD_STILL
    return isinstance(event, Rolled) and event.actor == mover and event.purpose in ("attack", "recover")


def _holds_back(event: Event, mover: str) -> bool:
    return isinstance(event, EffectStarted) and event.actor == mover and event.effect.name in _STOPPING


def _no_reaction(past: Hindsight, id: str) -> Iterator[Remark]:
    play = past.play
    own = profile(play, play[id])
    defender, seen_by = own.fighter, Audience.EVERYBODY
    acted, ended = _action(past), (each.effect for each in past.earlier() if isinstance(each, EffectEnded))
    if defender.down or defender.body:
        return
    common = (each for each in (HELPLESS, UNCONSCIOUS) if play.rules.is_under(defender, each))
    if name := next(filter(defender.has, _HELPLESS), "") or next(common, ""):
        why = "condition"
    elif acted and _is_a_swarming(play, acted):
        why = "swamped"
    elif acted and fate.is_promised(play[acted.actor], conditions.UNERRING):
        why = "unerring"
    elif play.rules.has_ambushes and any(map(_is_an_ambush, past.earlier())):
        why = "ambush"
    elif any((effect.name, effect.other) == (conditions.FEINTING, id) for effect in ended):
        why = "feint"
    elif play.in_own_turn(defender) and not (acted and acted.held):
        why = "own_turn"
    elif not own.can_react or not conditions.reactions_left(defender, own.traits):
        why, seen_by = "spent" if own.can_react else "unable", Audience.SIDE
    else:
        return
    yield Remark("no_reaction", id, {"why": why, "name": name}, seen_by=seen_by, explanation=True)


def _is_a_swarming(play: Play, acted: Acted) -> bool:
    own = profile(play, play[acted.actor])
    return own.has(Quirk.LEGION) and any(arm.name == acted.using and arm.weapon.is_melee for arm in arms.at_hand(own))


def _is_an_ambush(event: Event) -> bool:
    return isinstance(event, Rolled) and any(term.label == "ambush" for term in event.terms)


def _no_way_out(past: Hindsight, id: str) -> Iterator[Remark]:
    """They could have reacted, and were hurt without being asked: a half move would not have left the area."""
    for each in past.earlier():
        if isinstance(each, Hit) and each.target == id:
            if not (past.play[id].down or past.play[id].body) and not any(_no_reaction(past, id)):
                yield Remark(
                    "no_reaction", id, {"why": "area", "name": ""}, seen_by=Audience.SIDE, first=True, explanation=True
                )
            return
        asked = isinstance(each, Reacted | Declined) and each.purpose == "defence" and each.actor == id
        if each.tag == "turn_ended" or asked or (isinstance(each, Damaged) and each.actor == id):
            return


def _action(past: Hindsight) -> Acted | None:
    return next((each for each in past.earlier() if isinstance(each, Acted)), None)
