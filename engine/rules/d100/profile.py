"""A fighter as the rules take them now: the sheet, with their talents, traits, conditions and fatigue."""

from typing import Protocol, cast

from attrs import frozen

from turnlog.engine.rules.d100.characteristics import Characteristic
from turnlog.engine.rules.d100.conditions import PRONE, STUNNED, SURPRISED, in_a_hold
from turnlog.engine.rules.d100.options import Options
from turnlog.engine.rules.d100.sheet import Fighter, Play, Sheet
from turnlog.engine.rules.d100.traits.compendium import Compendium
from turnlog.engine.rules.d100.traits.hooks import Quirk, Traits, has
from turnlog.engine.ruleset import Action, Term, replace, revisable, total


def half(number: int) -> int:
    """Halves round up."""
    return -(-number // 2)


class Game(Protocol):
    """What the rules need of their own ruleset."""

    compendium: Compendium


@frozen(slots=False)
class Profile:
    """Like the fighter in it, it is a snapshot."""

    fighter: Fighter
    traits: Traits
    rules: Game
    options: Options
    vehicle: Fighter | None = None  # that they are aboard

    def has(self, quirk: Quirk) -> bool:
        """Whether a talent, trait or condition makes that true."""
        return bool(self.traits) and has(self.traits, quirk)

    def knows(self, action: type[Action]) -> bool:
        """Whether a talent or a condition opens that action to them."""
        return any(trait.teaches is action for trait in self.traits)

    def is_barred_from(self, action: type[Action]) -> bool:
        """Whether what they are, or where they sit, rules that action out."""
        return any(trait.bars(action) for trait in self.traits)

    def shifts(self, characteristic: Characteristic) -> list[Term]:
        """What changes the characteristic itself. These are no modifiers, so they have no limit."""
        sheet, fatigue = self.fighter.sheet, self.fighter.status.fatigue
        terms = [Term(trait.tag, shift) for trait in self.traits if (shift := trait.shift(characteristic))]
        if lost := getattr(self.fighter.status, f"lost_{characteristic}"):
            terms.append(Term("lost", -min(lost, getattr(sheet, characteristic))))
        if fatigue and self.options.fatigue == "threshold" and not self.has(Quirk.TIRELESS):
            score = getattr(sheet, characteristic) + total(terms)
            terms += (
                [Term("fatigue", half(score) - score)]
                if sheet.bonus(characteristic) - _tens_lost(sheet, characteristic, lost) < fatigue
                else []
            )
        return terms

    def bonus_terms(self, characteristic: Characteristic, label: str) -> list[Term]:
        """A bonus as the sheet has it, and what each shift does to it."""
        sheet = self.fighter.sheet
        terms = [Term(label, sheet.bonus(characteristic))]
        if self.traits or self.fighter.status.is_worn:
            score: int = getattr(sheet, characteristic)
            for shift in self.shifts(characteristic):
                before, score = score, max(0, score + shift.value)
                terms += [Term(shift.label, tens)] if (tens := score // 10 - before // 10) else []
        return terms

    def bonus(self, characteristic: Characteristic) -> int:
        """A characteristic's bonus."""
        if not (self.traits or self.fighter.status.is_worn):
            return self.fighter.sheet.bonus(characteristic)
        return total(self.bonus_terms(characteristic, characteristic))

    @property
    def fatigue_limit(self) -> int:
        """The most fatigue that they can bear. Fatigue itself does not lower it."""
        rested = replace(self, fighter=replace(self.fighter, status=replace(self.fighter.status, fatigue=0)))
        return rested.bonus("t") + (rested.bonus("wp") if self.options.fatigue == "threshold" else 0)

    @property
    def pace(self) -> int:
        """A half move, in metres."""
        metres = self.bonus("ag") if self.fighter.sheet.pace is None else self.fighter.sheet.pace
        for trait in self.traits:
            metres = trait.pace(metres)
        return crawl(self, metres) if self.fighter.has(PRONE) else metres

    @property
    def can_parry(self) -> bool:
        """Whether their state lets them, given a weapon that can."""
        return not self.has(Quirk.RAGING) or self.has(Quirk.PARRIES_IN_RAGE)

    @property
    def arms_left(self) -> int:
        """How many of their two arms they can use."""
        return 2 - self.has(Quirk.NO_RIGHT_ARM) - self.has(Quirk.NO_LEFT_ARM)

    @property
    def is_minor(self) -> bool:
        """Whether they are down at their `wounds`."""
        return self.fighter.sheet.minor or self.has(Quirk.SHAPELESS)

    @property
    def can_react(self) -> bool:
        """Whether anything at all is open to them outside their turn."""
        fighter = self.fighter
        return not (fighter.effects or fighter.body) or not (
            fighter.down
            or fighter.has(STUNNED)
            or fighter.has(SURPRISED)
            or in_a_hold(fighter)
            or self.has(Quirk.CANNOT_REACT)
        )


def profile(play: Play, fighter: Fighter) -> Profile:
    """That fighter, under the fight's rules."""
    rules, sheet = cast(Game, play.rules), fighter.sheet
    if fighter.body or fighter.aboard:
        return Profile(fighter, rules.compendium.of(fighter), rules, play.options, play.riding.vehicle(fighter))
    traits = rules.compendium.of(fighter) if fighter.effects or sheet.talents or sheet.traits else ()
    return Profile(fighter, traits, rules, play.options)


def is_fearless(play: Play, own: Profile) -> bool:
    """Whether they are immune to fear and pinning just now."""
    return own.has(Quirk.FEARLESS) or any(trait.emboldens(play, own.fighter) for trait in own.traits)


def _tens_lost(sheet: Sheet, characteristic: Characteristic, lost: int) -> int:
    score: int = getattr(sheet, characteristic)
    return score // 10 - max(0, score - lost) // 10


@revisable
def crawl(own: Profile, metres: int) -> int:
    """What is left of a pace when lying down."""
    return half(metres)
