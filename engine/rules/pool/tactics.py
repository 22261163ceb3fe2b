"""What a fighter might do: the sample behind `choices`, and the plain policy behind `auto`."""

from collections.abc import Iterator

from attrs import evolve

from turnlog.engine.rules.pool.attacks import Attack
from turnlog.engine.rules.pool.defences import Block, Dodge, Parry
from turnlog.engine.rules.pool.feats import Feat
from turnlog.engine.rules.pool.sheet import Fighter, Round, weapon_of
from turnlog.engine.rules.pool.splitting import Declare
from turnlog.engine.rules.pool.unrolled import Move, Reload, Stand
from turnlog.engine.ruleset import REACH, Action, approach

_FOES = 8


def _weapons(fighter: Fighter) -> list[str | None]:
    """The loaded weapons and the fist, those with the most dice to hit and to hurt first."""

    def dice(name: str | None) -> int:
        weapon, dots = weapon_of(fighter, name), fighter.sheet.dots
        return dots(weapon.ability) + weapon.damage + (0 if weapon.is_firearm else dots("strength"))

    loaded = [name for name in fighter.sheet.weapons if fighter.status.ammo.get(name, 1)]
    return sorted([*loaded, None], key=dice, reverse=True)


def _attacks(play: Round, fighter: Fighter, foe: Fighter) -> Iterator[Attack]:
    metres = play.metres(fighter, foe) or 0
    for name in _weapons(fighter):
        weapon = weapon_of(fighter, name)
        reach = (
            fighter.sheet.jog + REACH if not weapon.is_firearm else metres if weapon.range is None else 2 * weapon.range
        )
        if metres <= reach:
            yield Attack(foe.id, weapon=name)


def _run_at(fighter: Fighter, foe: Fighter) -> Iterator[Move]:
    if fighter.at and foe.at and (spot := approach(fighter.at, foe.at, fighter.sheet.run)) != fighter.at:
        yield Move(to=spot)


def policy(play: Round, fighter: Fighter) -> Iterator[Action]:
    """Attack the nearest or preferred foe; else reload; else run at them."""
    for foe in play.foes(fighter)[:1]:
        yield from _attacks(play, fighter, foe)
        if 0 in fighter.status.ammo.values():
            yield Reload()
        yield from _run_at(fighter, foe)


def offers(play: Round, fighter: Fighter) -> Iterator[Action]:
    """Each weapon at the nearest foes, moves to them and to cover, and the rest."""
    for foe in play.foes(fighter)[:_FOES]:
        yield from _attacks(play, fighter, foe)
        yield from _run_at(fighter, foe)
    for feature in play.state.scene.features[:_FOES]:
        yield Move(to=feature.at, metres=None if feature.at else 1, cover=feature.cover)
    for name, left in fighter.status.ammo.items():
        if left < (weapon_of(fighter, name).clip or 0):
            yield Reload(weapon=name)
    if fighter.has("prone"):
        yield Stand()
    yield Feat(("dexterity", "athletics"))


def declarations(play: Round, fighter: Fighter) -> Iterator[Declare]:
    """Single actions, the policy's first; then the best attack split with a defence, and with Celerity."""
    best = list(policy(play, fighter))
    if not best:  # or `auto` would take the first offer, and try a feat for no reason
        yield Declare(fighter.id, ())
    actions = list(dict.fromkeys((*best, *offers(play, fighter))))
    for action in (*actions, Dodge()):
        yield Declare(fighter.id, (action,))
    for attack in [action for action in actions if isinstance(action, Attack)][:1]:
        yield Declare(fighter.id, (evolve(attack, willpower=True),))
        for second in (Dodge(), Block(), Parry(), attack):
            yield Declare(fighter.id, (attack, second))
        for extra in range(1, min(fighter.sheet.dots("celerity"), 5) + 1):
            yield Declare(fighter.id, (attack,) * (extra + 1), celerity=extra)
            yield Declare(fighter.id, (*(attack,) * extra, Dodge()), celerity=extra)
