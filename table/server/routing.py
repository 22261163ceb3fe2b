"""What a route is. Each says who may call it and what it takes and gives, and `openapi.json` is made from that."""

from collections.abc import Callable
from enum import Enum
from typing import Any, Literal, NamedTuple, TypeVar

from attrs import define, frozen

from turnlog.engine import Encounter, Handle
from turnlog.events.marks import Name
from turnlog.table.campaign.campaign import Asker, Campaign
from turnlog.table.campaign.denials import Denied
from turnlog.table.campaign.open_fights import OpenFight

F = TypeVar("F", bound=Callable[..., Any])


class Access(Enum):
    """Who may call a route."""

    ANYBODY = "anybody"
    SEATED = "any token"
    GM = "the GM"


@frozen(kw_only=True)
class Worded:
    """Any request. `lang` is that of the answer, and of any refusal."""

    lang: Literal["en", "fr", "pl"] = "en"


@frozen(kw_only=True)
class Looking(Worded):
    """A request that the GM may make through a player's eyes, by naming their `seat`."""

    seat: Name | None = None


class Download(NamedTuple):
    """An answer that is no JSON."""

    content: bytes
    media_type: str


@define
class Call:
    """One request, once it is known who asks. `base` is the address of the pages, as the asker reached them."""

    campaign: Campaign
    asker: Asker
    base: str
    lan: list[str] | None
    fight_id: str = ""
    held: OpenFight | None = None
    file: bytes = b""  # the body of an upload

    @property
    def fight(self) -> Encounter:
        """The GM's handle on the fight that the path names."""
        assert self.held
        return self.held.fight

    def handle(self, seat: str | None = None) -> Handle:
        """The asker's handle on it; for the GM, perhaps a player's."""
        if self.asker.gm:
            return self.fight if seat is None else self.fight.seat(seat)
        if seat not in (None, self.asker.player):
            raise Denied("gm_only", "eyes")
        return self.fight.seat(self.asker.player or self.campaign.nobody)


class Route(NamedTuple):
    """`given` is the attrs class of its query or body, and `answer` the type of its JSON, or a media type.

    One with an `upload` takes a query, and as its body a file of up to so many bytes.
    """

    method: str
    path: str
    access: Access
    given: type[Worded]
    answer: Any
    handler: Callable[[Call, Any], Any]
    status: int
    writes: bool
    upload: int = 0


class Routes(list[Route]):
    """A table of routes, filled by decorating their handlers."""

    def get(self, path: str, access: Access, given: type[Worded], answer: Any) -> Callable[[F], F]:
        """A route that takes a query."""
        return self._adding(lambda handler: Route("GET", path, access, given, answer, handler, 200, writes=False))

    def post(
        self, path: str, access: Access, given: type[Worded], answer: Any, *, status: int = 200, writes: bool = True
    ) -> Callable[[F], F]:
        """A route that takes a JSON body."""
        return self._adding(lambda handler: Route("POST", path, access, given, answer, handler, status, writes))

    def upload(self, path: str, given: type[Worded], answer: Any, *, most: int) -> Callable[[F], F]:
        """A route that takes a query and a file from the GM."""
        return self._adding(lambda handler: Route("POST", path, Access.GM, given, answer, handler, 200, False, most))

    def _adding(self, route: Callable[[Any], Route]) -> Callable[[F], F]:
        def add(handler: F) -> F:
            self.append(route(handler))
            return handler

        return add
