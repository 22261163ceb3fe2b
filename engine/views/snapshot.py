"""The snapshot: how screens, replays and tools read a fight."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any

from turnlog.engine.deciding.prompts import awaited
from turnlog.engine.history import fairness
from turnlog.engine.history.tree import Node
from turnlog.engine.log.command_json import STAMP
from turnlog.engine.log.journal import Journal
from turnlog.engine.model.commands import Command
from turnlog.engine.model.state import AnyCombatant, Options, State
from turnlog.engine.play.hooks import AnyRuleset
from turnlog.engine.space.shelter import cover_by_spot
from turnlog.engine.space.visibility import Viewer
from turnlog.engine.views.changes import changes
from turnlog.engine.views.choices import choices
from turnlog.engine.views.feed import entry_data, witness_told
from turnlog.engine.views.ground_view import fields_of_view, ground_view
from turnlog.engine.views.offers import Offer, offers
from turnlog.engine.views.remarks import with_remarks
from turnlog.engine.views.state_view import opener_of, stamps, view
from turnlog.engine.views.surroundings import surroundings
from turnlog.engine.views.trials import Trial, Trials
from turnlog.events.entries import Entry
from turnlog.events.errors import Refused
from turnlog.events.flow import Rolled
from turnlog.events.marks import Audience


class Snapshot:
    """A fight just after one entry, as the GM or one seat may know it. It never changes, and needs no lock."""

    def __init__(self, journal: Journal, node: Node, player: str | None) -> None:
        self._journal, self._node, self._player = journal, node, player

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Snapshot) and (self._node, self._player) == (other._node, other._player)

    def __hash__(self) -> int:
        return self.seq

    def __repr__(self) -> str:
        return f"<Snapshot of entry {self.seq}, for {self._player or 'the GM'}>"

    # The fight

    @property
    def seq(self) -> int:
        """The number of the entry."""
        return self._node.entry.seq

    @property
    def player(self) -> str | None:
        """Whose eyes it is seen with; None for the GM's."""
        return self._player

    @property
    def rules(self) -> AnyRuleset:
        """The ruleset, at the fight's revision."""
        return self._journal.game.rules

    @property
    def options(self) -> Options:
        """The fight's options."""
        return self._node.state.options

    @property
    def round(self) -> int:
        """The round, which is 0 in setup."""
        return self._node.state.round

    @property
    def action_open(self) -> bool:
        """Whether an action waits on a reaction or a roll."""
        return self._node.state.interrupted is not None

    @property
    def awaited(self) -> str:
        """A sentence on what the fight waits for."""
        return awaited(self._journal.execution(self._node.state, self._player))

    @property
    def state(self) -> State:
        """The state. A seat's lacks the hidden, and gives each foe the sheet that they seem to have."""
        return self._trials.state

    def combatant(self, id: str) -> AnyCombatant | None:
        """One combatant of `state`, without the cost of making the rest."""
        return self._trials.combatant(id)

    def view(self) -> dict[str, Any]:
        """The fight as plain JSON data."""
        journal = self._journal
        told = view(self._node, journal.game, self._player)
        for prompt in told["waiting"]:  # an entry that a correction gives again has only its original's time
            times = (journal.at(seq).entry.time for seq in journal.originals_of(opener_of(journal, prompt["id"]).seq))
            if (time := next((each for each in times if each is not None), None)) is not None:
                prompt["asked"] = time
        return told

    def stamped(self, command: Mapping[str, Any], prompt: str) -> dict[str, Any]:
        """A command that only this fight accepts, and only while the prompt of that id is open."""
        if (stamp := stamps(self._journal, self._node, self._player).get(prompt)) is None:
            raise Refused("stale_button")
        return {**command, STAMP: stamp}

    def ground(self) -> dict[str, Any]:
        """The walls, lamps, stairs and light that they know of, as plain JSON data."""
        return ground_view(Viewer(self._node.state, self._player))

    def fields_of_view(self, player: str) -> dict[str, Any]:
        """The polygons from which to work out what of the floor a player sees. Only the GM's snapshot has them."""
        self._require_gm()
        return fields_of_view(Viewer(self._node.state, player), self.rules)

    def known_fields_of_view(self) -> dict[str, Any]:
        """The same for its own holder, from only the walls and lamps that they know of."""
        return fields_of_view(Viewer(self.state, self._player), self.rules)

    def surroundings(self, actor: str) -> dict[str, Any]:
        """Who and what is round a combatant of their side, and how far off, as plain JSON data."""
        id, play = self._own(actor), self._journal.execution(self.state, self._player)
        return surroundings(play, play[id])

    def shelter(self, actor: str, spot: tuple[int, int]) -> int:
        """The cover that a combatant of their side would have at a place, against the nearest foe that they know of."""
        id, play = self._own(actor), self._journal.execution(self.state, self._player)
        return max(play.space.shelter(play[id], spot), cover_by_spot(self.state.scene.features).get(spot, 0))

    def changes(self, since: "Snapshot") -> dict[str, Any]:
        """The view's `round`, `phase` and `pass`, and what differs in its `order`, `scene` and `combatants`."""
        return changes(since._node, self._node, self._journal.game, self._player)  # noqa: SLF001 - of this class

    def seen_by(self, player: str) -> "Snapshot":
        """The same moment through a player's eyes. Only the GM's snapshot has it."""
        self._require_gm()
        return Snapshot(self._journal, self._node, player)

    # The entry

    @property
    def entry(self) -> Entry:
        """The entry, secrets and all. Only the GM's snapshot has it."""
        self._require_gm()
        return self._node.entry

    def told(self, *, public_terms: bool = True) -> dict[str, Any]:
        """The entry as the feed shows it. Without `public_terms`, these too are folded in with a foe's."""
        return entry_data(self._node, self._journal.game, self._player, public_terms=public_terms)

    def with_remarks(self, events: Sequence[dict[str, Any]], *, why: bool = False) -> list[dict[str, Any]]:
        """The events of `told`, with what the story adds to them; with `why`, what an explanation adds too."""
        return with_remarks(self._journal, self._node, self._player, events, why=why)

    def is_fair(self, round: int, actor: str, purpose: str, nth: int) -> bool:
        """Whether that roll of this entry, by somebody in sight, has the faces that the seed gives."""
        seed, rolls = self._journal.header.seed, self._seeded(round, actor, purpose, nth)
        return any(fairness.derived(seed, self._node, round, roll) == roll.faces for roll in rolls)

    def witness(self, round: int, actor: str, purpose: str, nth: int) -> str | None:
        """The player whose salt that roll first fell under, if any. The name of one who is out of sight is empty."""
        falls = (self._node.fall_of(round, roll) for roll in self._seeded(round, actor, purpose, nth))
        return witness_told(self._node, next((fall.witness for fall in falls), None), self._player)

    def first_falls(self) -> list[str | None]:
        """The witness, or None, of each seeded roll that first fell in this entry. Only the GM's snapshot has them."""
        self._require_gm()
        return [fall.witness for _, fall in self._node.falls() if fall.seq == self.seq]

    def _seeded(self, round: int, actor: str, purpose: str, nth: int) -> Iterator[Rolled]:
        node = self._node
        viewers = (Viewer(each.state, self._player) for each in (node, node.parent or node))
        viewer = next((each for each in viewers if each.knows(actor)), None)
        return (
            roll
            for made_in, roll in node.rolls()
            if viewer is not None
            and (made_in, roll.actor, roll.nth, roll.typed) == (round, actor, nth, False)
            and self._journal.game.purpose_for(viewer, actor, roll.purpose) == purpose
        )

    def rolls(self) -> Iterator[tuple[int, Rolled]]:
        """The entry's rolls, each with its round. Only the GM's snapshot has them."""
        self._require_gm()
        return self._node.rolls()

    # History

    def at(self, seq: int | None) -> "Snapshot":
        """The snapshot of an entry up to this one; with None, this one."""
        return self._of(self._journal.at(seq, self._node))

    def since(self, seq: int) -> list["Snapshot"]:
        """The entries after that one and up to this one, undone ones too."""
        return [self._of(node) for node in self._journal.nodes[self.at(seq).seq + 1 : self.seq + 1]]

    @property
    def cursor(self) -> "Snapshot":
        """The end of the live line: this entry, unless it is an undo, redo, goto, cut or note."""
        return self._of(self._node.cursor)

    @property
    def parent(self) -> "Snapshot | None":
        """The entry before it on its line. The header has none, nor has an entry that is on no line."""
        return self._of(self._node.parent) if self._node.parent else None

    def beyond(self, other: "Snapshot") -> Iterator["Snapshot"]:
        """The entries that are on the live line here, and not in the other snapshot, latest first."""
        return map(self._of, self._node.cursor.beyond(other._node.cursor))  # noqa: SLF001 - of this class

    def line(self) -> list["Snapshot"]:
        """The live line, earliest first."""
        return [self._of(node) for node in self._node.cursor.line()]

    def in_round(self, round: int) -> tuple["Snapshot", list["Snapshot"]]:
        """The entry of the live line in which a round opened, and those given during it. Round 0 is the setup."""
        start, nodes = self._node.cursor.in_round(round)
        return self._of(start), [self._of(node) for node in nodes]

    def action_so_far(self) -> list["Snapshot"]:
        """This entry, preceded by those of the open action that it answered."""
        return [self._of(node) for node in self._node.action_so_far()]

    # What could come next

    def trial(self, command: Command | Mapping[str, Any]) -> Trial:
        """Run a command with no seed, on `state`, as far as its refusal or its first die. Nothing is written."""
        return self._trials.trial(command)

    def choices(self, actor: str | None) -> list[dict[str, Any]]:
        """A sample of the commands that answer a combatant's prompts, or with None the GM's. Each is accepted."""
        return choices(self._trials, actor)

    def offers(self, actor: str | None) -> list[Offer]:
        """All that could answer a combatant's prompts, open or not; with None, what may be sent unasked."""
        return offers(self._trials, actor)

    @cached_property
    def _trials(self) -> Trials:
        return Trials(self._journal, self._node, self._player)

    def _of(self, node: Node) -> "Snapshot":
        return self if node is self._node else Snapshot(self._journal, node, self._player)

    def _own(self, actor: str) -> str:
        viewer = Viewer(self._node.state, self._player)
        found = viewer.find(actor)[0]
        if not viewer.among(Audience.SIDE, found.id):
            raise Refused("not_yours", actor=found.name, case="combatant")
        return found.id

    def _require_gm(self) -> None:
        if self._player is not None:
            raise Refused("gm_only", case="secrets")
