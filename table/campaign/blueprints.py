"""A scene as the editor holds it, with one entry for each combatant, and its way to TOML and back."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import count, groupby
from typing import Annotated, Any, TypeVar

import tomlkit
from attrs import evolve, frozen
from tomlkit.items import InlineTable

from turnlog.engine import Encounter, Feature, Modifier, find_ruleset
from turnlog.events.bodies import Post
from turnlog.events.codec import Codec
from turnlog.events.frozen import EMPTY
from turnlog.events.marks import Cover, Name, Point, Range, Text
from turnlog.table.campaign.cards import Data, only
from turnlog.table.campaign.namesakes import other_ids
from turnlog.table.campaign.party import SIDE
from turnlog.table.campaign.pictures import Backdrop
from turnlog.table.files import at_place
from turnlog.table.scenes.grounds import plan_of, things_text
from turnlog.table.scenes.reading import Scene, opening_of, renamed
from turnlog.table.scenes.seating import among_walls

T = TypeVar("T")

_CODEC = Codec()
_PLACE = ("at", "cover", "aboard", "seat")


@frozen(kw_only=True)
class Place:
    """Where a member of the party begins. Without a `cover`, they have that of the spot."""

    at: Point | None = None
    cover: Cover | None = None
    aboard: Name | None = None
    seat: Post | None = None


@frozen(kw_only=True)
class Layout:
    """What a saved scene has beside its TOML: the party's side and places, and a picture."""

    side: Name | None = None
    places: Mapping[Name, Place] = EMPTY
    backdrop: Backdrop | None = None


@frozen(kw_only=True)
class Blueprint(Layout):
    """`combatants` are `join` commands. The party is not among them. `ground` has the fields of a `build`."""

    rules: Name
    title: Name
    text: Text = ""
    notes: Text = ""
    options: Mapping[str, Any] = EMPTY
    ground: Mapping[str, Any] = EMPTY
    terrain: tuple[Feature, ...] = ()
    modifiers: tuple[Modifier, ...] = ()
    combatants: Annotated[tuple[Mapping[str, Any], ...], Range(0, 1_000)] = ()


def loaded(data: Mapping[str, Any], kind: type[T]) -> T:
    """A blueprint or a layout, checked."""
    return _CODEC.load(data, kind, "scene")


def layout_data(layout: Layout) -> Data:
    """A blueprint's layout alone, as the ledger keeps it."""
    data: Data = _CODEC.dump(Layout(side=layout.side, places=layout.places, backdrop=layout.backdrop))
    return data


def side_of(layout: Layout, others: Sequence[Data]) -> str | None:
    """The party's side in a scene that has those `others`, if the scene says."""
    return layout.side or next((each["side"] for each in others if each.get("player")), None)


def seated(
    party: Sequence[Data], layout: Layout, others: Sequence[Data], ground: Mapping[str, Any] = EMPTY
) -> list[Data]:
    """The party's `join` commands for a scene that has those `others`. Whoever has no place is given one."""
    side = side_of(layout, others) or SIDE
    places = {each["id"]: only(each, *_PLACE) for each in others} | _CODEC.dump(layout).get("places", {})
    joins = [join | places.get(join["id"], {}) | {"do": "join", "side": side} for join in party]
    if ground.get("walls"):
        return among_walls(joins, others, ground)
    free = _free_spots([place["at"] for place in places.values() if place.get("at")])
    return [join if "at" in join or not (spot := next(free, None)) else join | {"at": spot} for join in joins]


def _free_spots(taken: list[list[int]]) -> Iterator[list[int]]:
    if taken:
        x, y = min(taken)
        yield from ([x - 2, y + 2 * step] for step in count())


def staged(blueprint: Blueprint, party: Sequence[Data]) -> Scene:
    """Its fight in setup, with that party in it. Raises `Refused` for what no fight would take."""
    fight = Encounter.create(blueprint.rules, seed="draft", options=blueprint.options)
    if any(blueprint.ground.values()):
        fight.submit({**blueprint.ground, "do": "build"})
    for number, join in sorted(enumerate(blueprint.combatants, 1), key=lambda pair: bool(pair[1].get("aboard"))):
        with at_place(f"{join.get('name') or join.get('id') or number!s:.100}"):
            fight.submit({**join, "do": "join"})
    if ids := other_ids(roster := fight.roster(), party, side_of(blueprint, roster) or SIDE):
        return staged(
            evolve(blueprint, combatants=tuple(renamed(dict(each), ids) for each in blueprint.combatants)), party
        )
    for join in seated(party, blueprint, roster, fight.ground()):
        fight.submit(join)
    about = {
        "text": blueprint.text,
        "notes": blueprint.notes,
        "features": blueprint.terrain,
        "modifiers": blueprint.modifiers,
    }
    description = {key: _CODEC.dump(value) for key, value in about.items() if value}
    opening = opening_of(fight, {"do": "describe", **description} if description else None)
    trial = fight.fork()
    for command in opening:
        trial.submit(command)
    return Scene(fight, opening)


