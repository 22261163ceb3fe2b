"""How a menu lists each action: its group, its cost, what to fill it in with, and the few tries that find it open."""

from collections.abc import Callable, Collection, Mapping
from functools import partial
from typing import Any, NamedTuple, get_args

from turnlog.engine.rules.d100 import arms, fate, melee
from turnlog.engine.rules.d100.actions.armed import Attack, MayPair
from turnlog.engine.rules.d100.actions.attacks import StandardAttack
from turnlog.engine.rules.d100.actions.bursts import Burst
from turnlog.engine.rules.d100.actions.concentration import Aim, DefensiveStance, UseSkill
from turnlog.engine.rules.d100.actions.contests import Contest
from turnlog.engine.rules.d100.actions.driving import AtTheWheel, HitAndRun, Jink, Ram
from turnlog.engine.rules.d100.actions.fated import SpendFate
from turnlog.engine.rules.d100.actions.grappling import Grapple, hold_of
from turnlog.engine.rules.d100.actions.handling import Brace, Ready, Reload, Unjam, reload_time, reloads
from turnlog.engine.rules.d100.actions.jump import Jump
from turnlog.engine.rules.d100.actions.movement import Going, TacticalAdvance
from turnlog.engine.rules.d100.actions.posture import DropProne, Stand
from turnlog.engine.rules.d100.actions.powers import FocusPower, highest_rating, is_dh2
from turnlog.engine.rules.d100.actions.struggles import Escape, Extinguish, Staunch
from turnlog.engine.rules.d100.actions.talented import Disarm, FuriousAssault
from turnlog.engine.rules.d100.actions.zones import SuppressingFire, ZoneFire
from turnlog.engine.rules.d100.arms import Arm, Need
from turnlog.engine.rules.d100.characteristics import Characteristic
from turnlog.engine.rules.d100.conditions import BLEEDING, PINNED
from turnlog.engine.rules.d100.economy import FULL, HALVES, TurnAction, Type, hastened, time_left
from turnlog.engine.rules.d100.profile import Profile, profile
from turnlog.engine.rules.d100.sheet import LOCATIONS, UNARMED, Play
from turnlog.engine.rules.d100.striking.evasion import Parry
from turnlog.engine.rules.d100.tactics.policy import flights, scrambles
from turnlog.engine.rules.d100.traits.hooks import Quirk
from turnlog.engine.rules.d100.travel import FreeAttack
from turnlog.engine.ruleset import DRIVER, FLEEING, REACH, Action, Listing, Refused, UseSpecial, ahead, replace

_COSTS = {halves: name for name, halves in HALVES.items()}
_SKILLS = ("athletics", "awareness")
_PLAIN = frozenset(("target", "weapon", "location"))
_AS_IT_IS: list[dict[str, Any]] = [{}]

Lister = Callable[[Play, Profile, Any], Listing | None]


def cost_name(halves: int) -> str:
    """The word for a cost."""
    return _COSTS[min(halves, FULL)]


def listing(play: Play, own: Profile, kind: type[Action]) -> Listing | None:
    """None for what their sheet can never take."""
    if kind is UseSpecial:
        return Listing(alike={"targets": play.state.combatants})
    if not issubclass(kind, TurnAction):
        return _reaction(own, kind)
    if (kind.talented and not own.knows(kind)) or own.is_barred_from(kind):
        return None
    lister = next(filter(None, map(_LISTERS.get, kind.__mro__)), None)
    found = lister(play, own, kind) if lister else Listing(tries=_AS_IT_IS)
    if found is None:
        return None
    cost = found.cost or ("varies" if kind.takes is None else cost_name(hastened(own, kind, kind.takes)))
    return replace(found, group=_group(kind), cost=cost)


def _group(kind: type[TurnAction]) -> str:
    if kind.attack or Type.ATTACK in kind.types or kind in (Aim, FocusPower):
        return "attack"
    if Type.MOVEMENT in kind.types or kind is DropProne:
        return "move"
    return "defence" if kind in (DefensiveStance, Extinguish, Escape) else "other"


def _carried(play: Play, own: Profile) -> list[Arm]:
    return play.once(_armoury, own.fighter.id)


def _armoury(play: Play, id: str) -> list[Arm]:
    own = profile(play, play[id])
    return [arms.carried(own, name) for name in arms.armoury(own)]


