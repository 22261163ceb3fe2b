"""What lasts of a power after its use: its upkeep, the count of its uses, and what it summoned or conjured."""

from collections.abc import Mapping
from itertools import count

import attrs

from turnlog.engine.model.state import DOWN, UNCONSCIOUS, AnyCombatant
from turnlog.engine.play import effects
from turnlog.engine.play.action import KEPT, UseSpecial
from turnlog.engine.play.execution import Execution
from turnlog.engine.play.grants import with_implied
from turnlog.engine.play.reckoning import Scope
from turnlog.engine.space.geometry import Spot
from turnlog.engine.space.placing import place_for
from turnlog.engine.space.sight import is_secret
from turnlog.events.combatants import EffectEnded, EffectStarted, Joined, Left, Revealed
from turnlog.events.errors import Refused, quoted
from turnlog.events.flow import Acted
from turnlog.events.frozen import copy_with
from turnlog.events.ground import MAX_ACROSS, MAX_LAMPS, Built, Lamp, Wall
from turnlog.events.marks import MAX_ITEMS, MAX_NAME
from turnlog.events.powers import Conjured, Special, Summons, Uses
from turnlog.events.sheets import Sheet
from turnlog.events.values import Effect, Lasting, Moment

UNSEEN = "unseen"  # marks somebody whom a sustained power hides
_USED, _SUMMONED = "used", "summoned"
_MOST_SUMMONED = 20
_UNTIDY = frozenset([EffectEnded, EffectStarted, Left, Revealed])


def pay(run: Execution, payer: AnyCombatant, cost: Mapping[str, int], label: str) -> None:
    """Spend counters, or refuse."""
    left = {name: getattr(payer.status, name) - price for name, price in cost.items()}
    for name, price in cost.items():
        if left[name] < 0:
            had = left[name] + price
            raise Refused("cannot_pay", name=quoted(label), price=price, counter=name, actor=payer.name, left=had)
    run.adjust(payer, run.rules.reconcile(payer.sheet, payer.status, payer.sheet, attrs.evolve(payer.status, **left)))


def count_use(run: Execution, user: AnyCombatant, uses: Uses | None, label: str, *, counts: bool = True) -> None:
    """Refuse a power that is used up, or else, if this use `counts`, count one more."""
    for span, most, until in (
        (("round", uses.round, Moment(run.state.round)), ("fight", uses.fight, None)) if uses else ()
    ):
        before = [each for each in run[user.id].effects if (each.name, each.item, each.until) == (_USED, label, until)]
        if most and (times := sum(each.amount for each in before)) >= most:
            run.forbid(Refused("used_up", name=label, most=most, case=span))
        if most and counts:
            for each in before:
                run.emit(EffectEnded(user.id, each))
            run.afflict(user, Effect(_USED, condition=False, item=label, amount=times + 1, until=until))


def begin(run: Execution, scope: Scope, special: Special, label: str, spot: Spot | None) -> None:
    """Mark a power that lasts on its user, and bring what it summons or conjures. An earlier use of it ends."""
    if not (special.sustain or special.summon or special.ground):
        return
    user = scope.user
    for each in [each for each in run[user.id].effects if each.item == KEPT and each.name == label]:
        run.emit(EffectEnded(user.id, each))
    tidy(run)
    until = effects.until_of(run, user, Lasting(rounds=special.rounds), scope)
    run.afflict(user, Effect(label, condition=False, item=KEPT, until=until, amount=run.state.round))
    if special.summon:
        _summon(run, scope, special.summon, label)
    if special.ground and spot:
        _conjure(run, scope, special.ground, label, spot)


def is_summoned(combatant: AnyCombatant) -> bool:
    """Whether a power brought them, so that they last no longer than it does."""
    return any(effect.name == _SUMMONED and effect.by for effect in combatant.effects)


def _summon(run: Execution, scope: Scope, summons: Summons, label: str) -> None:
    sheet = run.game.codec.load(scope.filled(summons.sheet), Sheet, "summon.sheet")
    user, sheet = run[scope.user.id], with_implied(run.game, run.options, sheet)
    owner = "" if is_secret(run.state, user) else f"{user.id}_"  # whoever sees them is told their id
    stem = f"{owner}{summons.name}".lower().replace(" ", "_")[: MAX_NAME - 5]
    for _ in range(min(scope.number(summons.count), _MOST_SUMMONED, MAX_ITEMS - len(run.state.combatants))):
        names = {each.name for each in run.state.combatants.all()}
        number = next(n for n in count(1) if not (run.state.members(f"{stem}{n}") or f"{summons.name} {n}" in names))
        id, name = f"{stem}{number}", f"{summons.name} {number}"[-MAX_NAME:]
        at = user.at and place_for(run.state, copy_with(user, at=None), user.at, clear_of=user.id)
        about = {"player": user.player, "at": at, "initiative": user.initiative}
        run.emit(Joined(id, name, user.side, sheet, run.game.fresh(sheet), user.rolls, **about))  # type: ignore[arg-type]
        run.mind_body(id)
        run.afflict(run[id], Effect(_SUMMONED, condition=False, by=user.id, tied=label))


