"""A sample of the commands open to a combatant: what a plain bot would do, and then the examples of their menu."""

from collections.abc import Iterator, Mapping
from itertools import islice
from typing import Any

from turnlog.engine.log.command_json import write_command
from turnlog.engine.model import commands as c
from turnlog.engine.views.form_search import ANY_TEXT
from turnlog.engine.views.offers import Offer, offers, prompts_of
from turnlog.engine.views.trials import Trials
from turnlog.events.chain import canonical
from turnlog.events.flow import Asked
from turnlog.events.values import Ask

_LIKELIEST = 30


def choices(trials: Trials, actor: str | None) -> list[dict[str, Any]]:
    """Commands, as dicts, that answer the prompts of a combatant or group; with None, the GM's own."""
    game, prompts = trials.journal.game, prompts_of(trials, actor)
    likeliest = islice(_likeliest(trials, prompts[0]), _LIKELIEST) if prompts else ()
    found = [command for each in likeliest if not trials.trial(command := write_command(each, game)).refusal]
    for offer in offers(trials, actor):
        if offer.prompt and offer.tag != c.Auto.tag:
            found += [dict(each) for each in offer.examples if not _is_made_up(offer, each)]
    if prompts and prompts[0].kind is Ask.DECLARE:
        found.append(write_command(game.rules.declare(prompts[0].actor or "", ()), game))
    return list({canonical(each): each for each in found}.values())


def _is_made_up(offer: Offer, example: Mapping[str, Any]) -> bool:
    """Whether it holds a stand-in for free text, such as a skill's name."""
    arguments = example["actions"][0] if "actions" in example else example
    return any(arguments.get(field.name) in (ANY_TEXT, [ANY_TEXT]) for field in offer.fields if field.kind == "text")


def _likeliest(trials: Trials, prompt: Asked) -> Iterator[c.Command]:
    play = trials.journal.execution(trials.state, trials.player)
    if prompt.actor and prompt.kind is Ask.DECLARE:
        yield from play.rules.declarations(play, play[prompt.actor])
    elif prompt.actor and prompt.kind in (Ask.TURN, Ask.HELD) and not (actor := play[prompt.actor]).plan:
        yield from (c.Act(actor.id, action) for action in play.rules.policy(play, actor))