def _reaction(own: Profile, kind: type[Action]) -> Listing:
    held = arms.in_hand(own)
    blades = [arm.name for arm in held if arm.weapon.is_melee]
    pistols = [arm.name for arm in held if arm.weapon.class_ == "pistol"]
    options = {Parry: {"weapon": blades}, FreeAttack: {"weapon": [*blades, *pistols, UNARMED]}}.get(kind, {})
    defends = kind.tag in ("dodge", "parry", Jink.tag)
    group = "defence" if defends else "other" if kind.tag == "reroll" or kind in fate.OFFERS else "attack"
    cost = "reaction" if defends or kind is FuriousAssault else "free"
    without = ["plus_ten"] * (not own.fighter.status.fate)
    return Listing(group=group, cost=cost, options=options, without=without, tries=_AS_IT_IS)


def _idle(play: Play, own: Profile) -> tuple[str, ...]:
    """A distance is claimed, and others are named into an area, only where somebody has no position."""
    return ("metres", "spread") if all(each.at for each in play.state.combatants.all()) else ()


def _attack(play: Play, own: Profile, kind: type[Attack]) -> Listing | None:
    need = kind.needs
    fit = [
        arm
        for arm in _carried(play, own)
        if (need.melee if arm.weapon.is_melee else need.ranged and arm.weapon.rate(need.mode))
    ]
    if not fit and not need.melee:
        return None
    pair = [arm.name for arm in fit if arms.may_pair(own, arm)]
    without = {*_idle(play, own)} - ({"spread"} if issubclass(kind, Burst) else set())
    without |= {"maximal"} if not any(arm.has(Quirk.OVERCHARGES) for arm in fit) else set()
    without |= {"off_hand"} if not pair[1:] else set()
    if kind is StandardAttack and not any(arm.covers_an_area for arm in fit):
        without |= {"at", "spread"}
    if own.has(Quirk.LEGION) and any(not arm.weapon.is_melee for arm in fit):
        without -= {"spread"}
    without |= {"path"} if own.fighter.at is None else set()
    options = {"weapon": [*(arm.name for arm in fit), *[UNARMED] * need.melee]}
    options |= {"off_hand": pair} if issubclass(kind, MayPair) else {}
    # The weapon is chosen for them, so only what lengthens its reach needs trying.
    tries = [{}, *[{"maximal": True}] * (need.ranged and "maximal" not in without)]
    alike: dict[str, Collection[str]] = {"location": LOCATIONS}
    alike |= dict.fromkeys(("target", "spread"), _in_range(play, own, need)) if need.ranged else {}
    blades = [*(arm.name for arm in fit if arm.weapon.is_melee), UNARMED, *[None] * (not need.ranged)]
    foreseen = partial(_foreseen, play.once(_row, own.fighter.id), () if need.closing else blades)
    return Listing(options=options, without=without, tries=tries, alike=alike, foreseen=foreseen)


class _Row(NamedTuple):
    """The targets, as all of somebody's attacks find them."""

    actor: str
    oneself: Refused
    standing: Collection[str]
    in_sight: Mapping[str, int | None]  # how far off each of the others is
    too_far: Mapping[str, Refused | None]  # for a blow


def _row(play: Play, id: str) -> _Row:
    actor, standing = play[id], [each for each in play.state.combatants.all() if not each.down]
    seen = [each for each in standing if each.id != id and play.space.sees(actor, each)]
    metres = {each.id: play.metres(actor, each) for each in seen if not play.space.is_enclosed(each)}
    on_foot = [each for each in seen if not (actor.aboard or each.aboard)]
    too_far = {each.id: melee.out_of_reach(actor, each, metres[each.id]) for each in on_foot}
    oneself = Refused("bad_target", actor=actor.name, case="self")
    return _Row(id, oneself, {each.id for each in standing}, metres, too_far)


def _foreseen(row: _Row, close: Collection[str | None], given: Mapping[str, Any]) -> Refused | None:
    """Most of a crowd is too far for the weapons that are used `close`, and nobody is their own target."""
    if (target := given.get("target", "")) not in row.standing:
        return None
    if row.actor == target or row.actor in given.get("spread", ()):
        return row.oneself
    return row.too_far.get(target) if given.get("weapon") in close and _PLAIN.issuperset(given) else None


