"""`buttons`: a few whole commands, each with a label, for a chat that has no forms."""

from collections import Counter
from collections.abc import Iterator, Mapping
from hashlib import blake2s
from typing import Any, TypedDict

from turnlog.engine import Handle, Refused, Snapshot
from turnlog.events.chain import canonical
from turnlog.events.wording.catalogue import Catalogue, catalogue
from turnlog.events.wording.naming import capitalised
from turnlog.replays.snapshots import snapshot_of

Data = Mapping[str, Any]

MOST, LONGEST = 25, 80  # buttons, and characters of a label: what Discord allows a message
_ALIKE = 3  # of one action, after which the likeliest fill the list
_HALF = 16  # characters of an id, for its prompt and again for its command
_WAYS_OUT = ("end_turn", "decline")
_PLACES = ("to", "toward", "at")
_UNSAID = ("do", "actor", "action", "actions")


class Button(TypedDict):
    """A `label` and its whole `command`. The `id` stands for it where only a short text can be kept."""

    label: str
    command: dict[str, Any]
    id: str


def buttons(who: Handle, actor: str | None, lang: str = "en") -> list[Button]:
    """Up to 25 answers to a combatant's prompt, or with None the GM's, the likeliest first."""
    now = snapshot_of(who)
    labels, by_label = _Labels(now, catalogue(now.rules, lang)), dict[str, dict[str, Any]]()
    for command in now.choices(actor):
        if not _is_friendly_fire(now, command):
            by_label.setdefault(labels.of(command), command)
    found: list[Button] = []
    waiting = now.view()["waiting"]
    for label in _shortlist(by_label):
        command = by_label[label]
        own = {each.id for each in now.state.members(command["actor"])} if "actor" in command else {None}
        prompt = next(each["id"] for each in waiting if each["actor"] in own)
        shown = label if len(label) <= LONGEST else label[: LONGEST - 1] + "…"
        id = _digest(now.stamped({}, prompt)) + _digest(command)
        found.append({"label": shown, "command": now.stamped(command, prompt), "id": id})
    return found


def pressed(who: Handle, id: str) -> dict[str, Any]:
    """The command of the button with that `id`, even after a restart. One that is stale is refused."""
    now = snapshot_of(who)
    for prompt in now.view()["waiting"] if isinstance(id, str) else ():
        if id[:_HALF] == _digest(now.stamped({}, prompt["id"])):
            for command in now.choices(prompt["actor"]):
                if id[_HALF:] == _digest(command):
                    return now.stamped(command, prompt["id"])
    raise Refused("stale_button")


def _digest(data: Data) -> str:
    return blake2s(canonical(dict(data)), digest_size=_HALF // 2).hexdigest()


def _is_friendly_fire(now: Snapshot, command: Data) -> bool:
    """It is legal, and too easily pressed by mistake. The friends of somebody controlled are their controller's."""
    if (own := now.combatant(command.get("actor", ""))) is None:
        return False
    side, named = (now.state.controller(own) or own).side, list[str]()
    for deed in command.get("actions", [command]):
        special = own.sheet.specials.get(deed.get("name", "")) if deed.get("action") == "special" else None
        if getattr(special or now.rules.codec.actions.get(deed.get("action")), "attack", False) is True:
            named += deed.get("targets", ()) if special else [deed.get("target", "")]
    return any((target := now.combatant(id)) and (target.side == side or id == own.id) for id in named)


def _shortlist(by_label: Mapping[str, Data]) -> list[str]:
    """The way out always has a place, and each action has one before any has many."""
    ranks, seen = {}, Counter[object]()
    for label, command in by_label.items():
        deeds = command.get("actions", [command])
        seen[kind := (command["do"], *((each.get("action"), each.get("name")) for each in deeds))] += 1
        ranks[label] = 0 if command["do"] in _WAYS_OUT or not deeds else min(seen[kind], _ALIKE)
    kept = set(sorted(ranks, key=ranks.__getitem__)[:MOST])
    return [label for label in by_label if label in kept]


class _Labels:
    def __init__(self, now: Snapshot, words: Catalogue) -> None:
        self._words, self._state = words, now.state

    def of(self, command: Data) -> str:
        words, do = self._words, command["do"]
        if do == "declare":
            deeds = " + ".join(map(self._deed, command["actions"])) or words.say("screen-declare-nothing")
            return capitalised("; ".join([deeds, *self._arguments(do, command)]))
        if do == "act" and "action" not in command:
            declared = self._state.members(command["actor"])[0].plan[0].action
            return capitalised(words.say("button-declared", deed=self._deed({**command, "action": declared.tag})))
        return capitalised(self._deed(command))

    def _deed(self, deed: Data) -> str:
        words, tag = self._words, deed.get("action") or deed["do"]
        name = words.label(f"do-{tag}", words.action(tag))
        if tag == "special" and "name" in deed:
            name = words.label(f"power-{deed['name']}", words.plain(deed["name"]))
            deed = {key: value for key, value in deed.items() if key != "name"}
        arguments = ", ".join(self._arguments(tag, deed))
        return words.say("button", name=name, arguments=arguments) if arguments else name

    def _arguments(self, tag: str, data: Data) -> Iterator[str]:
        words = self._words
        for key, value in sorted(data.items(), key=lambda pair: (not pair[0].startswith("target"), pair[0])):
            if key not in _UNSAID and not key.startswith("$") and value not in (None, False, [], {}):
                field = words.label(f"field-{tag}-{key}", words.label(f"field-{key}", words.plain(key)))
                field, shown = field[:1].lower() + field[1:], self._value(key, value)
                is_figure = isinstance(value, int | Mapping) or (shown.startswith("(") and key not in _PLACES)
                yield field if value is True else f"{field} {shown}" if is_figure else shown

    def _value(self, key: str, value: object) -> str:
        if isinstance(value, Mapping):
            return ", ".join(f"{self._words.plain(name)} {self._value(name, each)}" for name, each in value.items())
        if isinstance(value, list | tuple):
            listed = ", ".join(self._value(key, each) for each in value)
            return f"({listed})" if all(isinstance(each, int) for each in value) else listed
        if isinstance(value, str) and key != "weapon" and value in self._state.combatants:
            return self._state.combatants[value].name
        return self._words.label(f"word-{key}-{value}", self._words.plain(str(value)))
