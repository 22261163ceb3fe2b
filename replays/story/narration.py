"""A fight as lines of a story: which are actions, and which stand under them as details."""

from collections.abc import Iterable, Iterator
from typing import Any, Literal

from turnlog.engine import Handle, Snapshot
from turnlog.engine.ruleset import AnyRuleset
from turnlog.events import Event, Rolled
from turnlog.events.wording.catalogue import Catalogue, catalogue
from turnlog.events.wording.naming import capitalised, tamed
from turnlog.replays.snapshots import snapshot_of
from turnlog.replays.story import arithmetic
from turnlog.replays.story.lines import Kind, Line
from turnlog.replays.story.sentences import Sentences
from turnlog.replays.story.summaries import with_joinings_folded

Data = dict[str, Any]

_KINDS: dict[str, Kind] = {
    "round_started": "round",
    "pass_started": "pass",
    "described": "scene",
    **dict.fromkeys(("acted", "declared", "delayed", "forfeited", "ordered", "joined", "left"), "action"),
    **dict.fromkeys(
        ("ruled", "readjusted", "applied", "instructed", "posted", "unposted", "revealed", "concealed", "fight_ended"),
        "action",
    ),
    **dict.fromkeys(("undone", "redone", "rewound", "dice_cut", "noted"), "aside"),
}
_EITHER = ("revealed", "concealed")  # a detail of an action, or else an action of its own
# These head only what is about their own actor.
_PERSONAL = ("rolled", "declared", "remark", "effect_started", "effect_ended", "adjusted", "recurred")
_ALONE = ("unposted", "ordered", "initiative_shifted", "sighted", "lost_to_sight", "heard")  # these head nothing
_BY_FIAT = ("ruled", "readjusted", "applied")
_RANKING = ("initiative", "tiebreak")


def mark_of(roll: Rolled, face: int) -> Literal["good", "bad", "plain"]:
    """How a die looks: in a pool by its own face, and otherwise by how the roll went."""
    if roll.pool and roll.threshold:
        return (
            "good" if face >= roll.threshold else "bad" if face == 1 and "ones_ignored" not in roll.quirks else "plain"
        )
    return "plain" if roll.outcome is None else "good" if roll.outcome == "success" else "bad"


