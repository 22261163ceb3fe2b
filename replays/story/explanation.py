"""The whole arithmetic of an action."""

from collections.abc import Iterator

from turnlog.engine import Handle, Snapshot
from turnlog.replays.snapshots import snapshot_of
from turnlog.replays.story.narration import Narrator


def explain(fight: Handle, seq: int, *, lang: str = "en") -> str:
    """Every number of the action that entry `seq` is part of, across all its entries, with the chance of each test."""
    now = snapshot_of(fight)
    narrator, node, live = Narrator(now.rules, lang, sums=True), now.at(seq), set(now.line())
    nodes = [node] if node.parent is None else [*node.action_so_far(), *_answers(now, node, live)]
    first, last = nodes[0], nodes[-1]
    round = (first.parent or first).round
    lines = [line for each in nodes for line in narrator.tell(each) if line.kind not in ("round", "pass")]
    undone = "yes" if node.parent is not None and node not in live else "no"
    words = narrator.words
    text = [
        words.say("explain", round=round, first=str(first.seq), last=str(last.seq), entries=len(nodes), undone=undone)
    ]
    for line in lines:
        text += [line.indented, *(f"      {each}" for each in line.sums)]
    return "\n".join(text if lines else [*text, "  " + words.say("explain-nothing")])


def _answers(now: Snapshot, node: Snapshot, live: set[Snapshot]) -> Iterator[Snapshot]:
    """The entries that carried the action on: those on the live line, or else the latest."""
    if not node.action_open:
        return
    children = {each.parent: each for each in now.since(node.seq)}
    children |= {each.parent: each for each in live}
    while node.action_open and node in children and (node not in live or children[node] in live):
        node = children[node]
        yield node
