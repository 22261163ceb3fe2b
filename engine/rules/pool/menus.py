"""How a menu lists each action: its group, the fields that mean something now, and the arguments worth trying."""

from collections.abc import Iterator
from itertools import product
from typing import Any

from turnlog.engine.rules.pool.actions.attacks import Attack, Blow
from turnlog.engine.rules.pool.actions.chases import CHASING, Chase, Outrun, SlipAway, pursuers
from turnlog.engine.rules.pool.actions.defences import FullDefence, Parry
from turnlog.engine.rules.pool.actions.driving import Drive, Ram
from turnlog.engine.rules.pool.actions.feats import Feat
from turnlog.engine.rules.pool.actions.guns import Aim, Reload
from turnlog.engine.rules.pool.actions.hiding import Hide
from turnlog.engine.rules.pool.actions.holds import Bite, Escape, Feed, bitten, partners
from turnlog.engine.rules.pool.actions.movement import Move, Stand
from turnlog.engine.rules.pool.conditions import holders, pace
from turnlog.engine.rules.pool.sheet import ABILITIES, ATTRIBUTES, Fighter, Play, weapon_of
from turnlog.engine.rules.pool.tactics.policy import best_weapons
from turnlog.engine.ruleset import DRIVER, REACH, Action, Listing, Spot, UseSpecial, approach, distance

Arguments = dict[str, Any]


def listing(play: Play, fighter: Fighter, kind: type[Action]) -> Listing | None:
    """None for what their sheet can never take."""
    if kind is UseSpecial:
        return Listing()
    weapons = fighter.sheet.weapons.values()
    if (
        (kind is Reload and not any(each.clip for each in weapons))
        or (kind is Aim and not any(each.is_firearm for each in weapons))
        or (kind in (Bite, Feed) and fighter.sheet.kind != "vampire")
    ):
        return None
    if (kind is SlipAway and not pursuers(play, fighter)) or (kind in (Drive, Ram) and fighter.seat != DRIVER):
        return None
    if fighter.aboard and (kind in (Move, Stand, Hide) or (kind in (Chase, Outrun) and fighter.seat != DRIVER)):
        return None
    is_in_a_chase = fighter.has(CHASING) if kind is Chase else kind in (Outrun, SlipAway) and pursuers(play, fighter)
    group = "move" if is_in_a_chase else "defence" if kind.reaction else "attack" if kind.attack else "other"
    return Listing(
        group="move" if kind in (Move, Drive, Stand, Hide, Escape) else group,
        cost=None if kind.reaction else "free" if getattr(kind, "free", False) else "one_action",
        options=_options(play, fighter, kind),
        without=tuple(_without(play, fighter, kind)),
        tries=list(_tries(play, fighter, kind)),
    )


def _declaring(play: Play) -> bool:
    return play.state.phase == "declaration"


def _options(play: Play, fighter: Fighter, kind: type[Action]) -> dict[str, list[str]]:
    weapons = fighter.sheet.weapons
    if kind is Attack:
        return {"weapon": list(dict.fromkeys(filter(None, (*best_weapons(fighter), *weapons))))}
    if kind is Reload:
        return {"weapon": [name for name, each in weapons.items() if each.clip]}
    if kind is Parry:
        return {"weapon": [name for name, each in weapons.items() if each.ability == "melee"]}
    if kind is Feat:
        return {"traits": list(dict.fromkeys((*ATTRIBUTES, *fighter.sheet.traits, *ABILITIES, "willpower")))}
    near = {Bite: partners(fighter), Feed: bitten(play, fighter), Escape: holders(fighter)}
    return {"target": near[kind]} if kind in near else {}


def _without(play: Play, fighter: Fighter, kind: type[Action]) -> Iterator[str]:
    weapons = fighter.sheet.weapons.values()
    if kind is FullDefence or not (_declaring(play) or kind.reaction):
        yield "dice"
    yield "finish"
    if not fighter.status.willpower:
        yield "willpower"
    if kind in (Move, Drive):
        yield "metres" if fighter.at else "to"
    if issubclass(kind, Blow) and all(each.at for each in play.state.combatants.all() if not each.down):
        yield from ("metres", "approach")
    if kind in (Chase, Outrun):
        yield "metres" if fighter.at else "toward"
    if not weapons:
        yield from ("weapon", "stake")
    if kind is Parry and not play.options.parry_wounds:
        yield "weapon"
    if not any(each.automatic for each in weapons):
        yield "mode"
    if kind in (Bite, Feed, Escape) and len(_options(play, fighter, kind)["target"]) < 2:
        yield "target"


def _tries(play: Play, fighter: Fighter, kind: type[Action]) -> Iterator[Arguments]:
    if kind in (Move, Drive):
        yield {"to": list(fighter.at)} if fighter.at else {"metres": 1}
    elif kind is Attack:
        yield from ({"weapon": name} if name else {} for name in _weapons_to_try(play, fighter))
    else:
        yield {}
    if kind is Feed:
        yield {"points": 1}
    if kind is Hide and fighter.at:
        places = [each.at for each in play.state.scene.features if each.at]
        yield from [{"moving": list(_nearest_beside(fighter.at, places))}] if places else []
    if issubclass(kind, Blow) and fighter.at and not _declaring(play):
        yield from _at_the_edge(play, fighter, shots=kind is Attack)


def _weapons_to_try(play: Play, fighter: Fighter) -> list[str | None]:
    """The best, and those that can do what it cannot: automatic fire, the longest shot, and a close blow."""
    spent = [acted.action.weapon for acted in fighter.taken if isinstance(acted.action, Attack)]
    arms = {name: weapon_of(fighter, name) for name in best_weapons(fighter)}
    usable = [name for name, arm in arms.items() if not arm.rate or spent.count(name) < arm.rate]
    if _declaring(play):
        return list(dict.fromkeys([usable[0], *[n for n, each in fighter.sheet.weapons.items() if each.automatic][:1]]))
    firearms = sorted((n for n in usable if arms[n].is_firearm), key=lambda n: -(arms[n].range or 0))
    longest = [name for name in firearms if arms[name].range is None][:1] or firearms[:1]
    close = next(name for name in usable if not arms[name].is_firearm)
    return list(dict.fromkeys([usable[0], *longest, close, *(name for name in firearms if arms[name].automatic)]))


def _at_the_edge(play: Play, fighter: Fighter, *, shots: bool) -> Iterator[Arguments]:
    """For those who are just too far: a spot to shoot from, or a nearer one to close in to."""
    jog, at = pace(play, fighter).jog, fighter.at or (0, 0)
    ranges = {name: each.range for name, each in fighter.sheet.weapons.items() if shots and each.is_firearm}
    for there in dict.fromkeys(each.at for each in play.state.combatants.all() if each.at and not each.down):
        metres = distance(at, there)
        if metres == jog + REACH + 1:  # a diagonal neighbour is within reach too
            yield {"moving": list(_nearest_beside(at, [there]))}
        for name, near in ranges.items():
            if near is not None and 2 * near < metres <= 2 * near + jog:
                stops = (approach(at, there, limit) for limit in range(metres - 2 * near, jog + 1))
                if spot := next((each for each in stops if distance(each, there) <= 2 * near), None):
                    yield {"weapon": name, "moving": list(spot)}


def _nearest_beside(start: Spot, places: list[Spot]) -> Spot:
    spots = [(x + dx, y + dy) for x, y in places for dx, dy in product((0, -1, 1), repeat=2)]
    return min(spots, key=lambda spot: distance(start, spot))
