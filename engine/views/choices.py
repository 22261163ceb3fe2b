"""A sample of the commands open to a combatant. The ruleset suggests, and only what a trial accepts is kept."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from turnlog.engine.deciding.dispatch import require_owner
from turnlog.engine.log.command_json import write_command
from turnlog.engine.model import commands as c
from turnlog.engine.model.state import AnyCombatant
from turnlog.engine.play.action import UseSpecial
from turnlog.engine.play.context import AnyPlay
from turnlog.engine.space.visibility import Viewer
from turnlog.engine.views.trials import Trials
from turnlog.events.errors import Refused, quoted
from turnlog.events.flow import Asked
from turnlog.events.frozen import FrozenDict
from turnlog.events.values import Ask, Deed

_TARGETS = 8


def choices(trials: Trials, actor: str | None) -> list[dict[str, Any]]:
    """Commands, as dicts, that answer the prompts of a combatant or group; with None, the GM's own."""
    journal, prompts = trials.journal, prompts_of(trials, actor)
    play = journal.execution(trials.state, trials.player).play
    ideas = (idea for prompt in prompts for idea in _ideas(play, prompt))

    def is_open(idea: c.Command) -> bool:
        tags = {each.tag for each in getattr(idea, "actions", None) or filter(None, [getattr(idea, "action", None)])}
        later = tags & journal.game.later_actions  # sent by name, it would be read as a special of that name
        return not (later and later & set(play[getattr(idea, "actor", "")].sheet.specials)) and not trials.refusal(idea)

    return [write_command(idea, journal.game) for idea in dict.fromkeys(ideas) if is_open(idea)]


def prompts_of(trials: Trials, actor: str | None) -> list[Asked]:
    """The open prompts of a combatant or group, which a player must own; with None, the GM's own."""
    ids: set[str | None] = {None}
    if actor is not None:
        if not isinstance(actor, str):
            raise Refused("malformed", given=quoted(actor), case="actor")
        viewer = Viewer(trials.node.state, trials.player)
        ids = {member.id for member in viewer.find(actor)}
        if trials.player is not None:
            require_owner(viewer, actor)
    return [prompt for prompt in trials.node.state.waiting if prompt.actor in ids]


def _ideas(play: AnyPlay, prompt: Asked) -> Iterator[c.Command]:
    if prompt.actor is None:
        yield c.Start() if prompt.kind is Ask.START else c.Describe()
        return
    actor, rules = play[prompt.actor], play.rules
    if prompt.kind is Ask.ROLL:
        yield c.Roll(actor.id)
    elif prompt.kind is Ask.REACT:
        for name in prompt.choices:
            with suppress(Refused):  # it has arguments without defaults
                yield c.React(actor.id, rules.codec.load({"action": name}, Deed, name))
        yield c.Decline(actor.id)
    elif prompt.kind is Ask.DECLARE:
        yield from rules.declarations(play, actor)
        yield from (rules.declare(actor.id, (special,)) for special in _specials(play, actor))
        yield rules.declare(actor.id, ())
    else:
        yield from _actions(play, actor)


def _actions(play: AnyPlay, actor: AnyCombatant) -> Iterator[c.Command]:
    if actor.plan:
        yield c.Act(actor.id)
        if declared := getattr(actor.plan[0].action, "target", None):
            for foe in play.foes(actor)[:_TARGETS]:
                if foe.id != declared:
                    yield c.Act(actor.id, changes=FrozenDict(target=foe.id))
    for action in (*play.rules.offers(play, actor), *_specials(play, actor)):
        yield c.Act(actor.id, action)
    yield from (c.Delay(actor.id), c.EndTurn(actor.id))


def _specials(play: AnyPlay, actor: AnyCombatant) -> Iterator[UseSpecial]:
    for name, special in actor.sheet.specials.items():
        if special.attack or special.damage or (special.test and special.heal is None):
            yield from (UseSpecial(name, targets=(foe.id,)) for foe in play.foes(actor)[:_TARGETS])
            continue
        yield UseSpecial(name)
        if special.test:  # care for others takes a test, as first aid does
            allies = [each for each in play.state.combatants.all() if each.side == actor.side and not each.hidden]
            hurt = [each for each in allies if each.status.damage and each.id != actor.id]
            yield from (UseSpecial(name, targets=(ally.id,)) for ally in hurt[:_TARGETS])
