"""Rewrites the parts of the docs that come from the code. Run it after a change; a test fails until you do."""

import importlib
import inspect
import re
from enum import Enum
from pathlib import Path
from textwrap import dedent
from typing import is_typeddict

import attrs

import turnlog.table  # noqa: F401 - for its wording
from turnlog.engine import Delay, Handle, Refused, TurnlogError, find_ruleset
from turnlog.engine.model import dice, phases
from turnlog.engine.rules.d100.economy import Type
from turnlog.engine.rules.d100.traits.hooks import Rating
from turnlog.engine.rules.d100.traits.newest import COMPENDIUM
from turnlog.engine.rules.pool.options import Options
from turnlog.events.codec import ENGINE_EVENTS
from turnlog.events.marks import fields_of
from turnlog.events.wording.catalogue import catalogue

DOCS = Path(__file__).parent
MODULES = (
    *("turnlog.engine", "turnlog.replays", "turnlog.events"),
    *("turnlog.events.stores.sqlite", "turnlog.events.stores.postgres"),
    *("turnlog.engine.rules.pool", "turnlog.engine.rules.d100", "turnlog.engine.ruleset"),
    *("turnlog.table", "turnlog.table.server"),
)
# These are read, never built, so their constructors are no promise. Nor is the engine's bookkeeping in them.
_RESULTS = (
    "State Combatant Scene Entry Amendment Change Replay Audit Finding Discretion Forecast Chance "
    "Trial FirstThrow Verification Offer Field Option"
)
_MADE_ELSEWHERE = (
    "Space",
    "Doors",
    "Encounter",
    "Handle",
    "Seat",
    "Snapshot",
    "Play",
    "Ruleset",
    "FrozenDict",
    "Lineup",
    "Connections",
)
# What has no docstring of its own: constants, and the names of types.
_MEANINGS = {
    **{
        name: f"The condition `{name.lower()}`, which has [a rule](powers.md#conditions) in every game."
        for name in ("BLINDED", "CONTROLLED", "FLEEING", "HELD", "HELPLESS", "UNCONSCIOUS")
    },
    "Amount": "A field's type: a number, dice or a formula.",
    "Reckoning": "A field's type, beside one of numbers: a formula.",
    "KEPT": "The `item` of the effect that marks a lasting power on its user.",
    "WITHSTOOD": "The `item` of the effect that counts an extended test's successes.",
    "RESPITE": "The name of the effect that lasts until an extended test's next roll.",
    "Degrees": "A whole number from −360 to 360: 0 is +x, and 90 is +y.",
    "Post": "A seat in a vehicle: `driver`, `gunner` or `passenger`.",
    "DRIVER": "The `Post` of whoever drives.",
    "Light": "`bright`, `dim` or `dark`.",
    "AnyCombatant": "A `Combatant` of any game.",
    "AnyPlay": "A `Play` of any game.",
    "AnyRuleset": "A `Ruleset` of any game.",
    "BOTCH": "An outcome of a roll: worse than a failure.",
    "Count": "A whole number from 0 to 1,000,000.",
    "Cover": "A whole number from 0 to 100.",
    "Dice": "A number or a formula such as `1d10+3`, as text.",
    "EMPTY": "The empty `FrozenDict`, as the default of a `Mapping`.",
    "FAILURE": "An outcome of a roll.",
    "Keyword": "A `Name` that is folded to lower case.",
    "TraitName": "A `Keyword` that is read by the ruleset's `known_names`.",
    "LANGUAGES": "The languages of the wording: `en`, `fr` and `pl`.",
    "Metres": "A whole number from 0 to 100,000.",
    "Name": "One line of text, of 1 to 100 characters.",
    "Place": "Where a log is: a path, a database's URL with `#name`, or a `Store`.",
    "Point": "A place `(x, y)` in metres, as input.",
    "Procedure": "A function that is `revisable`, or one that stands in for it.",
    "REACH": "How many metres apart two can be and still touch.",
    "Rules": "A ruleset's name, its class or an instance of it.",
    "SUCCESS": "An outcome of a roll.",
    "Spot": "A place `(x, y)` in metres, as the rules hold it.",
    "Text": "Free text, of up to 100,000 characters.",
    "Who": "The id of a combatant or group. A seat is never shown a hidden one's.",
}
_BOOKKEEPING = (
    "_chosen described waited queue later departed first_round fixed rolloffs secret last_pass rolled shifted unsorted"
)
_PART = re.compile(r"(<!-- generated: (\w+) -->\n).*?(<!-- end -->)", re.DOTALL)


