"""Immutable containers, and a quick way to derive one frozen object from another."""

from typing import TYPE_CHECKING, Any, NoReturn, TypeVar

K = TypeVar("K")
V = TypeVar("V")


class FrozenDict(dict[K, V]):
    """A dict that cannot be changed. It stays a dict so that lookups and JSON encoding run in C."""

    __slots__ = ()

    def _refuse(self, *args: object, **kwargs: object) -> NoReturn:
        raise TypeError("this mapping is frozen")

    __setitem__ = __delitem__ = __ior__ = clear = pop = popitem = setdefault = update = _refuse

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(frozenset(self.items()))

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (dict(self),)


EMPTY: FrozenDict[Any, Any] = FrozenDict()

if TYPE_CHECKING:
    from attrs import evolve as replace
else:
    _new, _set_fields = object.__new__, object.__setattr__

    def replace(original, /, **changes):
        """A changed copy of a combatant, status or other attrs class without slots: `attrs.evolve`, but faster."""
        copy = _new(original.__class__)
        _set_fields(copy, "__dict__", original.__dict__ | changes)
        return copy


__all__ = ["EMPTY", "FrozenDict", "replace"]