class Narrator:
    """Turns entries into lines, for the GM or for one seat."""

    def __init__(
        self, rules: AnyRuleset, lang: str = "en", *, sums: bool = False, faults: list[str] | None = None
    ) -> None:
        """With `sums`, each line has its arithmetic. With `faults`, it lists there each message that is broken."""
        self._codec, self._with_sums = rules.codec, sums
        self.words = catalogue(rules, lang) if faults is None else Catalogue(rules, lang, faults)
        self._sentences = Sentences(rules, self.words)
        self._latest: tuple[Snapshot | None, Data | None] = (None, None)  # an entry, and the head that it left

    def tell(self, node: Snapshot, entry: Data | None = None) -> list[Line]:
        """The lines of one entry. `entry` is its `told()`, for a caller who has that already."""
        head = None
        if node.parent and node.parent.action_open:
            latest, head = self._latest
            if latest != node.parent:
                head = None
                for each in node.parent.action_so_far():
                    _, head = self._entry(each, None, head)
        lines, head = self._entry(node, entry, head)
        self._latest = node, head
        return lines

    def foretell(self, now: Snapshot, events: Iterable[Data]) -> list[Line]:
        """The lines of a trial's events, had they come next."""
        head = {"type": "acted"} if now.action_open else None
        return self._lines(now, {"events": list(events), "by": now.player}, now, head)[0]

    def _entry(self, node: Snapshot, entry: Data | None, head: Data | None) -> tuple[list[Line], Data | None]:
        entry = entry or node.told(public_terms=True)
        events = node.with_remarks(entry["events"], why=self._with_sums)
        return self._lines(node, entry | {"events": events}, node.parent or node, head)

    def _lines(
        self, node: Snapshot, entry: Data, before: Snapshot, head: Data | None
    ) -> tuple[list[Line], Data | None]:
        """`head` is the event under whose line the next may stand as details: before these lines, and after them."""
        round, lines = before.round, list[Line]()
        for place, event in enumerate(entry["events"]):
            tag = event["type"]
            round = event["round"] if tag == "round_started" else round
            inside = head is not None and self._belongs(head, entry["events"], place)
            kind = "detail" if inside and tag in _EITHER else _KINDS.get(tag, "detail" if inside else "action")
            kind = "detail" if tag in ("instructed", "posted") and before.action_open else kind
            by_fiat = head is not None and head["type"] in _BY_FIAT
            is_silent = _goes_without_saying(before, entry, event)
            texts, values = ([], {}) if is_silent else self._sentences.of(node, entry, event, by_fiat=by_fiat)
            told = [Line(kind, capitalised(text), round, seq=node.seq, event=event, values=values) for text in texts]
            lines += [self._with_numbers(line, node, event) for line in told]
            if tag in ("turn_ended", "turn_started") or kind in ("round", "pass", "scene"):
                head = None
            elif kind != "detail" and (told or tag == "acted"):
                heads = told and tag not in _ALONE and event.get("purpose") not in _RANKING
                head = event if heads else None
        ends = (e for e in entry["events"] if e["type"] == "turn_ended" and e["actor"] == before.state.turn)
        if not lines and (ended := next(ends, None)):
            values = {"actor": self._sentences.name(node, ended["actor"])}
            text = capitalised(self.words.say("turn_ended", **values))
            lines.append(Line("action", text, round, seq=node.seq, values=values))
        return lines, head

    def _belongs(self, head: Data, events: list[Data], place: int) -> bool:
        """Whether an event is part of what the head began, and not of the turn's end or of somebody else's affairs."""
        event = events[place]
        if event.get("message") == "turn_lost" or event["type"] == "recurred":
            return False
        if event["type"] == "rolled" and event["purpose"] in _RANKING:
            return bool(head["type"] == "joined")
        if event["type"] == "rolled" and self.words.attribute(f"word-{event['purpose']}", "apart"):
            return bool(head["type"] == "rolled" and head["purpose"] == event["purpose"])
        if event["type"] == "effect_ended" and head["type"] == "acted" and _runs_out(events, place):
            return False
        return head["type"] not in _PERSONAL or event.get("actor", head["actor"]) == head["actor"]

    def _with_numbers(self, line: Line, node: Snapshot, event: Data) -> Line:
        if event["type"] == "rolled":
            roll = self._codec.load(event, Event, "event")
            assert isinstance(roll, Rolled)
            line = line._replace(roll=roll, witness=node.witness(line.round, roll.actor, roll.purpose, roll.nth))
            return line._replace(sums=tuple(self._roll_sums(node, line, roll))) if self._with_sums else line
        if self._with_sums and (parts := arithmetic.terms_of(event.get("terms", ()))):
            terms, amount = arithmetic.listed(self.words, parts), event.get("amount", sum(each.value for each in parts))
            return line._replace(sums=(self.words.say("sum-amount", total=amount, terms=terms),))
        return line

    def _roll_sums(self, node: Snapshot, line: Line, roll: Rolled) -> Iterator[str]:
        source = "counted" if roll.counted else "typed"
        if not roll.typed:
            source = "seeded" if node.is_fair(line.round, roll.actor, roll.purpose, roll.nth) else "forged"
        yield from arithmetic.of_roll(self.words, roll, node.rules.chance(roll, node.options), source)
        if source == "seeded" and line.witness is not None:
            yield self.words.say(
                "source-witness" if line.witness else "source-unseen-witness", player=tamed(line.witness)
            )


def _goes_without_saying(before: Snapshot, entry: Data, event: Data) -> bool:
    """Orders that come with joining, a step on the way that changes nothing, and a first wall that hides nobody."""
    if event["type"] == "lost_to_sight":
        return before.player is None and not event.get("sides")
    if event["type"] == "moved" and not event.get("metres"):
        mover = before.combatant(event["actor"])
        return mover is not None and (list(mover.at or ()), mover.cover) == (event.get("at", []), event.get("cover", 0))
    return event["type"] == "instructed" and any(each["type"] == "joined" for each in entry["events"])


def _runs_out(events: list[Data], place: int) -> bool:
    """Whether the effect that ends there is a timed one, with nothing more of the turn to follow."""
    following = (each["type"] for each in events[place:] if each["type"] not in ("effect_ended", "closed"))
    return "until" in events[place]["effect"] and next(following, None) == "turn_ended"


def narrate(fight: Handle, round: int | None = None, *, at: int | None = None, since: int = 0, lang: str = "en") -> str:
    """The fight, or one round, as text: the line that ends at entry `at`, from after entry `since`."""
    return "\n".join(line.indented for line in story(fight, round, at, since, lang))


def story(
    fight: Handle, round: int | None, at: int | None, since: int, lang: str, *, fold_joinings: bool = True
) -> Iterator[Line]:
    """The lines of `narrate`. A round runs from its heading to the next, whichever entries those are in."""
    now = snapshot_of(fight)
    narrator, end, skipped = Narrator(now.rules, lang), now.at(at), now.at(since).seq
    if round is None:
        nodes = end.line()
    else:
        start, during = end.in_round(round)
        nodes = [start, *during]
    lines = (line for node in nodes if node.seq > skipped for line in narrator.tell(node))
    lines = (line for line in lines if round in (None, line.round))
    yield from with_joinings_folded(narrator.words, lines) if fold_joinings else lines
