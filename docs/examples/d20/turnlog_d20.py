"""A tiny game: a d20 against armour class, one action a turn, and one reaction."""

from typing import Annotated, Self

from attrs import frozen

from turnlog.engine import ruleset
from turnlog.engine.ruleset import Action, Audience, Effect, GameEvent, Range, Term, Throw, Who, replace, total

Score = Annotated[int, Range(0, 100)]


@frozen(kw_only=True)
class Sheet(ruleset.Sheet):
    hp: Score = 10
    ac: Score = 12
    skill: Score = 3


@frozen(kw_only=True, slots=False)
class Status(ruleset.Status):
    shield_ready: bool = True

    def refreshed(self) -> Self:
        return replace(self, shield_ready=True)


Fighter = ruleset.Combatant[Sheet, Status]
Play = ruleset.Play[Sheet, Status, ruleset.Options]


@frozen
class Shielded(GameEvent):
    tag, seen_by = "shielded", Audience.EVERYBODY
    actor: Who

    def fold(self, combatant: Fighter) -> Fighter:
        return replace(combatant, status=replace(combatant.status, shield_ready=False))


@frozen
class Shield(Action):
    """Once a round, halve a hit."""

    tag, reaction = "shield", True


@frozen
class Strike(Action):
    """d20 + skill against armour class, for 1d8 damage."""

    tag, attack = "strike", True
    target: Who

    def perform(self, play: Play, actor: Fighter) -> None:
        target = play.target(actor, self.target)
        bonus = [Term("skill", actor.sheet.skill), *play.bonuses(actor, "all", "attack")]
        bonus += [Term("rattled", -2)] if actor.has("rattled") else []
        armour = Term("armour class", target.sheet.ac, of=target.id)
        if not ruleset.succeeded(play.roll(actor, Throw("attack", 1, 20, armour.value, (armour,), bonus=tuple(bonus)))):
            return
        shielded = target.status.shield_ready and play.offer(target, "defence", [Shield.tag], usual=Shield())
        damage = [Term("die", play.roll(actor, Throw("damage", 1, 8)).result, of=actor.id)]
        if shielded:
            play.emit(Shielded(target.id))
            damage.append(Term("shield", -(total(damage) // 2)))
        play.wound(target, damage)


@frozen
class Taunt(Action):
    """The target is at -2 until your next turn begins."""

    tag = "taunt"
    target: Who

    def perform(self, play: Play, actor: Fighter) -> None:
        play.afflict(play.target(actor, self.target), Effect("rattled", until=play.next_turn(actor)))


class D20(ruleset.Ruleset[Sheet, Status, ruleset.Options]):
    name = "d20"
    sheet, status = Sheet, Status
    actions, events = (Strike, Taunt, Shield), (Shielded,)

    def is_down(self, play: Play, combatant: Fighter) -> bool:
        return combatant.status.damage >= combatant.sheet.hp

    def wording(self, lang: str) -> str:
        english = """
act-strike = { $actor } strikes at { $target }.
act-shield = { $actor } raises a shield.
shielded = The shield takes half.
"""
        return english if lang == "en" else ""
