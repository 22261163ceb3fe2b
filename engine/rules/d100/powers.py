"""What the language of powers means in this game: the names in its formulas, its tests and its damage."""

from typing import cast, get_args

from attrs import evolve

from turnlog.engine.rules.d100 import checks
from turnlog.engine.rules.d100.arms import Arm
from turnlog.engine.rules.d100.characteristics import Characteristic
from turnlog.engine.rules.d100.profile import profile
from turnlog.engine.rules.d100.sheet import Fighter, Play, Weapon
from turnlog.engine.rules.d100.striking import damage, pipeline
from turnlog.engine.rules.d100.striking.strike import UNROLLED, Strike
from turnlog.engine.rules.d100.traits.hooks import Quirk
from turnlog.engine.ruleset import Check, Dealt, Term, Throw, succeeded

_BONUSES = {f"{each}b": each for each in get_args(Characteristic)}
_UNBEATABLE = 1_000
_OF_THE_STATUS = ("damage", "fatigue", "fate", "insanity", "corruption")
NAMES = (*get_args(Characteristic), *_BONUSES, "pr", "psy_rating", "wounds", *_OF_THE_STATUS)


def value_of(play: Play, fighter: Fighter, name: str) -> int:
    """A characteristic, a bonus such as `wpb`, the psy rating, or a counter."""
    if name in _BONUSES:
        return profile(play, fighter).bonus(_BONUSES[name])
    value: int = getattr(
        fighter.status if name in _OF_THE_STATUS else fighter.sheet, "psy_rating" if name == "pr" else name
    )
    lost: int = getattr(fighter.status, f"lost_{name}", 0)
    return max(0, value - lost)


def degrees(play: Play, tester: Fighter, test: Check, purpose: str, *tags: str) -> int:
    """The degrees of success in a test of a characteristic and any skills."""
    characteristic, *skills = test.traits
    terms = [*(checks.skill(tester, name) for name in skills), Term("bonus", test.bonus)]
    rolled = checks.check(play, tester, purpose, cast(Characteristic, characteristic), terms, [*skills, *tags])
    return rolled.result * succeeded(rolled)


def resisted(play: Play, target: Fighter, test: Check) -> int:
    """The degrees by which a target resists a power. A closed mind needs no roll to beat any."""
    if test.traits[0] == "wp" and profile(play, target).has(Quirk.CLOSED_MIND):
        return _UNBEATABLE
    return degrees(play, target, test, "resist", checks.AGAINST_POWER)


def inflict(play: Play, user: Fighter | None, targets: list[Fighter], harm: Dealt) -> None:
    """Deal a power's damage: as shots that can be dodged if it has `hits`, and otherwise once, to each one's body."""
    if user and harm.hits:
        _shoot(play, user, targets, harm)
        return
    # Where nobody deals it a victim rolls, and what helps them to hurt others must not hurt them.
    blow = damage.roll_harm(play, user or targets[0], harm, dealt=user is not None)
    for target in targets:
        roller = blow.roller if play.space.knows(blow.roller, target) else target
        more = sum(trait.hits_of_power(play, roller, harm) for trait in profile(play, target).traits)
        damage.suffer(play, target, evolve(blow, unearthly=harm.roll > 0))
        for _ in range(more):
            if not play[target.id].down:
                further = damage.roll_harm(play, roller, harm, dealt=roller is user)
                damage.suffer(play, target, evolve(further, unearthly=harm.roll > 0))


def _shoot(play: Play, user: Fighter, targets: list[Fighter], harm: Dealt) -> None:
    own, degrees = profile(play, play[user.id]), max(1, harm.successes)
    hits = {"barrage": 1 + (degrees - 1) // 2, "storm": degrees}.get(harm.hits or "", 1)
    hits = min(hits, harm.most_hits or hits)
    weapon = Weapon(class_="basic", damage=harm.amount, pen=harm.pen, type=harm.kind)
    roll = harm.roll or play.roll(user, Throw("location", 1, 100)).result
    arm = Arm("power", weapon, psychic=harm.roll > 0, terms=harm.terms)
    strike = Strike(own, arm, UNROLLED, tuple(targets), rating=harm.most_hits or 0, roll=roll, degrees=degrees)
    pipeline.deliver(play, strike, (targets * hits)[:hits])
