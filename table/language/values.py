"""From items to JSON data, guided by the field types. What does not fit is left for the codec to refuse."""

import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from difflib import get_close_matches
from functools import cached_property
from itertools import product
from math import dist
from types import NoneType
from typing import Any, Literal, get_args, get_origin

import attrs

from turnlog.engine import Modifier, Refused, State
from turnlog.engine.ruleset import REACH, AnyCombatant, AnyRuleset, along
from turnlog.events.errors import quoted, suggestion
from turnlog.events.frozen import EMPTY
from turnlog.events.marks import MAX_DEPTH, MAX_TEXT, Mark, Range, alternatives, fields_of, unwrap
from turnlog.events.mentions import names_combatant
from turnlog.events.names import NO_NAMES, Names
from turnlog.events.values import Lasting
from turnlog.events.wording.catalogue import catalogue
from turnlog.table.crossings import in_cm, is_clear, segments_near
from turnlog.table.language.translations import in_english, local_hint
from turnlog.table.language.words import Item, cut, fold, match, number

Data = dict[str, Any]

_TRUTH = {
    "yes": True,
    "true": True,
    "y": True,
    "x": True,
    "1": True,
    "no": False,
    "false": False,
    "n": False,
    "0": False,
}
_SAVED_TRUTH = {"vrai": True, "prawda": True, "faux": False, "fałsz": False}  # by a spreadsheet
_NOTHING = ("none", "null")
_MODIFIER = re.compile(r"([+−-][0-9]{1,4})(?::(.+))?")


