"""The story in beats: an action with all its entries is one, and so is a crowd's joining."""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby
from typing import Any, NamedTuple

from turnlog.engine import Snapshot
from turnlog.events.wording.catalogue import Catalogue
from turnlog.replays.story import mobs
from turnlog.replays.story.narration import Narrator
from turnlog.replays.story.summaries import Passage, passages

_DEEDS = {"acted", "reacted", "declined", "declared", "delayed", "forfeited", "rolled", "turn_ended", "ruled", "joined"}
_SEQUELS = {"round_started", "pass_started", "turn_started", "described"}


class Told(NamedTuple):
    """An entry, as the page's reader was told it."""

    node: Snapshot
    data: dict[str, Any]
    undone: bool


class Beat(NamedTuple):
    """Entries that follow each other, with their story."""

    entries: list[Told]
    passages: list[Passage]

    @property
    def seqs(self) -> list[int]:
        """The numbers of its entries."""
        return [each.node.seq for each in self.entries]

    @property
    def undone(self) -> bool:
        """Whether it is off the live line."""
        return self.entries[0].undone

    @property
    def closing(self) -> int:
        """How many passages stand before the heading of the round or pass that it led to."""
        headings = (n for n, each in enumerate(self.passages) if n and each.summary.kind in ("round", "pass"))
        return next(headings, len(self.passages))

    @property
    def describes(self) -> bool:
        """Whether it is the GM's description of a round."""
        return any(event["type"] == "described" for event in self.entries[0].data["events"])

    @property
    def actor(self) -> str | None:
        """Whose doing it is. What the engine went on to, such as the next turn, is nobody's."""
        for event in self.entries[0].data["events"]:
            if event["type"] in _SEQUELS or (event["type"] == "joined" and self.passages and self.passages[0].opens):
                break
            if event["type"] in _DEEDS or event["type"] == "applied":
                return str(actor) if (actor := event.get("actor", event.get("user"))) else None
        return None


def beats(entries: Sequence[Told], narrator: Narrator) -> Iterator[Beat]:
    """No passage runs across an undo, or any other entry that is on no line."""
    for _, group in groupby(entries, key=lambda each: (each.undone, each.node.parent is None)):
        run = list(group)
        lines = (line for each in run for line in narrator.tell(each.node, each.data))
        waiting = list(passages(narrator.words, lines))[::-1]
        beat, reach = None, 0
        for entry in run:
            if beat is None or entry.node.seq > reach:
                yield from [beat] if beat else []
                beat = Beat([], [])
            beat.entries.append(entry)
            while waiting and waiting[-1].lines[0].seq <= entry.node.seq:
                beat.passages.append(waiting.pop())
                reach = beat.passages[-1].lines[-1].seq
        yield from [beat] if beat else []


def by_mob(
    story: Sequence[Beat], words: Catalogue, marked: Callable[[Beat], bool]
) -> Iterator[tuple[str | None, list[Beat]]]:
    """The beats in runs, each with the line that stands for it if it is a mob's. One that is `marked` stays out."""
    shared = [(beat, [] if marked(beat) else [mobs.share(words, each) for each in beat.passages]) for beat in story]
    for mob, group in groupby(shared, key=lambda pair: mobs.mob_of(pair[1])):
        run = list(group)
        shares = [each for _, own in run for each in own if each]
        yield mobs.told(words, shares) if mob and len(run) >= mobs.FEWEST else None, [beat for beat, _ in run]
