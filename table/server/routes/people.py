"""Routes about who sits at the table."""

from contextlib import suppress
from functools import cache
from typing import Annotated, TypedDict

import segno
from attrs import frozen

from turnlog.engine import TurnlogError
from turnlog.events.errors import quoted
from turnlog.events.marks import Name, Range, Seq
from turnlog.events.wording.catalogue import own_words
from turnlog.table.campaign.denials import Denied
from turnlog.table.server.routing import Access, Call, Routes, Worded

routes = Routes()

Seconds = Annotated[int, Range(0, 1_000_000)]


@frozen(kw_only=True)
class Waiting(Worded):
    """It waits up to `wait` seconds, and at most 30, for news. A `ledger` that is out of date is news too."""

    wait: Seconds = 0
    ledger: Seq | None = None


@frozen(kw_only=True)
class Named(Worded):
    """A player's name, as their combatants have it."""

    name: Name


class Me(TypedDict):
    """Who is asking, and the fight that is on the table. `ledger` grows whenever any of that may have changed."""

    gm: bool
    player: str | None
    fight: str | None
    title: str | None
    handed_over: bool
    ledger: int


class Seated(TypedDict):
    """A player's token. It is shown once, and stored hashed."""

    name: str
    token: str


class SeatListing(TypedDict):
    """A name that can be taken, with those whom it plays in the fight on the table."""

    name: str
    taken: bool
    plays: list[str]


class Invitation(TypedDict):
    """The link for phones, and its QR code as rows of 0 and 1. Phones cannot open one that is not `reachable`."""

    url: str
    code: list[str]
    reachable: bool


@routes.get("/words", Access.ANYBODY, Worded, dict[str, str])
def words(call: Call, given: Worded) -> dict[str, str]:
    """The words of the pages."""
    return _words(given.lang)


@cache
def _words(lang: str) -> dict[str, str]:
    return own_words(lang).templates("screen-")


@routes.get("/me", Access.SEATED, Waiting, Me)
def me(call: Call, given: Waiting) -> Me:
    """Who is asking, and the fight that is on the table."""
    books = call.campaign.ledger.books
    record = books.fights.get(books.on_table or "")
    return {
        "gm": call.asker.gm,
        "player": call.asker.player,
        "fight": books.on_table,
        "title": record.title if record else None,
        "handed_over": bool(record and record.handed_over),
        "ledger": books.length,
    }


@routes.post("/players", Access.GM, Named, Seated, status=201)
def add_player(call: Call, given: Named) -> Seated:
    """A token for a player. For a name that has one, a new token, and the old one dies."""
    return {"name": given.name, "token": call.campaign.seat(given.name, only_if_free=False)}


@routes.get("/seats", Access.SEATED, Worded, list[SeatListing])
def seats(call: Call, given: Worded) -> list[SeatListing]:
    """The campaign's players, and those of the fight on the table."""
    campaign = call.campaign
    books = campaign.ledger.books
    plays: dict[str, list[str]] = {name: [] for name in books.players}
    if not books.on_table:  # players can sit down while the first scene is prepared
        for join in (each for party in campaign.shelf("parties").values() for each in party["members"]):
            plays.setdefault(join["player"], []).append(join.get("name", join["id"]))
    else:
        with campaign.fights.using(books.on_table) as held, suppress(TurnlogError):  # its own routes say what is wrong
            held.fight.refresh()
            for each in held.fight.state.combatants.all():
                if each.player:
                    plays.setdefault(each.player, []).extend([each.name] if call.asker.gm or not each.hidden else [])
    return [{"name": name, "taken": bool(books.players.get(name)), "plays": plays[name]} for name in plays]


@routes.post("/seats", Access.SEATED, Named, Seated, status=201)
def take_seat(call: Call, given: Named) -> Seated:
    """Take a free name, with the table's invitation. It is then locked until the GM frees it."""
    if call.asker.player:
        raise Denied("seated")
    if given.name not in [each["name"] for each in seats(call, given)]:
        raise Denied("no_such_seat", name=quoted(given.name))
    return {"name": given.name, "token": call.campaign.seat(given.name, only_if_free=True)}


@routes.post("/seats/free", Access.GM, Named, list[SeatListing])
def free_seat(call: Call, given: Named) -> list[SeatListing]:
    """Free a name, or add one. Its token dies."""
    call.campaign.write(lambda _: [{"kind": "seat", "name": given.name, "token": None}])
    return seats(call, given)


@routes.get("/invitation", Access.GM, Worded, Invitation)
def invitation(call: Call, given: Worded) -> Invitation:
    """The link that players scan, which also serves a shared screen."""
    local = any(f"//{host}" in call.base for host in ("127.", "localhost", "[::1]"))
    base = call.lan[0] if local and call.lan else call.base
    url = f"{base}#{call.campaign.ledger.books.invitation}"
    code = ["".join(map(str, row)) for row in segno.make_qr(url, error="m").matrix]
    return {"url": url, "code": code, "reachable": not local or bool(call.lan)}
