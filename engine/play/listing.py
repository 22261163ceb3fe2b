"""What a ruleset may tell a menu of an action, beyond what its type says."""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any

from attrs import frozen

from turnlog.events.errors import Refused
from turnlog.events.frozen import EMPTY


@frozen(kw_only=True, slots=False)
class Listing:
    """An action in a menu: its `group` and its `cost`, as words of the wording, and how to fill it in.

    `options` are the values of a text field, and `without` the fields that mean nothing now. The menu tries each
    value of the required fields with each of `tries`, tables of further arguments: so they should hold one that is
    accepted if any is. Without them it tries each optional field in turn, which is slower. If one of a
    field's `alike` values is accepted, the rest are taken to be, untried. `foreseen` gives the refusal that some
    arguments will plainly meet, if any. Once a trial has borne one out, the others of its code go untried.
    """

    group: str | None = None
    cost: str | None = None
    options: Mapping[str, Sequence[Any]] = EMPTY
    without: Collection[str] = ()
    alike: Mapping[str, Collection[Any]] = EMPTY
    tries: Sequence[Mapping[str, Any]] | None = None
    foreseen: Callable[[Mapping[str, Any]], Refused | None] | None = None
