"""Immutable containers, and quick ways to derive one frozen object from another."""

from functools import cache
from typing import TYPE_CHECKING, Any, NoReturn, TypeVar

import attrs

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


@cache
def _copyable_fields(kind: type) -> frozenset[str]:
    """The fields of a class that is no more than its `__dict__`; none for any other."""
    fields = attrs.fields(kind)
    in_slots = any(vars(base).get("__slots__") for base in kind.__mro__)
    has_logic = hasattr(kind, "__attrs_post_init__") or any(each.converter or each.validator for each in fields)
    return frozenset(() if in_slots or has_logic else (each.name for each in fields))


if TYPE_CHECKING:
    from attrs import evolve as copy_with
    from attrs import evolve as replace
else:
    _new, _set_fields = object.__new__, object.__setattr__

    def copy_with(original, /, **changes):
        """`replace` with no checks, for the engine's own classes without slots."""
        copy = _new(original.__class__)
        _set_fields(copy, "__dict__", original.__dict__ | changes if changes else original.__dict__.copy())
        return copy

    def replace(original, /, **changes):
        """A changed copy of any attrs object: `attrs.evolve`, but faster for a combatant or a status."""
        if changes and changes.keys() <= _copyable_fields(original.__class__):
            return copy_with(original, **changes)
        return attrs.evolve(original, **changes)


__all__ = ["EMPTY", "FrozenDict", "copy_with", "replace"]
