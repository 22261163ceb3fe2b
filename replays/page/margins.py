"""What stands beside an entry: the audit's findings, what it corrects or was corrected by, and notes on it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import Literal, NamedTuple

from turnlog.replays.auditing.report import Citation
from turnlog.replays.page.beats import Beat, Told
from turnlog.replays.story.corrections import amended, readjusted
from turnlog.replays.story.hands import raised
from turnlog.replays.story.narration import Narrator
from turnlog.replays.story.summaries import passages


class Margin(NamedTuple):
    """A few words, which may lead `to` another entry."""

    kind: Literal["fault", "correction", "again", "pin"]
    text: str
    to: int | None = None


def margins(entries: Sequence[Told], faults: Iterable[Citation], narrator: Narrator) -> dict[int, list[Margin]]:
    """By entry. `entries` are the whole log so far, since a note or a correction may come rounds later."""
    found: defaultdict[int, list[Margin]] = defaultdict(list)
    words = narrator.words
    for fault in faults:
        found[fault.seq].append(Margin("fault", words.say("page-fault", seq=str(fault.seq), why=fault.text).strip()))
    heirs: defaultdict[int, list[int]] = defaultdict(list)
    for before, entry in pairwise(entries):
        seq, original = entry.node.seq, entry.data.get("again")
        if original is None or entry.node.parent is None:
            continue
        heirs[original].append(seq)
        if amended(before.data) == original:
            found[seq].append(Margin("correction", words.say("page-corrects", seq=str(original)), original))
            found[original].append(Margin("correction", words.say("page-corrected", seq=str(seq)), seq))
        else:
            found[seq].append(Margin("again", words.say("page-again", seq=str(original)), original))
    for entry in entries:
        if not entry.undone and (about := readjusted(entry.data)):
            seq, told = entry.node.seq, passages(words, narrator.tell(entry.node, entry.data))
            what = " ".join(each.summary.plain for each in told)
            found[seq].append(Margin("correction", words.say("page-adjusts", seq=str(about)), about))
            found[about].append(Margin("correction", words.say("page-adjusted", seq=str(seq), what=what), seq))
    for seq, about in _notes(entries):
        *earlier, latest = _with_heirs(about, heirs)
        found[seq].append(Margin("pin", words.say("page-about", seq=str(latest)), latest))
        for each in (*earlier, latest):
            found[each].append(Margin("pin", words.say("page-noted", seq=str(seq)), seq))
    return found


def of_beat(beat: Beat, by_entry: dict[int, list[Margin]]) -> list[Margin]:
    """The margins of all its entries. That an action was played again is said once, and not for each answer."""
    first, *later = (by_entry.get(seq, []) for seq in beat.seqs)
    return first + [margin for each in later for margin in each if margin.kind != "again"]


def _notes(entries: Sequence[Told]) -> Iterator[tuple[int, int]]:
    notes = ((each.node.seq, e) for each in entries for e in each.data["events"] if e["type"] == "noted")
    return ((seq, note["about"]) for seq, note in notes if raised(note) is None)


def _with_heirs(seq: int, heirs: dict[int, list[int]]) -> list[int]:
    """An entry, and all that have stood in its place since, earliest first."""
    family = [seq]
    for each in family:
        family += heirs.get(each, ())
    return sorted(family)
