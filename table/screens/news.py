"""`updates`: what has happened since a screen last looked."""

from turnlog.engine import Handle, Snapshot
from turnlog.replays.snapshots import snapshot_of
from turnlog.replays.story.corrections import readjusted
from turnlog.replays.story.hands import raised
from turnlog.replays.story.lines import FACES, Line
from turnlog.replays.story.mobs import share
from turnlog.replays.story.narration import Narrator, mark_of
from turnlog.replays.story.summaries import passages
from turnlog.table.screens.forms import as_json
from turnlog.table.screens.shapes import StoryEntry, StoryLine, Updates

_RECALLED = 8


def updates(who: Handle, since: int = 0, lang: str = "en", *, most: int | None = None) -> Updates:
    """The view now, the story of the entries after `since`, and which earlier ones have been undone or restored.

    With `most`, it goes no more than so many entries further, and tells of the fight as it was then.
    """
    latest = snapshot_of(who)
    then, narrator = latest.at(-1 if since is None else since), Narrator(latest.rules, lang)
    now = latest if most is None else latest.at(min(latest.seq, since + most))
    joined = {each.seq for each in now.beyond(then)}
    return {
        "seq": now.seq,
        "latest": latest.seq,
        "view": who.view(now.seq),
        "entries": [_entry(each, narrator, live=each.seq in joined) for each in now.since(since)],
        "undone": sorted(each.seq for each in then.beyond(now)),
        "restored": sorted(seq for seq in joined if seq <= since),
    }


def earlier(who: Handle, before: int, lang: str, *, most: int, at: int | None) -> list[StoryEntry]:
    """So many entries before that one, each `live` or not as of entry `at`."""
    now = snapshot_of(who, at)
    last, narrator = now.at(max(0, before - 1)), Narrator(now.rules, lang)
    start = last.at(max(0, last.seq - most))
    live = {each.seq for each in now.beyond(start)}
    return [_entry(each, narrator, live=each.seq in live) for each in last.since(start.seq)]


def _entry(entry: Snapshot, narrator: Narrator, *, live: bool) -> StoryEntry:
    told, before = entry.told(), entry.parent
    story: StoryEntry = {
        "seq": entry.seq,
        "receipt": told["receipt"],
        "live": live,
        "parent": told["parent"],
        "aside": None if before else told["events"][0]["type"],
        "answers": before is not None and before.action_open,
        "lines": _lines(entry, narrator, narrator.tell(entry, told)),
    }
    for event in told["events"]:
        if (is_up := raised(event)) is not None:
            story["hand"] = {"player": told.get("by"), "raised": is_up}
        elif event["type"] == "noted":
            story["about"] = event["about"]
    if before is None and (texts := recalled(entry, narrator)):
        story["recalled"] = texts
    if adjusts := readjusted(told):
        story["adjusts"] = adjusts
    if "chosen" in told:
        story["chosen"] = as_json(told["chosen"])
    if "command" in told:
        story["command"] = told["command"]
    if entry.player is None and entry.entry.more:
        story["more"] = True
    return story


def recalled(entry: Snapshot, narrator: Narrator) -> list[str]:
    """What an undo, a redo or a `goto` took back and restored: the chief lines, or of many the first and the last."""
    if entry.parent is not None:
        return []
    before, found = entry.at(entry.seq - 1), []
    for message, entries in (("taken-back", before.beyond(entry)), ("restored", entry.beyond(before))):
        moved = list(entries)[::-1]
        ends = moved if len(moved) <= 2 * _RECALLED else moved[:_RECALLED] + moved[-_RECALLED:]
        lines = [line for each in ends for line in narrator.tell(each)]
        texts = [line.plain for line in [each for each in lines if each.kind in ("action", "scene")] or lines]
        if len(texts) > _RECALLED or (texts and ends is not moved):
            texts[_RECALLED - 3 : -2] = ["…"]
        found += [narrator.words.say(message, text=text) for text in texts]
    return found


def _lines(entry: Snapshot, narrator: Narrator, own: list[Line]) -> list[StoryLine]:
    """An entry's lines. The last of each action has the summary of that action so far."""
    goes_on = entry.parent is not None and bool(own) and own[0].kind == "detail"
    earlier = [line for each in entry.action_so_far()[:-1] for line in narrator.tell(each)] if goes_on else []
    lines = []
    for passage in passages(narrator.words, [*earlier, *own]):
        lines += [_line(line) for line in passage.lines]
        if passage.opens:
            lines[-1] |= {"summary": passage.summary.plain, "folded": len(passage.lines)}
        if own_share := share(narrator.words, passage):
            lines[-1]["share"] = {"mob": own_share.mob, "deed": own_share.deed, "toll": own_share.toll}
    return lines[len(earlier) :]


def _line(line: Line) -> StoryLine:
    told: StoryLine = {"kind": line.kind, "text": line.plain, "round": line.round}
    if line.roll and FACES in line.text:
        roll, length = line.roll, len(line.plain) - len(line.text) + 1
        told["dice"] = {
            "faces": list(roll.faces),
            "sides": roll.sides,
            "marks": [mark_of(roll, face) for face in roll.faces],
            "typed": roll.typed,
            "at": line.text.index(FACES),
            "length": length,
        }
        if line.witness is not None:
            told["dice"]["witness"] = line.witness
    return told
