"""The d100 game, as the engine sees it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from typing import Any, ClassVar, cast

from turnlog.engine.rules.d100 import (
    arms,
    bodies,
    checks,
    conditions,
    counters,
    display,
    economy,
    fate,
    fear,
    initiative,
    melee,
    menus,
    motion,
    pinning,
    powers,
    restraints,
)
from turnlog.engine.rules.d100.actions import driving, grappling
from turnlog.engine.rules.d100.actions.armed import Armed
from turnlog.engine.rules.d100.actions.attacks import AllOutAttack, CalledShot, GuardedAttack, StandardAttack, Stun
from turnlog.engine.rules.d100.actions.bursts import FullAuto, SemiAuto
from turnlog.engine.rules.d100.actions.charge import Charge
from turnlog.engine.rules.d100.actions.concentration import Aim, DefensiveStance, UseSkill
from turnlog.engine.rules.d100.actions.contests import Feint, KnockDown, Manoeuvre
from turnlog.engine.rules.d100.actions.doors import DOORS
from turnlog.engine.rules.d100.actions.fated import SpendFate
from turnlog.engine.rules.d100.actions.handling import Brace, Ready, Reload, Unjam
from turnlog.engine.rules.d100.actions.hiding import Hide, Search
from turnlog.engine.rules.d100.actions.jump import Jump
from turnlog.engine.rules.d100.actions.movement import Disengage, Move, Run, TacticalAdvance
from turnlog.engine.rules.d100.actions.posture import DropProne, Stand
from turnlog.engine.rules.d100.actions.powers import FocusPower
from turnlog.engine.rules.d100.actions.struggles import Escape, Extinguish, Staunch
from turnlog.engine.rules.d100.actions.talented import (
    CounterAttack,
    Disarm,
    Frenzy,
    FuriousAssault,
    LightningAttack,
    SwiftAttack,
)
from turnlog.engine.rules.d100.actions.wings import Burrow, Fly
from turnlog.engine.rules.d100.actions.zones import Fire, Overwatch, SuppressingFire
from turnlog.engine.rules.d100.characteristics import check_test
from turnlog.engine.rules.d100.conditions import AIMING, ENGAGED, OVERWATCH, STUNNED
from turnlog.engine.rules.d100.economy import Type
from turnlog.engine.rules.d100.events import EVENTS
from turnlog.engine.rules.d100.options import Options
from turnlog.engine.rules.d100.other_names import NAMES
from turnlog.engine.rules.d100.profile import profile
from turnlog.engine.rules.d100.remarks import remarks
from turnlog.engine.rules.d100.revisions import revision_1, revision_2
from turnlog.engine.rules.d100.sheet import LOSSES, Fighter, Play, Sheet, Status
from turnlog.engine.rules.d100.striking.evasion import Dodge, Parry, lose_aim
from turnlog.engine.rules.d100.tactics import policy, prospects, wits
from turnlog.engine.rules.d100.traits.hooks import Quirk, has
from turnlog.engine.rules.d100.traits.newest import COMPENDIUM
from turnlog.engine.rules.d100.travel import FreeAttack
from turnlog.engine.ruleset import (
    BLINDED,
    FLEEING,
    Action,
    Body,
    Check,
    Dealt,
    Declare,
    Deed,
    FrozenDict,
    GameEvent,
    Hindsight,
    Listing,
    Prospect,
    Remark,
    Rolled,
    Ruleset,
    Special,
    Spot,
    Step,
    Throw,
    Upkeep,
    formula,
)

_IMMUNITIES = {FLEEING: Quirk.RAGING, BLINDED: Quirk.UNBLINDABLE}


class D100(Ruleset[Sheet, Status, Options]):
    """Half actions, full actions and reactions."""

    name, revision = "d100", 3
    earlier = FrozenDict({2: revision_2.VINTAGE, 1: revision_1.VINTAGE})
    sheet, status, options = Sheet, Status, Options
    actions: ClassVar[Sequence[type[Action]]] = (
        *(StandardAttack, AllOutAttack, CalledShot, GuardedAttack, Stun, Charge, SemiAuto, FullAuto),
        *(SwiftAttack, LightningAttack, Disarm),
        *(Overwatch, SuppressingFire, Feint, Manoeuvre, KnockDown, grappling.Grapple, FocusPower),
        *(Move, Run, TacticalAdvance, Disengage, Jump, Stand, DropProne, *DOORS, Hide, Search),
        *(Aim, DefensiveStance, UseSkill, Ready, Brace, Reload, Unjam, Frenzy, Extinguish, Escape),
        *(Staunch, Fly, Burrow, SpendFate, *driving.ACTIONS),
        *(Dodge, Parry, FreeAttack, Fire, CounterAttack, FuriousAssault, checks.Reroll, *fate.OFFERS),
    )
    wall_cover = FrozenDict(wall=16, door=8, window=4, low=8)
    weighed = actions
    events: ClassVar[Sequence[type[GameEvent]]] = EVENTS
    compendium = COMPENDIUM
    has_thrown_weapons = True
    passing_conditions = (*conditions.PASSING, *Ruleset.common_conditions)
    asks_the_fallen = False
    round_seconds, known_names = 5, NAMES
    rolloff_die = 10
    public_terms = (
        *("standard_attack", "all_out_attack", "called_shot", "stun", "charge", "lightning_attack", "full_auto"),
        *("suppressing_fire", "aim"),
        *(f"target_{name}" for name in ("prone", "running", "stunned", "surprised", "defensive_stance")),
        *(
            "point_blank",
            "ambush",
            "blinded",
            "dim_light",
            "darkness",
            "smoke",
            "cover",
            "prone",
            "pinned",
            "guarded",
            "momentum",
            "suppression",
            "dice",
            "floor_it",
            "hit_and_run",
            "jolting",
            "scored",
            "every_two_degrees",
        ),
    )
    veiled_purposes = FrozenDict(iron_jaw="shrug_off")
    spendable, replenished = ("fate", "reactions"), ("reactions",)

    def importers(self) -> object:
        from turnlog.engine.rules.d100.importers import importers  # a fight needs none of it

        return importers(has_thrown_weapons=self.has_thrown_weapons)

    def fresh(self, sheet: Sheet) -> Status:
        bodies.check(sheet)
        return counters.fresh(sheet)

    def reconcile(self, old_sheet: Sheet, old: Status, sheet: Sheet, status: Status) -> Status:
        for each in sheet.weapons.values():
            formula(each.damage).check_one_kind()
        bodies.check(sheet)
        return counters.reconcile(old_sheet, old, sheet, status)

    def is_down(self, play: Play, combatant: Fighter) -> bool:
        sheet, status = combatant.sheet, combatant.status
        if combatant.effects and has(self.compendium.of(combatant), Quirk.OUT):
            return True
        if status.fatigue > 0 and status.fatigue > profile(play, combatant).fatigue_limit:
            return True
        return status.damage >= sheet.capacity and (
            profile(play, combatant).is_minor or status.damage >= sheet.capacity + play.options.lethal_critical
        )

    def body(self, sheet: Sheet, status: Status) -> Body | None:
        return bodies.body(sheet, status)

    def makeovers(self) -> Mapping[str, Mapping[str, Any]]:
        return {"horde": {"magnitude": bodies.USUAL_MAGNITUDE}}

    def is_under(self, combatant: Fighter, condition: str) -> bool:
        if not (combatant.effect(condition) and super().is_under(combatant, condition)):
            return False
        return not (condition in _IMMUNITIES and has(self.compendium.of(combatant), _IMMUNITIES[condition]))

    def sees_in_the_dark(self, combatant: Fighter) -> bool:
        return has(self.compendium.of(combatant), Quirk.DARK_SIGHT) or super().sees_in_the_dark(combatant)

    def dropped_out(self, play: Play, combatant: Fighter) -> None:
        melee.release(play, combatant)
        melee.untie(play, combatant, ENGAGED)
        play.relieve(combatant, OVERWATCH)
        play.relieve(combatant, AIMING)
        melee.land(play, combatant)

    def ruled(self, play: Play, before: Fighter) -> None:
        grappling.mend_hold(play, before)
        melee.mend_engagements(play, before)
        melee.unpin_the_engaged(play)
        if before.body and (now := play[before.id]).down:
            motion.halt(play, now)

    def story_remarks(self, past: Hindsight) -> Iterable[Remark]:
        return remarks(past)

    def shown(self, combatant: Fighter) -> dict[str, Any]:
        counted = {name: value for name, value in super().shown(combatant).items() if value or name not in LOSSES}
        return counted | display.shown(self.compendium, combatant)

    def sheet_completions(self) -> Mapping[str, Sequence[str]]:
        return display.completions(self.compendium)

    def apparent_sheet(self, sheet: Sheet, plain: Sheet) -> Sheet:
        return display.apparent_sheet(self.compendium, sheet, plain)

    def commanded_sheet(self, thrall: Fighter, apparent: Sheet) -> Sheet:
        return display.commanded_sheet(thrall, apparent)

    def initiative(self, play: Play, combatant: Fighter) -> Throw:
        return initiative.throw(play, combatant)

    def tiebreak(self, play: Play, combatant: Fighter) -> int:
        return combatant.sheet.ag

    def can_act(self, combatant: Fighter) -> bool:
        if not combatant.effects:
            return True
        dazed = combatant.has(STUNNED) or has(self.compendium.of(combatant), Quirk.CANNOT_ACT)
        return super().can_act(combatant) and not dazed

    def time_left(self, combatant: Fighter) -> int:
        return economy.time_left(combatant)

    def plan(self, play: Play, actor: Fighter, command: Declare) -> tuple[Step, ...]:
        own, uses = profile(play, actor), list[economy.Use]()
        for action in command.actions:
            if actor.body:
                restraints.check_not_barred(own, cast(Action, action))
            use = economy.use_of(own, action)
            economy.check_fits(play, actor, use, uses)
            uses.append(use)
            for key in ("weapon", "off_hand") if not isinstance(action, Disarm) else ():
                if (name := getattr(action, key, None)) and not any(each.name == "board" for each in uses):
                    arms.carried(own, name)
        return tuple(map(Step, command.actions))

    def perform(self, play: Play, actor: Fighter, action: Action) -> None:
        own = profile(play, actor)
        restraints.check_not_barred(own, action)
        use = economy.use_of(own, action, play)
        if actor.effects:
            restraints.check_unrestrained(play, own, action)
        if actor.effects or actor.taken or play.holding:
            economy.check_fits(play, actor, use, economy.used(own), held=play.holding)
        arm = action.arm(play, own) if isinstance(action, Armed) else None
        shows = action.attack if arm else action.attack or Type.ATTACK in use.types
        using, shot = (arm.name, not arm.weapon.is_melee) if arm else (None, False)
        play.announce(actor, action, cost=use.halves, using=using, attack=shows, shot=shot)
        if actor.effects and not getattr(action, "uses_aim", False):
            lose_aim(play, actor)
        if actor.hidden:  # announcing an attack has brought them out of hiding
            own = profile(play, play[actor.id])
            melee.unpin_the_engaged(play)
        if arm:
            cast(Armed, action).use(play, own, arm)
        else:
            action.perform(play, play[actor.id])
        for trait in own.traits:
            if not (actor := play[actor.id]).down:
                trait.after_action(play, actor, use.halves)

    def check_delay(self, play: Play, actor: Fighter) -> None:
        restraints.check_unrestrained(play, profile(play, actor), None)

    def round_starting(self, play: Play) -> None:
        for each in [each for each in play.state.combatants.all() if (each.effects or each.body) and not each.down]:
            for trait in self.compendium.of(each):
                trait.round_starting(play, play[each.id])
            if play.options.in_passes:  # where the stunned would declare nothing
                fate.shake_off(play, play[each.id])

    def turn_starting(self, play: Play, combatant: Fighter) -> None:
        id, side = combatant.id, combatant.side
        if combatant.effects:
            melee.unpin_the_engaged(play)
            if not play.options.in_passes:
                fate.shake_off(play, play[id])
            if not self.can_act(play[id]):
                melee.land(play, combatant)
        if strange := [c for c in play.state.combatants.all() if (c.sheet.traits or c.sheet.talents)]:
            fear.face(play, play[id], [each for each in strange if each.side != side])
        for trait in (
            self.compendium.of(combatant) if strange or combatant.effects or combatant.body or combatant.aboard else ()
        ):
            if not play[id].down:
                trait.turn_starting(play, play[id])

    def turn_ending(self, play: Play, combatant: Fighter) -> None:
        if combatant.effects:
            own = profile(play, combatant)
            restraints.hit_the_dirt(play, own)
            pinning.recover(play, combatant)
            for trait in own.traits if not combatant.down else ():
                trait.turn_ending(play, play[combatant.id])

    def listing(self, play: Play, actor: Fighter, kind: type[Action]) -> Listing | None:
        return menus.listing(play, profile(play, actor), kind)

    def cost_name(self, cost: int) -> str:
        return menus.cost_name(cost)

    def declarations(self, play: Play, actor: Fighter) -> Iterable[Declare]:
        return policy.declarations(play, actor)

    def policy(self, play: Play, actor: Fighter) -> Iterator[Action]:
        return policy.policy(play, actor)

    def gambits(self, play: Play, actor: Fighter) -> Iterable[Action]:
        return (*wits.gambits(play, actor), *super().gambits(play, actor))

    def is_weighed(self, action: Deed) -> bool:
        return super().is_weighed(action) and not (isinstance(action, wits.GAMBITS) or getattr(action, "grab", False))

    def threat(self, play: Play, attacker: Fighter, target: Fighter) -> int:
        return wits.threat(play, attacker, target)

    def blended(self, best: Prospect, gambit: Action, *, is_free: bool) -> Prospect:
        return super().blended(best, gambit, is_free=True) if is_free else wits.blended(best, gambit)

    def wise_reactions(self, play: Play, actor: Fighter, purpose: str, latest: Rolled | None) -> Iterable[Action]:
        return wits.wise_reactions(actor, purpose, latest)

    def watches(self, play: Play, actor: Fighter, spot: Spot) -> Iterable[Action]:
        return wits.watches(play, actor, spot)

    def approaches(self, play: Play, actor: Fighter, *, at_once: bool) -> Iterable[Action]:
        return wits.approaches(play, actor, at_once=at_once)

    def is_dauntless(self, combatant: Fighter) -> bool:
        traits = self.compendium.of(combatant)
        return has(traits, Quirk.FEARLESS) or has(traits, Quirk.RAGING)

    def prospects(self, play: Play, actor: Fighter) -> Iterable[Prospect]:
        return prospects.prospects(play, actor)

    def check_special(self, special: Special) -> None:
        check_test(special.test)
        if special.damage:
            formula(special.damage.amount).check_one_kind()

    def passes(self, play: Play, tester: Fighter, test: Check) -> bool:
        return powers.degrees(play, tester, test, "test") > 0

    def score(self, play: Play, tester: Fighter, test: Check, targets: list[Fighter]) -> int:
        return powers.degrees(play, tester, test, "test")

    def resists(self, play: Play, target: Fighter, test: Check) -> int:
        return powers.resisted(play, target, test)

    def formula_names(self) -> Sequence[str]:
        return powers.NAMES

    def value_of(self, play: Play, combatant: Fighter, name: str) -> int:
        return powers.value_of(play, combatant, name)

    def other_specials(self, sheet: Sheet) -> Mapping[str, Special]:
        return {name: each.as_special() for name, each in sheet.powers.items()}

    def optional_specials(self, options: Options) -> Iterable[Special]:
        return (row.as_special() for row in (*options.criticals, *options.phenomena, *options.perils, *options.shock))

    def upkeep_of(self, user: Fighter, power: str) -> Upkeep | None:
        return user.sheet.powers[power].sustain if power in user.sheet.powers else super().upkeep_of(user, power)

    def cost_of(self, takes: str) -> int:
        return economy.HALVES[takes]

    def harm(self, play: Play, user: Fighter | None, targets: list[Fighter], harm: Dealt) -> None:
        powers.inflict(play, user, targets, harm)

    def chance(self, rolled: Rolled, options: Options) -> Fraction | None:
        return checks.chance(rolled)
