"""The route by which a phone witnesses the rolls of the GM and of bots."""

from typing import TypedDict

from attrs import frozen

from turnlog.table.campaign.denials import Denied
from turnlog.table.server.routes.fights import Token
from turnlog.table.server.routes.people import MAX_WAIT, Seconds
from turnlog.table.server.routing import Access, Call, Routes, Worded

routes = Routes()


@frozen(kw_only=True)
class Salting(Worded):
    """The last `hash` that was shown, with a random `salt` for it. It waits up to `wait` seconds, at most 30."""

    hash: Token | None = None
    salt: Token | None = None
    wait: Seconds = 0


class SaltWanted(TypedDict):
    """A `hash` to answer at once, or none. One of no `fight` only asks if a phone that missed is quick again."""

    hash: str | None
    fight: str | None


@routes.post("/witness", Access.SEATED, Salting, SaltWanted, writes=False)
async def witness(call: Call, given: Salting) -> SaltWanted:
    """Answer a hash, and wait for the next. A player is a witness for as long as they keep asking."""
    if call.asker.player is None:
        raise Denied("players_only")
    if (given.hash is None) != (given.salt is None):
        raise Denied("malformed", "salt")
    shown = await call.campaign.witnessing.attend(call.asker.player, given.hash, given.salt, min(given.wait, MAX_WAIT))
    return {"hash": shown.hash, "fight": shown.fight}
