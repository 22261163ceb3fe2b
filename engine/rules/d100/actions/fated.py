"""Spending Fate in one's own turn."""

from typing import Literal

from attrs import field, frozen

from turnlog.engine.rules.d100 import fate
from turnlog.engine.rules.d100.conditions import FATED, FAVOURED, UNERRING
from turnlog.engine.rules.d100.economy import FREE, TurnAction
from turnlog.engine.rules.d100.profile import profile
from turnlog.engine.rules.d100.sheet import Fighter, Play
from turnlog.engine.rules.d100.traits.hooks import Quirk
from turnlog.engine.ruleset import Moment, Refused, Term, Throw

_BOONS = {"plus_ten": FAVOURED, "degree": FATED, "killing_strike": UNERRING}


@frozen(kw_only=True)
class SpendFate(TurnAction):
    """A Fate point `buys` `plus_ten` on the next test, a `degree` on the next one passed, or a `recovery` of 1d5."""

    tag, takes, uses_aim = "spend_fate", FREE, True
    buys: Literal["plus_ten", "degree", "recovery", "killing_strike"] = field(kw_only=False)

    def perform(self, play: Play, actor: Fighter) -> None:
        self._check(play, actor)
        if self.buys != "degree":  # which is paid for once a test is passed
            play.foretell(spends={"fate": 1})
            fate.pay(play, actor)
        if self.buys == "recovery":
            play.heal(actor, [Term("fate", play.roll(actor, Throw("heal", 1, 5)).result)])
        else:
            until = Moment(play.state.round) if self.buys == "killing_strike" else None
            fate.promise(play, actor, _BOONS[self.buys], until)

    def _check(self, play: Play, actor: Fighter) -> None:
        fate.check_left(actor)
        if self.buys == "killing_strike" and not profile(play, actor).has(Quirk.KILLING):
            raise Refused("no_talent", actor=actor.name, action=self.buys)
        if self.buys == "recovery" and not actor.status.damage:
            raise Refused("no_fate", case="unhurt", actor=actor.name)
        if self.buys != "recovery" and fate.is_promised(actor, _BOONS[self.buys]):
            raise Refused("no_fate", case="twice", actor=actor.name)
