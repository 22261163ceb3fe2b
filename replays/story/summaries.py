"""An action in one line, which opens into its rolls, and a crowd's joining in one line too."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from turnlog.events.values import Term
from turnlog.events.wording.catalogue import Catalogue
from turnlog.events.wording.naming import Verbatim, capitalised, listed
from turnlog.replays.story import arithmetic
from turnlog.replays.story.lines import Data, Line

# What these events tell is their actor's doing, where the others tell what befell them.
_DEEDS = {"rolled", "struck", "jammed", "moved", "overheated", "no_dice", "progressed", "fed", "searched", "leapt"}
_DEEDS |= {"opposed", "contested", "phenomena", "concealed", "revealed", "remark"}
_SPENDING = {"adjusted", "willpower_spent", "blood_spent", "defended"}


class Passage(NamedTuple):
    """An action, or a run of joinings, or any other line on its own."""

    summary: Line
    lines: tuple[Line, ...]

    @property
    def opens(self) -> bool:
        """Whether its lines say more than its summary."""
        return len(self.lines) > 1


def passages(words: Catalogue, lines: Iterable[Line]) -> Iterator[Passage]:
    """The lines in order, each once, gathered under their summaries. They may be of any number of entries."""
    run: list[Line] = []
    for line in lines:
        if run and not _goes_on(run[0], line):
            yield _passage(words, run)
            run = []
        run.append(line)
    if run:
        yield _passage(words, run)


def with_joinings_folded(words: Catalogue, lines: Iterable[Line]) -> Iterator[Line]:
    """The same lines, but for one in the place of each run of joinings."""
    for passage in passages(words, lines):
        if passage.opens and all(line.tag == "joined" for line in passage.lines):
            yield passage.summary
        else:
            yield from passage.lines


def toll(words: Catalogue, passage: Passage) -> list[str]:
    """The wounds, the conditions and the spending in a passage, each with its name."""
    lines = [
        line
        for line in _totalled(passage.lines)
        if line.tag in (*_SPENDING, "effect_started", "critical") or (line.tag == "damaged" and line.values["amount"])
    ]
    gists = ((line.values["actor"], _gist(words, line, passage.lines[0])) for line in lines)
    return [words.say("gist-of", names=who, gist=gist) for who, gist in gists if gist]


def _goes_on(head: Line, line: Line) -> bool:
    return (line.kind == "detail" and head.kind in ("action", "detail")) or head.tag == line.tag == "joined"


def _passage(words: Catalogue, lines: Sequence[Line]) -> Passage:
    head = lines[0]
    if not lines[1:]:
        return Passage(head, (head,))
    if head.tag == "joined":
        text = _joining(words, [line.values for line in lines if line.tag == "joined"])
    else:
        outcome = words.in_turn(_outcomes(words, head, lines[1:]))
        text = words.say("summary", deed=head.plain.removesuffix("."), outcome=outcome) if outcome else head.plain
    return Passage(Line(head.kind, capitalised(text), head.round, seq=head.seq), tuple(lines))


def _joining(words: Catalogue, joiners: list[Data]) -> str:
    sides: dict[tuple[str, str], list[str]] = {}
    for each in joiners:
        sides.setdefault((each["side"], each["hidden"]), []).append(each["name"])
    parts = [
        words.say("joining-side", side=side, hidden=hidden, names=listed(names))
        for (side, hidden), names in sides.items()
    ]
    return words.say("joining", sides=words.in_turn(parts), count=len(joiners))


def _outcomes(words: Catalogue, head: Line, details: Sequence[Line]) -> Iterator[str]:
    """What came of it for each. A name is left out where the action's own sentence leaves no doubt."""
    told = [(line, gist) for line in _totalled(_standing(details)) if (gist := _gist(words, line, head))]
    gists: dict[str, list[str]] = {}
    if all(line.tag in _SPENDING for line, _ in told) and not any(map(_is_a_blow, details)):
        own = [line.roll for line in details if line.roll and line.roll.actor == head.event.get("actor")]
        gists[""] = [words.say("gist-outcome", outcome=roll.outcome) for roll in own if roll.outcome][-1:]
    for line, gist in told:
        who = line.values.get("actor", "")
        meant = head.values.get("actor" if line.tag in _DEEDS or not _has_target(head) else "target")
        gists.setdefault("" if who == meant else who, []).append(gist)
    if unnamed := gists.pop("", None):
        yield ", ".join(dict.fromkeys(unnamed))
    alike: dict[str, list[str]] = {}
    for who, each in gists.items():
        alike.setdefault(", ".join(dict.fromkeys(each)), []).append(who)
    yield from (words.say("gist-of", names=listed(names), gist=gist) for gist, names in alike.items())


def _is_a_blow(line: Line) -> bool:
    """One that is on target may yet be dodged, so no roll that led to it is the action's outcome."""
    return line.tag == "hit" or (line.roll is not None and line.roll.purpose == "attack")


def _has_target(head: Line) -> bool:
    if head.values.get("at", "none") != "none":  # the sentence names the spot instead
        return False
    return bool(head.values.get("target", "none") != "none" or isinstance(head.values.get("target"), Verbatim))


def _standing(details: Sequence[Line]) -> list[Line]:
    """Without the rolls that were made again."""
    kept: list[Line] = []
    for line in details:
        if line.tag == "reacted" and line.event["purpose"] == "reroll":
            own = [each for each in kept if each.roll and each.roll.actor == line.event["actor"]][-1:]
            kept = [each for each in kept if not any(each is spoilt for spoilt in own)]
        kept.append(line)
    return kept


def _totalled(details: Sequence[Line]) -> list[Line]:
    """One line for all of somebody's wounds, and for all their steps. A condition that came and went is left out."""
    kept: dict[object, Line] = {}
    for place, line in enumerate(details):
        who, counted = line.event.get("actor"), {"damaged": "amount", "moved": "metres"}.get(line.tag)
        if counted:
            earlier = kept[line.tag, who].values[counted] if (line.tag, who) in kept else 0
            kept[line.tag, who] = line._replace(values={**line.values, counted: earlier + line.values[counted]})
        elif line.tag in ("effect_started", "effect_ended"):
            key = ("effect", who, line.event["effect"]["name"])
            if key in kept and kept[key].tag != line.tag:
                del kept[key]
            else:
                kept[key] = line
        else:
            kept[place] = line
    return list(kept.values())


def _gist(words: Catalogue, line: Line, head: Line) -> str | None:
    """A few words, from `gist-` and the event's tag, and perhaps a roll's purpose or a reaction's or remark's name."""
    if line.tag in ("effect_started", "effect_ended") and not line.event["effect"].get("condition", True):
        return None
    if line.tag == "adjusted":
        changes = [each for each in arithmetic.terms_of(line.event.get("changes", ())) if _is_news(each, head)]
        return arithmetic.listed(words, changes, all_signed=True)
    which = (
        line.event["action"]["action"]
        if line.tag == "reacted"
        else line.event.get("purpose") or line.event.get("message")
    )
    return words.find([f"gist-{line.tag}-{which}", f"gist-{line.tag}"], line.values)


def _is_news(change: Term, head: Line) -> bool:
    """Of what the GM changes, every number that their own sentence lacks; of an action, what was spent."""
    if head.tag == "ruled":
        return True
    return change.label != "damage" and (change.value < 0 or head.tag == "readjusted")