class Reader:
    """Reads values in one state of a fight, where names can be looked up. `actor` owns the weapons named."""

    def __init__(self, rules: AnyRuleset, state: State, actor: AnyCombatant | None = None, lang: str = "en") -> None:
        self.rules, self.state, self.actor, self.lang = rules, state, actor, lang

    def who(self, word: str) -> str | None:
        """The id of the combatant or group that a word names."""
        if word in self.state.combatants:
            return word
        everybody = self.state.combatants.all()
        ids = (id for each in everybody for id in (each.id, each.group) if id)
        named = [each.id for each in everybody if fold(each.name) == fold(word)]
        return match(word, ids) or (named[0] if len(named) == 1 else None)

    def record(self, kind: type, items: Iterable[Item], given: Data | None = None) -> Data:
        """The fields of a class. Keys go first; then each bare word takes the field that it fits."""
        kind, data, items = self.rules.codec.stand_ins.get(kind, kind), dict(given or {}), list(items)
        items = self.translated(items, kind)
        fields = {key: field.type for key, field in fields_of(kind).items()}
        for item in items:
            if item.key is not None:
                self.assign(data, fields, item)
        text = None
        for item in items:
            if item.key is not None:
                text = None
            elif text and not item.quoted:  # unquoted text runs on to the next key
                data[text] += " " + item.source
            else:
                key = self._place(kind, data, item)
                text = key if _is_text(fields[key]) and not item.quoted else None
        return data

    def translated(self, items: list[Item], *kinds: type) -> list[Item]:
        """The items, with English for the French or Polish keys and fixed words of those classes."""
        fields = {key: field for kind in kinds for key, field in fields_of(kind).items()}
        types = {key: unwrap(field.type)[0] for key, field in fields.items()}
        fixed = [word for bare in types.values() if get_origin(bare) is Literal for word in get_args(bare)]
        fixed += [key for key, bare in types.items() if bare is bool]
        takes_any_word = any(
            _is_text(field.type) or (_is_name(field.type) and field.default is attrs.NOTHING)
            for field in fields.values()
        )

        def translated(item: Item) -> Item:
            if item.key:
                name = item.key.rstrip("+-").partition(".")[0]
                key = None if match(name, fields) else in_english(self.rules, name, fields)
                return item._replace(key=key + item.key[len(name) :]) if key else item
            if takes_any_word or not item.word[:1].isalpha() or match(item.word, fixed) or self._is_known(item.word):
                return item
            return item._replace(value=in_english(self.rules, item.word, fixed) or item.word)

        return list(map(translated, items))

    def _is_known(self, word: str) -> bool:
        return bool(self.who(word) or self.holder(word) or self.side(word) or self._destination(word))

    def assign(self, data: Data, fields: Mapping[str, Any], item: Item) -> None:
        """Take a `key=value` item. A dotted key reaches inside, and a repeated one adds to a list or table."""
        name, inner = _descend(item)
        key = match(name, fields) or name
        value = self.value(fields.get(key, Any), inner, key)
        data[key] = _joined(data[key], value) if key in data else value

    def value(self, kind: Any, item: Item, key: str = "") -> Any:
        """One value of a type."""
        (bare, marks), text = unwrap(kind), item.value
        if (
            isinstance(text, str)
            and not item.quoted
            and text.lower() in _NOTHING
            and (bare is not str or NoneType in get_args(kind))
        ):
            return [] if get_origin(bare) is tuple and get_args(bare)[-1] is ... else None
        if bare is Any or alternatives(bare):
            return self._guess(item)
        if get_origin(bare) is tuple:
            return self._list(bare, item, key)
        if get_origin(bare) is Mapping and isinstance(text, list):
            lists = self._lists() if key in ("state", "set") and get_args(bare)[1] is Any else {}
            return self._table(get_args(bare)[0], get_args(bare)[1], text, lists)
        if attrs.has(bare) and (isinstance(text, list) or not hasattr(bare, "expand")):
            return self.record(bare, text if isinstance(text, list) else [item._replace(key=None)])
        return self._scalar(bare, marks, text, key) if isinstance(text, str) else self._guess(item)

    def _scalar(self, bare: Any, marks: tuple[Any, ...], text: str, key: str) -> Any:
        if bare is bool:
            return _TRUTH.get(text.lower(), _TRUTH.get(in_english(self.rules, text, ("yes", "no")) or "", text))
        if bare is int or attrs.has(bare):
            return text if number(text) is None else number(text)
        if get_origin(bare) is Literal:
            return match(text, get_args(bare)) or in_english(self.rules, text, get_args(bare)) or text
        return (self.who(text) if Mark.WHO in marks else self.owned(key, text)) or text

    def owned(self, key: str, word: str) -> str | None:
        """A `weapon` is one of the sheet's `weapons`, a `power` one of its `powers`, and so on."""
        owned = getattr(self.actor.sheet, f"{key}s", None) if self.actor else None
        return match(word, owned) if isinstance(owned, Mapping) else None

    @cached_property
    def arguments(self) -> list[str]:
        """The keys that any of the game's actions takes."""
        return sorted({key for action in self.rules.codec.actions.values() for key in fields_of(action)})

    def holder(self, word: str, keys: Iterable[str] | None = None) -> str | None:
        """Which of those keys, or of any action's, would take a word as something that the actor owns."""
        return next((key for key in (self.arguments if keys is None else keys) if self.owned(key, word)), None)

    def _list(self, kind: Any, item: Item, key: str) -> list[Any]:
        inner = get_args(kind)[0]
        bare = unwrap(inner)[0]
        if bare is Modifier and isinstance(item.value, str) and (found := _MODIFIER.fullmatch(item.value)):
            return [{"label": found[2] or "GM", "bonus": number(found[1])}]
        if attrs.has(bare) or (get_origin(bare) is tuple and isinstance(item.value, str)):
            return [self.value(inner, item)]
        if isinstance(item.value, list):
            return [self.value(inner, each, key) for each in item.value]
        parts = [item.value] if item.quoted else re.split("," if bare is int else "[,+]", item.value)
        if key == "traits" and not item.quoted:
            self._check_spelling(parts)
        if names_combatant(inner):
            return [id for part in parts for id in self.side(part) or [self.who(part) or part]]
        return [self.value(inner, Item(None, part, quoted=item.quoted), key) for part in parts]

    def _check_spelling(self, traits: list[str]) -> None:
        """A trait that nobody has is worth no dice, so one that is nearly somebody's is taken for a slip."""
        known = {trait for each in self.state.combatants.all() for trait in getattr(each.sheet, "traits", ())}
        names = self.rules.known_names if isinstance(self.rules.known_names, Names) else NO_NAMES
        for trait in (each for each in traits if names.meant(Mark.TRAIT, each) == each):
            if trait.lower() not in known and (near := get_close_matches(trait.lower()[:100], sorted(known), 1, 0.85)):
                raise Refused("unknown_word", name=quoted(trait), suggestion=quoted(near[0]), case="trait")

    def _lists(self) -> Data:
        """The types of the lists among a combatant's counters, where one word is a list of one."""
        own = {key: field.type for key, field in fields_of(self.rules.status).items() if _is_list(field.type)}
        return own | {"conditions": fields_of(Lasting)["add"].type, "modifiers": fields_of(Lasting)["modifiers"].type}

    def _table(self, key_kind: Any, kind: Any, items: list[Item], lists: Mapping[str, Any] = EMPTY) -> Data:
        table: Data = {}
        for item in items:
            if item.key is None:
                raise Refused("syntax", given=quoted(item.source), case="no_key")
            name, inner = _descend(item)
            key, value = (
                match(name, get_args(key_kind) if get_origin(key_kind) is Literal else ()) or name,
                self.value(lists.get(name, kind) if isinstance(inner.value, str) else kind, inner),
            )
            table[key] = _joined(table[key], value) if key in table else value
        return table

    def _guess(self, item: Item) -> Any:
        if isinstance(item.value, list):
            if any(each.key for each in item.value):
                return self._table(str, Any, item.value)
            return [self.value(Any, each) for each in item.value]
        if item.quoted:
            return item.value
        numbers = [number(part) for part in item.value.split(",")]
        if None not in numbers:
            return numbers if len(numbers) > 1 else numbers[0]
        return _TRUTH.get(item.value.lower(), item.value) if len(item.value) > 1 else item.value

    def _place(self, kind: type, data: Data, item: Item) -> str:
        """Put a bare item in a field, and say which."""
        fields = fields_of(kind)
        free = {key: field for key, field in fields.items() if key not in data}
        needed = [key for key, field in free.items() if field.default is attrs.NOTHING]
        text = item.value if isinstance(item.value, str) else ""
        if "to" in free and not needed and (goal := self._destination(text)):
            data |= {key: value for key, value in goal.items() if key in free}
            return "to"
        fitting = [
            key
            for key, field in fields.items()
            if (key in free or _is_list(field.type)) and self._fits(key, field.type, item)
        ]
        flags = [key for key, field in free.items() if field.type is bool and match(item.word, [key])]
        texts = [key for key, field in free.items() if _is_text(field.type)]
        # A name that is needed takes whatever comes. Otherwise a word goes where it is recognised.
        eager = [key for key in needed[:1] if _is_name(fields[key].type)]
        for key in (*eager, *[each for each in needed if each in fitting], *fitting, *flags, *needed, *texts):
            typed = item._replace(value=item.source) if key in texts and not item.quoted else item
            value = True if key in flags else self.value(fields[key].type, typed, key)
            data[key] = _joined(data[key], value) if key in data else value
            return key
        if "moving" in free and (goal := self._destination(text)):
            data |= {"moving": goal["to"]} | {key: goal[key] for key in ("cover",) if key in goal and key in free}
            return "moving"
        words = catalogue(self.rules, self.lang)
        hints = [hint if self.holder(hint) else local_hint(words, hint, kind) for hint in self.hints(kind)]
        raise Refused("syntax", given=quoted(item.source), hint=suggestion(text, hints), case="stray")

    def _destination(self, word: str) -> Data | None:
        """A place in the terrain, with its cover, or the spot within reach of a combatant."""
        features = {feature.label: feature for feature in self.state.scene.features}
        if label := match(word, features):
            return {"to": features[label].at, "cover": features[label].cover}
        other = self.state.combatants.get(self.who(word) or "")
        if other and other.at and self.actor and self.actor.at:
            return {"to": self._beside(other.at, self.actor.at)}
        return None

    def _beside(self, there: tuple[int, int], here: tuple[int, int]) -> tuple[int, int] | list[int]:
        """The spot next to somebody that is nearest, and among walls is free and on their side of them."""
        ground, spot = self.state.ground, along(there, here, REACH)
        walls = [wall for id, wall in ground.masonry.walls.items() if ground.doors.get(id) != "open"]
        if not walls:
            return spot
        solid = segments_near((each.cm for each in walls if each.kind not in ("low", "curtain")), in_cm(there), 200)
        near = segments_near((each.cm for each in walls), in_cm(there), 200)
        taken = {each.at for each in self._in_sight() if each.at != here}
        around = [each for each in product(*((n - 1, n, n + 1) for n in there)) if each != there]
        fit = [
            each
            for each in around
            if is_clear(in_cm(each), in_cm(each), near) and is_clear(in_cm(each), in_cm(there), solid)
        ]
        return list(min(fit, key=lambda each: (each in taken, dist(each, here)), default=spot))

    def _in_sight(self) -> list[AnyCombatant]:
        """Those who are standing, and whom the actor's side can see."""
        own = self.actor and self.actor.side
        return [
            each
            for each in self.state.combatants.all()
            if not (each.down or each.hidden)
            and (own in (None, each.side) or each.in_sight_of is None or own in each.in_sight_of)
        ]

    def door(self, word: object) -> str | None:
        """The id of the door that a word names; with None, of the nearest that the actor's side knows of."""
        ground, here = self.state.ground, self.actor and self.actor.at
        chart = ground.charts.get(self.actor.side) if self.actor else None
        doors = chart.doors if chart else {id: ground.masonry.walls[id] for id in ground.doors}
        if word is not None or not here:
            return match(word, doors) if isinstance(word, str) else None
        middles = {id: [sum(axis) / len(axis) for axis in zip(*each.cm, strict=True)] for id, each in doors.items()}
        return min(middles, key=lambda id: dist(middles[id], in_cm(here)), default=None)

    def side(self, word: str) -> list[str]:
        """In a list of combatants, a side's name stands for those of it who are in sight and standing."""
        everybody = self.state.combatants.all()
        side = None if self.who(word) else match(word, (each.side for each in everybody))
        return [each.id for each in self._in_sight() if each.side == side]

    def _fits(self, key: str, kind: Any, item: Item) -> bool:
        (bare, marks), text = unwrap(kind), item.value
        if not isinstance(text, str):
            return False
        if names_combatant(kind):
            parts = [text] if item.quoted else text.split(",")
            return all(self.who(part) or (_is_list(kind) and self.side(part)) for part in parts)
        if get_origin(bare) is Literal:
            return match(text, get_args(bare)) is not None
        if get_origin(bare) is tuple:
            inner, last = get_args(bare)[0], get_args(bare)[-1]
            pattern = (
                _MODIFIER.pattern if inner is Modifier else r"[−-]?[0-9]+,[−-]?[0-9]+" if last is not ... else None
            )
            return bool(pattern and re.fullmatch(pattern, text))
        if bare is int:
            return Mark.BARE in marks and text.isdigit()
        return bare is str and (self.owned(key, text) is not None or (key, text) == ("weapon", "unarmed"))

    def hints(self, kind: type) -> list[str]:
        """The words that could go into a class's fields."""
        words: list[str] = []
        for key, field in fields_of(kind).items():
            bare = unwrap(field.type)[0]
            owned = getattr(self.actor.sheet, f"{key}s", None) if self.actor else None
            words += get_args(bare) if get_origin(bare) is Literal else owned if isinstance(owned, Mapping) else ()
            words.append(key if bare is bool else f"{key}=")
        return words

    def cell(self, kind: Any, text: str) -> Any:
        """A value that stands alone, as in a spreadsheet's cell."""
        bare = unwrap(kind)[0]
        if bare is bool and text.lower() in _SAVED_TRUTH:
            return _SAVED_TRUTH[text.lower()]
        if get_origin(bare) is tuple and unwrap(get_args(bare)[0])[0] is str:
            return [part.strip() for part in re.split("[,;]", text) if part.strip()]
        if "=" in text or get_origin(bare) is tuple or alternatives(bare):
            with suppress(Refused):
                items = cut(text)
                return self.value(kind, items[0] if len(items) == 1 and not items[0].key else Item(None, items))
        return self.value(kind, Item(None, text, text))


