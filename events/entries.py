"""The lines of a log: a header, then one entry a command."""

from collections.abc import Mapping
from typing import Any, Literal

import orjson
from attrs import field, frozen

from turnlog.events import chain
from turnlog.events.codec import Codec
from turnlog.events.errors import CorruptLog, Refused
from turnlog.events.event import Event
from turnlog.events.upgrades import FORMAT, UNSAID, refuse_newer, upgrade
from turnlog.events.wording.phrases import Phrase

_OPTIONAL = {"key": str, "time": int, "again": int, "more": bool, "left": list, "batch": int, "chosen": list}
_OPTIONAL |= {"salt": str, "witness": str, "nonce": str, "sent": dict}
_REQUIRED = {"v", "seq", "parent", "by", "command", "events"}


@frozen(kw_only=True)
class Header:
    """The first line of a log: all that is fixed for the whole fight."""

    rules: str
    revision: int
    engine: int = 1
    defaults: Mapping[str, Mapping[str, Any]]
    options: Mapping[str, Any]
    rolls: Literal["seeded", "table"]
    dice: str
    seed: str = field(repr=False)


@frozen
class Entry:
    """One command and the facts that came of it. `by` is the player who sent it, or None for the GM.

    The `salt` is the sender's, or else that of the `witness`, who was shown a hash that was made with the `nonce`.
    The rest belongs to corrections: `again` is the original, `more` says that others follow, and the last of a batch
    has `batch`, the first of it, and `left`, those not yet given again.
    """

    seq: int
    parent: int | None
    by: str | None
    _command: bytes = field(repr=False)
    events: tuple[Event, ...]
    hash: str
    key: str | None = None
    time: int | None = None
    again: int | None = None
    more: bool = False
    left: tuple[int, ...] | None = None
    batch: int | None = None
    _chosen: bytes | None = field(default=b"[]", repr=False)
    salt: str | None = field(default=None, repr=False)
    witness: str | None = None
    nonce: str | None = field(default=None, repr=False)

    @property
    def salted_by(self) -> str | None:
        """The player who gave it a fresh salt. A correction's is old, and so was known beforehand."""
        return None if self.salt is None or self.again is not None else self.witness or self.by

    @property
    def command(self) -> dict[str, Any]:
        """The command in its dict form. The header's is empty."""
        command: dict[str, Any] = orjson.loads(self._command)
        return command

    @property
    def chosen(self) -> list[dict[str, Any]] | None:
        """The commands that `auto` gave in it. An entry of format 1 or 2 does not say, and has None."""
        return self._chosen and orjson.loads(self._chosen)  # type: ignore[return-value]

    @property
    def receipt(self) -> str:
        """What a player keeps, to show later that the log up to here was not rewritten."""
        return chain.receipt(self.seq, self.hash)


def seal(body: dict[str, Any], previous: str) -> tuple[bytes, str]:
    """The stored form of a line, and its hash."""
    body = {"v": FORMAT, **body}
    body["hash"] = digest = chain.link(previous, body)
    return chain.canonical(body), digest


def unseal(line: bytes, seq: int, previous: str) -> tuple[dict[str, Any], str]:
    """A stored line's verified data, in the current format, and its hash."""
    data = chain.parse(line, seq)
    if seq == 0:
        refuse_newer(data)
    digest = chain.verify(data, seq, previous)
    return upgrade(data, seq), digest


def read_header(data: dict[str, Any], codec: Codec) -> Header:
    """The header in a log's first line."""
    try:
        return codec.load({key: value for key, value in data.items() if key not in ("v", "seq")}, Header, "header")
    except Refused as fault:
        raise CorruptLog(0, Phrase("error-header", fault=fault)) from None


def read_entry(data: dict[str, Any], digest: str, seq: int, codec: Codec) -> Entry:
    """The entry in any later line."""
    extras = {key: data[key] for key in data.keys() - _REQUIRED}
    unsaid = extras.get("chosen") is UNSAID and extras.pop("chosen")
    by, parent, command, events = data.get("by", 0), data.get("parent"), data.get("command"), data.get("events")
    if (
        not (by is None or type(by) is str)
        or (type(data["seq"]), type(parent), type(command), type(events)) != (int, int, dict, list)
        or (extras and any(type(value) is not _OPTIONAL.get(key) for key, value in extras.items()))
    ):
        raise CorruptLog(seq, Phrase("error-entry_fields", seq=str(seq)))
    extras.pop("sent", None)  # only the audit and its sender read it
    if "left" in extras:
        extras["left"] = tuple(extras["left"])
    if unsaid or "chosen" in extras:
        extras["chosen"] = None if unsaid else chain.compact(chain.canonical(extras["chosen"]))
    try:
        facts = codec.load_events(data["events"])
    except Refused as fault:
        raise CorruptLog(seq, Phrase("error-entry_events", seq=str(seq), fault=fault)) from None
    return Entry(seq, parent, by, chain.compact(chain.canonical(command)), facts, digest, **extras)
