"""The dice-pool game, as the engine sees it."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from typing import Any, ClassVar

from turnlog.engine import ruleset
from turnlog.engine.rules.pool import (
    blood,
    declaration,
    disciplines,
    dives,
    health,
    initiative,
    menus,
    odds,
    rolls,
    slots,
    specials,
    vehicles,
    veins,
)
from turnlog.engine.rules.pool.actions import chases, driving, guns, holds
from turnlog.engine.rules.pool.actions.attacks import Attack
from turnlog.engine.rules.pool.actions.defences import Block, Dodge, FullDefence, Parry, why_undefended
from turnlog.engine.rules.pool.actions.doors import DOORS
from turnlog.engine.rules.pool.actions.feats import Feat
from turnlog.engine.rules.pool.actions.hiding import Hide, Search
from turnlog.engine.rules.pool.actions.movement import Move, Stand
from turnlog.engine.rules.pool.conditions import BURNING, CLINCHED, FRENZIED, FUMBLED, SILENT
from turnlog.engine.rules.pool.events import EVENTS
from turnlog.engine.rules.pool.options import Options
from turnlog.engine.rules.pool.other_names import NAMES
from turnlog.engine.rules.pool.revisions import revision_1, revision_2
from turnlog.engine.rules.pool.sheet import (
    ABILITIES,
    ATTRIBUTES,
    KINDS,
    LEVELS,
    Fighter,
    Play,
    Sheet,
    Status,
    Vehicle,
    Weapon,
)
from turnlog.engine.rules.pool.tactics import policy, prospects, wits
from turnlog.engine.rules.pool.traits import FORMULA_NAMES, check_difficulty
from turnlog.engine.ruleset import (
    BOTCH,
    Action,
    Body,
    Check,
    Dealt,
    Deed,
    Effect,
    FrozenDict,
    GameEvent,
    Hazard,
    Hindsight,
    Listing,
    Moment,
    Prospect,
    Remark,
    Rolled,
    Ruleset,
    Special,
    Spot,
    Step,
    Throw,
    replace,
    restocked,
)


class Pool(Ruleset[Sheet, Status, Options]):
    """d10 pools, resolved by initiative pass."""

    name, revision = "pool", 3
    earlier = FrozenDict({2: revision_2.VINTAGE, 1: revision_1.VINTAGE})
    sheet, status, options, declare = Sheet, Status, Options, declaration.Declare
    actions: ClassVar[Sequence[type[Action]]] = (
        *(Attack, holds.Clinch, holds.Bite, holds.Feed, holds.Escape, holds.Release),
        *(Dodge, Block, Parry, FullDefence, Move, Stand, guns.Aim, guns.Reload, Hide, Search, Feat),
        *(*chases.ACTIONS, *driving.ACTIONS),
        *DOORS,
    )
    weighed = actions
    events: ClassVar[Sequence[type[GameEvent]]] = EVENTS
    asks_the_fallen = False
    public_terms = (
        *(
            "burst",
            "full",
            "cover",
            "dim_light",
            "darkness",
            "point_blank",
            "jolting",
            "stunt",
            "heart",
            "moving",
            "closing_in",
            "changed_action",
        ),
        *("successes", "damage"),
    )
    spendable = ("blood", "willpower")
    passing_conditions = (*Ruleset.passing_conditions, FUMBLED, CLINCHED, FRENZIED, BURNING, *Ruleset.common_conditions)
    initiative_each_round = has_difficulties = True
    known_names = NAMES
    round_seconds = 3
    most_cover = 4

    def importers(self) -> object:
        from turnlog.engine.rules.pool.importers import IMPORTERS  # a fight needs none of it

        return IMPORTERS

    def fresh(self, sheet: Sheet) -> Status:
        return Status(blood=sheet.blood, willpower=sheet.willpower, ammo=restocked({}, {}, _clips(sheet)))

    def reconcile(self, old_sheet: Sheet, old: Status, sheet: Sheet, status: Status) -> Status:
        by_kind = sum(getattr(status, kind) for kind in KINDS)
        levels = by_kind if status.damage == old.damage else status.damage
        levels = LEVELS if status.beyond not in (None, old.beyond) else levels
        points = {
            name: getattr(sheet, name)
            for name in ("blood", "willpower")
            if getattr(sheet, name) != getattr(old_sheet, name) and getattr(status, name) == getattr(old, name)
        }
        ammo = restocked(status.ammo, _clips(old_sheet), _clips(sheet))
        return replace(status, ammo=ammo, **points).with_damage(min(levels, sheet.levels))

    def is_down(self, play: Play, combatant: Fighter) -> bool:
        return health.is_down(play, combatant)

    def body(self, sheet: Sheet, status: Status) -> Body | None:
        return vehicles.body(sheet)

    def apparent_sheet(self, sheet: Sheet, plain: Sheet) -> Sheet:
        seen = sheet.vehicle and Vehicle(
            seats=sheet.vehicle.seats, open=sheet.vehicle.open, radius=sheet.vehicle.radius
        )
        return replace(plain, vehicle=seen) if seen else plain

    def damage_limit(self, combatant: Fighter) -> int:
        return combatant.sheet.levels

    def is_dying(self, combatant: Fighter) -> bool:
        return health.can_rise(combatant)

    def sees_in_the_dark(self, combatant: Fighter) -> bool:
        return combatant.sheet.traits.get("protean", 0) > 0 or super().sees_in_the_dark(combatant)

    def healable(self, combatant: Fighter, kind: str | None) -> int:
        return health.healable(combatant, kind)

    def can_act(self, combatant: Fighter) -> bool:
        if not combatant.effects:
            return True
        return not (combatant.has("surprised") or self.is_helpless(combatant)) and (
            not combatant.down or self.is_dying(combatant)
        )

    def dropped_out(self, play: Play, combatant: Fighter) -> None:
        for other in holds.partners(combatant):
            holds.part(play, combatant, other)
        guns.lose_aim(play, combatant)
        chases.call_off(play, combatant)
        slots.tell_of_the_fallen(play, combatant)

    def ruled(self, play: Play, before: Fighter) -> None:
        holds.mind_clinches(play, before)

    def story_remarks(self, past: Hindsight) -> Iterable[Remark]:
        return (*slots.whether_extra(past), *why_undefended(past))

    def shown(self, combatant: Fighter) -> dict[str, Any]:
        qualities = {name: list(each.qualities) for name, each in combatant.sheet.weapons.items() if each.qualities}
        lacking = {"not_applied": qualities} if qualities else {}
        return (
            super().shown(combatant)
            | {"capacity": combatant.sheet.levels, "down_as": health.down_as(combatant)}
            | lacking
        )

    def in_the_open(self, combatant: Fighter, is_seen: Callable[[str], bool]) -> dict[str, Any]:
        chase = combatant.effects and combatant.effect(chases.CHASING)
        return {"chase": {"quarry": chase.other, "lead": chase.amount}} if chase and is_seen(chase.other or "") else {}

    def commanded_sheet(self, thrall: Fighter, apparent: Sheet) -> Sheet:
        own = thrall.sheet.weapons
        names = (*policy.best_weapons(thrall)[:1], *(getattr(step.action, "weapon", None) for step in thrall.plan))
        weapons = {name: Weapon(ability=own[name].ability) for name in names if name and name in own}
        return replace(apparent, weapons=FrozenDict(weapons))

    def sheet_completions(self) -> Mapping[str, Sequence[str]]:
        traits = (*ATTRIBUTES, *ABILITIES, "celerity", "potence", "fortitude", "self_control", "courage")
        tested = dict.fromkeys(("specials.test.traits", "specials.test.difficulty"), (*traits, "willpower"))
        return {"traits": traits, **tested, "specials.damage.kind": KINDS}

    def initiative(self, play: Play, combatant: Fighter) -> Throw:
        return initiative.throw(play, combatant)

    def ranked(self, play: Play, combatant: Fighter, rolled: Rolled) -> None:
        if rolled.outcome == BOTCH:
            play.afflict(combatant, Effect(FUMBLED, until=Moment(play.state.round)))

    def tiebreak(self, play: Play, combatant: Fighter) -> int:
        return initiative.tiebreak(play, combatant)

    def time_left(self, combatant: Fighter) -> int:
        return 0 if combatant.down or combatant.has(FUMBLED) else len(combatant.plan)

    def plan(self, play: Play, actor: Fighter, command: ruleset.Declare) -> tuple[Step, ...]:
        return declaration.plan(play, actor, command)

    def declarations_closed(self, play: Play) -> None:
        for fighter in play.state.combatants.all():
            if fighter.status.reserve:
                blood.pay(play, fighter, fighter.status.reserve)
                initiative.slow_down(play, fighter)

    def perform(self, play: Play, actor: Fighter, action: Action) -> None:
        slots.take(play, actor, action)

    def forfeiting(self, play: Play, actor: Fighter) -> None:
        slots.tell_why_given_up(play, actor)

    def pass_ending(self, play: Play) -> None:
        if not play.state.later:
            dives.dive_unattacked(play)
            chases.settle(play)

    def listing(self, play: Play, actor: Fighter, kind: type[Action]) -> Listing | None:
        return menus.listing(play, actor, kind)

    def cannot_declare(self, combatant: Fighter) -> list[str]:
        sheet = combatant.sheet
        return ["celerity"] * (not sheet.dots("celerity")) + ["blood"] * (sheet.kind == "mortal")

    def declarations(self, play: Play, actor: Fighter) -> Iterable[ruleset.Declare]:
        return policy.declarations(play, actor)

    def policy(self, play: Play, actor: Fighter) -> Iterator[Action]:
        return policy.policy(play, actor)

    def prospects(self, play: Play, actor: Fighter) -> Iterable[Prospect]:
        return prospects.prospects(play, actor)

    def gambits(self, play: Play, actor: Fighter) -> Iterable[Action]:
        return (*wits.gambits(play, actor), *super().gambits(play, actor))

    def is_weighed(self, action: Deed) -> bool:
        return super().is_weighed(action) and not isinstance(action, holds.Clinch)

    def threat(self, play: Play, attacker: Fighter, target: Fighter) -> int:
        return wits.threat(play, attacker, target)

    def blended(self, best: Prospect, gambit: Action, *, is_free: bool) -> Prospect:
        return super().blended(best, gambit, is_free=True) if is_free else wits.blended(best, gambit)

    def wise_reactions(self, play: Play, actor: Fighter, purpose: str, latest: Rolled | None) -> Iterable[Action]:
        return wits.wise_reactions(actor, latest)

    def watches(self, play: Play, actor: Fighter, spot: Spot) -> Iterable[Action]:
        return wits.watches(actor)

    def is_dauntless(self, combatant: Fighter) -> bool:
        return combatant.has(FRENZIED)

    def check_special(self, special: Special) -> None:
        specials.check(special)
        check_difficulty(special.test)

    def passes(self, play: Play, tester: Fighter, test: Check) -> bool:
        return self.score(play, tester, test, [tester]) > 0

    def passes_against(self, play: Play, tester: Fighter, test: Check, targets: list[Fighter]) -> bool:
        return self.score(play, tester, test, targets) > 0

    def score(self, play: Play, tester: Fighter, test: Check, targets: list[Fighter]) -> int:
        return specials.successes(play, tester, test, targets)

    def resists(self, play: Play, target: Fighter, test: Check) -> int:
        return rolls.resist(play, target, test.traits).result

    def formula_names(self) -> Sequence[str]:
        return FORMULA_NAMES

    def value_of(self, play: Play, combatant: Fighter, name: str) -> int:
        return specials.value_of(play, combatant, name)

    def implied_specials(self, sheet: Sheet, options: Options) -> Mapping[str, Special]:
        return disciplines.powers_of(self.codec, sheet, options)

    def hazards(self) -> Mapping[str, Hazard]:
        return disciplines.hazards(self.codec)

    def add_to(self, play: Play, combatant: Fighter, counter: str, amount: int) -> int:
        if counter != "blood":
            return super().add_to(play, combatant, counter, amount)
        if amount < 0:
            return -veins.bleed(play, combatant, -amount)
        return super().add_to(play, combatant, counter, min(amount, veins.room(play, combatant)))

    def is_heard(self, combatant: Fighter) -> bool:
        return not combatant.has(SILENT)

    def harm(self, play: Play, user: Fighter | None, targets: list[Fighter], harm: Dealt) -> None:
        specials.inflict(play, user, targets, harm)

    def chance(self, rolled: Rolled, options: Options) -> Fraction | None:
        return odds.chance(rolled, options)


def _clips(sheet: Sheet) -> dict[str, int]:
    return {name: weapon.clip for name, weapon in sheet.weapons.items() if weapon.clip}
