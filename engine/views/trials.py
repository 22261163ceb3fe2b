"""Trying a command: the rules run with no seed, on the state as its sender knows it, up to the first die."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import cached_property
from typing import TYPE_CHECKING, Any

from attrs import frozen

from turnlog.engine.bots.tactics import bot
from turnlog.engine.deciding import declarations, dispatch, turns
from turnlog.engine.history import steering
from turnlog.engine.history.tree import Node
from turnlog.engine.log.journal import Journal
from turnlog.engine.model.commands import HISTORY_COMMANDS, Act, Command, Declare, Decline, Roll
from turnlog.engine.model.dice import Throw, judged
from turnlog.engine.model.phases import Phase
from turnlog.engine.model.state import AnyCombatant, State
from turnlog.engine.play.action import UseSpecial
from turnlog.engine.play.execution import Execution, Source, Suspended
from turnlog.engine.space.knowledge import known_combatant, known_state, plain_sheet
from turnlog.engine.space.visibility import Viewer
from turnlog.engine.views.feed import event_data
from turnlog.engine.views.state_view import check_stamp
from turnlog.events.errors import Refused
from turnlog.events.event import Event
from turnlog.events.flow import Rolled
from turnlog.events.frozen import EMPTY, copy_with
from turnlog.events.marks import Audience
from turnlog.events.sheets import Sheet, Status
from turnlog.events.values import Term

if TYPE_CHECKING:
    from fractions import Fraction

Chance = Callable[[Rolled], "Fraction | None"]


@frozen(kw_only=True)
class FirstThrow:
    """The first roll that a command would lead to. With a term that a seat cannot know, it has no `threshold`.

    One that `follows` is not the command's own, as when the action ends a turn and the next begins with a test.
    `chance` is that of what the command's actor is trying to do, which may take more than the roll's succeeding.
    """

    actor: str
    purpose: str
    count: int
    sides: int
    threshold: int | None
    terms: tuple[Term, ...]
    pool: tuple[Term, ...]
    bonus: tuple[Term, ...]
    chance: "Fraction | None"
    follows: bool


@frozen(kw_only=True)
class Trial:
    """What a command would do: its `refusal`, or else its `events` as the feed would show them, up to its `throw`.

    `warnings` are worded as refusals are, and `foretold` is what else the rules tell of it. `spends` is what it
    takes from its actor, by counter, and from the guns of their vehicle.
    """

    refusal: Refused | None = None
    events: tuple[dict[str, Any], ...] = ()
    throw: FirstThrow | None = None
    warnings: tuple[Refused, ...] = ()
    foretold: Mapping[str, Any] = EMPTY
    spends: Mapping[str, int] = EMPTY


class Trials:
    """Tries commands after one entry, for the GM or one player."""

    def __init__(self, journal: Journal, node: Node, player: str | None) -> None:
        self.journal, self.node, self.player = journal, node, player
        self._known: dict[str, AnyCombatant | None] = {}
        self._guesses: dict[int, tuple[Sheet, Status]] = {}

    @cached_property
    def state(self) -> State:
        """The state as the player knows it."""
        return known_state(Viewer(self.node.state, self.player), self._guess, self.journal.game.rules)

    def combatant(self, id: str) -> AnyCombatant | None:
        """One combatant of that state, without the cost of making the rest."""
        found = self.node.state.combatants.get(id)
        if found is None or self.player is None:
            return found
        if id not in self._known:
            viewer = Viewer(self.node.state, self.player)
            self._known[id] = known_combatant(found, viewer, self._guess) if viewer.sees(found) else None
        return self._known[id]

    def refusal(self, command: Command, *, admitted: bool = False) -> Refused | None:
        """Why a command would be refused, if it would. It is `admitted` if its sender may surely give it."""
        try:
            if admitted and self.node.state.interrupted is None:  # what follows from it is never refused
                probe = self.journal.execution(self.state, self.player)
                probe.is_probe = True
                dispatch.carry_out(probe, command, advance=False)
            else:
                self._execute(command)
        except Refused as refusal:
            return refusal.with_traceback(None)  # a menu keeps hundreds, and their frames are slow to collect
        return None

    def trial(self, command: object) -> Trial:
        """All that can be told of a command beforehand."""
        try:
            check_stamp(self.journal, self.node, self.player, command)
            typed = self.journal.read(command, self.player, self.node.state)
            run, logged = self._execute(typed)
        except Refused as refusal:
            return Trial(refusal=refusal)
        if isinstance(typed, HISTORY_COMMANDS):
            return Trial(events=(self.journal.game.codec.dump(self._steer(typed)),))
        if run is None:
            return Trial()
        viewer, game, events = Viewer(run.state, self.player), self.journal.game, run.events[logged:]
        known = run.first_throw and viewer.among(Audience.SIDE, run.first_throw[0])
        follows = run.moved_on and self.node.state.interrupted is None and not isinstance(typed, Roll)
        foretold, actors = dict(run.foretold), self.state.members(getattr(typed, "actor", None) or "")
        spends = {**(self._spent(actors[0], run.state) if actors else {}), **foretold.pop("spends", {})}

        def own_chance(roll: Rolled) -> "Fraction | None":
            is_own = follows or not actors or any(each.id == roll.actor for each in actors)
            return game.rules.chance(roll, self.state.options) if is_own else None

        if isinstance(typed, Declare) and (ahead := self._as_things_stand(typed)):
            run.first_throw, run.warnings, follows = ahead.first_throw, run.warnings + ahead.warnings, False
            foretold, known = foretold | ahead.foretold, run.first_throw and run.first_throw[0] == typed.actor
        chance = foretold.pop("chance", own_chance)
        return Trial(
            events=tuple(filter(None, (event_data(each, game, viewer) for each in events))),
            throw=self._throw(*run.first_throw, viewer, chance, follows=follows) if run.first_throw and known else None,
            warnings=tuple(run.warnings),
            foretold=foretold,
            spends={name: amount for name, amount in spends.items() if amount > 0},
        )

    def _as_things_stand(self, command: Declare) -> Execution | None:
        """A trial of a power that is declared alone, as if its slot came now. Its refusal is a warning."""
        if [type(each) for each in command.actions] != [UseSpecial] or command.actor not in self.state.combatants:
            return None
        declaring = self.journal.execution(self.state, self.player)
        declarations.declare_for(declaring, declaring[command.actor], command)
        run = declaring.trial(copy_with(declaring.state, phase=Phase.RESOLUTION, turn=command.actor, pass_=1))
        with suppress(Suspended):
            if refusal := run.attempt(lambda: turns.act(run, run[command.actor], Act(command.actor), holding=False)):
                run.warn("as_things_stand", why=refusal)
        return run

    def _spent(self, actor: AnyCombatant, after: State) -> dict[str, int]:
        def purse(status: Status) -> dict[str, int]:
            counters = {name: getattr(status, name) for name in self.journal.game.rules.spendable}
            return counters | {"ammo": sum(getattr(status, "ammo", EMPTY).values())}

        left = purse((after.combatants.get(actor.id) or actor).status)
        spent = {name: had - left[name] for name, had in purse(actor.status).items()}
        if actor.aboard and (vehicle := self.combatant(actor.aboard)):  # its guns go by their names
            rounds = getattr((after.combatants.get(vehicle.id) or vehicle).status, "ammo", EMPTY)
            loaded = getattr(vehicle.status, "ammo", EMPTY)
            return {gun: had - rounds.get(gun, had) for gun, had in loaded.items()} | spent
        return spent

    def _execute(self, command: Command) -> tuple[Execution | None, int]:
        journal, node = self.journal, self.node
        journal.admit(node.state, command, self.player)
        if isinstance(command, HISTORY_COMMANDS):
            self._steer(command)
            return None, 0
        if self.player is None:
            return journal.execute(node.cursor, command, None, Source(None, chooser=bot))
        if node.state.interrupted is None:
            return journal.execute(node.cursor, command, self.player, Source(None, veil=self._veiled))
        dispatch.check_answer(journal.execution(node.state, self.player), command)
        if isinstance(command, Decline):  # what follows is the other side's doing
            return None, 0
        try:
            return journal.execute(node.cursor, command, self.player, Source(None, veil=self._veiled))
        except (KeyError, Refused) as error:
            if isinstance(error, Refused) and error.code != "unknown_combatant":
                raise
            return None, 0  # the answer was taken, and the action went on to somebody who is hidden

    def _steer(self, command: Command) -> Event:
        return steering.steer(self.journal, self.journal.game, self.node, command, self.player)

    def _veiled(self, state: State) -> State:
        if state is self.node.state:
            return self.state
        return known_state(Viewer(state, self.player), self._guess, self.journal.game.rules)

    def _guess(self, foe: AnyCombatant) -> tuple[Sheet, Status]:
        rules, state = self.journal.game.rules, self.node.state
        if foe.effects and state.controller(foe) and state.player_of(foe) == self.player:
            real = state.combatants[foe.id]
            sheet = rules.commanded_sheet(real, rules.apparent_sheet(foe.sheet, self._plain_sheet))
            return sheet, rules.fresh(sheet)
        if id(foe.sheet) not in self._guesses:
            sheet = rules.apparent_sheet(foe.sheet, self._plain_sheet)
            self._guesses[id(foe.sheet)] = sheet, rules.fresh(sheet)
        return self._guesses[id(foe.sheet)]

    @cached_property
    def _plain_sheet(self) -> Sheet:
        kind, everybody = self.journal.game.rules.sheet, self.node.state.combatants.all()
        own = next((each.sheet for each in everybody if each.player == self.player), None)
        return plain_sheet(kind, own)

    def _throw(self, roller: str, throw: Throw, viewer: Viewer, chance: Chance | None, *, follows: bool) -> FirstThrow:
        def known(terms: tuple[Term, ...]) -> tuple[Term, ...]:
            return tuple(term for term in terms if viewer.among(Audience.SIDE, term.of or roller))

        parts = throw.terms, throw.pool, throw.bonus
        terms, pool, bonus = map(known, parts)
        whole = (terms, pool, bonus) == parts
        example = judged(throw, roller, (1,) * throw.dice, 1, typed=False)
        return FirstThrow(
            actor=roller,
            purpose=throw.purpose,
            count=throw.dice,
            sides=throw.sides,
            threshold=throw.threshold if whole else None,
            terms=terms,
            pool=pool,
            bonus=bonus,
            chance=chance(example) if chance and whole else None,
            follows=follows,
        )
