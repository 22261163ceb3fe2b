"""Where hits land."""

from collections.abc import Sequence

_UP_TO = ((10, "head"), (20, "right_arm"), (30, "left_arm"), (70, "body"), (85, "right_leg"), (100, "left_leg"))
# By the first hit: the second to the fifth, then all that follow.
_LATER = {
    "head": ("head", "arm", "body", "arm", "body"),
    "arm": ("arm", "body", "head", "body", "arm"),
    "body": ("body", "arm", "head", "arm", "body"),
    "leg": ("leg", "body", "arm", "head", "body"),
}
BEHIND_COVER = ("body", "right_leg", "left_leg", "motive", "hull")


def located(roll: int, up_to: Sequence[tuple[int, str]] = _UP_TO) -> str:
    """The attack roll with its digits swapped: 5 is 05, so 50, the body."""
    swapped = roll % 10 * 10 + roll // 10 % 10 or 100
    return next(location for most, location in up_to if swapped <= most)


def nth_location(first: str, index: int) -> str:
    """Where a hit lands, counting from 0. Limbs keep the first hit's side, else the right."""
    if index == 0:
        return first
    side, _, part = first.rpartition("_")
    later = _LATER[part][min(index, 5) - 1]
    return f"{side or 'right'}_{later}" if later in ("arm", "leg") else later
