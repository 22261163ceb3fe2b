"""A fight's rules: a ruleset at one revision, the engine at one number, and the forms that its log is stored in."""

from functools import cached_property
from typing import Any

from turnlog.engine.model.engine_book import EngineBook
from turnlog.engine.play.hooks import AnyRuleset, codec_for
from turnlog.engine.play.later_hooks import LaterHooks, hook
from turnlog.engine.space.visibility import Viewer
from turnlog.events.combatants import Adjusted, Joined
from turnlog.events.errors import Refused
from turnlog.events.event import Event
from turnlog.events.marks import Audience
from turnlog.events.names import NO_NAMES, Names
from turnlog.events.stored_forms import Defaults
from turnlog.events.values import Sheet, Status, counters


class Binding:
    """It is made once, when a fight is created or opened. Nothing else asks which revision is in play."""

    def __init__(self, newest: AnyRuleset, revision: int, book: EngineBook, defaults: Defaults) -> None:
        self.newest, self.revision, self.book = newest, revision, book
        rules: AnyRuleset = hook(newest, "at")(revision)
        self.commands = rules.commands
        names = rules.known_names if book.reads_other_names and isinstance(rules.known_names, Names) else NO_NAMES
        self.codec = codec_for(rules, defaults, book.lacks, names)
        if self.codec.pinned:  # what the rules write out themselves, as `shown` does, keeps to the fight's defaults too
            rules = rules.differing()
            vars(rules)["codec"] = self.codec
        self.rules = rules
        own = book.calls_later_hooks or rules.vintage.engine == book.number
        self.hooks = LaterHooks(*(hook(rules, name, own=own) for name in LaterHooks._fields))

    def fresh(self, sheet: Sheet) -> Status:
        """The status of a newcomer. What the rules leave at its default has the default that the fight began with."""
        status: Status = self.rules.fresh(sheet)
        return self.codec.with_pinned_defaults(status)

    @cached_property
    def later_actions(self) -> set[str]:
        """The actions whose names give way to a special's."""
        return self.rules.later_actions()

    @cached_property
    def counters(self) -> list[str]:
        """The fields of the status that a ruling can change."""
        return [name for name in counters(self.rules.status) if name in self.codec.fields(self.rules.status)]

    def purpose_for(self, viewer: Viewer, roller: str | None, purpose: str | None) -> str | None:
        """What a roll is for, as the viewer is told. A purpose that names part of a sheet is its side's alone."""
        veiled = self.rules.veiled_purposes.get(purpose or "", purpose)
        return purpose if viewer.among(Audience.SIDE, roller) else veiled

    def stored(self, event: Event) -> dict[str, Any]:
        """An event as its line holds it."""
        if (listed := self.codec.events.get(getattr(event, "tag", ""))) is not event.__class__:
            rules, name = self.rules.name, type(event).__name__
            if listed is not None:
                raise Refused("bad_ruleset", rules=rules, event=name, other=listed.__name__, case="tag")
            raise Refused("bad_ruleset", rules=rules, event=name, case="event")
        whole = event.__class__ in (Joined, Adjusted) and self.book.whole_sheets
        data: dict[str, Any] = self.codec.dump_whole(event) if whole else self.codec.dump(event)
        return data
