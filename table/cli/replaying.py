"""`turnlog replay`: whose view it gives, and its JSON and its page."""

from pathlib import Path
from typing import Any

from turnlog.engine import Encounter, Handle
from turnlog.events.wording.catalogue import own_words
from turnlog.events.wording.phrases import Phrase, failed, fault_of
from turnlog.table.cli.terminal import caution
from turnlog.table.files import Unreadable


def seen_by(fight: Encounter, player: str | None, lang: str) -> Handle:
    """That player's seat, or without one the whole fight."""
    if player is None:
        return fight
    if not any(getattr(event, "player", None) == player for entry in fight.entries for event in entry.events):
        caution(own_words(lang).say("replay-spectator", player=player))
    return fight.seat(player)


def round_data(window: Handle, round: int | None, at: int | None) -> dict[str, Any]:
    """The entries of a round, or of the whole fight, between the views before and after them."""
    end = window.snapshot(at)
    start, during = (end.at(0), end.line()) if round is None else end.in_round(round)
    after = during[-1] if during else start
    return {"round": round, "before": start.view(), "entries": [each.told() for each in during], "after": after.view()}


def title_of(log: str) -> str:
    """`old_chapel.jsonl` is “Old chapel”."""
    title = Path(log.rpartition("#")[2]).stem.replace("_", " ").replace("-", " ")
    return title[:1].upper() + title[1:]


def write_page(path: Path, page: str) -> None:
    """Write a page, over an earlier page but no other file."""
    try:
        if path.is_file() and path.read_bytes()[:100].lstrip().lower()[:9] not in (b"", b"<!doctype"):
            raise Unreadable(Phrase("error-not_a_page", file=str(path)))
        path.write_text(page, encoding="utf-8")
    except OSError as error:
        raise Unreadable(failed(path, "written", fault_of(error))) from None
