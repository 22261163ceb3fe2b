"""Dodge, block and parry: declared like actions, but taken only when attacked."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import partial
from typing import Any, NamedTuple

from attrs import evolve, frozen

from turnlog.engine.rules.pool import blood, events, odds, rolls
from turnlog.engine.rules.pool.actions.movement import PoolCover, metres_to, past_a_jog
from turnlog.engine.rules.pool.actions.pooled import Pooled
from turnlog.engine.rules.pool.conditions import FLEEING, FUMBLED, clinches, is_under
from turnlog.engine.rules.pool.damage import hurt_with
from turnlog.engine.rules.pool.plans import actions_left, is_free, spent_closing_in, tell
from turnlog.engine.rules.pool.sheet import Fighter, Play, Reserve, Weapon, weapon_of
from turnlog.engine.ruleset import (
    DRIVER,
    HELD,
    Declined,
    Hindsight,
    Name,
    Point,
    Postponed,
    Reacted,
    Refused,
    Remark,
    Rolled,
    UseSpecial,
    replace,
    revisable,
    total,
)


@frozen(kw_only=True)
class Dodge(Pooled):
    """Get out of the way of any attack. Its own movement, `to` a point or into `cover`, is free."""

    tag, reaction, in_flight = "dodge", True, True
    to: Point | None = None
    cover: PoolCover | None = None

    @property
    def is_dive(self) -> bool:
        """Whether it moves its maker."""
        return self.to is not None or self.cover is not None

    def rolls_on(self, play: Play, fighter: Fighter) -> tuple[str, ...]:
        return "dexterity", "drive" if fighter.seat == DRIVER else play.options.dodge_ability

    def check(self, play: Play, fighter: Fighter) -> None:
        super().check(play, fighter)
        if self.is_dive and fighter.aboard:
            raise Refused("aboard", actor=fighter.name)
        if refusal := past_a_jog(play, fighter, metres_to(play, fighter, self.to)):
            raise refusal


@frozen(kw_only=True)
class FullDefence(Dodge):
    """Do nothing but dodge: every attack with the whole pool, a die fewer each time."""

    tag = "full_defence"

    @property
    def purpose(self) -> str:
        return Dodge.tag


@frozen(kw_only=True)
class Block(Pooled):
    """Turn a brawl attack aside."""

    tag, reaction = "block", True

    def rolls_on(self, play: Play, fighter: Fighter) -> tuple[str, ...]:
        return "dexterity", "brawl"


@frozen(kw_only=True)
class Parry(Pooled):
    """Turn any close attack aside with a `weapon`; without one, the melee weapon that does most damage."""

    tag, reaction = "parry", True
    weapon: Name | None = None

    def rolls_on(self, play: Play, fighter: Fighter) -> tuple[str, ...]:
        return "dexterity", "melee"

    def tags(self, play: Play, fighter: Fighter) -> tuple[str, ...]:
        return ("dexterity",)  # as a modifier's `applies`, melee means close attacks

    def check(self, play: Play, fighter: Fighter) -> None:
        super().check(play, fighter)
        if self.weapon and weapon_of(fighter, self.weapon).ability != "melee":
            raise Refused("cannot_parry", weapon=self.weapon)

    def riposte(self, play: Play, defender: Fighter, attacker: Fighter, spare: int) -> None:
        """Wound the bare limb that it has beaten, with a die for each success to `spare`."""
        blades = {name: each for name, each in defender.sheet.weapons.items() if each.ability == "melee"}
        if name := self.weapon if self.weapon in blades else max(blades, key=lambda n: blades[n].damage, default=None):
            play.emit(events.Riposted(defender.id, attacker.id, name))
            hurt_with(play, defender, attacker, blades[name], spare)


class Defence(NamedTuple):
    """The defence that was taken, if any, and what it scored."""

    taken: Pooled | None = None
    successes: int = 0


class _Trade(NamedTuple):
    """An action that can be given up for a defence: its place in the plan, its dice, and the Willpower that costs."""

    place: int
    dice: int | None
    price: int


def defend(play: Play, attacker: Fighter, defender: Fighter, weapon: Weapon, successes: int) -> Defence:
    """Offer the defences that are open against a weapon's successes, and roll the one taken."""
    reserve, fitting = defender.status.reserve or Reserve(), _fitting(play, defender, weapon)
    ready = {each: dice for each in fitting if (dice := _at_most(play, defender, each, getattr(reserve, each.tag)))}
    usual = max(ready, key=ready.__getitem__, default=None)
    trade = None if ready else _trade(play, defender)
    if trade:
        for_trade = fitting if play.options.abort_to == "any" else [each for each in fitting if isinstance(each, Dodge)]
        ready = {each: dice for each in for_trade if (dice := _at_most(play, defender, each, trade.dice))}
    powers = _powers(play, attacker, defender) if defender.sheet.specials and play.rules.can_act(defender) else []
    with play.reaction(defender):
        defence = play.offer(defender, "defence", [*(each.tag for each in ready), *powers], usual)
        if isinstance(defence, UseSpecial):
            if not is_free(defender, defence):
                _give_up(play, defender, actions_left(defender)[-1])
            blood.count_special(play, play[defender.id], defence)
            return Defence(None, play.answer(defender, defence, attacker))
        if isinstance(defence, Pooled):
            most = next(dice for each, dice in ready.items() if each.tag == defence.tag)
            try:
                return _roll(play, defender, defence, most, trade)
            finally:  # the preview of a roll becomes a trial only at the die
                play.foretell(chance=partial(_chance_to_stop, play, defender, successes))
    by_orders = trade and (play[defender.id].orders.react == "defend" or play.is_automatic(defender))
    if by_orders or not ready:
        why = "orders" if ready else _why_not(play, defender, fitting, trade)
        tell(play, events.Defenceless(defender.id, why, secret=defender.secret))
    return Defence()


