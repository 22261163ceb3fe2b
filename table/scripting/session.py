"""Carrying out lines of the table's language on a fight, and saying what came of them."""

from collections.abc import Callable, Iterable
from functools import partial
from itertools import pairwise
from typing import Any

from turnlog.engine import Encounter, Handle, Refused, Snapshot
from turnlog.events.flow import Acted, TurnEnded
from turnlog.events.history import CursorMoved
from turnlog.events.wording.catalogue import Catalogue
from turnlog.replays.story.lines import Line
from turnlog.replays.story.narration import Narrator
from turnlog.table.files import parse_json
from turnlog.table.importers.fitting import slip_told
from turnlog.table.language.dice import Dice
from turnlog.table.language.lines import Said, read_line
from turnlog.table.language.translations import prompt_word
from turnlog.table.language.values import Reader
from turnlog.table.language.vocabulary import leading_verb
from turnlog.table.language.words import Item, cut
from turnlog.table.scripting import corrections, looking
from turnlog.table.scripting.groups import play_group
from turnlog.table.scripting.typed_dice import TypedDice

_RECALLED = 8
_NAMING = ("join", "ruling", "apply")


class Session:
    """One GM at one fight. `show` is given the lines to print, as they come.

    `at_prompt`, it guards against likely slips, and plays a mob member by member. A script gets neither, as it must
    mean what it always did, and may name entries by number.
    """

    def __init__(
        self, fight: Encounter, show: Callable[[Iterable[Line]], object], lang: str = "en", *, at_prompt: bool = False
    ) -> None:
        self._at_prompt = at_prompt
        self.fight, self.rules = fight, fight.snapshot().rules
        self._show, self._narrator = show, Narrator(self.rules, lang)
        self.words, self._told = self._narrator.words, fight.seq
        self._doubted: int | None = None  # the entry after which a `done` was held back
        self._slips: set[tuple[str, str]] | None = None
        self._dice = TypedDice(fight, self._tell_of, at_prompt=at_prompt)
        self._extras: dict[str, Callable[[list[Item]], None]] = {
            "why": partial(self._look_with, looking.why),
            "look": partial(self._look_with, looking.look),
            "situation": partial(self._look_with, looking.situation_of),
            "story": partial(self._look_with, looking.story_of_round),
            "amend": partial(self._correct_with, corrections.amend),
            "adjust": partial(self._correct_with, partial(corrections.amend, adjust=True)),
            "resume": partial(self._correct_with, corrections.resume),
            "as": self._as,
        }

    def do(self, line: str) -> None:
        """Carry out a line, or a command in JSON. What landed before a refusal stays, and is shown."""
        try:
            if line.lstrip().startswith("{"):
                self._dice.forget()
                self.fight.submit(parse_json(line))
            elif items := cut(line):
                if (word := self.own_word(items)) in self._extras:
                    self._extras[word](items[1:])
                else:
                    said = self._read(items)
                    self._check_done(items, said)
                    self._give(self.fight, said)
        finally:
            self.catch_up()

    def own_word(self, items: list[Item]) -> str:
        """The English for a line's first word, unless it is a combatant's id, or a translation that the fight uses."""
        state, typed = self.fight.state, items[0].word.lower()
        word = typed if typed in self._extras else prompt_word(self.rules, typed)
        if word == typed:
            return "" if word in state.combatants else word
        specials = [name for each in state.combatants.all() for name in each.sheet.specials]
        starts = (" ".join(item.word for item in items[:count]) for count in (1, 2, 3))
        is_name = any(map(Reader(self.rules, state).who, starts))
        return "" if is_name or leading_verb(items, self.rules, specials)[0] else word

    def _check_done(self, items: list[Item], said: Said) -> None:
        """At the prompt, a bare `done` just after a turn has ended by itself is held back, once."""
        if not (self._at_prompt and len(items) == 1 and said.command and said.command["do"] == "end_turn"):
            return
        now, state = self.fight.snapshot().cursor, self.fight.state
        began = now.action_so_far()[0].entry.command if now.parent else {}
        turns = [event for event in now.entry.events if isinstance(event, Acted | TurnEnded)]
        by_itself = began.get("do") == "act" and not began.get("end") and turns and isinstance(turns[-1], TurnEnded)
        if by_itself and state.turn and not state.interrupted and self._doubted != self.fight.seq:
            self._doubted = self.fight.seq
            raise Refused("not_awaited", actor=state.combatants[state.turn].name, case="done")

    def listen(self, show: Callable[[Iterable[Line]], object]) -> None:
        """Give the lines to another `show` from here on, and tell it nothing of what has already happened."""
        self._show, self._told = show, self.fight.seq

    def catch_up(self, since: int | None = None) -> None:
        """Tell of the entries that have not been told yet, or of all after `since`."""
        now = self.fight.snapshot()
        first, self._told = self._told if since is None else since, now.seq
        for before, node in pairwise([now.at(first), *now.since(first)]):
            self._show(self._narrator.tell(node))
            if any(isinstance(event, CursorMoved) for event in node.entry.events):
                self._recall(list(before.beyond(node)), list(node.beyond(before)))
        if self._slips is None or any(each.entry.command.get("do") in _NAMING for each in now.since(first)):
            self.point_out_slips()

    def _recall(self, lost: list[Snapshot], restored: list[Snapshot]) -> None:
        """Say what a step through history took back, and what it restored."""
        for message, nodes in (("taken-back", lost), ("restored", restored)):
            texts = [
                line.plain for node in reversed(nodes) for line in self._narrator.tell(node) if line.kind != "pass"
            ]
            if len(texts) > _RECALLED:
                texts[_RECALLED - 3 : -2] = ["…"]
            self._show(Line("aside", "  " + self.words.say(message, text=text), 0) for text in texts)

    def _note(self, text: str) -> None:
        self._show([Line("aside", text, 0)])

    def _read(self, items: list[Item]) -> Said:
        return read_line(items, self.rules, self.fight.state, careful=self._at_prompt, lang=self.words.lang)

    def _give(self, sender: Handle, said: Said) -> None:
        self._dice.give(sender, said, partial(self._submit, sender))

    def _submit(self, sender: Handle, command: dict[str, Any]) -> None:
        if command["do"] == "auto" and self._at_prompt and sender is self.fight:
            list(play_group(self.fight, command["actor"]))
        else:
            self._warn(sender, command)
            sender.submit(command)

    def _warn(self, sender: Handle, command: dict[str, Any]) -> None:
        """At the prompt, point out what is legal and unwise."""
        if self._at_prompt and command["do"] in ("act", "declare"):
            warnings = sender.snapshot().trial(command).warnings
            for text in dict.fromkeys(self.words.error(each) for each in warnings):
                self._note(text)

    def point_out_slips(self) -> None:
        """Tell of the names on sheets that look misspelt, once each."""
        slips = dict[tuple[str, str], str]()
        for each in self.fight.view()["combatants"].values():
            for slip in each.get("warnings", ()):
                slips.setdefault((slip["name"], slip["suggestion"]), each["name"])
        for name, meant in slips:
            if (name, meant) not in (self._slips or ()):
                self._note(slip_told(self.words, slips[name, meant], name, meant))
        self._slips = set(slips)

    def _tell_of(self, message: str, dice: Dice) -> None:
        self.catch_up()
        self._note(self.words.say(message, faces=" ".join(str(face) for group in dice for face in group)))

    def _as(self, items: list[Item]) -> None:
        if len(items) < 2 or not isinstance(items[0].value, str):
            raise Refused("syntax", case="as")
        if self.own_word(items[1:]) in self._extras:
            raise Refused("syntax", case="as_view")
        self._give(self.fight.seat(items[0].value.removesuffix(":")), self._read(items[1:]))

    def _look_with(self, look: Callable[[Encounter, Catalogue, list[Item]], Iterable[Line]], items: list[Item]) -> None:
        self._show(look(self.fight, self.words, items))

    def _correct_with(
        self, correct: Callable[[Encounter, Catalogue, list[Item]], list[str]], items: list[Item]
    ) -> None:
        """A correction is told by its report, and not by the entries that it gives again."""
        before = self.fight.seq
        report = correct(self.fight, self.words, items)
        if self.fight.seq != before:
            self._told = self.fight.seq
            self._dice.forget()
        for text in report:
            self._note(text)
