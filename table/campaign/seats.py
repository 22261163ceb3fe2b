"""Who sits under which name. A phone that sends a `key` of its own gets the same token each time, and so one seat."""

from turnlog.events.errors import quoted
from turnlog.table.campaign.campaign import Campaign
from turnlog.table.campaign.denials import Denied
from turnlog.table.campaign.ledger import Books, Record, hashed, new_token, saved

REQUESTS = "seat requests"  # by name, the hash of the token that wants it


def _token(key: str | None) -> str:
    return hashed(f"seat {key}")[:32] if key else new_token()


def _holder(books: Books, token: str) -> str | None:
    return next((name for name, own in books.players.items() if own == hashed(token)), None)


def _seating(books: Books, name: str, digest: str | None) -> list[Record]:
    """The name goes to that token, which ends any request for the one or by the other."""
    over = [each for each, own in books.saved.get(REQUESTS, {}).items() if each == name or own == digest]
    return [*(saved(REQUESTS, each, None) for each in over), {"kind": "seat", "name": name, "token": digest}]


def appoint(campaign: Campaign, name: str) -> str:
    """A new token for a player. Any older one dies."""
    token = new_token()
    campaign.write(lambda books: _seating(books, name, hashed(token)))
    return token


def free(campaign: Campaign, name: str) -> None:
    """Free a name, or add one."""
    campaign.write(lambda books: _seating(books, name, None))


def take(campaign: Campaign, name: str, key: str | None) -> tuple[str, str]:
    """A free name and its token; or the name that this key has already."""
    token = _token(key)

    def decide(books: Books) -> list[Record]:
        if _holder(books, token):
            return []
        if books.players.get(name):
            raise Denied("seat_taken", name=quoted(name))
        return _seating(books, name, hashed(token))

    return _holder(campaign.write(decide), token) or name, token


def ask(campaign: Campaign, name: str, key: str) -> None:
    """Ask for a name. The first request stands until it is answered, so the GM never agrees to another by mistake."""
    digest = hashed(_token(key))

    def decide(books: Books) -> list[Record]:
        requests = books.saved.get(REQUESTS, {})
        if requests.get(name, digest) != digest:
            raise Denied("seat_taken", "asked", name=quoted(name))
        if digest in books.players.values():
            raise Denied("seated")
        earlier = [saved(REQUESTS, each, None) for each, own in requests.items() if own == digest]
        return [] if name in requests else [*earlier, saved(REQUESTS, name, digest)]

    campaign.write(decide)


def answer(campaign: Campaign, name: str, *, agree: bool) -> None:
    """Give the name to whoever asked for it, or turn them down."""

    def decide(books: Books) -> list[Record]:
        if (digest := books.saved.get(REQUESTS, {}).get(name)) is None:
            return []
        return _seating(books, name, digest) if agree else [saved(REQUESTS, name, None)]

    campaign.write(decide)
