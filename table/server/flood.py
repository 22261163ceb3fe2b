"""How much one seat may ask for, so that a stuck phone cannot starve the table or fill the disk."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from time import monotonic

from turnlog.table.campaign.denials import Denied

_BURST, _PER_SECOND = 1_200, 120  # in reads; a write counts for ten, and for more if it is long
_WRITE, _BYTES_A_READ = 10, 200
_AT_ONCE = 64


class Floodgate:
    """A bucket of allowance for each seat, which refills with time. It is used from the event loop alone."""

    def __init__(self) -> None:
        self._buckets: dict[object, tuple[float, float]] = {}
        self._open: Counter[object] = Counter()

    @contextmanager
    def admitting(self, seat: object, *, writes: bool, size: int) -> Iterator[None]:
        """Count a request, or refuse it."""
        now = monotonic()
        left, then = self._buckets.get(seat, (_BURST, now))
        left = min(_BURST, left + (now - then) * _PER_SECOND)
        if left < 1 or self._open[seat] >= _AT_ONCE:
            raise Denied("flood")
        self._buckets[seat] = left - (_WRITE if writes else 1) - size / _BYTES_A_READ, now
        self._open[seat] += 1
        try:
            yield
        finally:
            self._open[seat] -= 1
