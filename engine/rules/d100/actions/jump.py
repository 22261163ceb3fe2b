"""The long jump and the high one."""

from typing import Literal

from attrs import frozen

from turnlog.engine.rules.d100.checks import check, skill
from turnlog.engine.rules.d100.economy import FULL, TurnAction, Type
from turnlog.engine.rules.d100.events import Leapt
from turnlog.engine.rules.d100.profile import profile
from turnlog.engine.rules.d100.sheet import Fighter, Play
from turnlog.engine.rules.d100.travel import Route, travel
from turnlog.engine.ruleset import Point, Refused, Way, along, distance, length, succeeded


@frozen(kw_only=True)
class Jump(TurnAction):
    """Strength and Athletics: SB metres `long`, toward `to`, or SB × 20 cm `high`. Half of that on a failure."""

    tag, takes, types = "jump", FULL, Type.MOVEMENT
    direction: Literal["long", "high"] = "long"
    to: Point | None = None

    def perform(self, play: Play, actor: Fighter) -> None:
        strength, long = profile(play, actor).bonus("s"), self.direction == "long"
        if self.to and not long:
            raise Refused("malformed", case="high_jump")
        play.foretell(reach=strength * long)
        if self.to and actor.at and (wanted := distance(actor.at, self.to)) > strength:
            play.forbid(Refused("too_far", case="jump", actor=actor.name, most=strength, metres=wanted))
            strength = wanted
        if self.to and actor.at:
            play.space.straight(actor, self.to)
        made = succeeded(check(play, actor, "jump", "s", [skill(actor, "athletics")], ["athletics"]))
        centimetres = strength * (100 if long else 20) // (1 if made else 2)
        play.emit(Leapt(actor.id, self.direction, centimetres))
        if actor.at and self.to:
            fell_short = distance(actor.at, self.to) * 100 > centimetres
            points = (actor.at, along(actor.at, self.to, centimetres // 100) if fell_short else self.to)
            travel(
                play,
                actor,
                Route(points, length(points), way=Way(points, length(points)) if play.space.matters else None),
            )
        elif long:
            travel(play, actor, Route((), centimetres // 100, self.to))
