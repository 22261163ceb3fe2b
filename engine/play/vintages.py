"""How one revision differs from the next. The newest rules mark what may be replaced, and know nothing of the past."""

from collections.abc import Callable, Collection, Mapping
from functools import partial, wraps
from typing import Any, TypeVar, cast

from attrs import frozen

from turnlog.events.frozen import EMPTY
from turnlog.events.stored_forms import Defaults, Lacks

Procedure = Callable[..., Any]
F = TypeVar("F", bound=Procedure)


def revisable(procedure: F) -> F:
    """Let an earlier revision replace a function. Its first argument has the fight's `rules`, as a `Play` does."""

    @wraps(procedure)
    def chosen(context: Any, /, *arguments: Any, **named: Any) -> Any:
        current = context.rules.procedures.get(chosen, procedure)
        return current(context, *arguments, **named) if named else current(context, *arguments)

    return cast(F, chosen)


def always(result: object) -> Procedure:
    """A procedure that does nothing but return that, for a rule that a revision lacked."""
    return lambda *arguments, **named: result


@frozen(kw_only=True, eq=False)
class Vintage:
    """How a revision differs from the next one.

    `engine` is the number of the engine that its new fights use, if not the newest. `defaults` are those that its
    `sheet`, `status`, `options` and the tables in them (`sheet.weapons`) had, as data. `lacks` names, by the class that
    introduces them, the fields that it refuses, and `without` the actions and events. `attributes` stand in for the
    ruleset's, and `procedures` for `revisable` functions: each is given the next revision's, and then its arguments.
    """

    engine: int | None = None
    defaults: Defaults = EMPTY
    lacks: Lacks = EMPTY
    without: Collection[type] = ()
    attributes: Mapping[str, Any] = EMPTY
    procedures: Mapping[Procedure, Procedure] = EMPTY

    def differences(self, later: Any) -> dict[str, Any]:
        """The attributes in which a ruleset at this revision differs from the one at the next."""
        next_one: Vintage = later.vintage
        lacks = {kind: (*next_one.lacks.get(kind, ()), *names) for kind, names in self.lacks.items()}
        procedures = {
            marked: partial(old, later.procedures.get(marked, cast(Any, marked).__wrapped__))
            for marked, old in self.procedures.items()
        }
        return {
            "vintage": Vintage(
                engine=self.engine or next_one.engine,
                defaults={**next_one.defaults, **self.defaults},
                lacks={**next_one.lacks, **lacks},
            ),
            "actions": tuple(kind for kind in later.actions if kind not in self.without),
            "events": tuple(kind for kind in later.events if kind not in self.without),
            "procedures": {**later.procedures, **procedures},
            **self.attributes,
        }