def _in_range(play: Play, own: Profile, need: Need) -> set[str]:
    """Those beyond arm's reach whom a gun that is ready can be fired at: a shot at one is as good as at another."""
    guns = [arm for arm in arms.in_hand(own) if not arm.weapon.is_melee and arm.weapon.rate(need.mode)]
    reaches = [arm.reach for arm in guns if not arm.mount and not arms.fault(play, own, arm, need, None, None)]
    gaps = play.once(_row, own.fighter.id).in_sight.items()
    return {id for id, gap in gaps if gap and gap > REACH and any(most is None or gap <= most for most in reaches)}


def _contest(play: Play, own: Profile, kind: type[Contest]) -> Listing:
    without = [*_idle(play, own), *["weapon"] * (kind is Disarm), *["to"] * (own.fighter.at is None)]
    foreseen = partial(_foreseen, play.once(_row, own.fighter.id), [None])
    return Listing(without=without, tries=_AS_IT_IS, foreseen=foreseen)


def _grapple(play: Play, own: Profile, kind: type[Grapple]) -> Listing:
    no_hold = None if hold_of(own.fighter) else Refused("no_hold", actor=own.fighter.name)
    has_time = time_left(own.fighter) == FULL and own.fighter.id not in play.state.held  # for any of the moves
    return Listing(without=["target"], tries=_AS_IT_IS, foreseen=(lambda given: no_hold) if has_time else None)


def _zone(play: Play, own: Profile, kind: type[ZoneFire]) -> Listing | None:
    guns = [arm for arm in _carried(play, own) if not arm.weapon.is_melee]
    guns = [arm for arm in guns if kind is not SuppressingFire or arm.weapon.semi or arm.weapon.full]
    if not guns:
        return None
    here, foes = own.fighter.at, play.foes(own.fighter)
    tries: list[dict[str, Any]] = [{"targets": [foe.id for foe in foes[:1]] or [own.fighter.id]}]
    if here:
        tries = [{"toward": next((list(foe.at) for foe in foes if foe.at not in (None, here)), [here[0] + 1, here[1]])}]
    without = ["targets"] if "metres" in _idle(play, own) else [] if here else ["toward"]
    if here and not without:
        tries.append({})
    return Listing(options={"weapon": [arm.name for arm in guns]}, without=without, tries=tries)


def _going(play: Play, own: Profile, kind: type[Going]) -> Listing:
    here = own.fighter.at
    tries: list[dict[str, Any]] = (
        [{"to": [here[0] + min(1, own.pace), here[1]]}] if here else [{"metres": min(1, own.pace)}]
    )
    if here and (play.space.matters or own.has(Quirk.RAGING)):
        tries += [{"to": [here[0] + x, here[1] + y]} for x, y in ((-1, 0), (0, 1), (0, -1), (0, 0))]
    if kind is TacticalAdvance and not play.space.shelter(own.fighter):
        del tries[1:]  # it starts in cover, wherever it ends
    elif kind is TacticalAdvance or own.fighter.has(PINNED):
        moves = [{"to": move.to and list(move.to), "cover": move.cover} for move in scrambles(play, own)]
        tries = [*({key: value for key, value in move.items() if value} for move in moves), *tries]
        tries.append(tries[-1] | {"cover": 1})
    if play.rules.is_under(own.fighter, FLEEING):
        runs = [each for each in flights(play, own) if isinstance(each, kind)]
        tries = [*({"to": list(each.to)} if each.to else {"metres": each.metres} for each in runs), *tries]
    return Listing(without=["metres"] if here else ["to", "path"], tries=tries)


def _driving(play: Play, own: Profile, kind: type[AtTheWheel]) -> Listing | None:
    vehicle = own.vehicle
    if vehicle is None or own.fighter.seat != DRIVER:
        return None
    if kind is Ram:
        return Listing(without=list(_idle(play, own)), tries=_AS_IT_IS)
    if vehicle.at is None:
        return Listing(without=["to", "path"], tries=_AS_IT_IS)
    spots = (ahead(vehicle.at, (vehicle.facing or 0) + turn, metres) for turn, metres in ((0, 1), (180, 4), (0, 0)))
    return Listing(without=["metres"], tries=[{"to": list(spot)} for spot in spots])