def table(heading, rows):
    lines = [heading, ["---"] * len(heading), *rows]
    return "\n".join("| " + " | ".join(str(cell).replace("|", "\\|") for cell in line) + " |" for line in lines)


def summary(thing):
    return (inspect.getdoc(thing) or "").partition("\n")[0]


def arguments(kind):
    fields = fields_of(kind).items()
    return " ".join(f"**{key}**" if field.default is attrs.NOTHING else key for key, field in fields)


def diagram():
    return f"```mermaid\n{phases.diagram()}\n```"


def commands():
    kinds = find_ruleset("d100").commands.values()
    rows = [(f"`{kind.tag}`{' (GM)' * kind.gm_only}", arguments(kind), summary(kind)) for kind in kinds]
    return table(("do", "fields", "meaning"), rows)


def events():
    owners = {"": ENGINE_EVENTS, "pool": find_ruleset("pool").events, "d100": find_ruleset("d100").events}
    rows = [(f"`{kind.tag}` {owner}", arguments(kind), summary(kind)) for owner in owners for kind in owners[owner]]
    return table(("type", "fields", "meaning"), rows)


def d100_actions():
    def row(kind):
        cost = "reaction" if kind.reaction else {0: "free", 1: "half", 2: "full", None: "varies"}[kind.takes]
        types = " ".join(each.name[0] for each in getattr(kind, "types", Type.NONE))
        return f"`{kind.tag}`", french.action(kind.tag), cost, types, summary(kind), arguments(kind)

    french = catalogue(find_ruleset("d100"), "fr")
    delay = "`delay`", french.action("delay"), "half", "", f"A command of its own. {summary(Delay)}", ""
    return table(
        ("action", "French", "cost", "type", "effect", "arguments"), [*map(row, find_ruleset("d100").actions), delay]
    )


def _d100_catalogue(title, kinds):
    def row(kind):
        rating = {Rating.NONE: "", Rating.NEEDED: " N", Rating.OPTIONAL: " [N]"}[kind.rating]
        return f"`{kind.tag}{rating}`", french.word(kind.tag), polish.word(kind.tag), summary(kind)

    french, polish = (catalogue(find_ruleset("d100"), lang) for lang in ("fr", "pl"))
    return table((title, "French", "Polish", "effect"), sorted(map(row, kinds)))


def d100_qualities():
    return _d100_catalogue("quality", COMPENDIUM.qualities)


def d100_talents():
    return _d100_catalogue("talent", COMPENDIUM.talents)


def d100_traits():
    return _d100_catalogue("trait", COMPENDIUM.traits)


def d100_conditions():
    return _d100_catalogue("condition", COMPENDIUM.conditions)


def pool_actions():
    return table(
        ("action", "effect", "arguments"),
        [(f"`{k.tag}`", summary(k), arguments(k)) for k in find_ruleset("pool").actions],
    )


_IN_V20 = {
    "declare_order": "the slowest declares first, after initiative",
    "initiative": "1d10 + Dexterity + Wits + Celerity − wound penalty; ties go to the higher rating",
    "botch": "a botch is a 1 and no success rolled",
    "specialty": "a 10 counts twice",
    "celerity_blood": "each extra action costs 1 blood",
    "celerity_dice": "each dot of Celerity not spent on an action adds a die to Dexterity rolls",
    "dodge_ability": "a dodge is Dexterity + Athletics",
    "abort_willpower": "the points that giving up an action for a defence costs",
    "extra_damage": "every attack adds its net successes − 1 to damage",
    "potence": "Potence adds dice to damage",
    "wounds_on_damage": "the wound penalty comes off Strength-based damage",
    "soak": "mortals soak lethal damage with armour only; vampires take bullets as bashing, and halve bashing",
    "metres_per_die": "the metres of moving that cost a die",
    "staking": "a stake is at difficulty 9, in place of needing 5 successes",
    "closing_in": "up to half a jog takes no slot, and costs only its dice",
    "abort_to": "an action may also be given up to block or parry",
    "armour_soaks_aggravated": "a weapon's or a bite's, never that of a special or `apply`, such as fire",
    "blocking": "only somebody with Fortitude or armour blocks a lethal or aggravated blow",
    "parry_wounds": "a parry that beats a brawl attack deals Strength, its weapon's dice and a die a success to spare",
    "bashing_overflow": "bashing past the seventh level turns bashing into lethal, and then counts as lethal",
}


