"""One run of a command: it emits events, and stops when it needs an answer that it has not been given.

A rule is straight-line code. To go on after an answer, the command runs again from the state in which it began,
with all the answers so far, and the events that are already logged are passed over.
"""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from turnlog.engine.model.commands import Auto, Command, Decline, React
from turnlog.engine.model.dice import Throw
from turnlog.engine.model.fold import evolve
from turnlog.engine.model.phases import Phase
from turnlog.engine.model.state import DOWN, AnyCombatant, State
from turnlog.engine.play.context import AnyPlay, Play
from turnlog.engine.play.suspension import Suspended
from turnlog.engine.space.visibility import Viewer
from turnlog.events.combatants import EffectEnded, EffectStarted
from turnlog.events.errors import Refused, quoted
from turnlog.events.event import Event
from turnlog.events.flow import Asked, Closed, Declined, Reacted, Rolled
from turnlog.events.frozen import copy_with
from turnlog.events.values import Ask, Deed, Effect, Modifier, Step

if TYPE_CHECKING:
    from turnlog.engine.play.action import Action
    from turnlog.engine.play.binding import Binding

REROLL = "reroll"
_FALLEN = Effect(DOWN, item="damage")


class Source(NamedTuple):
    """What a run draws on. Without a seed it is a trial, which stops at the first die."""

    seed: str | None
    cuts: str = ""
    answers: Sequence[Command] = ()
    logged: Sequence[Event] = ()
    veil: Callable[[State], State] | None = None  # what a seat's trial goes on with, once the last answer is given


class Execution:
    """What the engine keeps for itself while it decides a command. Rules get its `play`."""

    def __init__(self, game: "Binding", state: State, source: Source, sender: str | None) -> None:
        self.game, self.rules, self.book = game, game.rules, game.book
        self.state, self.source, self.sender = state, source, sender
        self.events: list[Event] = []
        self.waited = False  # whether it has had to ask somebody since the last order was given
        self.drew = False  # whether the seed has rolled since the last answer
        # What `auto`, or a command to a group, tells each member to do as their turn comes.
        self.marching: dict[str, Command] = {}
        self.ahead: dict[str, Rolled] = {}  # rolls made together, that their tests have yet to take
        # The action in hand: the GM's modifiers on it and on the reactions to it, and how it came to be taken.
        self.extra: dict[str, tuple[Modifier, ...]] = {}
        self.reacting: dict[str, tuple[Modifier, ...]] = {}
        self.step: Step | None = None
        self.acting: str | None = None
        self.holding = self.as_declared = self.anyway = False
        # What a trial has found.
        self.first_throw: tuple[str, Throw] | None = None
        self.moved_on = False  # the command's own work is done, so a roll now is only one that follows it
        self.warnings: list[Refused] = []
        self.foretold: dict[str, Any] = {}
        self.wait: Callable[[], None] | None = None  # adds an answer to the source, for a run that lingers
        self._answered = 0
        self._memo: dict[str, Any] = {}

    @property
    def play(self) -> AnyPlay:
        """The rules' side of it. Keeping it here would make a cycle, and every command work for the collector."""
        return Play(self, self._memo)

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

    def emit(self, event: Event) -> None:
        """Record a fact."""
        self.state = evolve(self.state, event)
        self.events.append(event)

    def is_automatic(self, combatant: AnyCombatant) -> bool:
        """Whether `auto` is answering for them."""
        return isinstance(self.marching.get(combatant.id), Auto)

    def is_out(self, combatant: AnyCombatant) -> bool:
        """Whether they are down, and not merely dying."""
        return combatant.down and not self.game.hooks.is_dying(combatant)

    def added(self, id: str) -> tuple[Modifier, ...]:
        """The GM's modifiers on a combatant's action and reaction."""
        return self.extra.get(id, ()) + self.reacting.get(id, ())

    def mind_down(self, id: str) -> None:
        """Let `down` follow the damage. One that the GM gave by name is another effect, and stays until removed."""
        combatant, play = self.state.combatants[id], self.play
        fallen = _FALLEN in combatant.effects
        if self.rules.is_down(play, combatant) == fallen:
            return
        self.emit(EffectEnded(id, _FALLEN) if fallen else EffectStarted(id, _FALLEN))
        if not fallen:
            self.rules.dropped_out(play, self[id])

    def march(self, command: Command, who: str) -> None:
        """Have a combatant, or each of a group, follow a command as their turn comes."""
        self.marching = dict.fromkeys((member.id for member in self.state.members(who)), command)
        self.waited = False

    # Trying

    def attempt(self, deed: Callable[[], object]) -> bool:
        """Do something unless the rules refuse it. The refusal of a person's answer still reaches them."""
        state, count, answered = self.state, len(self.events), self._answered
        try:
            deed()
        except Refused:
            if self._answered != answered:
                raise
            self.state = state
            del self.events[count:]
            return False
        return True

    def rehearsal(self, state: State | None = None) -> "Execution":
        """A trial from here, which leaves no trace on this run."""
        other = Execution(self.game, state or self.state, Source(None), self.sender)
        if state is None:
            other.marching, other.extra, other.reacting = dict(self.marching), self.extra, dict(self.reacting)
            other.step, other.acting, other.holding, other.anyway = self.step, self.acting, self.holding, self.anyway
        return other

    def could(self, actor: AnyCombatant, action: "Action") -> bool:
        """Try an action as if it were that combatant's turn."""
        trial = self.rehearsal(copy_with(self.state, phase=Phase.RESOLUTION, turn=actor.id))
        try:
            return trial.attempt(lambda: self.rules.perform(trial.play, actor, action))
        except Suspended:
            return True

    # Asking

    def offer(self, actor: AnyCombatant, purpose: str, choices: Sequence[str], usual: Deed | None) -> Deed | None:
        """Offer reactions, to the person or to their standing orders."""
        if not choices or self.is_out(self.state.combatants[actor.id]):
            return None
        if purpose != REROLL and self.book.reactions_are_apart:
            self.reacting.pop(actor.id, None)
        order = actor.orders.reroll if purpose == REROLL else actor.orders.react
        reaction = None if order == "never" else usual
        if order in (None, "ask") and not self.is_automatic(actor):
            answer = self.ask(Asked(Ask.REACT, actor.id, purpose, tuple(choices)))
            if isinstance(answer, Decline):
                reaction = None
            elif isinstance(answer, React):
                reaction = answer.action
                if reaction.tag not in choices:
                    details = {"actor": actor.name, "action": quoted(reaction.tag), "choices": ", ".join(choices)}
                    raise Refused("no_such_reaction", **details)
                self.reacting[actor.id] = self.reacting.get(actor.id, ()) + answer.modifiers
        self.emit(Declined(actor.id, purpose) if reaction is None else Reacted(actor.id, purpose, reaction))
        return reaction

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
        if self._answered == len(self.source.answers):
            if self.wait is None:
                raise Suspended
            self.wait()
        source = self.source
        self._answered += 1
        self.waited, self.drew = True, False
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
