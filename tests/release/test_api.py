"""What a release offered stays on offer. `api.txt` only ever gains lines."""

import importlib
import inspect
import re
import runpy
import typing
from enum import Enum
from fractions import Fraction
from pathlib import Path

import attrs
import typer.main

from support.scenes import ROOT
from turnlog.table.cli import app as cli
from turnlog.table.rpc import methods
from turnlog.table.server.app import ROUTES

DOCS = runpy.run_path(ROOT / "docs" / "generate.py")
SNAPSHOT = Path(__file__).with_name("api.txt")
HOOKED = (
    "Encounter",
    "Seat",
    "Snapshot",
    "Store",
    "Play",
    "Ruleset",
    "Action",
    "Entry",
    "Replay",
    "Audit",
    "SqliteStore",
    "PostgresStore",
)


def call(name, thing):
    """A line for each parameter, so that a new optional one is no break; and one for those that are required."""
    parameters = [each for each in inspect.signature(thing).parameters.values() if each.name != "self"]
    yield f"{name} needs ({', '.join(each.name for each in parameters if each.default is each.empty)})"
    for place, each in enumerate(parameters):
        simple = isinstance(each.default, int | str | None) or each.default == ()
        where = "by name" if each.kind is each.KEYWORD_ONLY else f"at {place}"
        yield f"{name} takes {each.name} {where}" + (f" = {each.default!r}" if simple else "")


def offered_by(name, thing):
    yield name
    if inspect.isclass(thing) and issubclass(thing, Enum):
        yield from (f"{name}.{member}" for member in thing.__members__)
    elif inspect.isclass(thing):
        yield from (f"{name} is a {base.__name__}" for base in thing.__mro__[1:] if base.__name__ == "TurnlogError")
        yield from (f"{name}.{attribute}" for attribute in DOCS["readable"](thing))
        made_by_users = thing.__name__.endswith("Store") or (attrs.has(thing) and not DOCS["readable"](thing))
        yield from call(name, thing) if made_by_users else ()
        for key, member in inspect.getmembers(thing) if thing.__name__ in HOOKED else ():
            if key[0] != "_" and key not in ("codec", "commands"):
                yield from call(f"{name}.{key}", member) if inspect.isroutine(member) else [f"{name}.{key}"]
    elif inspect.isfunction(inspect.unwrap(thing)):
        yield from call(name, thing)


def on_offer():
    for module in DOCS["MODULES"]:
        exported = importlib.import_module(module)
        for name in exported.__all__:
            yield from offered_by(f"{module.removeprefix('turnlog.')}:{name}", getattr(exported, name))
    for name, command in typer.main.get_command(cli.app).commands.items():
        yield f"turnlog {name}"
        yield from (f"turnlog {name} {flag}" for each in command.params for flag in each.opts if flag[0] == "-")
    for name, method in vars(methods.Methods).items():
        yield from call(f"rpc {name}", method) if name[0] != "_" else ()
    for route in ROUTES:
        yield f"{route.method} {route.path} is for {route.access.value}"
        for line in call(f"{route.method} {route.path}", route.given):
            yield line.replace(" by name", "")


def test_nothing_that_was_offered_has_gone_and_nothing_is_offered_unawares():
    promised, now = set(SNAPSHOT.read_text(encoding="utf-8").splitlines()), set(on_offer())
    assert sorted(promised - now) == [], "this would break programs"
    assert sorted(now - promised) == [], "add these lines to api.txt if they are meant to be public"


def exports():
    modules = map(importlib.import_module, DOCS["MODULES"])
    return [(name, getattr(module, name)) for module in modules for name in module.__all__]


def annotations(name, thing, names):
    """The types in a public function's signature, or in a class's public fields and members, each with its place."""
    if inspect.isfunction(inspect.unwrap(thing)):
        function = inspect.unwrap(thing)
        hints = typing.get_type_hints(function, names | function.__globals__)
        yield from ((name, hint) for hint in hints.values())
    elif inspect.isclass(thing) and not issubclass(thing, Enum):
        in_a_game = thing.__module__.startswith("turnlog.engine.rules.")  # of these, only the fields are public
        fields = [field.name for field in attrs.fields(thing)] if in_a_game else DOCS["readable"](thing)
        for base in (base for base in thing.__mro__ if base.__module__.startswith("turnlog.")):
            own = type("Own", (), {"__annotations__": vars(base).get("__annotations__", {})})
            hints = typing.get_type_hints(own, names | vars(importlib.import_module(base.__module__)), {})
            shown = fields if fields or in_a_game else hints
            yield from ((f"{name}.{key}", hints[key]) for key in hints if key in shown and key[0] != "_")
        for key, member in inspect.getmembers(thing) if thing.__name__ in HOOKED else ():
            member = getattr(member, "fget", getattr(member, "__func__", member))
            built = key == "__init__" and thing.__name__.endswith("Store")
            if inspect.isfunction(member) and (key[0] != "_" or built):
                yield from annotations(f"{name}.{key}", member, names)


def classes_in(hint):
    if isinstance(hint, typing.TypeVar):
        hint = hint.__bound__
    if inspect.isclass(origin := typing.get_origin(hint) or hint):
        yield origin
    for inner in hint if isinstance(hint, list) else typing.get_args(hint):
        yield from classes_in(inner)


def test_every_type_that_a_public_signature_names_is_exported():
    public = exports()
    names = dict(public) | {"Fraction": Fraction}
    exported = {id(thing) for _, thing in public}
    named = {(place, kind) for each in public for place, hint in annotations(*each, names) for kind in classes_in(hint)}
    ours = [(place, kind) for place, kind in named if kind.__module__.startswith("turnlog.")]
    assert ("Encounter.snapshot", names["Snapshot"]) in ours
    assert (
        sorted(f"{place} names {kind.__module__}.{kind.__name__}" for place, kind in ours if id(kind) not in exported)
        == []
    )


def test_the_manual_for_rulesets_says_what_each_of_their_names_and_attributes_is():
    module = importlib.import_module("turnlog.engine.ruleset")
    page = (ROOT / "docs" / "rulesets.md").read_text(encoding="utf-8")
    firsts = re.findall(r"(?m)^\| (`.*?) \|.* \S+ \|$", page)  # of the rows whose last cell says something
    told = {name for cell in firsts for name in re.findall(r"`(\w+)", cell)}
    assert sorted({*module.__all__, *module.Ruleset.__annotations__} - told) == []