def editions():
    rows = [
        (f"`{key}`", f"`{getattr(Options(), key)}`".lower(), f"`{value}`".lower(), _IN_V20[key])
        for key, value in Options.implied({"edition": "v20"}).items()
    ]
    return table(("option", "`2e`", "`v20`", "what `v20`'s value means"), rows)


def vectors():
    cut = dice.after_cut("", "żółw")
    salted, both = dice.after_salt("", "sól"), dice.after_salt(cut, "sól")
    pledge = dice.pledge("00", "ff", {"do": "start"}, [{"type": "round_started", "round": 1}])
    places = [
        ("", 1, "ada", "attack", 1, 0, 100),
        ("", 2, "ada", "damage", 3, 1, 10),
        (cut, 1, "ada", "attack", 1, 0, 100),
        (salted, 1, "ada", "attack", 1, 0, 100),
        (both, 1, "ada", "attack", 1, 0, 100),
        (both, 2, "ada", "damage", 3, 1, 10),
    ]
    rows = [(f"`{place[0][:8]}…`" if place[0] else "", *place[1:], dice.face("crypt", *place)) for place in places]
    heading = ("mix", "round", "roller", "purpose", "nth", "index", "sides", "face")
    digests = [
        ("the mix after a cut of `żółw`", f"`{cut}`"),
        ("the mix after a salt of `sól`", f"`{salted}`"),
        ("the mix after that cut and then that salt", f"`{both}`"),
        ('the hash of `["00","ff",{"do":"start"},[{"round":1,"type":"round_started"}]]`', f"`{pledge}`"),
    ]
    return f"{table(('test vector', 'value'), digests)}\n\nWith the seed `crypt`:\n\n{table(heading, rows)}"


def signature(thing):
    """The parameters, with `=` for an optional one."""
    parts = []
    for each in inspect.signature(thing).parameters.values():
        if each.kind is each.KEYWORD_ONLY and not any(part.startswith("*") for part in parts):
            parts.append("*")
        stars = {each.VAR_POSITIONAL: "*", each.VAR_KEYWORD: "**"}.get(each.kind, "")
        parts += [stars + each.name + "=" * (each.default is not each.empty)] if each.name != "self" else []
    return f"({', '.join(parts)})"


def members(kind):
    listed = "Encounter Seat Snapshot Store Play Ruleset Action GameEvent Status Options"
    for name in dir(kind) if kind.__name__ in listed.split() else ():
        member = getattr(kind, name)
        if name[0] != "_" and name not in ("codec", "commands") and not inspect.isclass(member) and summary(member):
            if inspect.isroutine(member):
                yield f"{kind.__name__}.{name}{signature(member)}", summary(member)
            elif isinstance(member, property):
                yield f"{kind.__name__}.{name}", summary(member)


def attributes(kind):
    """Those that a class declares with a docstring under them."""
    found = re.findall(r'(?m)^    (\w+): .*\n    """(.*)"""', inspect.getsource(kind))
    return [(f"{kind.__name__}.{name}", text) for name, text in found]


def readable(kind):
    """The public attributes of a class that turnlog only hands out; nothing for any other."""
    fields = attrs.fields(kind) if kind.__name__ in _RESULTS.split() else ()
    return [field.alias for field in fields if field.name not in _BOOKKEEPING.split()]


def public(module):
    """Each public name of a module, as (how it is called, what it is)."""
    exported = importlib.import_module(module)
    for name in sorted(exported.__all__):
        thing = getattr(exported, name)
        if name in _MEANINGS:
            yield name, _MEANINGS[name]
        elif inspect.isclass(thing) and issubclass(thing, Enum):
            yield f"{name}.{{{', '.join(thing.__members__)}}}", summary(thing)
        elif is_typeddict(thing):
            yield f"{name}.{{{', '.join(thing.__annotations__)}}}", summary(thing)
        elif inspect.isclass(thing) and readable(thing):
            yield f"{name}.{{{', '.join(readable(thing))}}}", summary(thing)
        elif inspect.isclass(thing):
            made_elsewhere = name in _MADE_ELSEWHERE or issubclass(thing, Exception)
            yield name + ("" if made_elsewhere and name != "Refused" else signature(thing)), summary(thing)
            yield from sorted([*members(thing), *(attributes(thing) if name == "Play" else ())])
        else:
            yield (name + signature(thing), summary(thing)) if inspect.isroutine(inspect.unwrap(thing)) else (name, "")


