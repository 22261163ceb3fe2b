"""One run of a command: it emits events, and stops when it needs an answer that it has not been given.

A rule is straight-line code. To go on after an answer, the command runs again from the state in which it began,
with all the answers so far, and the events that are already logged are passed over.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from copy import copy
from functools import partial
from typing import Any, NamedTuple, Self, cast

from turnlog.engine.model.commands import Auto, Command, Decline, EndTurn, React
from turnlog.engine.model.dice import Throw
from turnlog.engine.model.fold import evolve
from turnlog.engine.model.phases import Phase
from turnlog.engine.model.state import AnyCombatant, State
from turnlog.engine.play.action import Action, UseSpecial
from turnlog.engine.play.binding import Binding
from turnlog.engine.play.context import Play, R
from turnlog.engine.play.vintages import revisable
from turnlog.engine.space.geometry import Spot
from turnlog.engine.space.visibility import Viewer
from turnlog.events.errors import Refused, Unwise, quoted
from turnlog.events.event import Event
from turnlog.events.flow import Asked, Closed, Declined, Reacted, Rolled
from turnlog.events.frozen import copy_with
from turnlog.events.ground import Routed
from turnlog.events.values import Ask, Deed, Modifier

REROLL = "reroll"
LUCK = "luck"  # any other use of the points that buy a reroll: it follows the same order, and even the down may take it


class Suspended(BaseException):
    """The run has opened a prompt, or a trial has met a die. It is no error, so `except Exception` lets it by."""


class Dilemma(NamedTuple):
    """What `auto` has to choose: how somebody declares, acts or reacts. `obey` carries a command out in a run."""

    actor: AnyCombatant
    kind: Ask
    obey: "Callable[[Execution, Any], object]"
    usual: Deed | None = None  # the reaction that the rules suggest
    purpose: str | None = None  # and what it is for
    choices: Sequence[str] = ()


# It gives commands, the best first, until one is accepted. With none, `auto` stops there.
Chooser = Callable[["Execution", Dilemma], Iterable[Command]]


def by_default(run: "Execution", dilemma: Dilemma) -> Iterator[Command]:
    """The chooser of last resort: it takes the usual reaction, and otherwise does nothing."""
    id = dilemma.actor.id
    if dilemma.kind is Ask.REACT:
        yield Decline(id) if dilemma.usual is None else React(id, dilemma.usual)
    else:
        yield run.rules.declare(id, ()) if dilemma.kind is Ask.DECLARE else EndTurn(id)


class Source(NamedTuple):
    """What a run draws on. Without a seed it is a trial, which stops at the first die.

    `chooser` serves the newest command. `earlier` serve the command that began the action, and each answer since.
    """

    seed: str | None
    mix: Callable[[Sequence[Event], int, str, str, int], str] | None = None  # the cuts and salts of one roll
    chooser: Chooser = by_default
    answers: Sequence[Command] = ()
    logged: Sequence[Event] = ()
    earlier: Sequence[Chooser] = ()
    meanwhile: Sequence[Sequence[Event]] = ()  # for each answer, the orders and posts given while it was awaited
    audited: Sequence[Event] = ()  # of the entry that is being decided again: its ways stand in for the planner's
    veil: Callable[[State], State] | None = None  # what a seat's trial goes on with, once the last answer is given


class Execution(Play[Any, Any, Any]):
    """A play, with what the engine keeps for itself while it decides a command."""

    waited = False  # whether it has had to ask somebody since the last order was given
    drew = False  # whether the seed has rolled since the last answer
    first_throw: tuple[str, Throw] | None = None  # at which a trial stopped
    moved_on = False  # the command's own work is done, so a roll now is only one that follows it
    tidied = 0  # the events that have been followed up
    in_a_trigger = in_an_answer = False
    is_probe = False  # a trial that is asked only whether the command is refused
    meant: tuple[Sequence[Deed], int] = (), 0  # the turn that a bot has begun, and how many events came before it
    _known: tuple[State, dict[object, Any]] | None = None
    _answered = 0

    def __init__(self, game: Binding, state: State, source: Source, sender: str | None) -> None:
        self.game, self.rules, self.revision, self.options = game, game.rules, game.revision, state.options
        self.state, self.source, self.sender = state, source, sender
        self.events: list[Event] = []
        self.chosen: list[Command] = []  # what `auto` has given since the last answer
        # What `auto`, or a command to a group, tells each member to do as their turn comes.
        self.marching: dict[str, Command] = {}
        self.ahead: dict[str, Rolled] = {}  # rolls made together, that their tests have yet to take
        # The GM's modifiers on the action in hand, and on the reactions to it.
        self.extra: dict[str, tuple[Modifier, ...]] = {}
        self.reacting: dict[str, tuple[Modifier, ...]] = {}
        self.has_house_rules = bool(state.options.house_rules or game.rules.house_traits)
        self.boosts: dict[str, tuple[Modifier, ...]] = {}  # what house rules add to each one's next roll
        self._routes: dict[object, tuple[object, int, Routed]] = {}  # each with what was known, and its place
        # What a trial has found.
        self.warnings: list[Refused] = []
        self.foretold: dict[str, Any] = {}

    @property
    def viewer(self) -> Viewer:
        """The sender, looking at the state."""
        return Viewer(self.state, self.sender)

    @property
    def is_trial(self) -> bool:
        """Whether this is a trial, and past all that has already happened."""
        return self.source.seed is None and self._answered == len(self.source.answers)

    def __getitem__(self, id: str) -> AnyCombatant:
        try:
            return self.state.combatants[id]
        except KeyError:
            example = self.viewer.find(id)[0].id
        raise Refused("group", group=quoted(id), example=quoted(example))

    def once(self, work: Callable[[Self, str], R], id: str) -> R:
        if self._known is None or self._known[0] is not self.state:
            self._known = self.state, {}
        if (work, id) not in (found := self._known[1]):
            found[work, id] = work(self, id)
        return cast(R, found[work, id])

    def everybody(self, ids: Iterable[str]) -> list[AnyCombatant]:
        return list({member.id: member for id in ids for member in self.viewer.find(id)}.values())

    def record(self, event: Event) -> None:
        """Record a fact, and none of the sightings that go with it."""
        self.state = evolve(self.state, event)
        self.events.append(event)

    def routed(self, mover: AnyCombatant, goal: Spot, plan: Callable[[], Sequence[Spot]]) -> Sequence[Spot]:
        ground, place = self.state.ground, len(self.events)
        key, known = (mover.id, mover.at, goal), ground.charts.get(mover.side, ground)
        if (had := self._routes.get(key)) and had[0] is known and had[1] < place and self.events[had[1]] is had[2]:
            return had[2].points
        logged = [*self.source.logged, *self.source.audited][place : place + 1]
        given = [each for each in logged if isinstance(each, Routed) and (each.actor, each.goal) == (mover.id, goal)]
        if points := given[0].points if given else tuple(plan()):
            self.record(event := Routed(mover.id, goal, points))
            self._routes[key] = known, place, event
        return points

    def is_automatic(self, combatant: AnyCombatant) -> bool:
        return isinstance(self.marching.get(combatant.id), Auto)

    def is_out(self, combatant: AnyCombatant) -> bool:
        """Whether they are down, and not merely dying."""
        return combatant.down and not self.rules.is_dying(combatant)

    def action_modifiers(self, combatant: AnyCombatant) -> tuple[Modifier, ...]:
        return self.extra.get(combatant.id, ()) + self.reacting.get(combatant.id, ())

    def march(self, command: Command, who: str) -> None:
        """Have a combatant, or each of a group, follow a command as their turn comes."""
        self.marching = dict.fromkeys((member.id for member in self.state.obeying(who)), command)
        self.waited = False

    # Trying

    def accept(self) -> None:
        if self.is_probe and not self.has_house_rules:  # one of those may yet refuse
            raise Suspended

    def warn(self, code: str, message: str | None = None, **details: Any) -> None:
        if self.is_trial:
            self.warnings.append(Unwise(code, message, **details))

    def foretell(self, **facts: Any) -> None:
        if self.is_trial:
            self.foretold |= facts

    def attempt(self, deed: Callable[[], object]) -> Refused | None:
        """Do something, or else say why the rules refuse it. The refusal of a person's answer still reaches them."""
        state, answered, drew = self.state, self._answered, self.drew
        events, chosen, tidied = len(self.events), len(self.chosen), self.tidied
        try:
            deed()
        except Refused as refusal:
            if self._answered != answered:
                raise
            self.state, self.drew, self.tidied = state, drew, tidied
            del self.events[events:], self.chosen[chosen:]
            return refusal
        return None

    def trial(self, state: State | None = None) -> Self:
        """A run with no seed, from here or from another state, which leaves no trace on this one."""
        other = type(self)(self.game, state or self.state, Source(None), self.sender)
        if state is None:
            other.marching, other.extra, other.reacting = dict(self.marching), self.extra, dict(self.reacting)
            other.step, other.acting, other.holding, other.anyway = self.step, self.acting, self.holding, self.anyway
        return other

    def fork(self) -> Self:
        """A copy that goes on by itself, with the same seed and answers."""
        other = copy(self)
        vars(other).update({name: value.copy() for name, value in vars(self).items() if type(value) in (list, dict)})
        return other

    def could(self, actor: AnyCombatant, action: Deed) -> bool:
        trial = self.trial(copy_with(self.state, phase=Phase.RESOLUTION, turn=actor.id))
        try:
            return not trial.attempt(lambda: self.rules.perform(trial, actor, cast(Action, action)))
        except Suspended:
            return True

    # Asking

    def choose(self, dilemma: Dilemma) -> bool:
        """Give the first of the chooser's commands that the rules accept, and say whether it had any."""
        source, refusal = self.source, None
        chooser = source.earlier[self._answered] if self._answered < len(source.earlier) else source.chooser
        for command in chooser(self, dilemma):
            if (refusal := self.attempt(partial(self._give, dilemma, command))) is None:
                return True
        if refusal:
            raise refusal
        return False

    def _give(self, dilemma: Dilemma, command: Command) -> None:
        self.chosen.append(command)
        dilemma.obey(self, command)

    def offer(self, actor: AnyCombatant, purpose: str, choices: Sequence[str], usual: Deed | None) -> Deed | None:
        now = self.state.combatants[actor.id]
        if not choices or (now.effects and purpose != LUCK and (self.is_out(now) or self.rules.is_helpless(now))):
            return None
        if self.ambusher not in (None, actor.id) and purpose == "defence":
            return None
        if self.reacting and purpose not in (REROLL, LUCK):
            leave_reaction(self, actor.id, ())
        prompt, order = Asked(Ask.REACT, actor.id, purpose, tuple(choices)), now.orders.react
        order = now.orders.reroll if purpose in (REROLL, LUCK) else order
        if order in ("never", "defend"):
            reaction = usual if order == "defend" else None
            self.emit(Declined(actor.id, purpose) if reaction is None else Reacted(actor.id, purpose, reaction))
        elif not self.is_automatic(actor) and not isinstance(answer := self.ask(prompt), Auto):
            _react(prompt, usual, self, answer)
        elif not self.choose(Dilemma(actor, Ask.REACT, partial(_react, prompt, usual), usual, purpose, choices)):
            raise Refused("bad_choice", actor=actor.name)
        answered = self.events[-1]
        return answered.action if isinstance(answered, Reacted) else None

    @contextmanager
    def reaction(self, actor: AnyCombatant) -> Iterator[None]:
        before = self.reacting.get(actor.id, ())
        yield
        if self.reacting or before:
            leave_reaction(self, actor.id, before)

    def ask(self, prompt: Asked) -> Command:
        """Open this prompt alone, and return its answer."""
        self.close_all()
        self.emit(prompt)
        answer = self.next_answer()
        self.emit(Closed(prompt.kind, prompt.actor))
        if isinstance(answer, Auto) and self.state.turn == prompt.actor:
            self.march(answer, answer.actor)
        return answer

    def next_answer(self) -> Command:
        """The next of the answers given so far. With none left, the run ends here."""
        source = self.source
        if self._answered == len(source.answers):
            raise Suspended
        for event in source.meanwhile[self._answered] if source.meanwhile else ():
            self.record(event)
        self._answered += 1
        self.waited, self.drew, self.chosen = True, False, []
        if source.veil and self.is_trial:
            self.state = source.veil(self.state)
        return source.answers[self._answered - 1]

    def close(self, kind: Ask, actor: str | None = None) -> None:
        """Close that prompt, if it is open."""
        for prompt in self.state.waiting:
            if prompt.actor == actor and prompt.kind is kind:
                self.emit(Closed(kind, actor))
                break

    def close_all(self) -> None:
        """Close every open prompt."""
        for prompt in self.state.waiting:
            self.emit(Closed(prompt.kind, prompt.actor))


