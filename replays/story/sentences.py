"""One event in words: which message tells it, and with what values."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Any, Literal, get_origin

import attrs

from turnlog.engine import Refused, Snapshot
from turnlog.engine.ruleset import KEPT, RESPITE, WITHSTOOD, AnyCombatant, AnyRuleset
from turnlog.events.marks import MAX_TEXT, Range, fields_of, unwrap
from turnlog.events.mentions import names_combatant
from turnlog.events.values import Term
from turnlog.events.wording.catalogue import Catalogue
from turnlog.events.wording.naming import declined, listed, on_one_line, quotable, tamed, with_names_isolated
from turnlog.replays.story import arithmetic
from turnlog.replays.story.corrections import adjusted, amended, passed_over
from turnlog.replays.story.hands import raised
from turnlog.replays.story.lines import FACES

Data = dict[str, Any]

_WRITTEN = ("text", "notes", "reason")


class Sentences:
    """Words events as a seat was told them, so they hold no more than it may know."""

    def __init__(self, rules: AnyRuleset, words: Catalogue) -> None:
        self._codec, self.words = rules.codec, words

    def of(self, node: Snapshot, entry: Data, event: Data, *, by_fiat: bool) -> tuple[list[str], Data]:
        """An event's sentences, if any, and their values. It is `by_fiat` if it comes of a ruling or an `apply`."""
        values: Data = {}
        return [text for text in self._sentences(node, entry, event, values, by_fiat=by_fiat) if text], values

    def _sentences(
        self, node: Snapshot, entry: Data, event: Data, values: Data, *, by_fiat: bool
    ) -> Iterator[str | None]:
        tag, words = event["type"], self.words
        if tag == "remark":
            values |= {key: self._shown(node, key, value) for key, value in event["values"].items()}
            values |= self._named(node, "actor", [event["actor"]])
            yield words.find([f"{event['message']}-{values.get('name')}", event["message"]], values)
            return
        kind = self._codec.events[tag]
        if (
            kind.quiet
            or event.get("carried")
            or (tag == "pass_started" and event["number"] == 1 and not node.options.in_passes)
        ):
            return
        values |= self._values(node, kind, event) | {"by": tamed(by) if (by := entry.get("by")) else "none"}
        values |= {"state": "locked"} if tag == "door_tried" and _is_locked(node, event) else {}
        if tag == "described":
            yield from self._scene(event)
        elif correction := self._correction(entry, event, values):
            yield correction
        elif (is_up := raised(event)) is not None:
            yield words.say("hand-raised" if is_up else "hand-lowered", by=values["by"])
        elif tag == "ruled" and not event["reason"].strip():
            yield words.find(["ruled-plainly"], values)
        elif tag in ("acted", "reacted"):
            yield self._deed(node, event, values)
        elif tag in ("effect_started", "effect_ended"):
            yield from self._effect(node, event, values, by_fiat=by_fiat)
        elif tag == "damaged":
            yield words.find([tag], values | {"stopped": self._stoppers(event)})
        elif tag == "cut_short":
            yield words.find([tag], values | {"reason": self._reason(event)})
        elif tag == "rolled":
            goes_on = max(event["faces"], default=0) >= event.get("explodes", event["sides"] + 1)
            ids = ["rolled-exploding"] if goes_on else [f"rolled-{event['purpose']}", tag]
            counted = event.get("counted")
            faces = words.say("faces-counted", dice=counted) if counted else FACES
            yield words.find(ids, values | {"faces": faces, "dice": counted or len(event["faces"])})
        else:
            form = "conjured" if event.get("conjured") else "applied-hazard" if event.get("hazard") else tag
            text = words.find(
                [form], values | {"reason": values["reason"] or "none"} if event.get("hazard") else values
            )
            yield f"{values.get('actor', '')}: {tag.replace('_', ' ')}." if text is None else text

    def _correction(self, entry: Data, event: Data, values: Data) -> str | None:
        """What the engine wrote for `amend` or `resume`, which is not told as the GM's own words."""
        tag, words = event["type"], self.words
        if tag == "rewound" and (seq := amended(entry)):
            return words.say("correction", seq=str(seq))
        if tag == "ruled" and (seq := adjusted(event.get("reason"))):
            return words.say("correction-adjusts", seq=str(seq), actor=values["actor"])
        if tag == "noted" and (entries := passed_over(entry, event.get("text"))):
            return words.say("correction-passes-over", entries=entries)
        return None

    def _effect(self, node: Snapshot, event: Data, values: Data, *, by_fiat: bool) -> Iterator[str | None]:
        """A game tells its own conditions in its own words, or not at all. What the GM gives is always told in full."""
        tag, effect, words = event["type"], event["effect"], self.words
        values |= {"name": tamed(effect["name"]), **self._named(node, "other", [effect.get("other")])}
        values |= _duration(event["actor"], effect.get("until"))
        begins = tag == "effect_started"
        if effect.get("item") == KEPT:
            yield words.say("kept-up" if begins else "kept-no_more", **values)
            return
        if effect.get("item") == WITHSTOOD:
            yield words.say("withstood", **values, left=effect["amount"]) if begins else None
            return
        if effect.get("condition") is False and (effect["name"] == RESPITE or effect["name"] == effect.get("tied")):
            return  # the line of what it belongs to has said it
        is_plain = not (effect.get("modifiers") or (by_fiat and begins and "until" in effect))
        id, bearer = f"{'gains' if begins else 'loses'}-{effect['name']}", node.state.combatants.get(event["actor"])
        own = words.find([f"{id}-thing", id] if bearer and bearer.is_inert else [id], values) if is_plain else None
        yield words.find([tag], values) if own is None or (by_fiat and not own) else own
        if begins and (recurring := effect.get("each_turn")):
            yield words.say("each_turn", **values, what=", ".join(self._recurring(recurring)))

    def _recurring(self, recurring: Data) -> Iterator[str]:
        if "test" in recurring:
            yield self.words.say("each_turn-test")
        for key in ("damage", "heal"):
            if given := recurring.get(key):
                yield self.words.say(
                    f"each_turn-{key}", amount=str(given["amount"] if isinstance(given, dict) else given)
                )

    def _stoppers(self, event: Data) -> str:
        """What took the force out of a blow: the victim's own terms, or else `unseen`."""
        terms = [each for each in event["terms"] if each["value"] < 0 and each.get("of") in (None, event["actor"])]
        named = [Term(each["label"], -each["value"]) for each in terms if each["label"] not in ("unseen", "limit")]
        if not terms:  # to one who knows neither sheet, the blow and what stopped it are one term
            return "unknown" if any(each["label"] == "unseen" for each in event["terms"]) else "none"
        return ", ".join(arithmetic.listed(self.words, [term]) for term in named) or "unseen"

    def _reason(self, event: Data) -> str:
        """The refusal that cut an action short, in the reader's language if its details allow."""
        if "reason" not in event:
            return "none"
        details = {
            key: int(value) if re.fullmatch("-?[0-9]{1,16}", value) else on_one_line(value)
            for key, value in event.get("details", {}).items()
        }
        refusal = Refused(event["code"], on_one_line(event["reason"]))
        refusal.details = details
        text = self.words.error(refusal)
        untranslated = self.words.lang != "en" and text == with_names_isolated(str(refusal))
        return "none" if untranslated and self.words.labels(f"refused-{refusal.code}") else text

    def _scene(self, event: Data) -> Iterator[str]:
        words = self.words
        for paragraph in filter(str.strip, event.get("text", "").split("\n")):
            yield words.say("described-text", text=quotable(paragraph))
        if notes := event.get("notes"):
            yield words.say("described-notes", notes=quotable(notes))
        for feature in event.get("features", ()):
            yield words.say(
                "described-feature",
                label=tamed(feature["label"]),
                at=_point(feature.get("at")),
                cover=feature.get("cover", 0),
            )
        if "modifiers" in event:
            labels = [words.word(each["label"]) for each in event["modifiers"]]
            yield words.say("described-modifiers", labels=listed(labels) if labels else "none")

    def _deed(self, node: Snapshot, event: Data, values: Data) -> str | None:
        action = event["action"]
        values |= self._values(node, self._codec.actions[action["action"]], action) | {"actor": values["actor"]}
        values["weapon"] = self._shown(node, "weapon", event.get("using") or action.get("weapon"))
        if "target" not in values:
            values |= self._named(node, "target", [])
        text = self.words.find(
            [f"act-{action['action']}", "acted"], values | {"action": self.words.action(action["action"])}
        )
        return self.words.say("acted-held", deed=text) if text and event.get("held") else text

    def _values(self, node: Snapshot, kind: type, data: Data) -> Data:
        """The arguments of a message: every field, with names for ids, and `none` for what is absent."""
        values: Data = {}
        for key, default, is_combatant, is_written, is_choice in _arguments(kind):
            value = data.get(key, default)
            if is_combatant:
                ids = value if isinstance(value, list | tuple) else [value] * bool(key in data or value)
                values |= self._named(node, key, list(ids))
            elif isinstance(value, str) and value and is_written:
                values[key] = quotable(value)
            else:
                values[key] = value if value == "none" and is_choice else self._shown(node, key, value)
        return values

    def _named(self, node: Snapshot, key: str, ids: list[str | None]) -> Data:
        """Names under `key`, and one name's declined forms under such keys as `target_accusative`."""
        found = _combatant(node, ids[0]) if len(ids) == 1 and self.words.lang != "en" else None
        names = listed([self.name(node, id) for id in ids]) if ids else "none"
        return {key: names, **declined(key, found.name_forms if found else {})}

    def name(self, node: Snapshot, id: str | None) -> str:
        """The name behind an id that the projection let through; None is somebody unseen."""
        found = _combatant(node, id)
        return tamed(found.name if found else id) if id else self.words.say("somebody")

    def _shown(self, node: Snapshot, key: str, value: Any) -> Any:
        if isinstance(value, bool):
            return "yes" if value else "no"
        if not value and value != 0:
            return "none"
        if key in ("at", "to", "toward") and isinstance(value, list):
            return _point(value)
        if key == "changes":
            return arithmetic.listed(self.words, arithmetic.terms_of(value), all_signed=True)
        if key == "actions":
            return ", ".join(self._intent(node, action) for action in value)
        if isinstance(value, list):
            return " + ".join(self.words.word(item) for item in value if isinstance(item, str))
        return tamed(value) if isinstance(value, str) else value if isinstance(value, int) else "some"

    def _intent(self, node: Snapshot, action: Data) -> str:
        name = self.words.action(action["action"])
        if action["action"] == "special":
            name = self.words.label(f"power-{action['name']}", tamed(action["name"]))
        if targets := [action["target"]] if "target" in action else action.get("targets"):
            name = self.words.say("declared-at", action=name, **self._named(node, "target", targets))
        text = action.get("text") and self.words.say("described-text", text=quotable(action["text"]))
        details = [text, action.get("dice") and self.words.say("declared-dice", dice=action["dice"])]
        return f"{name} ({', '.join(filter(None, details))})" if any(details) else str(name)


