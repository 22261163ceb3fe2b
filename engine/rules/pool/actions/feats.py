"""Feats: plain, resisted, extended, and both at once, which is a chase."""

from typing import Annotated

from attrs import field, frozen

from turnlog.engine.rules.pool import rolls
from turnlog.engine.rules.pool.actions.pooled import OnTheMove
from turnlog.engine.rules.pool.events import Progressed
from turnlog.engine.rules.pool.sheet import Difficulty, Fighter, Play
from turnlog.engine.rules.pool.traits import check_spelling
from turnlog.engine.ruleset import BOTCH, Name, Range, Refused, Text, TraitName, Who

Traits = Annotated[tuple[TraitName, ...], Range(1, 4)]
_MOST_FEATS = 100


@frozen
class Against:
    """Who resists a feat, and with what."""

    actor: Who
    traits: Traits


@frozen(kw_only=True)
class Feat(OnTheMove):
    """Try anything else. `against` makes it resisted; `goal` and `name` extend it over rounds."""

    tag, mental = "feat", True
    traits: Traits = field(kw_only=False)
    difficulty: Difficulty = 6
    text: Text = ""
    against: Against | None = None
    goal: Annotated[int, Range(1, 10_000)] | None = None
    name: Name | None = None

    def rolls_on(self, play: Play, fighter: Fighter) -> tuple[str, ...]:
        return self.traits

    def check(self, play: Play, fighter: Fighter) -> None:
        super().check(play, fighter)
        check_spelling(play, fighter, (*self.traits, *(self.against.traits if self.against else ())))
        if (self.goal is None) != (self.name is None):
            raise Refused("malformed", case="feat")
        if self.name and self.name not in fighter.status.progress and len(fighter.status.progress) >= _MOST_FEATS:
            raise Refused("limit", actor=fighter.name, most=_MOST_FEATS, case="feats")
        if self.against:
            play.target(fighter, self.against.actor)

    def perform(self, play: Play, actor: Fighter) -> None:
        if self.against:
            play.foretell(chance=None)  # it hangs on the rival's roll too
        rolled = self.roll(play, actor, self.set_off(play, actor), [self.base()])
        margin, rival = rolled.result, None
        if self.against:
            rival = play[self.against.actor]
            margin = rolls.contest(play, rolled, rival, self.against.traits, self.base())
        if self.name and self.goal:
            before = 0 if rolled.outcome == BOTCH else actor.status.progress.get(self.name, 0)
            counts = [(actor, before + max(0, margin))]
            if rival:
                counts.append((rival, rival.status.progress.get(self.name, 0) + max(0, -margin)))
            over = any(count >= self.goal for _, count in counts)
            for runner, count in counts:
                won = count >= self.goal
                play.emit(Progressed(runner.id, self.name, 0 if over and not won else count, self.goal, won))