def _module(*modules, only=lambda call: True):
    rows = [(f"`{call}`", text) for module in modules for call, text in public(module) if only(call)]
    return table(("name", "what it is"), rows)


def api_engine():
    typed = tuple(f"{kind.__name__}(" for kind in find_ruleset("d100").commands.values())
    shared = tuple(f"Seat.{name}" for name in dir(Handle) if name[0] != "_" and name not in ("submit", "subscribe"))
    return _module("turnlog.engine", only=lambda call: not call.startswith((*typed, *shared)))


def api_replays():
    return _module("turnlog.replays")


def api_table():
    return _module("turnlog.table", only=lambda call: "{" not in call or call.startswith(("Button", "ChatLine")))


def api_events():
    typed = tuple(f"{kind.__name__}(" for kind in ENGINE_EVENTS)
    return _module(*MODULES[2:5], only=lambda call: not call.startswith(typed))


def api_hooks():
    return _module("turnlog.engine.ruleset", only=lambda call: call.startswith("Ruleset."))


def api_play():
    return _module("turnlog.engine.ruleset", only=lambda call: call.startswith("Play."))


def api_ruleset():
    told = ("Play.", "Ruleset.", *(f"{name}{mark}" for name in _told_elsewhere() for mark in "(."))
    return _module("turnlog.engine.ruleset", only=lambda call: not call.startswith(told))


def _told_elsewhere():
    return {name for module in ("engine", "events") for name in importlib.import_module(f"turnlog.{module}").__all__}


def also_in_ruleset():
    names = sorted(_told_elsewhere().intersection(importlib.import_module("turnlog.engine.ruleset").__all__))
    return "It also has these, of the [API](api.md): " + ", ".join(f"`{name}`" for name in names) + "."


def house():
    source = (DOCS / "examples" / "house" / "turnlog_house" / "__init__.py").read_text(encoding="utf-8")
    return "```py\n" + source.partition("\n\n")[2] + "```"


def fuse_hooks():
    source = (DOCS / "examples" / "fuse" / "turnlog_fuse" / "__init__.py").read_text(encoding="utf-8")
    hooks = dedent(source[source.index("    def pass_ending") : source.index("    def is_down")])
    return "```py\n" + hooks.strip().replace("\n\n", "\n\n\n") + "\n```"


def errors():
    importlib.import_module("turnlog.table.server")
    kinds = [each for kind in TurnlogError.__subclasses__() for each in (kind, *kind.__subclasses__())]
    exported = {name for module in MODULES for name in importlib.import_module(module).__all__}
    kinds = sorted((k for k in kinds if k.__name__ in exported), key=lambda kind: (kind is not Refused, kind.__name__))
    rows = [(f"`{k.__name__}`", "see below" if k is Refused else f"`{k.code}`", summary(k)) for k in kinds]
    return table(("class", "code", "meaning"), rows)


def _codes(kind):
    """The codes in the English wording, by the package or game that has them."""
    rows = []
    for folder in sorted({path.parent for path in DOCS.parent.glob("[!.b]*/**/wording/refusals.en.ftl")}):
        text = "\n".join(path.read_text(encoding="utf-8") for path in folder.glob("*en.ftl"))
        codes = sorted(set(re.findall(rf"(?m)^{kind}-(\w+)", text)))
        rows += [(f"`{folder.parent.name}`", " ".join(f"`{code}`" for code in codes))] * bool(codes)
    return table(("raised in", "codes"), rows)


def refusals():
    return _codes("refused")


def warnings():
    return _codes("warning")


def tutorial():
    source = (DOCS / "examples" / "d20" / "turnlog_d20.py").read_text(encoding="utf-8")
    parts = [each for each in source.split("\n\n\n") if re.search(r"(?m)^class (Sheet|Strike|D20)\(", each)]
    return "```py\n" + "\n\n\n".join(parts).partition("\n\n    def passes")[0] + "\n```"


def refreshed(text):
    return _PART.sub(lambda found: f"{found[1]}{globals()[found[2]]()}\n{found[3]}", text)


if __name__ == "__main__":
    for page in DOCS.glob("*.md"):
        page.write_text(refreshed(page.read_text(encoding="utf-8")), encoding="utf-8")
