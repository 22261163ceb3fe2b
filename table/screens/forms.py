"""Forms in words: an offer's in a menu, and a sheet's."""

from collections.abc import Callable, Mapping
from typing import Any

from turnlog.engine import Field, Option
from turnlog.engine.ruleset import AnyRuleset
from turnlog.events.forms import form_of
from turnlog.events.wording.catalogue import Catalogue
from turnlog.table.screens.shapes import MenuField, MenuOption

Path = tuple[str, ...]


def worded(
    field: Field, label: Callable[[Path], str], option: Callable[[Field, Option], MenuOption], within: Path = ()
) -> MenuField:
    """A field as data. `label` is given the names of the fields that lead to it."""
    path = (*within, field.name)
    told: MenuField = {
        "name": field.name,
        "label": capital(label(path)),
        "kind": field.kind,
        "required": field.required,
        "many": field.many,
        "default": as_json(field.default),
        "options": [option(field, each) for each in field.options],
    }
    if field.low is not None and field.high is not None:
        told["min"], told["max"] = field.low, field.high
    if field.kind == "table":
        told["fields"] = [worded(each, label, option, path) for each in field.fields]
    if field.dice:
        told["dice"] = True
    if field.patch:
        told["patch"] = True
    if field.entry:
        told["entry"] = worded(field.entry, label, option, within)
    if field.other:
        told["other"] = worded(field.other, label, option, within)
    return told


def sheet_form(rules: AnyRuleset, words: Catalogue) -> list[MenuField]:
    """The fields of a game's sheet."""

    def label(path: Path) -> str:
        return words.label(f"sheet-{'-'.join(path[-2:])}", words.label(f"sheet-{path[-1]}", words.plain(path[-1])))

    def option(field: Field, each: Option) -> MenuOption:
        word = words.label(f"sheet-value-{each.value}", words.plain(str(each.value)))
        return {"value": each.value, "label": capital(word), "open": True, "why": None}

    sheet: type = rules.sheet
    return [worded(each, label, option) for each in form_of(sheet, rules.codec, whole=True)]


def capital(text: str) -> str:
    """With its first letter in upper case, and the rest as it is."""
    return text[:1].upper() + text[1:]


def as_json(value: Any) -> Any:
    """With dicts for mappings, and lists for tuples."""
    if value is None or isinstance(value, (str, int)):
        return value
    if isinstance(value, Mapping):
        return {key: as_json(item) for key, item in value.items()}
    return [as_json(item) for item in value] if isinstance(value, list | tuple) else value