def _powers(play: Play, attacker: Fighter, defender: Fighter) -> list[str]:
    """Those that can answer the attack. One that is not free takes the last untaken action."""
    actions = map(UseSpecial, play.answers(defender, attacker))
    affordable = (each for each in actions if blood.can_spare(defender, each))
    return [each.name for each in affordable if is_free(defender, each) or actions_left(defender)]


def _chance_to_stop(play: Play, defender: Fighter, successes: int, rolled: Rolled) -> Fraction | None:
    return odds.chance(rolled, play.options, successes) if rolled.actor == defender.id else None


def why_undefended(past: Hindsight) -> Iterator[Remark]:
    """Why a hit met no defence, where the log does not say."""
    struck = past.event
    if not isinstance(struck, events.Struck) or not struck.net:
        return
    earlier = list(past.earlier())
    if not earlier or any(isinstance(each, Reacted | Declined | events.Defenceless) for each in earlier):
        return
    play, named = past.play, getattr(getattr(earlier[-1], "action", None), "weapon", None)
    defender, weapon = play[struck.target], weapon_of(play[struck.actor], named)
    if not (defender.down or defender.body):
        why = _why_not(play, defender, _fitting(play, defender, weapon), _trade(play, defender))
        audience = events.Defenceless(defender.id, why, secret=defender.secret).audience()
        yield Remark("defenceless", defender.id, {"why": why}, seen_by=audience, first=True, explanation=True)


def _fitting(play: Play, defender: Fighter, weapon: Weapon) -> list[Pooled]:
    """The defences that could meet that weapon, the dodge first."""
    if not play.rules.can_act(defender) or clinches(defender) or play.ambusher:
        return []
    dodge: list[Pooled] = [] if play.rules.is_under(defender, HELD) else [Dodge()]
    if weapon.is_firearm or is_under(play, defender, FLEEING):
        return dodge
    protected = defender.sheet.armour or defender.sheet.dots("fortitude") or play.options.blocking == "any"
    blockable = weapon.ability == "brawl" and (weapon.kind == "bashing" or protected)
    return [*dodge, Block(), Parry()] if blockable else [*dodge, Parry()]


