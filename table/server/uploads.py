"""Files as they travel in a request."""

import zlib
from base64 import b64decode
from typing import Annotated

from turnlog.events.marks import MAX_COMMAND_TEXT, Range
from turnlog.table.campaign.denials import Denied
from turnlog.table.files import MAX_BYTES

Base64 = Annotated[str, Range(0, MAX_COMMAND_TEXT)]


def decoded(content: str, *, gzipped: bool = False) -> bytes:
    """An upload's bytes, or as many as show that it is too large."""
    try:
        data = b64decode(content, validate=True)
        return zlib.decompressobj(wbits=31).decompress(data, MAX_BYTES + 1) if gzipped else data
    except (ValueError, zlib.error):
        raise Denied("malformed", "base64") from None
