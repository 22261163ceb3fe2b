"""What a Fate point buys when the rules offer it. A reroll is part of a test, and the rest are `spend_fate`."""

from attrs import frozen

from turnlog.engine.rules.d100.conditions import FATED, SPARED, STUNNED
from turnlog.engine.rules.d100.sheet import Fighter, Play
from turnlog.engine.ruleset import Action, Effect, Moment, Refused, Rolled, replace, revisable

_LUCK = "luck"


@frozen
class AddDegree(Action):
    """Spend a Fate point for one more degree on a test just passed."""

    tag, reaction = "add_degree", True


@frozen
class ShakeOff(Action):
    """Spend a Fate point to stop being stunned, as the turn would be lost."""

    tag, reaction = "shake_off", True


@frozen
class SeizeInitiative(Action):
    """Spend a Fate point for a 10 in place of the initiative die."""

    tag, reaction = "seize_initiative", True


@frozen
class BurnFate(Action):
    """Lose a Fate point for good, to be `spared` a blow that puts one down."""

    tag, reaction = "burn_fate", True


OFFERS = (AddDegree, ShakeOff, SeizeInitiative, BurnFate)


def check_left(fighter: Fighter) -> None:
    """Refuse somebody who has no point."""
    if not fighter.status.fate:
        raise Refused("no_fate", actor=fighter.name)


def pay(play: Play, fighter: Fighter) -> None:
    """Spend a point."""
    check_left(fighter := play[fighter.id])
    play.adjust(fighter, replace(fighter.status, fate=fighter.status.fate - 1))


@revisable
def takes(play: Play, fighter: Fighter, kind: type[Action]) -> bool:
    """Offer one of Fate's uses, and say whether it is taken."""
    return fighter.orders.reroll != "never" and play.offer(fighter, _LUCK, [kind.tag], None) is not None


def _buys(play: Play, fighter: Fighter, kind: type[Action]) -> bool:
    if bought := bool(fighter.status.fate) and takes(play, fighter, kind):
        pay(play, fighter)
    return bought


def bettered(play: Play, fighter: Fighter, passed: Rolled) -> Rolled:
    """A passed test, with one more degree if they have asked for it beforehand, or do so now."""
    if fighter.status.fate and is_promised(fighter, FATED):
        play.relieve(fighter, FATED)
        pay(play, fighter)
    elif not (play.options.fate_offers == "all" and _buys(play, fighter, AddDegree)):
        return passed
    return replace(passed, result=passed.result + 1)


def promise(play: Play, fighter: Fighter, boon: str, until: Moment | None = None) -> None:
    """Give them something that waits for a test."""
    play.afflict(fighter, Effect(boon, item="fate", until=until, condition=False))


def is_promised(fighter: Fighter, boon: str) -> bool:
    """Whether it waits for them. A ruling's condition or modifier of the same name is not it."""
    return any(each.name == boon and each.item == "fate" for each in fighter.effects)


def seizes_initiative(play: Play, fighter: Fighter) -> bool:
    """Whether they pay for a 10. A group shares one roll, so its members cannot."""
    return play.options.fate_offers == "all" and not fighter.group and _buys(play, fighter, SeizeInitiative)


def shake_off(play: Play, fighter: Fighter) -> None:
    """Offer the stunned their turn back."""
    if fighter.has(STUNNED) and not play.rules.is_helpless(fighter) and _buys(play, fighter, ShakeOff):
        play.relieve(fighter, STUNNED)


def burn(play: Play, fallen: Fighter) -> bool:
    """Offer somebody who has just gone down their life, and say whether they take it. A spent point can be burnt."""
    sheet, status = fallen.sheet, fallen.status
    if not (sheet.fate and takes(play, fallen, BurnFate)):
        return False
    play.afflict(fallen, Effect(SPARED))
    play.adjust(
        fallen,
        replace(status, fate=min(status.fate, sheet.fate - 1), damage=min(status.damage, sheet.capacity - 1)),
        replace(sheet, fate=sheet.fate - 1),
    )
    return True
