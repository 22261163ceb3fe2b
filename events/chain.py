"""Canonical JSON and the hash chain."""

from hashlib import sha256
from typing import Any

import orjson

from turnlog.events.errors import CorruptLog
from turnlog.events.wording.phrases import Phrase

_CANONICAL = orjson.OPT_SORT_KEYS | orjson.OPT_STRICT_INTEGER


def canonical(data: object) -> bytes:
    """JSON with sorted keys, no spaces and no needless escapes: the form that is hashed."""
    return orjson.dumps(data, option=_CANONICAL)


def compact(text: bytes) -> bytes:
    """A copy that is fit to keep: orjson's result holds on to its whole working buffer."""
    return bytes(memoryview(text))


def link(previous: str, body: dict[str, Any]) -> str:
    """The hash of a line, given the one before it and the line without its own."""
    return sha256(previous.encode() + orjson.dumps(body, option=_CANONICAL)).hexdigest()


def receipt(seq: int, digest: str) -> str:
    """Half of the hash: a whole one would let a player guess the next, secret, entry by trial."""
    return f"{seq}:{digest[:32]}"


def parse(line: bytes, seq: int) -> dict[str, Any]:
    """The JSON object on a line."""
    try:
        data = orjson.loads(line)
    except orjson.JSONDecodeError:
        data = None
    if seq == 0 and not (isinstance(data, dict) and "v" in data and "hash" in data):
        raise CorruptLog(0, Phrase("error-not_a_log"))
    if not isinstance(data, dict):
        raise CorruptLog(seq, Phrase("error-broken_entry", seq=str(seq)))
    return data


def verify(data: dict[str, Any], seq: int, previous: str) -> str:
    """Take the hash out of a parsed line, check it and the line's number, and return it."""
    claimed = data.pop("hash", None)
    if data.get("seq") != seq or type(data["seq"]) is not int:
        raise CorruptLog(seq, Phrase("error-missing_entry", seq=str(seq)))
    try:
        digest = link(previous, data)
    except orjson.JSONEncodeError:
        digest = None
    if digest is None or claimed != digest:
        raise CorruptLog(seq, Phrase("error-changed_entry", seq=str(seq)))
    return digest


def may_follow(last: bytes, line: bytes) -> bool:
    """Whether a line's hash is linked to another's. One without a hash claims nothing."""
    try:
        body = orjson.loads(line)
        if not isinstance(body, dict) or (claimed := body.pop("hash", None)) is None:
            return True
        return bool(link(orjson.loads(last)["hash"], body) == claimed)
    except (ValueError, TypeError, KeyError, AttributeError):
        return False
