"""What was taken on trust, in words."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from turnlog.events import Rolled
from turnlog.events.wording.catalogue import Catalogue
from turnlog.events.wording.naming import quotable, tamed
from turnlog.replays.auditing.discretion import Reliance
from turnlog.replays.story.arithmetic import signed
from turnlog.replays.story.corrections import adjusted

_LONGEST = 200  # characters of a reason or a note


def reliance_text(words: Catalogue, item: Reliance) -> str:
    """One such thing, as a sentence."""
    values = dict(item.facts)
    for key, value in item.facts.items():
        if isinstance(value, Rolled):
            values[key] = _roll(words, value)
        elif key == "reason" and not value:
            values[key] = words.word(hazard) if (hazard := values["ruling"].get("hazard")) else "none"
        elif key in ("reason", "text"):
            values[key] = quotable(text if len(text := str(value)) <= _LONGEST else text[:_LONGEST] + "…")
        elif key == "player":
            values[key] = tamed(value)
    given = [_argument(words, key, value) for key, value in values.get("given", ())]
    values["what"] = ", ".join([*_modifiers(words, values.get("modifiers", ())), *given])
    if "ruling" in values:
        values["what"] = ", ".join(_ruled(words, values["ruling"])) or words.say("audit-no-numbers")
        if seq := adjusted(item.facts.get("reason")):
            return words.say("audit-trust-adjustment", **values, to=str(seq))
    return words.say(f"audit-trust-{item.kind}", **values)


def faces_text(faces: Iterable[int]) -> str:
    """Dice, in brackets."""
    return f"[{' '.join(map(str, faces))}]"


def _roll(words: Catalogue, roll: Rolled) -> str:
    if not roll.counted:
        return faces_text(roll.faces)
    result = words.say("audit-botch") if roll.outcome == "botch" else roll.result
    return f"[{roll.counted}d{roll.sides} → {result}]"


def _argument(words: Catalogue, key: str, value: object) -> str:
    name = words.label(f"audit-word-{key}", words.label(f"field-{key}", tamed(words.plain(key))).lower())
    return name if value is True or isinstance(value, Mapping | list) else f"{name} {words.word(value)}"


def _modifiers(words: Catalogue, modifiers: Iterable[Mapping[str, Any]]) -> Iterator[str]:
    for each in modifiers:
        bonus = [signed(each["bonus"])] if each.get("bonus") else []
        harder = (
            [f"{words.say('audit-word-difficulty')} {signed(each['difficulty'])}"] if each.get("difficulty") else []
        )
        yield " ".join([words.say("audit-label", label=quotable(each["label"])), *bonus, *harder])


def _ruled(words: Catalogue, ruling: Mapping[str, Any]) -> Iterator[str]:
    """What a ruling or an `apply` did, in a few words."""
    for key, value in ruling.get("change", {}).items():
        yield _argument(words, key, signed(value) if type(value) is int else value)
    for key, value in ruling.get("set", {}).items():
        if key == "hidden" and not value:
            yield words.say("audit-revealed")
        else:
            yield _argument(words, key, f"→ {value}" if type(value) is int else "→ ∅" if value is None else value)
    yield from (_argument(words, key, signed(-value)) for key, value in ruling.get("cost", {}).items())
    yield from (f"+ {words.word(name)}" for name in ruling.get("add", ()))
    yield from (f"− {words.word(name)}" for name in ruling.get("remove", ()))
    yield from _modifiers(words, ruling.get("modifiers", ()))
    yield from (_argument(words, key, True) for key in ("sheet", "damage", "heal", "effect") if key in ruling)
