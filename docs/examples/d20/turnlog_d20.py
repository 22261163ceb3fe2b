"""A tiny game: a d20 against armour class, saving throws, an action and a bonus action a turn, and a reaction."""

from collections.abc import Mapping
from typing import Annotated, ClassVar, Literal, Self

from attrs import frozen

from turnlog.engine import ruleset
from turnlog.engine.importing import Dialect, Importers, synonyms
from turnlog.engine.ruleset import Action, Audience, Effect, GameEvent, Range, Refused, Term, Throw, Who, replace, total

Score = Annotated[int, Range(0, 100)]


@frozen(kw_only=True)
class Special(ruleset.Special):
    """The game's own words for a share of a turn. `half` and `full` are both the action; any other is refused."""

    takes: Literal["free", "bonus", "half", "full"] = "free"


@frozen(kw_only=True)
class Sheet(ruleset.Sheet):
    hp: Score = 10
    ac: Score = 12
    skill: Score = 3
    weapon_dice: ruleset.Dice = "1d8"
    saves: Mapping[ruleset.TraitName, Annotated[int, Range(-20, 20)]] = ruleset.EMPTY
    specials: Mapping[ruleset.Name, Special] = ruleset.EMPTY


@frozen(kw_only=True, slots=False)
class Status(ruleset.Status):
    shield_ready: bool = True
    bonus_actions: Annotated[int, Range(0, 1)] = 1

    def refreshed(self) -> Self:
        return replace(self, shield_ready=True, bonus_actions=1)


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
    """d20 + skill against armour class, for the weapon's dice."""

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
        dice = ruleset.throws("damage", actor.sheet.weapon_dice)
        damage = [Term("die", play.roll(actor, each).result, of=actor.id) for each in dice]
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


class Roster(Dialect):
    """The headings of a spreadsheet or a stat block, beyond the sheet's own field names."""

    headings: ClassVar[Mapping[str, str]] = {
        **Dialect.headings,
        **synonyms(hp="hit points", ac="armour class, armor class", skill="to hit", weapon_dice="damage"),
        **{f"{name}save": f"saves.{name}" for name in ("str", "dex", "con", "int", "wis", "cha")},
    }
    tells = frozenset(("ac", "armourclass", "armorclass", "hitpoints", "tohit"))


class D20(ruleset.Ruleset[Sheet, Status, ruleset.Options]):
    name = "d20"
    sheet, status = Sheet, Status
    actions, events = (Strike, Taunt, Shield), (Shielded,)

    def is_down(self, play: Play, combatant: Fighter) -> bool:
        return combatant.status.damage >= combatant.sheet.hp

    def passes(self, play: Play, tester: Fighter, test: ruleset.Check) -> bool:
        dc = Term("DC", int(test.difficulty or 10))
        bonus = [Term(name, tester.sheet.saves.get(name, 0)) for name in test.traits]
        bonus += [Term("help", test.bonus), *play.bonuses(tester, "all", "save")]
        return ruleset.succeeded(play.roll(tester, Throw("save", 1, 20, dc.value, (dc,), bonus=tuple(bonus))))

    def time_left(self, combatant: Fighter) -> int:
        has_use = any(each.takes == "bonus" for each in combatant.sheet.specials.values())
        return super().time_left(combatant) + combatant.status.bonus_actions * has_use

    def perform(self, play: Play, actor: Fighter, action: Action) -> None:
        special = action.special(actor) if isinstance(action, ruleset.UseSpecial) else None
        if special and special.takes == "bonus":
            if not actor.status.bonus_actions:
                raise Refused("spent", actor=actor.name, share="bonus action")
            play.announce(actor, action, cost=0, attack=special.attack)
            play.adjust(play[actor.id], replace(actor.status, bonus_actions=0))
            action.perform(play, play[actor.id])
        elif actor.taken and not (special and special.takes == "free"):
            raise Refused("spent", actor=actor.name, share="action")
        else:
            super().perform(play, actor, action)

    def importers(self) -> Importers:
        return Importers(Roster())

    def wording(self, lang: str) -> str:
        english = """
act-strike = { $actor } strikes at { $target }.
act-shield = { $actor } raises a shield.
shielded = The shield takes half.
word-bonus = bonus action
refused-spent = { $actor } has used this turn's { $share }.
"""
        return english if lang == "en" else ""
