"""Pictures under maps. They are kept in the ledger by their hash, and no log knows of them."""

from base64 import b64decode, b64encode
from hashlib import sha256
from typing import Annotated

from attrs import frozen

from turnlog.events.marks import Coordinate, Name, Range
from turnlog.table.campaign.campaign import Campaign
from turnlog.table.campaign.denials import Denied
from turnlog.table.campaign.ledger import saved

MAX_BYTES = 700_000
MAX_SIDE = 4_096

_JPEG_FRAMES = (0xC0, 0xC1, 0xC2)


@frozen(kw_only=True)
class Backdrop:
    """Where a picture lies, in metres. Its height follows from its shape."""

    picture: Name
    left: Coordinate
    top: Coordinate
    width: Annotated[int, Range(1, 10_000)]


def keep(campaign: Campaign, content: bytes) -> str:
    """Check a picture and keep it. Returns its id."""
    if len(content) > MAX_BYTES or max(size := _size(content)) > MAX_SIDE:
        raise Denied("large_picture", bytes=MAX_BYTES, pixels=MAX_SIDE)
    if not min(size):
        raise Denied("no_picture")
    id = sha256(content).hexdigest()[:32]
    campaign.save(saved("pictures", id, b64encode(content).decode()))
    return id


def kept(campaign: Campaign, id: str | None) -> bytes:
    """The picture of that id."""
    if (text := campaign.shelf("pictures").get(id or "")) is None:
        raise Denied("no_such_picture")
    return b64decode(text)


def _size(content: bytes) -> tuple[int, int]:
    """Its width and height, or zeros."""

    def number(start: int, length: int) -> int:
        return int.from_bytes(content[start : start + length])

    if content.startswith(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR") and content.endswith(b"IEND\xaeB`\x82"):
        return number(16, 4), number(20, 4)
    place = 2
    while content.startswith(b"\xff\xd8") and number(place, 1) == 0xFF:
        if number(place + 1, 1) in _JPEG_FRAMES and b"\xff\xd9" in content[place:]:
            return number(place + 7, 2), number(place + 5, 2)
        place += 2 + number(place + 2, 2)
    return 0, 0