def _react(prompt: Asked, usual: Deed | None, run: Execution, answer: Command) -> None:
    actor, purpose = run[prompt.actor or ""], prompt.purpose or ""
    if not isinstance(answer, React | Decline) or (answer.actor not in (actor.id, actor.group)):
        raise Refused("bad_choice", actor=actor.name)
    if isinstance(answer, Decline):
        run.emit(Declined(actor.id, purpose))
        return
    name = answer.action.name if isinstance(answer.action, UseSpecial) else answer.action.tag
    is_a_power = isinstance(answer.action, UseSpecial) and name in actor.sheet.specials
    is_offered = name in prompt.choices and (
        actor.sheet.specials[name].reaction if is_a_power else name == answer.action.tag
    )
    if not is_offered and answer.action != usual:
        details = {"action": quoted(name if is_a_power else answer.action.tag), "choices": ", ".join(prompt.choices)}
        raise Refused("no_such_reaction", actor=actor.name, **details)
    if answer.modifiers:
        run.reacting[actor.id] = run.reacting.get(actor.id, ()) + answer.modifiers
    run.emit(Reacted(actor.id, purpose, answer.action))


@revisable
def leave_reaction(run: Execution, id: str, outer: tuple[Modifier, ...]) -> None:
    """End the GM's modifiers on a reaction. Those of one that it came within are left."""
    run.reacting[id] = outer