def _descend(item: Item) -> tuple[str, Item]:
    """`a.b=c` is `a=(b=c)`."""
    key = item.key or ""
    name, _, rest = key.partition(".")
    if item.source.startswith('"') and cut(item.source)[0].key == key:  # a quoted key is one name, dots and all
        rest = ""
    if key.count(".") > MAX_DEPTH:
        raise Refused("limit", most=MAX_DEPTH, case="key")
    return (name, Item(None, [item._replace(key=rest)])) if name and rest else (key, item._replace(key=None))


def _joined(old: Any, new: Any) -> Any:
    if isinstance(old, dict) and isinstance(new, dict):
        return old | {key: _joined(old[key], value) if key in old else value for key, value in new.items()}
    if isinstance(old, list) and isinstance(new, list):
        return old + new
    raise Refused("syntax", first=quoted(old), second=quoted(new), case="twice")


def _is_text(kind: Any) -> bool:
    return unwrap(kind)[0] is str and Range(0, MAX_TEXT) in unwrap(kind)[1]


def _is_name(kind: Any) -> bool:
    return unwrap(kind)[0] is str and not names_combatant(kind) and not _is_text(kind)


def _is_list(kind: Any) -> bool:
    return get_args(unwrap(kind)[0])[-1:] == (...,)