def _why_not(play: Play, defender: Fighter, fitting: Sequence[Pooled], trade: _Trade | None) -> str:
    reserve = defender.status.reserve or Reserve()
    if not fitting:
        is_still = play.rules.is_helpless(defender) or play.rules.is_under(defender, HELD) or defender.down
        return "clinched" if clinches(defender) else "still" if is_still else "surprised"
    if trade or any(getattr(reserve, each.tag) for each in fitting):
        return "empty_pool"
    if actions_left(defender):
        return "fumbled" if defender.has(FUMBLED) else "willpower"
    return "unfit" if reserve.block or reserve.parry else "no_dice"


def _roll(play: Play, defender: Fighter, defence: Pooled, most: int, trade: _Trade | None) -> Defence:
    reserve, price, dice = defender.status.reserve or Reserve(), trade.price if trade else 0, defence.dice or most
    defence.check(play, defender)
    if defence.willpower:
        rolls.check_willpower(play, defender, reacting=True, beside=price)
    if dice > most:
        details = {"actor": defender.name, "action": defence.tag, "most": most, "dice": dice}
        raise Refused("too_many_dice", case="defence", **details)
    defence = _as_declared(play, defender, defence)
    had = most if trade else getattr(reserve, defence.tag)
    left: dict[str, Any] = {defence.tag: had - (1 if reserve.full else dice)}
    if trade:
        _give_up(play, defender, trade.place)
        play.foretell(spends={"action": 1})
    play.emit(events.Defended(defender.id, play.state.pass_, evolve(reserve, **left), trade is not None))
    if price:
        status = play[defender.id].status
        play.adjust(defender, replace(status, willpower=status.willpower - price))
    pool = rolls.share_of(play, defender, defence.rolls_on(play, defender), dice)
    return Defence(defence, defence.roll(play, defender, pool, [defence.base()]).result)


def _give_up(play: Play, defender: Fighter, place: int) -> None:
    if defender.id in play.state.held and place == actions_left(defender)[0]:
        play.emit(Postponed(defender.id, defender.plan[0]))  # it is no longer held
    play.emit(events.Dropped(defender.id, place))


def _as_declared(play: Play, defender: Fighter, defence: Pooled) -> Pooled:
    """Fill in what was said on declaring. A standing order never spends the point, though."""
    said = next((each for each in defender.declared or () if isinstance(each, type(defence))), None)
    if said is None:
        return defence
    in_person = play[defender.id].orders.react in (None, "ask") and not play.is_automatic(defender)
    can_will = in_person and not defender.status.willed and defender.status.willpower > play.options.abort_willpower
    defence = evolve(
        defence,
        willpower=defence.willpower or (said.willpower and can_will),
        specialty=defence.specialty or said.specialty,
        difficulty=defence.difficulty or said.difficulty,
    )
    if isinstance(defence, Parry) and isinstance(said, Parry):
        return evolve(defence, weapon=defence.weapon or said.weapon)
    return defence


def _at_most(play: Play, defender: Fighter, defence: Pooled, dice: int | None) -> int:
    """The most of those dice that one defence can spend, or 0 if wounds would leave it none to roll."""
    lost = rolls.added_penalty(play, defender)
    pool = total(rolls.own_pool(play, defender, defence.rolls_on(play, defender))) + lost
    most = pool if dice is None else min(dice, pool)
    return max(0, most) if most > lost else 0


def _trade(play: Play, defender: Fighter) -> _Trade | None:
    """Their last untaken action, if it can be given up."""
    places = actions_left(defender)
    if not places or defender.has(FUMBLED) or (price := price_of_trade(play, defender, len(places))) is None:
        return None
    step = defender.plan[places[-1]]
    return _Trade(places[-1], None if step.dice is None else step.dice - spent_closing_in(step), price)


@revisable
def price_of_trade(play: Play, defender: Fighter, actions: int) -> int | None:
    """The Willpower that giving up one of so many actions takes, if they can. Whoever holds one pays what they have."""
    price, has = play.options.abort_willpower, defender.status.willpower
    return min(price, has) if defender.id in play.state.held or has >= price else None
