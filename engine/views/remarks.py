"""An entry's events as a reader knows them, with the remarks that belong among them."""

from collections.abc import Iterator, Sequence
from typing import Any

from turnlog.engine.history.tree import Node
from turnlog.engine.log.journal import Journal
from turnlog.engine.model.fold import evolve
from turnlog.engine.model.state import AnyCombatant, State
from turnlog.engine.play.context import AnyPlay
from turnlog.engine.play.remarks import Hindsight, Remark
from turnlog.engine.space.knowledge import known_ground
from turnlog.engine.space.visibility import Viewer
from turnlog.events.combatants import EffectEnded, EffectStarted
from turnlog.events.event import Event
from turnlog.events.flow import Closed, TurnEnded, TurnStarted
from turnlog.events.frozen import copy_with
from turnlog.events.ground import LinedUp

Data = dict[str, Any]


def with_remarks(journal: Journal, node: Node, player: str | None, told: Sequence[Data], *, why: bool) -> list[Data]:
    """`told` are the entry's events in that player's feed. A remark is data of the type `remark`."""
    if node.parent is None:
        return list(told)
    recall, events = _Recall(journal, node, node.parent.state, player), node.entry.events
    found = list(recall.remarks())
    found = [(place, each) for place, each in found if why or not each.explanation]
    found = [
        (place, each) for place, each in found if Viewer(recall.state(place), player).among(each.seen_by, each.actor)
    ]
    merged, shown, passed = list[Data](), 0, 0
    for place, remark in sorted(found, key=lambda pair: pair[0]):
        for event in events[passed:place]:  # the feed has some of them, in their order
            if shown < len(told) and _is(told[shown], event):
                merged.append(told[shown])
                shown += 1
        passed = place
        merged.append({"type": "remark", "message": remark.message, "actor": remark.actor, "values": remark.values})
    return [*merged, *told[shown:]]


def _is(data: Data, event: Event) -> bool:
    return (data["type"], data.get("actor")) == (event.tag, getattr(event, "actor", None))


class _Recall:
    """One entry, with the states between its events, which are folded only if they are asked for."""

    def __init__(self, journal: Journal, node: Node, before: State, player: str | None) -> None:
        self._player = player
        self._journal, self._node, self._events, self._states = journal, node, node.entry.events, [before]

    def state(self, place: int) -> State:
        while len(self._states) <= place:
            self._states.append(evolve(self._states[-1], self._events[len(self._states) - 1]))
        return self._states[place]

    def remarks(self) -> Iterator[tuple[int, Remark]]:
        """Each, with the number of the entry's events that come before it."""
        whole = [event for each in self._node.action_so_far() for event in each.entry.events]
        start, begun = len(whole) - len(self._events), {self._states[0].turn}

        def play(place: int) -> AnyPlay:
            return self._journal.execution(self.state(place - start), None)

        for place, event in enumerate(self._events):
            if isinstance(event, TurnStarted):
                begun.add(event.actor)
            elif isinstance(event, TurnEnded) and event.actor in begun:
                begun.remove(event.actor)
            elif isinstance(event, TurnEnded):
                yield from self._turn_lost(place, event.actor)
            elif isinstance(event, LinedUp):
                yield from ((place, remark) for remark in self._lined_up(place, event))
            for remark in self._journal.game.rules.story_remarks(Hindsight(whole, start + place, play)):
                yield place + (not remark.first), remark

    def _lined_up(self, place: int, event: LinedUp) -> Iterator[Remark]:
        """Which lamp lit a target and which wall covered them. Only the GM is told their ids."""
        viewer = Viewer(self.state(place), self._player)
        if not viewer.knows(event.target):
            return
        values: dict[str, int | str] = {"target": viewer.name_of(event.target), "light": event.light}
        if event.lamp or event.light != "bright":
            lamp = event.lamp if event.lamp and event.lamp in known_ground(viewer).lamps else ""
            yield Remark("lit_by", event.actor, values | {"lamp": lamp}, explanation=True)
        if event.wall:
            values |= {"cover": event.cover, "kind": event.kind or "", "wall": "" if self._player else event.wall}
            yield Remark("covered_by", event.actor, values, explanation=True)

    def _turn_lost(self, place: int, id: str) -> Iterator[tuple[int, Remark]]:
        """A turn ends without having begun. What cost it may have run out just before."""
        was = self._states[0].combatants.get(id)
        if not ((was and was.effects) or any(isinstance(each, EffectStarted) for each in self._events[:place])):
            return
        while place and isinstance(self._events[place - 1], EffectEnded | Closed):
            place -= 1
        loser = self.state(place).combatants.get(id)
        if loser and not loser.down and (cause := self._hindrance(loser)):
            yield place, Remark("turn_lost", id, {"name": cause})

    def _hindrance(self, loser: AnyCombatant) -> str | None:
        can_act = self._journal.game.rules.can_act
        conditions = [each for each in loser.effects if each.condition and can_act(copy_with(loser, effects=()))]
        return next((each.name for each in conditions if not can_act(copy_with(loser, effects=(each,)))), None)
