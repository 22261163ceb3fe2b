"""Gathering what the page shows. Everything comes through the handle's own projection."""

import re
from base64 import b64encode
from collections.abc import Sequence
from functools import cache
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING

from turnlog.engine import Encounter, Handle, Snapshot
from turnlog.events.wording.naming import tamed
from turnlog.replays.auditing.checks import examine
from turnlog.replays.auditing.report import Citation, Report, report
from turnlog.replays.page.beats import Told, beats, by_mob
from turnlog.replays.page.boards import Boards
from turnlog.replays.page.margins import Margin, margins, of_beat
from turnlog.replays.snapshots import snapshot_of
from turnlog.replays.story.lines import FACES
from turnlog.replays.story.narration import Narrator, mark_of

if TYPE_CHECKING:
    from jinja2 import Template

_LABELS = {"map": "map", "zoomIn": "zoom-in", "zoomOut": "zoom-out", "fit": "zoom-fit"}
_HOME = Path(__file__).parents[1]
_MODULES = (
    "drawing/dom.js",
    "drawing/bodies.js",
    "drawing/ground-geometry.js",
    "drawing/ground-painting.js",
    "drawing/map-drawing.js",
    "drawing/map.js",
    "page/board.js",
    "page/page.js",
)


def replay_page(
    fight: Handle,
    *,
    title: str | None = None,
    round: int | None = None,
    at: int | None = None,
    lang: str = "en",
    picture: tuple[Sequence[int], bytes] | None = None,
) -> str:
    """The whole log as a web page, or the log up to entry `at`, or one round. A seat's page holds no secrets.

    A `picture` for the map is its left, top, width and height in centimetres, and a WebP, which is shown whole.
    """
    last = snapshot_of(fight, at)
    narrator, live = Narrator(last.rules, lang, sums=True), set(last.line())
    words, boards = narrator.words, Boards(last.at(0), narrator.words)
    entries = [
        Told(each, each.told(public_terms=True), bool(each.parent) and each not in live) for each in last.since(0)
    ]
    audit, faults, checked = _audited(fight, lang)
    beside = margins(entries, faults, narrator)
    story = list(beats(entries if round is None else _of_round(entries, last, round, beside), narrator))
    for beat in story:
        boards.add(beat)
    data = {
        "moments": boards.moments,
        "things": boards.grounds.things,
        "labels": {key: words.say(f"page-{id}") for key, id in _LABELS.items()},
        "picture": picture and {"cm": picture[0], "webp": b64encode(picture[1]).decode()},
    }
    heads = (passage.summary for beat in story if not beat.undone for passage in beat.passages)
    return _template().render(
        say=words.say,
        lang=lang,
        title=tamed(title) if title else words.say("page-title"),
        player=last.player and tamed(last.player),
        audit=audit,
        faults=faults,
        checked=checked,
        torn=fight.torn(),
        shown={seq for beat in story for seq in beat.seqs},
        margins_of=lambda beat: of_beat(beat, beside),
        branches=[(undone, list(run)) for undone, run in groupby(story, key=lambda beat: beat.undone)],
        by_mob=lambda run: by_mob(run, words, marked=lambda beat: bool(of_beat(beat, beside))),
        rounds=[line.round for line in heads if line.kind == "round"],
        data=data,
        script=_script(),
    )


def _of_round(entries: list[Told], last: Snapshot, round: int, beside: dict[int, list[Margin]]) -> list[Told]:
    """The entry that opened a round, those given in it, and the notes on them, whenever those were written."""
    start, _ = last.in_round(round)
    within = {each.node.seq for each in entries if each.node == start or (each.node.parent or each.node).round == round}
    later = {margin.to for seq in within for margin in beside.get(seq, ()) if margin.kind == "pin"}
    return [each for each in entries if each.node.seq in within or (each.node.seq in later and not each.node.parent)]


def _audited(fight: Handle, lang: str) -> tuple[Report | None, tuple[Citation, ...], int]:
    """The report, its findings and the entries checked. Its words may give secrets away: a seat gets the verdict."""
    if isinstance(fight, Encounter):
        examined = examine(fight)
        told = report(examined, lang)
        return told, told.findings.remarks, examined.audit.entries
    verdict = fight.verdict()
    return None, () if verdict["ok"] else (Citation(verdict["first"], ""),), verdict["entries"]


@cache
def _template() -> "Template":
    from jinja2 import Environment, FileSystemLoader, StrictUndefined  # only this needs it

    pages = Environment(loader=FileSystemLoader(_HOME), autoescape=True, undefined=StrictUndefined)
    pages.trim_blocks = pages.lstrip_blocks = True
    pages.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    return pages.get_template("page/page.html", globals={"mark_of": mark_of, "faces": FACES, "tamed": tamed})


def _script() -> str:
    """The page's modules, among them the live table's map, as one: a file in a chat can import nothing."""
    text = "\n".join((_HOME / name).read_text(encoding="utf-8") for name in _MODULES)
    return re.sub(r"(?m)^import [^;]*;\n|^export ", "", text)
