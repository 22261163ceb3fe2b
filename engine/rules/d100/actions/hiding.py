"""Hiding, and searching for the hidden."""

from attrs import frozen

from turnlog.engine.rules.d100.checks import check, skill
from turnlog.engine.rules.d100.economy import HALF, TurnAction, Type
from turnlog.engine.rules.d100.sheet import Fighter, Play
from turnlog.engine.ruleset import Refused, Rolled, succeeded, wins


def _stealth(play: Play, lurker: Fighter, purpose: str) -> Rolled:
    return check(play, lurker, purpose, "ag", [skill(lurker, "stealth")], ["stealth"])


def _awareness(play: Play, watcher: Fighter, purpose: str) -> Rolled:
    return check(play, watcher, purpose, "per", [skill(watcher, "awareness")], ["awareness"])


@frozen
class Hide(TurnAction):
    """Stealth against the most watchful foe in view: in cover, or where no foe has a bright, clear line."""

    tag, takes = "hide", HALF

    def perform(self, play: Play, actor: Fighter) -> None:
        if not actor.cover and play.space.is_watched(actor):
            play.forbid(Refused("watched", actor=actor.name))
        foes = [foe for foe in play.foes(actor) if play.space.is_clear(foe.at, actor.at) and play.rules.can_act(foe)]
        watcher = max(foes, key=lambda foe: foe.sheet.per + skill(foe, "awareness").value, default=None)
        if watcher:
            play.foretell(chance=None)  # it hangs on the watcher's roll too
        rolled = _stealth(play, actor, self.tag)
        if succeeded(rolled) and (watcher is None or wins(rolled, _awareness(play, watcher, "resist")) >= 0):
            play.conceal(actor)


@frozen
class Search(TurnAction):
    """Awareness against the Stealth of each hidden foe in view. It also finds concealed doors within 2 m."""

    tag, takes, types = "search", HALF, Type.CONCENTRATION

    def perform(self, play: Play, actor: Fighter) -> None:
        search(play, actor, _awareness(play, actor, self.tag))


def search(play: Play, actor: Fighter, rolled: Rolled) -> None:
    """Find what a test of Awareness finds."""
    if not succeeded(rolled):
        return
    everybody = play.state.combatants.all()
    lurkers = [each for each in everybody if each.hidden and each.side != actor.side and play.space.sees(actor, each)]
    theirs = play.together(lurkers, lambda play, each: _stealth(play, each, "resist"))
    for lurker, resisted in zip(lurkers, theirs, strict=True):
        if wins(rolled, resisted) > 0:
            play.reveal(lurker)
    play.doors.search(actor)
