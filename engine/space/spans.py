"""Sets of spans along a line."""

from collections.abc import Iterable, Sequence

from turnlog.engine.space.segments import Span


def united(spans: Iterable[Span]) -> tuple[Span, ...]:
    """In order, with those that touch made one."""
    found: list[Span] = []
    for low, high in sorted(spans):
        if found and low <= found[-1][1]:
            found[-1] = found[-1][0], max(high, found[-1][1])
        elif low < high:
            found.append((low, high))
    return tuple(found)


def shared(ours: Iterable[Span], theirs: Sequence[Span]) -> list[Span]:
    """What is in both."""
    return [(low, high) for a, b in ours for c, d in theirs if (low := max(a, c)) < (high := min(b, d))]


def without(ours: Iterable[Span], theirs: Iterable[Span]) -> list[Span]:
    """What is in the first and not in the second."""
    left = list(ours)
    for c, d in theirs:
        left = [(low, high) for a, b in left for low, high in ((a, min(b, c)), (max(a, d), b)) if low < high]
    return left
