"""Dodge, block and parry: declared like actions, but taken only when attacked."""

from typing import Annotated

from attrs import evolve, frozen

from turnlog.engine.rules.pool import rolls
from turnlog.engine.rules.pool.base import Pooled, actions_left, check_jog, metres_to
from turnlog.engine.rules.pool.events import Defended, Dropped
from turnlog.engine.rules.pool.sheet import Fighter, Reserve, Round, Weapon
from turnlog.engine.ruleset import Point, Range, Refused, replace, total

FUMBLED = "fumbled"
PoolCover = Annotated[int, Range(0, 4)]


@frozen(kw_only=True)
class Dodge(Pooled):
    """Get out of the way of any attack. Its own movement, `to` a point or into `cover`, is free."""

    tag, reaction = "dodge", True
    to: Point | None = None
    cover: PoolCover | None = None

    def rolls_on(self, play: Round, fighter: Fighter) -> tuple[str, ...]:
        return "dexterity", play.options.dodge_ability

    def check(self, play: Round, fighter: Fighter) -> None:
        super().check(play, fighter)
        check_jog(fighter, metres_to(fighter, self.to))


@frozen(kw_only=True)
class Block(Pooled):
    """Turn a brawl attack aside. It must have been declared."""

    tag, reaction = "block", True

    def rolls_on(self, play: Round, fighter: Fighter) -> tuple[str, ...]:
        return "dexterity", "brawl"


@frozen(kw_only=True)
class Parry(Pooled):
    """Turn any close attack aside with a weapon. It must have been declared."""

    tag, reaction = "parry", True

    def rolls_on(self, play: Round, fighter: Fighter) -> tuple[str, ...]:
        return "dexterity", "melee"


def defend(play: Round, defender: Fighter, weapon: Weapon) -> int:
    """Offer the defences that are open against a weapon, and return the successes of the one taken."""
    fitting: list[Pooled] = [
        Dodge(),
        *([Block()] * (weapon.ability == "brawl")),
        *([Parry()] * (not weapon.is_firearm)),
    ]
    reserve = defender.status.reserve or Reserve()
    ready = {each: dice for each in fitting if (dice := _at_most(play, defender, each, getattr(reserve, each.tag)))}
    usual = max(ready, key=ready.__getitem__, default=None)
    aborting = 0 if ready else _from_last_action(play, defender)
    if aborting:
        ready, reserve = {Dodge(): aborting}, evolve(reserve, dodge=aborting)
    if not play.rules.can_act(defender):
        return 0
    defence = play.offer(defender, "defence", [each.tag for each in ready], usual)
    if not isinstance(defence, Pooled):
        return 0
    most = next(dice for each, dice in ready.items() if each.tag == defence.tag)
    return _roll(play, defender, defence, most, reserve, aborting=bool(aborting))


def _roll(play: Round, defender: Fighter, defence: Pooled, most: int, reserve: Reserve, *, aborting: bool) -> int:
    price = play.options.abort_willpower if aborting else 0
    defence.check(play, defender)
    if defence.willpower:
        rolls.check_willpower(defender, beside=price)
    dice = defence.dice or most
    if dice > most:
        raise Refused("too_many_dice", f"{defender.name} can {defence.tag} with {most} dice at most, not {dice}.")
    defence = _as_declared(play, defender, defence)
    left = evolve(reserve, **{defence.tag: getattr(reserve, defence.tag) - dice})
    if aborting:
        play.emit(Dropped(defender.id, actions_left(defender)[-1]))
    play.emit(Defended(defender.id, play.state.pass_, left, aborting))
    if price:
        status = play[defender.id].status
        play.adjust(defender, replace(status, willpower=status.willpower - price))
    traits = defence.rolls_on(play, defender)
    rolled = rolls.attempt(
        *(play, defender, defence.tag, rolls.share_of(play, defender, traits, dice), [rolls.STANDARD]),
        [trait for trait in traits if trait != "melee"],  # as a modifier's `applies`, melee means close attacks
        willpower=defence.willpower,
        specialty=defence.specialty,
    )
    if isinstance(defence, Dodge) and (defence.to or defence.cover is not None):
        play.move(defender, defence.to, metres_to(defender, defence.to), defence.cover or 0)
    return rolled.result


def _as_declared(play: Round, defender: Fighter, defence: Pooled) -> Pooled:
    """Fill in what was said on declaring. A standing order never spends the point, though."""
    said = next((each for each in defender.declared or () if type(each) is type(defence)), None)
    if not isinstance(said, Pooled):
        return defence
    in_person = defender.orders.react in (None, "ask") and not play.is_automatic(defender)
    can_will = in_person and not defender.status.willed and defender.status.willpower > play.options.abort_willpower
    defence = evolve(
        defence,
        willpower=defence.willpower or (said.willpower and can_will),
        specialty=defence.specialty or said.specialty,
    )
    if isinstance(defence, Dodge) and isinstance(said, Dodge) and defence.to is None and defence.cover is None:
        in_reach = metres_to(defender, said.to) <= defender.sheet.jog
        return evolve(defence, to=said.to, cover=said.cover) if in_reach else defence
    return defence


def _at_most(play: Round, defender: Fighter, defence: Pooled, dice: int | None) -> int:
    """The most of those dice that one defence can spend, or 0 if wounds would leave it none to roll."""
    lost = rolls.added_penalty(defender)
    pool = total(rolls.own_pool(play, defender, defence.rolls_on(play, defender))) + lost
    most = pool if dice is None else min(dice, pool)
    return most if most > lost else 0


def _from_last_action(play: Round, defender: Fighter) -> int:
    """The dodge dice that giving up their last untaken action would bring. A held action cannot be given up."""
    untaken = actions_left(defender)[defender.id in play.state.held :]
    if not untaken or defender.has(FUMBLED) or defender.status.willpower < play.options.abort_willpower:
        return 0
    step = defender.plan[untaken[-1]]
    spent = sum(each.bonus for each in step.modifiers if each.label == "closing_in")
    return _at_most(play, defender, Dodge(), None if step.dice is None else step.dice + spent)
