"""Routes about who sits at the table."""

from contextlib import suppress
from functools import cache
from typing import Annotated, NotRequired, TypedDict

import segno
from attrs import frozen

from turnlog.engine import TurnlogError
from turnlog.events.errors import quoted
from turnlog.events.marks import Name, Range, Seq
from turnlog.events.wording.catalogue import own_words
from turnlog.table.campaign import seats as seating
from turnlog.table.campaign.denials import Denied
from turnlog.table.server.routing import Access, Call, Routes, Worded

routes = Routes()

MAX_WAIT = 30

Seconds = Annotated[int, Range(0, 1_000_000)]
Key = Annotated[str, Range(20, 1_000)]


@frozen(kw_only=True)
class Waiting(Worded):
    """It waits up to `wait` seconds, and at most 30, for news. A `ledger` that is out of date is news too."""

    wait: Seconds = 0
    ledger: Seq | None = None


@frozen(kw_only=True)
class Named(Worded):
    """A player's name, as their combatants have it."""

    name: Name


@frozen(kw_only=True)
class Sitting(Named):
    """A name. `key` is a random secret of the asker's: sent again, it gives the same seat, and never a second."""

    key: Key | None = None


@frozen(kw_only=True)
class Asking(Named):
    """A name that is taken, and the `key` with which the asker will take it."""

    key: Key


@frozen(kw_only=True)
class Answering(Named):
    """A name that was asked for."""

    agree: bool


class HandedLog(TypedDict):
    """A fight whose log players may have."""

    fight: str
    title: str


class Me(TypedDict):
    """Who is asking, and the fight that is on the table. `ledger` grows whenever any of that may have changed."""

    gm: bool
    player: str | None
    fight: str | None
    title: str | None
    handed_over: bool
    logs: list[HandedLog]
    ledger: int


class Seated(TypedDict):
    """A player's token. It is shown once, and stored hashed."""

    name: str
    token: str


class SeatListing(TypedDict):
    """A name that can be taken, with those whom it plays in the fight on the table. It may be `asked` for."""

    name: str
    taken: bool
    asked: NotRequired[bool]
    plays: list[str]


class Link(TypedDict):
    """A link, and its QR code as rows of 0 and 1."""

    url: str
    code: list[str]


class Invitation(Link):
    """The link for phones, and `others` at the machine's other addresses. Phones open none unless it is `reachable`."""

    others: list[Link]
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
        "logs": [{"fight": id, "title": books.fights[id].title} for id in books.handed],
        "ledger": books.length,
    }


@routes.post("/players", Access.GM, Named, Seated, status=201)
def add_player(call: Call, given: Named) -> Seated:
    """A token for a player. For a name that has one, a new token, and the old one dies."""
    return {"name": given.name, "token": seating.appoint(call.campaign, given.name)}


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
    found = [SeatListing(name=name, taken=bool(books.players.get(name)), plays=plays[name]) for name in plays]
    return [each | {"asked": True} if each["name"] in campaign.shelf(seating.REQUESTS) else each for each in found]


@routes.post("/seats", Access.SEATED, Sitting, Seated, status=201)
def take_seat(call: Call, given: Sitting) -> Seated:
    """Take a free name, with the table's invitation. It is then locked until the GM frees it."""
    _check_name(call, given)
    name, token = seating.take(call.campaign, given.name, given.key)
    return {"name": name, "token": token}


@routes.post("/seats/ask", Access.SEATED, Asking, list[SeatListing])
def ask_for_seat(call: Call, given: Asking) -> list[SeatListing]:
    """Ask the GM for a name that is taken. Once they agree, `POST /seats` with the same `key` gives its token."""
    _check_name(call, given)
    seating.ask(call.campaign, given.name, given.key)
    return seats(call, given)


@routes.post("/seats/answer", Access.GM, Answering, list[SeatListing])
def answer_request(call: Call, given: Answering) -> list[SeatListing]:
    """Give a name to the phone that asked for it, so that its old token dies; or turn the request down."""
    seating.answer(call.campaign, given.name, agree=given.agree)
    return seats(call, given)


def _check_name(call: Call, given: Named) -> None:
    if call.asker.player:
        raise Denied("seated")
    if given.name not in [each["name"] for each in seats(call, given)]:
        raise Denied("no_such_seat", name=quoted(given.name))


@routes.post("/seats/free", Access.GM, Named, list[SeatListing])
def free_seat(call: Call, given: Named) -> list[SeatListing]:
    """Free a name, or add one. Its token dies."""
    seating.free(call.campaign, given.name)
    return seats(call, given)


@routes.get("/invitation", Access.GM, Worded, Invitation)
def invitation(call: Call, given: Worded) -> Invitation:
    """The link that players scan, which also serves a shared screen."""
    local = any(f"//{host}" in call.base for host in ("127.", "localhost", "[::1]"))
    bases = call.lan if local and call.lan else dict.fromkeys([call.base, *(call.lan or ())])
    first, *others = (_link(f"{base}#{call.campaign.ledger.books.invitation}") for base in bases)
    return {**first, "others": others, "reachable": not local or bool(call.lan)}


def _link(url: str) -> Link:
    return {"url": url, "code": ["".join(map(str, row)) for row in segno.make_qr(url, error="m").matrix]}
