"""The HTTP status of each error."""

from turnlog.engine import Conflict, Refused, TurnlogError
from turnlog.table.campaign.denials import Denied

_DENIALS = {
    400: ("malformed",),
    401: ("no_such_token",),
    403: ("gm_only", "players_only", "seated"),
    404: ("no_such_route", "no_such_fight", "no_such_scene", "no_such_seat", "no_such_member", "no_such_picture"),
    409: ("seat_taken",),
    413: ("too_large", "too_many", "large_picture", "large_party", "large_scene"),
    422: ("no_picture", "never_used"),
    429: ("flood",),
    503: ("stopping", "internal"),
}


def status_of(error: TurnlogError) -> int:
    """What is not the asker's doing is the store's."""
    if isinstance(error, Denied):
        return next(status for status, codes in _DENIALS.items() if error.code in codes)
    if isinstance(error, Refused) or error.code == "unreadable":
        return 422
    return 409 if isinstance(error, Conflict) else 503
