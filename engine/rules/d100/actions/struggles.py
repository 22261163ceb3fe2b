"""Getting out of a fire or a snare, and stopping a flow of blood."""

from attrs import frozen

from turnlog.engine.rules.d100 import melee
from turnlog.engine.rules.d100.characteristics import Characteristic
from turnlog.engine.rules.d100.checks import fails, skill
from turnlog.engine.rules.d100.conditions import BLEEDING, BURNING, PRONE, SNARED
from turnlog.engine.rules.d100.economy import FULL, TurnAction
from turnlog.engine.rules.d100.profile import profile
from turnlog.engine.rules.d100.sheet import Fighter, Play
from turnlog.engine.ruleset import Effect, Refused, Term, Who, total


@frozen
class Extinguish(TurnAction):
    """Drop prone and roll. Agility −20 puts the fire out."""

    tag, takes = "extinguish", FULL

    def perform(self, play: Play, actor: Fighter) -> None:
        if not actor.has(BURNING):
            raise Refused("not_burning", actor=actor.name)
        play.afflict(actor, Effect(PRONE))
        if not fails(play, actor, self.tag, "ag", Term(self.tag, -20)):
            play.relieve(actor, BURNING)


@frozen
class Escape(TurnAction):
    """The better of Strength and Agility, at the snare's penalty, gets one out of it."""

    tag, takes = "escape", FULL

    def perform(self, play: Play, actor: Fighter) -> None:
        if not actor.has(SNARED):
            raise Refused("not_snared", actor=actor.name)
        own, rating = profile(play, actor), max(each.amount for each in actor.effects if each.name == SNARED)
        ways: tuple[Characteristic, ...] = ("s", "ag")
        better = max(ways, key=lambda way: getattr(actor.sheet, way) + total(own.shifts(way)))
        if not fails(play, actor, self.tag, better, Term(SNARED, -10 * rating)):
            play.relieve(actor, SNARED)


@frozen(kw_only=True)
class Staunch(TurnAction):
    """Intelligence and Medicae at −10 stop the `bleeding` of a `target` within reach, or one's own."""

    tag, takes = "staunch", FULL
    target: Who | None = None

    def perform(self, play: Play, actor: Fighter) -> None:
        patient = play[self.target or actor.id]
        if not patient.has(BLEEDING):
            raise Refused("not_bleeding", actor=patient.name)
        if refusal := melee.out_of_reach(actor, patient, play.metres(actor, patient)):
            play.forbid(refusal)
        if not fails(play, actor, self.tag, "int", skill(actor, "medicae"), Term(self.tag, -10), tags=["medicae"]):
            play.relieve(patient, BLEEDING)
