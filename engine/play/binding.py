"""A fight's rules: a ruleset at one revision, the engine at one number, and the forms that its log is stored in."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

from turnlog.engine.play.hooks import AnyRuleset
from turnlog.engine.play.vintages import revisable
from turnlog.engine.space.visibility import Viewer
from turnlog.events.combatants import Adjusted, Joined
from turnlog.events.errors import Refused
from turnlog.events.event import Event
from turnlog.events.marks import Audience, fields_of, unwrap
from turnlog.events.sheets import Sheet, Status, counters
from turnlog.events.stored_forms import Defaults

_WHOLE = (Joined, Adjusted)


class Binding:
    """It is made once, when a fight is created or opened. Nothing else asks which revision is in play."""

    def __init__(self, newest: AnyRuleset, rules: AnyRuleset, revision: int, engine: int, defaults: Defaults) -> None:
        self.newest, self.revision, self.engine = newest, revision, engine
        self.commands, self.codec = rules.commands, rules._codec(defaults)  # noqa: SLF001 - no hook, so not a game's to see
        if self.codec.pinned:  # what the rules write out themselves, as `shown` does, keeps to the fight's defaults too
            rules = rules.differing()
            vars(rules)["codec"] = self.codec
        self.rules, self._kinds = rules, frozenset(self.codec.events.values())

    def fresh(self, sheet: Sheet) -> Status:
        """The status of a newcomer. What the rules leave at its default has the default that the fight began with."""
        status: Status = self.rules.fresh(sheet)
        return self.codec.with_pinned_defaults(status)

    @cached_property
    def counters(self) -> list[str]:
        """The fields of the status that a ruling can change."""
        return [name for name in counters(self.rules.status) if name in self.codec.fields(self.rules.status)]

    def is_number(self, counter: str) -> bool:
        """Whether a counter is one whole number."""
        return unwrap(fields_of(self.rules.status)[counter].type)[0] is int

    def purpose_for(self, viewer: Viewer, roller: str | None, purpose: str | None) -> str | None:
        """What a roll is for, as the viewer is told. A purpose that names part of a sheet is its side's alone."""
        veiled = self.rules.veiled_purposes.get(purpose or "", purpose)
        return purpose if viewer.among(Audience.SIDE, roller) else veiled

    def stored(self, events: Sequence[Event]) -> list[dict[str, Any]]:
        """Events as their line holds them."""
        for event in events:
            if event.__class__ not in self._kinds:
                raise Refused("bad_ruleset", rules=self.rules.name, event=type(event).__name__, case="event")
        return written(self, events)


@revisable
def written(game: Binding, events: Sequence[Event]) -> list[dict[str, Any]]:
    """Sheets and statuses are written in full, so that a log can be read without the rules."""
    dump, dump_whole = game.codec.dump, game.codec.dump_whole
    return [dump_whole(event) if event.__class__ in _WHOLE else dump(event) for event in events]
