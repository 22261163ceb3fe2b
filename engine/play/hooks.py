"""What a ruleset is. Every hook but `is_down` has a plain default, so a small game stays small."""

import sys
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from copy import copy
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Self

from turnlog.engine.model.commands import COMMANDS, Command, Declare
from turnlog.engine.model.dice import FAILURE, SUCCESS, Throw
from turnlog.engine.model.fold import GameEvent
from turnlog.engine.model.state import (
    BLINDED,
    CONTROLLED,
    FLEEING,
    HELD,
    HELPLESS,
    SURPRISED,
    UNCONSCIOUS,
    Combatant,
    Options,
    S,
    T,
)
from turnlog.engine.play.action import Action, CloseDoor, Drop, ForceDoor, OpenDoor, UseSpecial
from turnlog.engine.play.context import O, Play
from turnlog.engine.play.house_traits import HouseTrait
from turnlog.engine.play.listing import Listing
from turnlog.engine.play.prospect import Prospect
from turnlog.engine.play.remarks import Hindsight, Remark
from turnlog.engine.play.throws import throws
from turnlog.engine.play.vintages import Procedure, Vintage
from turnlog.engine.space.geometry import Spot
from turnlog.events.bodies import Body
from turnlog.events.codec import Codec
from turnlog.events.combatants import Damaged
from turnlog.events.errors import Refused
from turnlog.events.flow import Rolled
from turnlog.events.frozen import EMPTY, FrozenDict, replace
from turnlog.events.ground import WallKind
from turnlog.events.marks import MAX_COUNT, fields_of, unwrap
from turnlog.events.mentions import mentioned
from turnlog.events.names import NO_NAMES, Names
from turnlog.events.powers import Dealt, Hazard, Special, Upkeep
from turnlog.events.sheets import Sheet, Status, counters
from turnlog.events.stored_forms import Defaults
from turnlog.events.values import Check, Deed, Step, Term, total
from turnlog.events.wording.sources import messages_in

if TYPE_CHECKING:
    from fractions import Fraction


