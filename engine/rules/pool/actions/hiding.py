"""Hiding, and searching for the hidden."""

from collections.abc import Sequence

from attrs import frozen

from turnlog.engine.rules.pool import rolls
from turnlog.engine.rules.pool.actions.movement import arrived
from turnlog.engine.rules.pool.actions.pooled import OnTheMove
from turnlog.engine.rules.pool.events import Searched
from turnlog.engine.rules.pool.sheet import Fighter, Play
from turnlog.engine.ruleset import REACH, Deed, Refused, Rolled, Term, distance, revisable, succeeded, total, wins

_STEALTH, _WATCHFULNESS = ("dexterity", "stealth"), ("perception", "alertness")
_GUILE = ("manipulation", "subterfuge")


@frozen(kw_only=True)
class Hide(OnTheMove):
    """Slip out of sight, against the most watchful foe: at a feature, or where no foe has a bright, clear line."""

    tag = "hide"

    def rolls_on(self, play: Play, fighter: Fighter) -> tuple[str, ...]:
        return _STEALTH

    def check_declared(self, play: Play, fighter: Fighter, earlier: Sequence[Deed]) -> None:
        if earlier:  # they may stand somewhere else by then
            self.check(play, fighter)
        else:
            self.check_ready(play, fighter)

    def check_ready(self, play: Play, fighter: Fighter) -> None:
        self.check(play, fighter)
        at, features = arrived(fighter, self.moving).at, play.state.scene.features
        if play.space.matters and not play.space.is_watched(arrived(fighter, self.moving)):
            return
        features = tuple(each for each in features if play.space.knows_of(fighter, each.at))
        places = [(distance(at, each.at), each.label) for each in features if at and each.at]
        # A move in metres has no direction, so it is taken to lead there.
        if places and (nearest := min(places))[0] > REACH + (self.moving if isinstance(self.moving, int) else 0):
            play.forbid(Refused("nowhere_to_hide", actor=fighter.name, place=nearest[1], metres=nearest[0]))
        if play.space.matters and not places:
            play.forbid(Refused("watched", actor=fighter.name))

    def perform(self, play: Play, actor: Fighter) -> None:
        play.foretell(chance=None)  # it hangs on the watcher's roll too
        rolled = self.roll(play, actor, self.set_off(play, actor), [self.base()])
        # A hidden foe takes no part: who resists would give them away.
        watcher = max(play.foes(actor), key=lambda foe: total(rolls.own_pool(play, foe, _WATCHFULNESS)), default=None)
        margin = rolls.contest(play, rolled, watcher, _WATCHFULNESS) if watcher else rolled.result
        if margin > 0:
            play.conceal(actor)


@frozen(kw_only=True)
class Search(OnTheMove):
    """Look for hidden foes, and secret doors within 2 m. Each foe resists, and those who are beaten are revealed."""

    tag, mental = "search", True

    def rolls_on(self, play: Play, fighter: Fighter) -> tuple[str, ...]:
        return _WATCHFULNESS

    def perform(self, play: Play, actor: Fighter) -> None:
        rolled = self.roll(play, actor, self.set_off(play, actor), [self.base()])
        lurkers = [each for each in play.state.combatants.all() if each.hidden and each.side != actor.side]
        lurkers = [each for each in lurkers if play.space.sees(play[actor.id], each)]
        edges = {each.id: edge_over(play, actor, each) for each in lurkers}
        lurkers = [each for each in lurkers if (edges[each.id] or 0) >= 0]
        resisters = [each for each in lurkers if not (each.down or edges[each.id])]

        def resist(play: Play, lurker: Fighter) -> Rolled:
            if edges[lurker.id] is None:
                return rolls.resist(play, lurker, _STEALTH)
            return rolls.resist(play, lurker, _GUILE, Term("difficulty", 7))

        theirs = dict(zip((each.id for each in resisters), play.together(resisters, resist), strict=True))
        found = [e for e in lurkers if (wins(rolled, theirs[e.id]) > 0 if e.id in theirs else succeeded(rolled))]
        play.emit(Searched(actor.id, len(found)))
        for each in found:
            play.reveal(each)
        if succeeded(rolled):
            play.doors.search(play[actor.id])


@revisable
def edge_over(play: Play, searcher: Fighter, lurker: Fighter) -> int | None:
    """By how many dots their Auspex passes a lurker's Obfuscate; None for one who merely hides."""
    dots = lurker.sheet.dots("obfuscate")
    return searcher.sheet.dots("auspex") - dots if dots and not lurker.down else None
