"""Scene files: a fight's rules, sheets, combatants, terrain and ground, in TOML."""

import os
import re
import tomllib
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, Literal, NamedTuple, get_args, get_origin

import attrs

from turnlog.engine import Build, Describe, Encounter, Join, Refused, find_ruleset
from turnlog.engine.ruleset import AnyRuleset
from turnlog.events.errors import quoted, suggestion
from turnlog.events.ground import MAX_SEGMENTS
from turnlog.events.intake import plain
from turnlog.events.marks import MAX_VALUES, fields_of, unwrap
from turnlog.events.patches import merged
from turnlog.events.sheets import Sheet
from turnlog.events.stores.places import Place, borrowed
from turnlog.events.wording.catalogue import catalogue
from turnlog.events.wording.phrases import Phrase
from turnlog.table.files import Unreadable, at_place, read_text, toml_fault
from turnlog.table.importers import ImportedMap, import_file
from turnlog.table.importers.games import Placed, installed, schemas_of
from turnlog.table.language.words import match
from turnlog.table.language.words import number as number_in
from turnlog.table.scenes.grounds import THINGS, joined, with_ids, with_walls_in_cm
from turnlog.table.scenes.maps import map_of, with_squares_as_text
from turnlog.table.scenes.option_tables import with_tables_read
from turnlog.table.scenes.seating import among_walls

Data = dict[str, Any]

_KEYS: dict[str, type] = {
    "rules": str,
    "seed": str,
    "rolls": str,
    "options": dict,
    "sheets": dict,
    "combatants": list,
    "imports": list,
}
_KEYS |= {"revision": int, "text": str, "notes": str, "terrain": list, "modifiers": list}
_KEYS |= {"light": str, "walls": list, "lamps": list, "stairs": list}
_CURLY = re.compile(r"""("(?:[^"\\\n]|\\.)*")|[“”„]([^“”„"\n]*)[“”]|[‘’]([^‘’\n]*)[‘’]""")


class Scene(NamedTuple):
    """A fight in setup, in memory, and the commands that open its first round."""

    fight: Encounter
    opening: list[Data]


class Settings(NamedTuple):
    """What a caller adds to a scene. `seed` and `rolls` win over its own; `options` and fallbacks are only defaults.

    `party` is as for `with_party`, and `renamed` gives other ids to the scene's own combatants and groups.
    `tell` is given each note on what the scene imports, and `show` each map that has a picture.
    """

    seed: str | None = None
    fallback_seed: str | None = None
    rolls: Literal["seeded", "table"] | None = None
    options: Mapping[str, Any] = {}
    party: Sequence[Data] = ()
    lang: str = "en"  # of the notes
    renamed: Mapping[str, str] = {}
    tell: Callable[[str], object] = lambda note: None
    show: Callable[[ImportedMap], object] = lambda found: None


def read_scene(path: Path, settings: Settings) -> Scene:
    """Read a scene's file."""
    return scene_of(read_text(path), str(path), path.parent, settings)


def scene_of(text: str, title: str, folder: Path | None, settings: Settings) -> Scene:
    """Read a scene's text. `title` names it in refusals. Without a `folder`, it may import no file."""
    data = parse_scene(text, title)
    with at_place(title):
        name = data["rules"].lower()
        rules = find_ruleset(name)
        options = with_tables_read(_tidied(data.get("options", {}), rules.options, rules), rules, folder)
        options = _tidied(options, rules.options, rules)
    imported, implied, grounds = _imported(data, title, folder, rules, settings)
    with at_place(title):
        fight = Encounter.create(
            name,
            seed=settings.seed or data.get("seed") or settings.fallback_seed,
            rolls=settings.rolls or data.get("rolls", "seeded").lower(),
            revision=(revision := data.get("revision")),
            options=with_defaults(implied | options, settings.options, name, revision),
        )
        description: Data = {key: data[key] for key in ("text", "notes", "modifiers") if key in data}
        description |= {"features": data["terrain"]} if "terrain" in data else {}
        own_ground = _tidied({key: data[key] for key in (*THINGS, "light") if key in data}, Build, rules)
        if ground := joined([*grounds, with_ids(own_ground)]):
            fight.submit({"do": "build", **ground})  # first, or the feed would show the unseen joining
    own = [(place, renamed(join, settings.renamed)) for place, join in (*imported, *_combatants(data, title, rules))]
    coming = {join["id"] for join in settings.party}
    for place, join in with_party(own, settings.party):
        with at_place(title, place):
            if "walls" in ground and not join.get("at") and str(join.get("id")) in coming and "count" not in join:
                [join] = among_walls([join], [*fight.roster(), *(each for _, each in own)], ground)
            fight.submit(join | {"rolls": None} if settings.rolls else join)
    describe = {"do": "describe", **_tidied(description, Describe, rules)}
    return Scene(fight, opening_of(fight, describe if description else None))