class Ruleset(Generic[S, T, O]):
    """A game. Register a subclass under the entry point `turnlog.rulesets`."""

    name: ClassVar[str]
    revision: ClassVar[int] = 1
    earlier: ClassVar[Mapping[int, Vintage]] = EMPTY
    vintage: ClassVar[Vintage] = Vintage()
    procedures: ClassVar[Mapping[Procedure, Procedure]] = EMPTY
    sheet: ClassVar[type[Sheet]] = Sheet
    status: ClassVar[type[Status]] = Status
    options: ClassVar[type[Options]] = Options
    declare: ClassVar[type[Declare]] = Declare
    actions: ClassVar[Sequence[type[Action]]] = ()
    common_actions: ClassVar[Sequence[type[Action]]] = (OpenDoor, CloseDoor, ForceDoor, Drop)
    common_conditions: ClassVar[Sequence[str]] = (HELPLESS, UNCONSCIOUS, BLINDED, HELD, FLEEING, CONTROLLED)
    house_traits: ClassVar[Sequence[type[HouseTrait[Any, Any]]]] = ()
    weighed: ClassVar[Sequence[type[Action]]] = ()
    has_wits: ClassVar[bool] = True
    has_ambushes: ClassVar[bool] = True
    events: ClassVar[Sequence[type[GameEvent]]] = ()
    initiative_each_round: ClassVar[bool] = False
    rolloff_die: ClassVar[int | None] = None
    spendable: ClassVar[Sequence[str]] = ()
    replenished: ClassVar[Sequence[str]] = ()
    passing_conditions: ClassVar[Sequence[str]] = (SURPRISED, "prone")
    public_terms: ClassVar[Sequence[str]] = ()
    veiled_purposes: ClassVar[Mapping[str, str]] = EMPTY
    known_names: ClassVar[Names] = NO_NAMES
    has_difficulties: ClassVar[bool] = False
    asks_the_fallen: ClassVar[bool] = True
    round_seconds: ClassVar[int | None] = None
    most_cover: ClassVar[int] = 100
    wall_cover: ClassVar[Mapping[WallKind, int]] = FrozenDict(wall=2, door=2, window=1, low=2)
    most_damage: ClassVar[int] = MAX_COUNT

    @cached_property
    def codec(self) -> Codec:
        """The engine's codec for this game's types."""
        return self._codec()

    def _codec(self, defaults: Defaults = EMPTY) -> Codec:
        own = {kind.tag for kind in self.actions}
        common = [kind for kind in self.common_actions if kind.tag not in own]
        return Codec(
            *(self.events, (*self.actions, *common, UseSpecial), self.sheet, self.status),
            options=self.options,
            difficulties=self.has_difficulties,
            defaults={**self.vintage.defaults, **defaults},
            lacks=self.vintage.lacks,
            names=self.known_names,
        )

    @cached_property
    def commands(self) -> dict[str, type[Command]]:
        """The commands by name."""
        return {kind.tag: kind for kind in (*COMMANDS, self.declare)}

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name not in ("codec", "commands")}

    def at(self, revision: int) -> "Ruleset[S, T, O]":
        """The rules of that revision, from 1 to `revision`. By default, by its `earlier` vintages."""
        rules = self
        for number in sorted(self.earlier, reverse=True):
            if number >= revision:
                rules = rules.differing(**self.earlier[number].differences(rules))
        return rules

    def differing(self, **attributes: Any) -> Self:
        """A copy with other values for some class attributes, such as `actions` and `vintage`: for `at`."""
        if unknown := [name for name in attributes if not hasattr(self, name)]:
            raise TypeError(f"{type(self).__name__} has no attribute {unknown[0]!r}")
        other = copy(self)
        vars(other).update(attributes)
        return other

    def wording(self, lang: str) -> str:
        """Fluent messages. By default, the files `LANG.ftl` and `*.LANG.ftl` in its `folders` or their `wording/`."""
        folders = (each for folder in self.folders() for each in (folder, folder / "wording"))
        return "\n".join(filter(None, (messages_in(each, lang) for each in folders)))

    def folders(self) -> list[Path]:
        """Where its words and its `bench.toml` are: beside each game that it extends, and then its own module."""
        kinds = [kind for kind in reversed(type(self).__mro__) if issubclass(kind, Ruleset) and kind is not Ruleset]
        files = (getattr(sys.modules.get(kind.__module__), "__file__", None) for kind in kinds)
        return list(dict.fromkeys(Path(file).parent for file in files if file))

    def importers(self) -> object:
        """The `turnlog.engine.importing.Importers` that read this game's files. With None, headings name its fields."""
        return None

    def story_remarks(self, past: Hindsight) -> Iterable[Remark]:
        """What the story should say at an event, although no event does. It decides nothing."""
        return ()

    # Combatants

    def fresh(self, sheet: S) -> T:
        """The status of somebody unhurt and fully loaded."""
        return self.status()  # type: ignore[return-value]

    def reconcile(self, old_sheet: S, old: T, sheet: S, status: T) -> T:
        """Make a status that the GM has edited, or whose sheet has changed, whole again; or refuse it."""
        return status

    def is_down(self, play: Play[S, T, O], combatant: Combatant[S, T]) -> bool:
        """Whether their damage puts them out of the fight."""
        raise NotImplementedError

    def body(self, sheet: S, status: T) -> Body | None:
        """The size and the seats of something that is more than a person."""
        return None

    def is_dying(self, combatant: Combatant[S, T]) -> bool:
        """Whether somebody who is down still has a place in the order: their turns begin, and they get prompts."""
        return False

    def is_under(self, combatant: Combatant[S, T], condition: str) -> bool:
        """Whether they have one of the `common_conditions`, which have rules in every game."""
        return bool(combatant.effects) and combatant.has(condition) and condition in self.common_conditions

    def is_helpless(self, combatant: Combatant[S, T]) -> bool:
        """Whether they are `helpless` or `unconscious`, and so neither act nor react."""
        return self.is_under(combatant, HELPLESS) or self.is_under(combatant, UNCONSCIOUS)

    def sees_in_the_dark(self, combatant: Combatant[S, T]) -> bool:
        """Whether they need no light. By default, while they have the condition `dark_sight`."""
        return combatant.has("dark_sight")

    def is_heard(self, combatant: Combatant[S, T]) -> bool:
        """Whether what they do makes a sound. By default, it does."""
        return True

    def healable(self, combatant: Combatant[S, T], kind: str | None) -> int:
        """How much of their damage healing of that kind can undo. By default, all."""
        return combatant.status.damage

    def damage_limit(self, combatant: Combatant[S, T]) -> int:
        """The most damage that they can bear. By default, `most_damage`."""
        return self.most_damage

    def damage_taken(self, play: Play[S, T, O], combatant: Combatant[S, T], damaged: Damaged) -> None:
        """Follow up damage that got through, from any source but a ruling."""

    def dropped_out(self, play: Play[S, T, O], combatant: Combatant[S, T]) -> None:
        """Tidy up after somebody who has gone down or is about to leave."""

    def ruled(self, play: Play[S, T, O], before: Combatant[S, T]) -> None:
        """Tidy up after the GM has changed somebody."""

    def shown(self, combatant: Combatant[S, T]) -> dict[str, Any]:
        """What their side's view shows of their counters. `capacity`, if given, scales a wound bar."""
        return {
            name: self.codec.dump(getattr(combatant.status, name))
            for name in counters(self.status)
            if name in self.codec.fields(self.status)
        }

    def in_the_open(self, combatant: Combatant[S, T], is_seen: Callable[[str], bool]) -> dict[str, Any]:
        """What the view shows of them to all who see them. It names nobody else but one who `is_seen`."""
        return {}

    def apparent_sheet(self, sheet: S, plain: S) -> S:
        """The sheet that foes take them to have, for menus and previews: a `plain` one, with what anybody can see."""
        return plain

    def commanded_sheet(self, thrall: Combatant[S, T], apparent: S) -> S:
        """The sheet that whoever controls them goes by: the `apparent` one, with any weapon that is seen in hand."""
        return apparent

    def makeovers(self) -> Mapping[str, Mapping[str, Any]]:
        """Patches to a sheet that Prepare makes or takes back in one tap, worded `makeover-NAME` and `…-NAME-back`."""
        return EMPTY

    def sheet_completions(self) -> Mapping[str, Sequence[str]]:
        """What a form offers as a sheet is typed: the names that have rules, by a path such as `weapons.qualities`.

        One that begins with `*` stands for all that end as it does.
        """
        return EMPTY

    # The order of play

    def initiative(self, play: Play[S, T, O], combatant: Combatant[S, T]) -> Throw:
        """The throw, of purpose `initiative`, whose result is their initiative."""
        return Throw("initiative", 1, 20)

    def ranked(self, play: Play[S, T, O], combatant: Combatant[S, T], rolled: Rolled) -> None:
        """Follow up an initiative roll."""

    def tiebreak(self, play: Play[S, T, O], combatant: Combatant[S, T]) -> int:
        """Of equal initiatives, the higher of these goes first."""
        return 0

    def can_act(self, combatant: Combatant[S, T]) -> bool:
        """Whether they may declare, act and hold an action."""
        return not (combatant.down or combatant.has(SURPRISED) or self.is_helpless(combatant))

    def time_left(self, combatant: Combatant[S, T]) -> int:
        """What is left of their turn, in the unit of actions' costs."""
        return 1 - sum(acted.cost for acted in combatant.taken)

    def plan(self, play: Play[S, T, O], actor: Combatant[S, T], command: Declare) -> tuple[Step, ...]:
        """Check a declaration, and return the steps that need a slot."""
        if len(command.actions) > self.time_left(actor):
            raise Refused("no_time", actor=actor.name, most=self.time_left(actor), case="declare")
        return tuple(Step(action) for action in command.actions)

    def declarations_closed(self, play: Play[S, T, O]) -> None:
        """Charge for what was declared."""

    def perform(self, play: Play[S, T, O], actor: Combatant[S, T], action: Action) -> None:
        """Announce an action at its cost, and carry it out."""
        special = action.special(actor) if isinstance(action, UseSpecial) else None
        cost = 0 if special and special.takes == "free" else 1
        for target in play.everybody(mentioned(action)) if action.attack and play.space.matters else ():
            play.space.require_sight(actor, target)
        play.announce(actor, action, cost=cost, attack=(special or action).attack)
        action.perform(play, actor)

    def check_delay(self, play: Play[S, T, O], actor: Combatant[S, T]) -> None:
        """Refuse a delay that the game forbids."""

    def forfeiting(self, play: Play[S, T, O], actor: Combatant[S, T]) -> None:
        """Do what happens just before a declared or held action is given up, such as telling why."""

    def round_starting(self, play: Play[S, T, O]) -> None:
        """Do what happens once a round has been described, before anybody declares or takes a turn."""

    def turn_starting(self, play: Play[S, T, O], combatant: Combatant[S, T]) -> None:
        """Do what happens as a turn begins, taken or lost. In passes, that is before their first slot."""

    def turn_ending(self, play: Play[S, T, O], combatant: Combatant[S, T]) -> None:
        """Do what happens as a turn ends, taken or lost. In passes, that is after their last slot."""

    def pass_ending(self, play: Play[S, T, O]) -> None:
        """Do what happens between passes, and after the last, such as lowering initiatives."""

    def goes_again(self, play: Play[S, T, O], combatant: Combatant[S, T]) -> bool:
        """Without declarations: whether they have another whole turn, in a further pass of this round."""
        return False

    # Menus

    def listing(self, play: Play[S, T, O], actor: Combatant[S, T], kind: type[Action]) -> Listing | None:
        """How a menu lists an action or `UseSpecial`; None if their sheet can never take it. By default, by type."""
        return Listing()

    def cannot_declare(self, combatant: Combatant[S, T]) -> Collection[str]:
        """The fields of the game's `declare` that their sheet can never use, which a menu leaves out."""
        return ()

    def cost_name(self, cost: int) -> str:
        """The word for what an action was announced at, which the wording has as `word-NAME`."""
        return "one_action" if cost else "free"

    # Bots. The engine tries what these yield, and drops what is refused.

    def offers(self, play: Play[S, T, O], actor: Combatant[S, T]) -> Iterable[Action]:
        """Actions filled in, for menus and `policy` to try. By default, those that need nothing or only a target."""
        return self._filled_in(self.actions, play.foes(actor)[:8])

    def _filled_in(self, kinds: Iterable[type[Action]], foes: Sequence[Combatant[S, T]]) -> Iterator[Action]:
        for kind in kinds:
            for arguments in [{}, *({"target": foe.id} for foe in foes)]:
                try:
                    yield self.codec.load(arguments, kind, kind.tag)
                except Refused:
                    continue

    def declarations(self, play: Play[S, T, O], actor: Combatant[S, T]) -> Iterable[Declare]:
        """What `auto` would declare, best first. `choices` lists them too."""
        for action in (*self.policy(play, actor), *self.offers(play, actor)):
            yield self.declare(actor.id, (action,))

    def policy(self, play: Play[S, T, O], actor: Combatant[S, T]) -> Iterator[Action]:
        """What `auto` would do now, best first."""
        return (action for action in self.offers(play, actor) if action.attack)

    def prospects(self, play: Play[S, T, O], actor: Combatant[S, T]) -> Iterable[Prospect]:
        """What the order `tactics` chooses among, in the fight as the actor knows it. With none, the `policy` plays."""
        return ()

    def gambits(self, play: Play[S, T, O], actor: Combatant[S, T]) -> Iterable[Action]:
        """Actions to weigh beside their specials, by playing them with scratch dice. By default, all not `weighed`."""
        kinds = [kind for kind in self.actions if not (kind.reaction or issubclass(kind, self._weighed()))]
        return self._filled_in(kinds, [play[id] for id in play.priorities(actor)][:2]) if kinds else ()

    def is_weighed(self, action: Deed) -> bool:
        """Whether `prospects` or the `policy` sees to such an action, so that it is no gambit."""
        return isinstance(action, self._weighed())

    def _weighed(self) -> tuple[type[Action], ...]:
        leaves_both = is_default(self, "policy") and is_default(self, "prospects")
        return tuple(self.weighed or (() if leaves_both else self.actions))

    def threat(self, play: Play[S, T, O], attacker: Combatant[S, T], target: Combatant[S, T]) -> int:
        """The damage to expect of a turn's attacks, in thousandths. It gives effects their worth to a bot."""
        return max(0, 1_000 + 100 * sum(each.bonus for each in play.modifiers(attacker, "all", "attack")))

    def blended(self, best: Prospect, gambit: Action, *, is_free: bool) -> Prospect:
        """A declaration with a gambit in it: before the best one's actions if it is free, and else alone."""
        return replace(best, actions=(gambit, *best.actions)) if is_free else Prospect((gambit,), gain=0)

    def wise_reactions(
        self, play: Play[S, T, O], actor: Combatant[S, T], purpose: str, latest: Rolled | None
    ) -> Iterable[Action]:
        """What a bot would take where no reaction is usual, given the `latest` roll. By default, none."""
        return ()

    def watches(self, play: Play[S, T, O], actor: Combatant[S, T], spot: Spot) -> Iterable[Action]:
        """The ways to wait for a foe who may come at a place. With none, a bot goes looking."""
        return ()

    def approaches(self, play: Play[S, T, O], actor: Combatant[S, T], *, at_once: bool) -> Iterable[Action]:
        """Careful ways to come at foes whom only friends see; `at_once`, with time left to attack. By default, none."""
        return ()

    def is_dauntless(self, combatant: Combatant[S, T]) -> bool:
        """Whether a bot fights on with them when beaten."""
        return False

    # `apply` and specials

    def check_special(self, special: Special) -> None:
        """Refuse a test or a kind of damage that the game does not know."""
        if special.test and is_default(self, "passes"):
            raise Refused("no_tests", rules=self.name)

    def passes(self, play: Play[S, T, O], tester: Combatant[S, T], test: Check) -> bool:
        """Roll a test."""
        raise NotImplementedError

    def passes_against(
        self, play: Play[S, T, O], tester: Combatant[S, T], test: Check, targets: list[Combatant[S, T]]
    ) -> bool:
        """Roll a test whose `difficulty` names a trait of these targets. Without this, such a test is refused."""
        raise NotImplementedError

    def score(self, play: Play[S, T, O], tester: Combatant[S, T], test: Check, targets: list[Combatant[S, T]]) -> int:
        """Roll a power's test, and count its successes. By default, one for passing."""
        if isinstance(test.difficulty, str):
            return int(self.passes_against(play, tester, test, targets))
        return int(self.passes(play, tester, test))

    def resists(self, play: Play[S, T, O], target: Combatant[S, T], test: Check) -> int:
        """Roll against a power, and count the successes. By default, as any test."""
        return self.score(play, target, test, [target])

    def formula_names(self) -> Collection[str]:
        """What a formula may name. By default, the whole numbers of the sheet and the status."""
        fields = fields_of(self.status) | fields_of(self.sheet)
        return [key for key, field in fields.items() if unwrap(field.type)[0] is int]

    def value_of(self, play: Play[S, T, O], combatant: Combatant[S, T], name: str) -> int:
        """What one of the `formula_names` is for somebody."""
        owner = combatant.sheet if name in fields_of(self.sheet) else combatant.status
        return getattr(owner, fields_of(type(owner))[name].name) or 0

    def implied_specials(self, sheet: S, options: O) -> Mapping[str, Special]:
        """The powers that the game gives such a sheet. One of its own with the same name replaces the game's."""
        return EMPTY

    def other_specials(self, sheet: S) -> Mapping[str, Special]:
        """The powers that a sheet holds in fields of the game's own, which are checked as its specials are."""
        return EMPTY

    def traits_of(self, sheet: S) -> Iterable[str]:
        """The words by which it can bear a house rule, with any ratings. By default, its `talents` and `traits`."""
        for own in (getattr(sheet, key, ()) for key in ("talents", "traits")):
            yield from (f"{name} {n}" for name, n in own.items() if n) if isinstance(own, Mapping) else own

    def optional_specials(self, options: O) -> Iterable[Special]:
        """The powers that a fight's options hold, such as the rows of tables. They are checked as it is created."""
        return ()

    def hazards(self) -> Mapping[str, Hazard]:
        """What `apply` knows by name."""
        return EMPTY

    def add_to(self, play: Play[S, T, O], combatant: Combatant[S, T], counter: str, amount: int) -> int:
        """Add to a counter for a power, as far as it goes, and return by how much."""
        sheet, status = combatant.sheet, combatant.status
        old: int = getattr(status, counter)
        if (new := max(0, min(MAX_COUNT, old + amount))) != old:
            play.adjust(combatant, self.reconcile(sheet, status, sheet, replace(status, **{counter: new})))
        return new - old

    def upkeep_of(self, user: Combatant[S, T], power: str) -> Upkeep | None:
        """What sustaining one of their powers takes."""
        return user.sheet.specials[power].sustain if power in user.sheet.specials else None

    def cost_of(self, takes: str) -> int:
        """A share of a turn, in the unit of actions' costs."""
        return int(takes != "free")

    def harm(
        self, play: Play[S, T, O], user: Combatant[S, T] | None, targets: list[Combatant[S, T]], harm: Dealt
    ) -> None:
        """Roll damage once, and deal it to each target. Without a user, the first target rolls."""
        roller = user or targets[0]
        rolled, named = sum(play.roll(roller, each).result for each in throws("damage", harm.amount)), harm.terms
        for target in targets:
            play.wound(target, [Term("damage", rolled - total(named), roller.id), *named], kind=harm.kind)

    # `explain`

    def chance(self, rolled: Rolled, options: O) -> "Fraction | None":
        """The exact chance that a roll had of succeeding. By default, of a plain sum; else none."""
        from fractions import Fraction  # slow to import, and only explanations need it

        if rolled.threshold is None or rolled.judged or rolled.explodes or len(rolled.faces) * rolled.sides > 2_000:
            return None
        # A roll of engine 1 does not say that it was judged, so the outcome must at least be that of a sum.
        reached = sum(rolled.faces) + total(rolled.bonus)
        if (rolled.result, rolled.outcome) != (reached, SUCCESS if reached >= rolled.threshold else FAILURE):
            return None
        ways = {total(rolled.bonus): 1}
        for _ in rolled.faces:
            sums = range(min(ways) + 1, max(ways) + rolled.sides + 1)
            ways = {n: sum(ways.get(n - face, 0) for face in range(1, rolled.sides + 1)) for n in sums}
        return Fraction(sum(count for n, count in ways.items() if n >= rolled.threshold), sum(ways.values()))


AnyRuleset = Ruleset[Any, Any, Any]


def is_default(rules: AnyRuleset, hook: str) -> bool:
    """Whether a ruleset leaves that hook as it is."""
    return getattr(getattr(rules, hook), "__func__", None) is getattr(Ruleset, hook)
