"""What the story should say although no event does. Remarks are worked out on reading, so old logs get them too."""

from collections.abc import Callable, Iterator, Mapping, Sequence

from attrs import field, frozen

from turnlog.engine.play.context import AnyPlay
from turnlog.events.event import Event
from turnlog.events.flow import Acted
from turnlog.events.frozen import EMPTY
from turnlog.events.marks import Audience


@frozen
class Remark:
    """A `message` of the wording about `actor`, told after an event, or `first`. An `explanation` is for `explain`."""

    message: str
    actor: str
    values: Mapping[str, int | str] = EMPTY
    seen_by: Audience = field(default=Audience.EVERYBODY, kw_only=True)
    first: bool = field(default=False, kw_only=True)
    explanation: bool = field(default=False, kw_only=True)


class Hindsight:
    """One event of a log, with what led up to it."""

    def __init__(self, events: Sequence[Event], place: int, play: Callable[[int], AnyPlay]) -> None:
        self.event, self._events, self._place, self._play = events[place], events, place, play

    @property
    def play(self) -> AnyPlay:
        """The fight just before the event, to be read only."""
        return self._play(self._place)

    def earlier(self) -> Iterator[Event]:
        """The events before it, latest first, as far back as the start of its action."""
        for place in reversed(range(self._place)):
            yield self._events[place]
            if isinstance(self._events[place], Acted):
                return