def renamed(join: Data, ids: Mapping[str, str]) -> Data:
    """A `join` with any other id and group that it is given. It keeps its name."""
    changes = {
        key: ids[join[key]] for key in ("id", "group", "aboard") if isinstance(join.get(key), str) and join[key] in ids
    }
    return {"name": join["id"], **join, **changes} if "id" in changes else join | changes


def opening_of(fight: Encounter, describe: Data | None) -> list[Data]:
    """`start`, and then the description; or that first, if play would begin without its terrain, or with a question."""
    start = {"do": "start"}
    if describe is None:
        return [start]
    trial = fight.fork()
    with suppress(Refused):  # it is told when the fight itself starts
        trial.submit(start)
    if trial.snapshot().action_open:
        return [describe, start]
    if describe.get("features") and trial.state.pass_:
        with suppress(Refused):  # the first revision takes no description in setup
            fight.fork().submit(describe)
            return [describe, start]
    return [start, describe]


def with_defaults(options: Data, defaults: Mapping[str, Any], rules: str, revision: int | None) -> Data:
    """Options, with those of the defaults that they leave open and that the revision has."""
    known = schemas_of(rules, revision)["options"]["properties"] if defaults else ()
    return {key: value for key, value in defaults.items() if key in known} | options


def open_scene(
    path: str | os.PathLike[str],
    store: Place | None = None,
    *,
    seed: str | None = None,
    party: Sequence[Data] = (),
    lang: str = "en",
    time: int | None = None,
) -> Encounter:
    """Begin a scene's fight. The log is written only once the whole scene has been accepted."""
    return begin_scene(Path(path), store, Settings(seed=seed, party=party, lang=lang), time)


def begin_scene(path: Path, log: Place | None, settings: Settings, time: int | None = None) -> Encounter:
    """The same, with any settings."""
    fight, opening = read_scene(path, settings)
    with at_place(str(path)):
        for command in opening:
            fight.submit(command, time=time)
    if log is None:
        return fight
    with borrowed(log) as store:
        store.append(0, fight.lines())
    return Encounter.open(log)


def scene_rules(path: Path) -> str:
    """The name of the ruleset that a scene is for."""
    return str(parse_scene(read_text(path), str(path))["rules"]).lower()


def with_party(own: Iterable[tuple[str, Data]], party: Sequence[Data]) -> list[tuple[str, Data]]:
    """A scene's `join` commands, each with its place in the file, together with those of an earlier fight's party.

    Where both have an id, the scene gives the place and the side, and the party gives who they are and their wounds.
    """
    coming, sides, joins = {join["id"]: join for join in party}, dict[str, Any](), []
    for place, join in own:
        id = join.get("id")
        if isinstance(id, str) and id in coming and "count" not in join:
            carried = coming.pop(id)
            sides.setdefault(carried["side"], join.get("side", carried["side"]))
            person = {key: carried[key] for key in ("sheet", "name", "player") if key in carried}
            join = carried | join | person | {"side": join.get("side", sides[carried["side"]])}
            join["state"] = carried.get("state", {})
        joins.append((place, join))
    # Those whom the scene does not name stay with their companions, whatever it calls their side.
    rest = [join | {"side": sides.get(join["side"], join["side"])} for join in coming.values()]
    joins += [(Phrase("place-party", id=join["id"]), join) for join in rest]
    return sorted(joins, key=lambda pair: bool(pair[1].get("aboard")))  # a vehicle joins before its riders


def parse_scene(text: str, title: str) -> Data:
    """A scene's data, with its top-level keys checked."""
    data = _parsed(text.lstrip("\ufeff").replace("\r\n", "\n"), title)
    with at_place(title):
        if (key := match("walls", data)) and isinstance(data[key], list):
            data[key] = with_walls_in_cm(data[key])
        if (other := match("imports", data)) and isinstance(data[other], list):
            data[other] = with_squares_as_text(data[other])
        return _checked(plain(data, "scene", most=MAX_VALUES + 16 * MAX_SEGMENTS * bool(key)))


def _parsed(text: str, title: str) -> Data:
    text = re.sub(r"(?m)^[^\S\n]+|[\xa0\u202f](?==)|(?<==)[\xa0\u202f]", lambda found: " " * len(found[0]), text)
    # A word processor curls the quotation marks; inside straight ones they are meant.
    straight = _CURLY.sub(lambda found: found[1] or f'"{found[2] or found[3] or ""}"', text)
    errors = []
    for attempt in (text, straight):
        try:
            return tomllib.loads(attempt)
        except (ValueError, RecursionError) as error:
            errors.append(error)
    raise Unreadable(Phrase("error-not_a_scene", file=title, fault=toml_fault(errors[-1])))