def _conjure(run: Execution, scope: Scope, ground: Conjured, label: str, spot: Spot) -> None:
    def metres(amount: str | None) -> int:
        return min(MAX_ACROSS, scope.number(amount or 0))

    def fresh(kind: str) -> str:
        """An id that tells nothing but the place."""
        return next(id for n in count(1) if not run.state.ground.has(id := f"{kind} {spot[0]} {spot[1]} {n}"))

    lamp = Lamp(fresh("light"), at=spot, bright=metres(ground.bright), dim=metres(ground.dim), dark=metres(ground.dark))
    lamps = (lamp,) * bool((lamp.bright or lamp.dim or lamp.dark) and len(run.state.ground.lamps) < MAX_LAMPS)
    (x, y), half = (100 * spot[0], 100 * spot[1]), 100 * metres(ground.ring) + 50  # between places, so on nobody
    square = tuple((x + half * dx, y + half * dy) for dx, dy in ((-1, -1), (1, -1), (1, 1), (-1, 1), (-1, -1)))
    walls = (Wall(fresh("ring"), square, kind=ground.kind),) * (ground.ring is not None)
    run.emit(Built(walls=walls, lamps=lamps, conjured=True))
    for id in [each.id for things in (walls, lamps) for each in things]:
        run.afflict(scope.user, Effect(effects.CONJURED, condition=False, item=id, by=scope.user.id, tied=label))


def keep_up(run: Execution, user: AnyCombatant) -> None:
    """As their turn begins, pay for each power that they sustain. One that they cannot keep up ends."""
    for effect in [each for each in user.effects if each.item == KEPT and each.amount < run.state.round]:
        if upkeep := run.rules.upkeep_of(run[user.id], effect.name):
            cost, now = run.rules.cost_of(upkeep.takes), run[user.id]
            can_pay = all(getattr(now.status, name) >= price for name, price in upkeep.cost.items())
            in_passes = run.state.options.in_passes
            is_idle = in_passes and now.declared == () and not now.plan  # so it takes no declared action's place
            if not can_pay or (cost and not (run.rules.can_act(now) and (is_idle or run.rules.time_left(now) >= cost))):
                run.emit(EffectEnded(user.id, effect))
                continue
            if cost:
                run.emit(Acted(user.id, UseSpecial(effect.name), cost, KEPT, in_passes and not is_idle))
            if upkeep.cost:
                pay(run, now, upkeep.cost, effect.name)
    tidy(run)


def tidy(run: Execution) -> None:
    """Follow up the effects that have ended: take back what they granted, and end all that was tied to them."""
    while fresh := run.events[run.tidied :]:
        run.tidied = len(run.events)
        if _UNTIDY.isdisjoint(map(type, fresh)):
            return
        ended = [each for each in fresh if isinstance(each, EffectEnded) and each.effect.grants]
        for id in dict.fromkeys(each.actor for each in ended if each.actor in run.state.combatants):
            effects.regrant(run, run[id], [each.effect for each in ended if each.actor == id])
        for bearer in [each for each in run.state.combatants.all() if each.effects]:
            _end_the_loose(run, bearer)


def _end_the_loose(run: Execution, bearer: AnyCombatant) -> None:
    for effect in bearer.effects:
        keeper = run.state.combatants.get(effect.by or "") if effect.tied else None
        is_kept = keeper is not None and any((each.name, each.item) == (effect.tied, KEPT) for each in keeper.effects)
        if effect.name == UNSEEN and effect.tied and not (is_kept and run[bearer.id].hidden):
            _unveil(run, bearer, effect)
        elif (effect.item == KEPT and not _can_keep(run, bearer)) or (effect.tied and not is_kept):
            _end(run, bearer, effect)
            if effect.name == _SUMMONED:
                effects.dismiss(run, run[bearer.id])
                return


def _unveil(run: Execution, bearer: AnyCombatant, effect: Effect) -> None:
    """Whom a power hid shows when it ends; and it ends when its user shows."""
    run.emit(EffectEnded(bearer.id, effect))
    run.reveal(bearer)
    for kept in run[bearer.id].effects if effect.by == bearer.id else ():
        if (kept.name, kept.item) == (effect.tied, KEPT):
            run.emit(EffectEnded(bearer.id, kept))


def _can_keep(run: Execution, user: AnyCombatant) -> bool:
    return not (user.has(DOWN) or run.rules.is_under(user, UNCONSCIOUS))


def _end(run: Execution, bearer: AnyCombatant, effect: Effect) -> None:
    """End an effect, and take off the ground what it holds there."""
    run.emit(EffectEnded(bearer.id, effect))
    if effect.name == effects.CONJURED and effect.item and run.state.ground.has(effect.item):
        run.emit(Built(remove=(effect.item,), conjured=True))
    run.mind_down(bearer.id)
