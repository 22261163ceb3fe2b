"""Routes for the GM's command line, which takes the script language."""

from itertools import islice
from typing import Annotated, TypedDict

from attrs import frozen

from turnlog.events.marks import MAX_TEXT, Range
from turnlog.replays.story.lines import Line
from turnlog.table.scripting.session import Session
from turnlog.table.server.routing import Access, Call, Routes, Worded

routes = Routes()


@frozen(kw_only=True)
class Typed(Worded):
    """One line."""

    line: Annotated[str, Range(0, MAX_TEXT)]


@frozen(kw_only=True)
class Typing(Worded):
    """The beginning of a line, short enough for an address."""

    line: Annotated[str, Range(0, 1_000)]


class Completion(TypedDict):
    """A `word` that would take the place of the line's last so many characters."""

    word: str
    replaces: int


@routes.post("/fights/{fight}/line", Access.GM, Typed, list[str])
def line(call: Call, given: Typed) -> list[str]:
    """Carry out a line. The answer is what it printed that the story does not tell, such as `why` or `help`."""
    from turnlog.table.cli.play.manual import asks_for_help, manual

    fight, held, (first, _, rest) = call.fight, call.held, given.line.strip().partition(" ")
    assert held
    if asks_for_help(Session(fight, list), first):
        return list(manual(fight.snapshot().rules, rest.strip(), given.lang, can_quit=False))
    shown: list[Line] = []
    with held.lock:
        session = held.sessions[given.lang] = held.sessions.get(given.lang) or Session(
            fight, list, given.lang, at_prompt=True
        )
        session.listen(shown.extend)
        before = fight.seq
        session.do(given.line)
    return [each.indented for each in shown if fight.seq == before or (each.kind == "aside" and not each.round)]


@routes.get("/fights/{fight}/completions", Access.GM, Typing, list[Completion])
def completions(call: Call, given: Typing) -> list[Completion]:
    """The words that could come next."""
    from turnlog.table.cli.play.completion import Completions  # prompt_toolkit is slow to import

    found = Completions(Session(call.fight, list, given.lang), can_quit=False).after(given.line)
    return [{"word": word, "replaces": replaces} for word, replaces in islice(found, 40)]