def blueprint_of(scene: Scene, data: Data, layout: Layout, party: Sequence[str]) -> Data:
    """A scene that has been read, as a blueprint without a title. Of the `party`, only the places are taken."""
    joins, description = _joins(scene.fight), next((each for each in scene.opening if each["do"] == "describe"), {})
    own = [join for join in joins if join["id"] in party and "player" in join]
    blueprint = layout_data(layout) | only(description, "text", "notes", "modifiers")
    blueprint["places"] = {join["id"]: only(join, *_PLACE) for join in own} | blueprint.get("places", {})
    blueprint.setdefault("side", next((join["side"] for join in joins if "player" in join), None))
    codec, options = scene.fight.ruleset.codec, scene.fight.state.options
    given = {key.lower() for key in data.get("options", {})}
    blueprint |= {"ground": plan} if (plan := plan_of(scene.fight.ground())) else {}
    return blueprint | {
        "rules": scene.fight.state.rules,
        "options": {key: codec.dump(getattr(options, key)) for key in codec.fields(type(options)) if key in given},
        "terrain": description.get("features", []),
        "combatants": [join for join in joins if join not in own],
    }


def _joins(fight: Encounter) -> list[Data]:
    everybody = fight.state.combatants
    return [
        only(join, *join.keys() - {"do"}) | ({"surprised": True} if everybody[join["id"]].has("surprised") else {})
        for join in fight.roster()
    ]


def scene_text(blueprint: Blueprint, party: Sequence[Data] = ()) -> str:
    """Its TOML, as somebody would write it: a group is one entry where it can be, and its sheet is given once."""
    scene = staged(blueprint, party)
    sheets: Data = {}
    entries = []
    for name, members in groupby(_joins(scene.fight), lambda join: join.get("group", join["id"])):
        for join in _gathered(name, list(members)):
            key = name if sheets.get(name, join["sheet"]) == join["sheet"] else join["id"]
            sheets[key] = join["sheet"]
            entries.append(join | {"sheet": key})
    document = tomlkit.document()
    document["rules"] = find_ruleset(blueprint.rules).name
    document.update({key: text for key, text in (("text", blueprint.text), ("notes", blueprint.notes)) if text})
    plan = plan_of(scene.fight.ground())
    document.update(only(plan, "light"))
    tables = {
        "options": _table(blueprint.options),
        "terrain": [_table(each) for each in _CODEC.dump(blueprint.terrain)],
        "modifiers": [_table(each) for each in _CODEC.dump(blueprint.modifiers)],
        "combatants": [_table(each) for each in entries],
        "sheets": {name: _table(sheet, nested=True) for name, sheet in sheets.items()},
    }
    document.update({key: value for key, value in tables.items() if value})
    return tomlkit.dumps(document) + things_text(plan)


def _gathered(group: str, members: list[Data]) -> list[Data]:
    """One entry with a `count`, if that says the same."""
    first = members[0]
    name = first.get("name", "").removesuffix(" 1")
    shared = only(first, *first.keys() - {"at", "group"})
    for number, join in enumerate(members, 1):
        own = {"id": f"{group}{number}", "name": f"{name} {number}", "group": group}
        if join != shared | own | only(join, "at") or ("at" in join) != ("at" in first):
            return members
    places = {"at": [join["at"] for join in members]} if "at" in first else {}
    return [shared | {"id": group, "name": name, "count": len(members)} | places]


def _table(data: Mapping[str, Any], *, nested: bool = False) -> Data:
    """With `nested`, a table of tables, such as weapons, gets a heading and a line for each."""

    def is_nested(value: Any) -> bool:
        return nested and isinstance(value, Mapping) and any(isinstance(each, Mapping) for each in value.values())

    return {key: _table(each) if is_nested(each) else _inline(each) for key, each in data.items() if each is not None}


def _inline(value: Any) -> Any:
    if isinstance(value, Mapping):
        table: InlineTable = tomlkit.inline_table()
        table.update(_table(value))
        return table
    if isinstance(value, list | tuple):
        array = tomlkit.array()
        array.extend(map(_inline, value))
        return array
    return value