def _hit_and_run(play: Play, own: Profile, kind: type[HitAndRun]) -> Listing | None:
    if own.vehicle is None or own.fighter.seat != DRIVER or play.space.is_enclosed(own.fighter):
        return None
    blades = [*(arm.name for arm in _carried(play, own) if arm.weapon.is_melee), UNARMED]
    without = [*_idle(play, own), *["to"] * (own.vehicle.at is None)]
    return Listing(options={"weapon": blades}, without=without, tries=_AS_IT_IS)


def _jump(play: Play, own: Profile, kind: type[Jump]) -> Listing:
    return Listing(without=[] if own.fighter.at else ["to"], tries=_AS_IT_IS)


def _stand(play: Play, own: Profile, kind: type[Stand]) -> Listing:
    return Listing(tries=[{}, {"how": "mount"}, {"how": "dismount"}])


def _skill(play: Play, own: Profile, kind: type[UseSkill]) -> Listing:
    skills = sorted({*own.fighter.sheet.skills, *_SKILLS})
    alike = {"skill": skills, "characteristic": get_args(Characteristic)}
    return Listing(options={"skill": skills}, tries=_AS_IT_IS, alike=alike)


def _power(play: Play, own: Profile, kind: type[FocusPower]) -> Listing | None:
    sheet = own.fighter.sheet
    if not sheet.powers or not sheet.psy_rating:
        return None
    nearest = sorted(play.foes(own.fighter), key=lambda foe: play.metres(own.fighter, foe) or 0)
    costs = {power.cost for power in sheet.powers.values()}
    return Listing(
        cost=None if len(costs) > 1 else costs.pop(),
        options={"power": list(sheet.powers), "rating": range(1, highest_rating(own.fighter) + 1)},
        without=[
            *_idle(play, own),
            *(("strength", "push") if is_dh2(play) else ("rating",)),
            *["at"] * (not any(power.area for power in sheet.powers.values())),
        ],
        tries=[{}, *({"target": foe.id} for foe in nearest[:1])],
    )


def _fate(play: Play, own: Profile, kind: type[SpendFate]) -> Listing | None:
    if not (own.fighter.sheet.fate or own.fighter.status.fate):
        return None
    boons = ["plus_ten", "degree", "recovery", *["killing_strike"] * own.has(Quirk.KILLING)]
    return Listing(options={"buys": boons}, tries=_AS_IT_IS)


def _staunch(play: Play, own: Profile, kind: type[Staunch]) -> Listing | None:
    everybody = play.state.combatants.all()
    patients = [each for each in everybody if each.has(BLEEDING) and play.space.knows(own.fighter, each)]
    return Listing(tries=[{"target": each.id} for each in patients]) if patients else None


def _ready(play: Play, own: Profile, kind: type[Ready]) -> Listing:
    stowed = [arm.name for arm in _carried(play, own) if arm.weapon.stowed]
    tries = [*({"weapon": name} for name in stowed), {"item": "item"}]
    return Listing(options={"weapon": stowed}, without=[] if stowed else ["weapon"], tries=tries)


def _handling(fits: Callable[[Arm], bool]) -> Lister:
    def lister(play: Play, own: Profile, kind: type[TurnAction]) -> Listing | None:
        guns = [arm for arm in _carried(play, own) if fits(arm)]
        costs = {cost_name(reload_time(own, arm)) for arm in guns if kind is Reload}
        names = [arm.name for arm in guns]
        tries = [{}, *({"weapon": name} for name in names if kind is Reload)]
        return (
            Listing(cost=costs.pop() if len(costs) == 1 else None, options={"weapon": names}, tries=tries)
            if guns
            else None
        )

    return lister


_LISTERS: dict[type, Lister] = {
    Attack: _attack,
    Contest: _contest,
    Grapple: _grapple,
    ZoneFire: _zone,
    Going: _going,
    AtTheWheel: _driving,
    HitAndRun: _hit_and_run,
    Jump: _jump,
    Stand: _stand,
    UseSkill: _skill,
    FocusPower: _power,
    SpendFate: _fate,
    Staunch: _staunch,
    Ready: _ready,
    Brace: _handling(lambda arm: arm.needs_bracing),
    Reload: _handling(lambda arm: reloads(arm.weapon)),
    Unjam: _handling(lambda arm: arm.weapon.class_ not in ("melee", "thrown")),
}
