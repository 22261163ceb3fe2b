"""Revision 1, as its differences from revision 2."""

from types import MethodType
from typing import Any

from turnlog.engine.rules.pool import blood, conditions, dives, events, health, plans, rolls
from turnlog.engine.rules.pool.actions import holds
from turnlog.engine.rules.pool.actions.attacks import Attack, has_lost_sight
from turnlog.engine.rules.pool.actions.defences import Dodge, FullDefence, Parry, price_of_trade
from turnlog.engine.rules.pool.actions.guns import Aim, Reload
from turnlog.engine.rules.pool.actions.hiding import Hide, Search
from turnlog.engine.rules.pool.actions.pooled import OnTheMove, Pooled
from turnlog.engine.rules.pool.declaration import Declare
from turnlog.engine.rules.pool.options import Options
from turnlog.engine.rules.pool.sheet import Fighter, Play, Reserve, Sheet, Status, Weapon
from turnlog.engine.ruleset import Deed, Procedure, Ruleset, Vintage, always

# An option that is lacking keeps its second-edition default, in `v20` too.
_LACKS: dict[type, tuple[str, ...]] = {
    Options: ("closing_in", "abort_to", "armour_soaks_aggravated", "blocking", "parry_wounds", "bashing_overflow"),
    Sheet: ("generation", "armour_penalty"),
    Weapon: ("accuracy", "rate", "automatic"),
    Status: ("beyond",),
    Reserve: ("blood", "on_specials", "dived", "full"),
    Declare: ("blood",),
    Pooled: ("difficulty",),
    OnTheMove: ("cover",),
    Attack: ("mode",),
    Parry: ("weapon",),
    Reload: ("moving", "cover"),
}

_DEFAULTS: dict[str, dict[str, Any]] = {
    "sheet": {
        "modifiers": [],
        "specials": {},
        "kind": "mortal",
        "traits": {},
        "willpower": 0,
        "blood": 0,
        "armour": 0,
        "weapons": {},
    },
    "sheet.weapons": {"ability": "melee", "difficulty": 6, "damage": 0, "kind": "lethal", "range": None, "clip": None},
    "status": {
        "damage": 0,
        "bashing": 0,
        "lethal": 0,
        "aggravated": 0,
        "blood": 0,
        "willpower": 0,
        "ammo": {},
        "progress": {},
        "reserve": None,
        "willed": False,
    },
    "status.reserve": {"dodge": 0, "block": 0, "parry": 0, "celerity": 0, "penalty": 0},
    "options": {
        "descriptions": True,
        "declare_order": "free",
        "edition": "2e",
        "initiative": "successes",
        "botch": "more_ones",
        "specialty": "reroll",
        "celerity_blood": "once",
        "celerity_dice": False,
        "dodge_ability": "dodge",
        "abort_willpower": 0,
        "extra_damage": "firearms",
        "potence": "successes",
        "wounds_on_damage": False,
        "soak": "all",
        "metres_per_die": 3,
        "staking": "successes",
        "ones_on_damage": False,
    },
}


def _dive_only_by_dodging(later: Procedure, play: Play, fighter: Fighter, defence: Deed | None) -> Dodge | None:
    first = next((each for each in fighter.declared or () if isinstance(each, Dodge)), None)
    return first if isinstance(defence, Dodge) else None


def _held_actions_kept(later: Procedure, play: Play, defender: Fighter, actions: int) -> int | None:
    price = play.options.abort_willpower
    return None if defender.status.willpower < price or (defender.id in play.state.held and actions == 1) else price


VINTAGE = Vintage(
    engine=1,
    defaults=_DEFAULTS,
    lacks=_LACKS,
    without=(
        *(holds.Clinch, holds.Bite, holds.Feed, holds.Escape, holds.Release, FullDefence, Aim, Hide, Search),
        *(events.Quickened, events.BloodSpent, events.ActionLost, events.Defenceless),
        *(events.Riposted, events.Fed, events.Searched, events.Sank),
    ),
    attributes={
        "is_dying": always(False),
        "healable": lambda combatant, kind: combatant.status.damage,
        "pass_ending": always(None),
        "passes_against": MethodType(Ruleset.passes_against, Ruleset()),
    },
    procedures={
        conditions.is_under: always(False),
        rolls.spared_by_wounds: always(()),
        dives.next_declared: _dive_only_by_dodging,
        price_of_trade: _held_actions_kept,
        plans.check_physical: always(None),
        plans.marks_of_celerity: always(()),
        plans.tell: always(None),
        blood.count_special: always(None),
        health.past_the_seventh: always(None),
        has_lost_sight: always(False),
    },
)
