"""Pictures under maps. They are kept by their hash, and no log knows of them."""

from base64 import b64decode
from contextlib import suppress
from hashlib import sha256
from io import BytesIO
from typing import Annotated, Any

from attrs import frozen
from PIL import Image, ImageOps

from turnlog.engine import StoreError
from turnlog.events.ground import Centimetres
from turnlog.events.marks import Coordinate, Name, Range
from turnlog.table.campaign.campaign import Campaign
from turnlog.table.campaign.denials import Denied

MAX_BYTES, MAX_SIDE, MAX_PIXELS = 75_000_000, 16_383, 89_000_000
SHOWN_SIDE = 4_096  # pixels, beyond which a phone would run out of memory

_FORMATS = ("PNG", "JPEG", "WEBP")
_UNSAVED = 7 * 24 * 3_600  # seconds for which a picture waits for its draft to be saved

Box = tuple[int, int, int, int]
_Extent = Annotated[int, Range(1, 1_000_000)]


@frozen(kw_only=True)
class Backdrop:
    """Where a picture lies, in metres, with a height that follows from its shape.

    `cm` wins over them: its left, top, width and height in centimetres.
    """

    picture: Name
    left: Coordinate
    top: Coordinate
    width: Annotated[int, Range(1, 10_000)]
    cm: tuple[Centimetres, Centimetres, _Extent, _Extent] | None = None

    def box(self, size: tuple[int, int]) -> Box:
        """The same as `cm`, for a picture of that size."""
        return self.cm or (
            100 * self.left,
            100 * self.top,
            100 * self.width,
            max(1, round(100 * self.width * size[1] / size[0])),
        )


def placed(picture: str, cm: Box) -> dict[str, Any]:
    """The data of a backdrop that fills that box."""
    left, top, width = (round(each / 100) for each in cm[:3])
    return {"picture": picture, "left": left, "top": top, "width": max(1, width), "cm": list(cm)}


def is_picture(content: bytes) -> bool:
    """Whether it begins as a PNG, a JPEG or a WebP does."""
    return content.startswith((b"\x89PNG", b"\xff\xd8\xff", b"RIFF"))


def keep(campaign: Campaign, content: bytes) -> tuple[str, tuple[int, int]]:
    """Check a picture and keep it. Returns its id, and its size as it is shown."""
    id, image = sha256(content).hexdigest()[:32], _decoded(content)
    campaign.storage.gallery.put(id, content)
    campaign.shown.get(id, lambda: image)
    sweep(campaign)
    return id, image.size


def kept(campaign: Campaign, id: str | None) -> bytes:
    """The picture of that id. An older campaign has its own in the ledger."""
    if content := campaign.storage.gallery.get(id or "") or b64decode(campaign.shelf("pictures").get(id or "", "")):
        return content
    raise Denied("no_such_picture")


def shown(campaign: Campaign, id: str) -> Image.Image:
    """The same, unpacked and no larger than screens are given it. It is shared, so it must not be drawn on."""
    return campaign.shown.get(id, lambda: _decoded(kept(campaign, id)))


def in_use(campaign: Campaign) -> set[str]:
    """The pictures of saved scenes and of fights."""
    backdrops = (
        *(each.get("backdrop") for each in campaign.shelf("layouts").values()),
        *campaign.shelf("backdrops").values(),
    )
    return {each["picture"] for each in backdrops if each}


def sweep(campaign: Campaign, just_saved: Backdrop | None = None) -> None:
    """Delete those that nothing uses. A new one is spared while its draft may be open: until it is saved, or a week."""
    gallery = campaign.storage.gallery
    with suppress(StoreError):  # what was asked for has been done all the same
        if just_saved:
            gallery.age(just_saved.picture)
        old = {id for id, seconds in gallery.ages().items() if seconds > _UNSAVED}
        campaign.ledger.refresh()
        for id in old - in_use(campaign):
            gallery.drop(id)


def webp(image: Image.Image) -> bytes:
    """It as screens are sent it."""
    image.save(packed := BytesIO(), "WEBP", quality=80, method=1)
    return packed.getvalue()


def size_within(image: Image.Image, side: int) -> tuple[int, int]:
    """Its size, scaled down if need be so that neither side is longer."""
    scale = min(1, side / max(image.size))
    return max(1, round(image.width * scale)), max(1, round(image.height * scale))


def within(image: Image.Image, side: int) -> Image.Image:
    """It, or a copy that is no larger. No pixel is blended from beyond its own square, where a secret may lie."""
    size = size_within(image, side)
    return image if size == image.size else image.resize(size, Image.Resampling.BOX)


def _decoded(content: bytes) -> Image.Image:
    too_large = Denied("large_picture", bytes=MAX_BYTES, pixels=MAX_SIDE, area=MAX_PIXELS)
    try:
        image = Image.open(BytesIO(content), formats=_FORMATS)
        if len(content) > MAX_BYTES or max(image.size) > MAX_SIDE or image.width * image.height > MAX_PIXELS:
            raise too_large
        ImageOps.exif_transpose(image, in_place=True)
        mode = "RGBA" if image.has_transparency_data else "RGB"
        small = within(image if image.mode == mode else image.convert(mode), SHOWN_SIDE).copy()
    except (Image.DecompressionBombError, Image.DecompressionBombWarning):
        raise too_large from None
    except (OSError, ValueError, SyntaxError):
        raise Denied("no_picture") from None
    small.info.clear()
    return small