def _point(at: list[int] | None) -> str:
    return f"({at[0]}, {at[1]})" if at else "none"


@cache
def _arguments(kind: type) -> list[tuple[str, Any, bool, bool, bool]]:
    """Each field, its default, and whether it names combatants, holds people's words, or is one of a few choices."""
    return [
        (
            key,
            None if field.default is attrs.NOTHING else field.default,
            names_combatant(field.type),
            key in _WRITTEN or Range(0, MAX_TEXT) in unwrap(field.type)[1],
            get_origin(unwrap(field.type)[0]) is Literal,
        )
        for key, field in fields_of(kind).items()
    ]


def _combatant(node: Snapshot, id: str | None) -> AnyCombatant | None:
    return (node.combatant(id) or (node.parent or node).combatant(id)) if id else None


def _is_locked(node: Snapshot, tried: Data) -> bool:
    """Whether the reader knows that a lock is why a door did not move."""
    walls = node.ground()["walls"] if "door" in tried and not tried.get("state") else ()
    return any(each.get("id") == tried["door"] and each.get("state") == "locked" for each in walls)


def _duration(bearer: str, until: Data | None) -> Data:
    """An effect lasts `until` an edge of the bearer's turn, or of a round, in round `last`."""
    if not until:
        return {"until": "none", "last": 0}
    edge = until.get("edge", "round_end")
    return {"until": edge if edge == "round_end" or until.get("actor") == bearer else "round", "last": until["round"]}
