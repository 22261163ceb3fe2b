"""Running a script: an opening line that names the rules or a scene, then one command a line."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

from turnlog.engine import Encounter, Refused, find_ruleset, first_state
from turnlog.events.errors import quoted
from turnlog.replays.story.lines import Line
from turnlog.table.files import at_place, line_at, parse_json, read_text
from turnlog.table.importers.games import installed
from turnlog.table.language.values import Reader
from turnlog.table.language.words import Item, cut, number
from turnlog.table.scenes.reading import Settings, begin_scene
from turnlog.table.scripting.session import Session

Show = Callable[[Iterable[Line]], object]

_HEADER_KEYS = ("rules", "seed", "rolls", "options", "revision")


def run_script(
    path: Path, log: str | None, show: Show, *, rules: str | None = None, settings: Settings | None = None
) -> Encounter:
    """Play a script into a new log, or without an opening line into an existing one. Returns the fight, closed."""
    lines = [(n, line) for n, line in enumerate(read_text(path).split("\n"), 1) if line.strip()[:1] not in ("", "#")]
    settings = settings or Settings()
    place, first = lines[0] if lines else (1, "")
    with at_place(str(path), line_at(place)):
        fight = _opening(first, path, log, settings)
        opens = fight is not None
        if fight is None and rules is None and log is None:
            raise Refused("no_rules", case="script", games=", ".join(installed()))
    with fight or (Encounter.create(rules, store=log) if rules else _continued(log or "")) as playing:
        session = Session(playing, show, settings.lang)
        if opens:
            session.catch_up(0)
        for place, line in lines[opens:]:
            with at_place(str(path), line_at(place)):
                session.do(line)
    return playing


def _continued(log: str) -> Encounter:
    if "://" not in log and not Path(log).exists():
        raise Refused("no_rules", file=log, case="log")
    return Encounter.open(log)


def _opening(line: str, path: Path, log: str | None, settings: Settings) -> Encounter | None:
    if line.lstrip().startswith("{"):
        header = parse_json(line)
        if "do" in header:
            return None
        if "rules" not in header or any(key not in _HEADER_KEYS for key in header):
            raise Refused("malformed", choices=", ".join(_HEADER_KEYS), case="opening")
        return Encounter.create(**header, store=log)
    items = cut(line)
    word = items[0].word.lower() if items else ""
    if word not in ("rules", "scene"):
        return None
    if len(items) < 2 or items[1].key or not isinstance(items[1].value, str):
        raise Refused("syntax", command=word, case="no_name")
    if word == "rules":
        return Encounter.create(**_header(items[1].value.lower(), items[2:]), store=log)
    if extra := [item.source for item in items[2:] if (item.key or "").lower() != "seed"]:
        raise Refused("syntax", given=quoted(extra[0]), case="scene")
    seed = str(items[-1].value) if items[2:] else None
    return begin_scene(path.parent / items[1].value, log, settings._replace(seed=seed))


def _header(rules: str, items: list[Item]) -> dict[str, Any]:
    own = [item for item in items if (item.key or "").lower() in ("seed", "rolls", "revision")]
    header: dict[str, Any] = {(item.key or "").lower(): str(item.value) for item in own}
    game = find_ruleset(rules)
    options = Reader(game, first_state(rules)).record(game.options, [item for item in items if item not in own])
    header["rolls"] = header.get("rolls", "seeded").lower()
    if "revision" in header and (revision := number(header["revision"])) is not None:
        header["revision"] = revision
    return header | {"rules": rules, "options": options}