def _checked(data: Data) -> Data:
    data = _keyed(data, _KEYS)
    for key, value in data.items():
        if key not in _KEYS:
            raise Refused("malformed", name=quoted(key), hint=suggestion(key, _KEYS), case="scene_key")
        inner = (
            value.values() if key == "sheets" and isinstance(value, dict) else value if isinstance(value, list) else ()
        )
        if not isinstance(value, _KEYS[key]) or not all(isinstance(each, dict) for each in inner):
            raise _misshapen(key)
    if "rules" not in data:
        raise Refused("malformed", case="scene_rules", games=", ".join(installed()))
    return data


def _misshapen(key: str) -> Refused:
    if _KEYS[key] is int:
        return Refused("malformed", name=key, case="scene_number")
    if _KEYS[key] is str:
        return Refused("malformed", name=key, case="scene_text")
    if _KEYS[key] is list:
        return Refused("malformed", name=key, case="scene_tables")
    heading = "sheets.NAME" if key == "sheets" else key
    return Refused("malformed", name=key, heading=heading, case="scene_table")


def _keyed(data: Data, names: Mapping[str, Any]) -> Data:
    keyed = {match(key, names) or key: value for key, value in data.items()}
    if len(keyed) < len(data):
        raise Refused("malformed", case="scene_twice")
    return keyed


def _tidied(data: Any, kind: Any, rules: AnyRuleset) -> Any:
    """Put field names and fixed words into the letter case that the types have, and unquote numbers."""
    kind = unwrap(kind)[0]
    kind, origin, arguments = rules.codec.stand_ins.get(kind, kind), get_origin(kind), get_args(kind)
    if origin is Literal and isinstance(data, str):
        return match(data, arguments) or data
    if kind is int and isinstance(data, str) and (whole := number_in(data)) is not None:
        return whole
    if origin is tuple and isinstance(data, list):
        return [_tidied(item, arguments[0], rules) for item in data]
    if origin is Mapping and isinstance(data, dict):
        return {_tidied(key, arguments[0], rules): _tidied(item, arguments[1], rules) for key, item in data.items()}
    if attrs.has(kind) and isinstance(data, dict):
        fields = fields_of(kind)
        return {
            key: _tidied(item, fields[key].type, rules) if key in fields else item
            for key, item in _keyed(data, fields).items()
        }
    return data


def _imported(
    data: Data, title: str, folder: Path | None, rules: AnyRuleset, settings: Settings
) -> tuple[list[Placed], Data, list[Data]]:
    """The combatants of its imports, the options of their edition, and the grounds of its maps."""
    joins, options, grounds = list[Placed](), Data(), list[Data]()
    for number, entry in enumerate(data.get("imports", ()), 1):
        with at_place(title, Phrase("place-import", number=number)):
            given = _tidied(_keyed(entry, {"file": str, "system": str}), Join, rules)
            file, system = given.pop("file", None), given.pop("system", None)
            if not isinstance(file, str):
                raise Refused("malformed", case="scene_import")
            if folder is None:
                raise Refused("no_files")
            about = {"side": given.get("side"), "system": system, "revision": data.get("revision")}
            imported = map_of(given | {"file": file}, folder, settings.lang) or import_file(
                folder / file, rules=rules.name, lang=settings.lang, **about
            )
        for note in imported.notes:
            settings.tell(catalogue(rules, settings.lang).say("note-about", owner=file, note=note))
        if isinstance(imported, ImportedMap):
            grounds.append(imported.ground)
            if imported.picture:
                settings.show(imported)
            continue
        for join in imported.joins:
            place = Phrase("place-imported", id=join["id"], file=file)
            joins.append((place, merged(join, given | {"side": join["side"]})))
        options |= imported.options
    return joins, options, grounds


def _combatants(data: Data, title: str, rules: AnyRuleset) -> Iterator[Placed]:
    for number, entry in enumerate(data.get("combatants", ()), 1):
        with at_place(title, place := Phrase("place-combatant", number=number)):
            join = _tidied(entry, Join, rules)
            sheet = _sheet(join.get("sheet", {}), data.get("sheets", {}), rules, ())
        if "id" in join:
            place = Phrase("place-named", place=place, id=f"{join['id']!s:.100}")
        yield place, join | {"do": "join", "sheet": sheet}


def _sheet(given: Any, sheets: Data, rules: AnyRuleset, seen: tuple[str, ...]) -> Any:
    """A sheet is the name of one, or a table that may be `like` one and then patches it."""
    if isinstance(given, str):
        given = {"like": given}
    if not isinstance(given, dict):
        return given
    patch = _tidied(_keyed(given, {"like": str}), Sheet, rules)
    if (like := patch.pop("like", None)) is None:
        return patch
    name = match(str(like), sheets)
    if name is None:
        raise Refused("malformed", name=quoted(like), hint=suggestion(like, sheets), case="scene_sheet")
    if name in seen or len(seen) > 16:
        raise Refused("malformed", name=quoted(name), case="scene_like")
    return merged(_sheet(sheets[name], sheets, rules, (*seen, name)), patch)
