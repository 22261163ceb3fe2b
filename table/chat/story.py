"""`story`: each line once, marked with whom it is for."""

from collections import Counter
from collections.abc import Iterator
from typing import Literal, TypedDict

from turnlog.engine import Handle, Snapshot, TurnlogError
from turnlog.events.wording.catalogue import catalogue
from turnlog.replays.snapshots import snapshot_of
from turnlog.replays.story.lines import Kind, Line
from turnlog.replays.story.narration import Narrator
from turnlog.table.screens.news import recalled

_ONLOOKER = "\n"  # no player can have this name


class ChatLine(TypedDict):
    """A sentence of entry `seq`, that goes `to` everybody, to the GM, or to the one `seat` that it names."""

    seq: int
    kind: Kind
    text: str
    to: Literal["everybody", "seat", "gm"]
    seat: str | None


def story(fight: Handle, since: int = 0, lang: str = "en") -> list[ChatLine]:
    """The lines after entry `since`: what an onlooker is told, and what more each player and the GM are."""
    now = snapshot_of(fight)
    narrator = Narrator(now.rules, lang)
    now.seen_by(_ONLOOKER)  # which refuses a seat, even if there is no news
    return [line for entry in now.since(since) for line in _marked(entry, narrator)]


def sentence(error: TurnlogError, lang: str = "en", who: Handle | None = None) -> str:
    """An error in that language. With a handle, it has the words of that fight's game."""
    return catalogue(None if who is None else snapshot_of(who).rules, lang).error(error)


def _marked(entry: Snapshot, narrator: Narrator) -> Iterator[ChatLine]:
    def told(player: str | None) -> list[Line]:
        seen = entry if player is None else entry.seen_by(player)
        return [*narrator.tell(seen), *(Line("aside", text, seen.round) for text in recalled(seen, narrator))]

    public = told(_ONLOOKER)
    for line in public:
        yield {"seq": entry.seq, "kind": line.kind, "text": line.plain, "to": "everybody", "seat": None}
    everybody = [each for moment in (entry.at(entry.seq - 1), entry) for each in moment.state.combatants.all()]
    for player in (*sorted({each.player for each in everybody if each.player}), None):
        heard = Counter(line.plain for line in public)
        for line in told(player):
            heard[line.plain] -= 1
            if heard[line.plain] < 0:
                to: Literal["seat", "gm"] = "gm" if player is None else "seat"
                yield {"seq": entry.seq, "kind": line.kind, "text": line.plain, "to": to, "seat": player}
