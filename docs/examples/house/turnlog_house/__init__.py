"""One table's d100: a weapon quality and an action more."""

from attrs import frozen

from turnlog.engine.rules import d100
from turnlog.engine.ruleset import Edge, Effect, HouseTrait, Modifier, Occasion, Term, Who, succeeded


class Vampiric(HouseTrait[d100.Sheet, d100.Status]):
    """A weapon that wounds heals its wielder by its rating."""

    name = "vampiric"

    def on_wound(self, occasion: Occasion[d100.Sheet, d100.Status]) -> None:
        if occasion.bearer.status.damage:
            occasion.play.heal(occasion.bearer, [Term(self.name, occasion.rating)])


@frozen
class Taunt(d100.TurnAction):
    """Pass a test of Fellowship, and the target's next turn is at −10."""

    tag, takes = "taunt", d100.HALF
    target: Who

    def perform(self, play: d100.Play, actor: d100.Fighter) -> None:
        target = play.target(actor, self.target)
        if succeeded(d100.check(play, actor, self.tag, "fel", [])):
            play.relieve(target, "rattled")
            until = play.next_turn(target, Edge.TURN_END)
            play.afflict(target, Effect("rattled", until=until, modifiers=(Modifier("rattled", bonus=-10),)))


class House(d100.D100):
    """All of d100, and those two."""

    name = "house"
    house_traits = (Vampiric,)
    actions = (*d100.D100.actions, Taunt)
