"""Routes about people between fights: sheets, files of them, the party and the bench."""

from collections.abc import Mapping, Sequence
from functools import reduce
from typing import Annotated, Any, TypedDict

from attrs import evolve, frozen

from turnlog.engine import Refused, find_ruleset
from turnlog.events.errors import quoted
from turnlog.events.frozen import EMPTY
from turnlog.events.marks import Name, Range
from turnlog.events.wording.catalogue import catalogue
from turnlog.table.campaign import bench
from turnlog.table.campaign.cards import Card, Data, card, only
from turnlog.table.campaign.denials import Denied
from turnlog.table.campaign.party import SIDE, Care, Party, change_party, party_of
from turnlog.table.campaign.scene_options import options_form
from turnlog.table.importers import import_bytes
from turnlog.table.importers.games import installed, schemas_of
from turnlog.table.screens.shapes import MenuField
from turnlog.table.server.routes.fights import Game, game_of
from turnlog.table.server.routing import Access, Call, Routes, Worded
from turnlog.table.server.uploads import Base64, decoded

routes = Routes()

MAX_PARTY = 50
MAX_IMPORTED = 200


@frozen(kw_only=True)
class ForGame(Worded):
    """A game, by the name of its rules. Its `edition` can decide who is down."""

    rules: Name
    edition: Name | None = None


@frozen(kw_only=True)
class Checking(ForGame):
    """A `join` command, under any `house_rules`."""

    house_rules: Mapping[str, Any] = EMPTY
    join: Mapping[str, Any]


@frozen(kw_only=True)
class Upload(ForGame):
    """A file in base64, perhaps `gzipped` first. `rules` is for a file that does not show its game."""

    name: Annotated[str, Range(1, 300)]
    content: Base64
    gzipped: bool = False
    system: Name | None = None


@frozen(kw_only=True)
class Changing(ForGame):
    """`join` commands to `put` in, in the place of any with their ids, and ids to `drop`."""

    put: Annotated[tuple[Mapping[str, Any], ...], Range(0, MAX_IMPORTED)] = ()
    drop: tuple[Name, ...] = ()


@frozen(kw_only=True)
class Mending(ForGame):
    """For one member, or without `who` for all: some `care`, counters to `set`, or being `absent` from fights."""

    who: Name | None = None
    care: Care | None = None
    set: Mapping[str, Any] = EMPTY
    absent: bool | None = None


class GameListing(TypedDict):
    """An installed game."""

    rules: str
    label: str


class Kit(Game):
    """A game, with what a scene may choose. Its `counters` are those that outlast a round."""

    editions: list[str]
    most_cover: int
    makeovers: list[Data]


class Member(Card):
    """One of the party. Neither the `absent` nor the `dead` come to a fight."""

    absent: bool
    dead: bool


class Foe(TypedDict):
    """One on the bench. The GM's `own` can be dropped."""

    join: Data
    own: bool


class Reading(TypedDict):
    """What a file holds, every note on what was assumed or left behind, and the `options` of its edition."""

    rules: str
    cards: list[Card]
    notes: list[str]
    options: Data


@routes.get("/games", Access.GM, Worded, list[GameListing])
def games(call: Call, given: Worded) -> list[GameListing]:
    """The games that are installed."""
    names = installed()
    return [{"rules": name, "label": catalogue(find_ruleset(name), given.lang).label("game", name)} for name in names]


def _names_in_powers(game: Game, spendable: Sequence[str]) -> dict[str, list[str]]:
    """A power's parts are found at any depth, and in options too, so each path is an ending, after a `*`."""
    own = {path.replace("specials", "*", 1): names for path, names in game["names"].items() if "specials." in path}
    traits = own.get("*.test.traits", [])
    counted = [each["name"] for each in game["counters"] if each["kind"] == "number" and each["name"] != "damage"]
    return own | {
        **dict.fromkeys(("*.effect.add", "*.effect.remove"), game["conditions"]),
        **dict.fromkeys(("*.drain", "*.change"), counted),
        "*.cost": list(spendable),
        "*.test.against": traits,
        "*.applies": list(dict.fromkeys(("all", "attack", "melee", "ranged", "initiative", *traits))),
    }


@routes.get("/kit", Access.GM, ForGame, Kit)
def kit(call: Call, given: ForGame) -> Kit:
    """A game's words, and what its sheets are made of."""
    rules, schemas = find_ruleset(given.rules), schemas_of(given.rules, None)
    game, status = game_of(rules, rules.options(), given.lang), rules.status()

    def lasts(name: str) -> bool:
        value = getattr(status, name)
        return type(value) is not int or getattr(evolve(status, **{name: value + 1}).refreshed(), name) != value

    return {
        **game,
        "counters": [each for each in game["counters"] if lasts(each["name"])],
        "names": _names_in_powers(game, rules.spendable) | game["names"],
        "editions": schemas["options"]["properties"].get("edition", {}).get("enum", []),
        "most_cover": rules.most_cover,
        "makeovers": [
            {
                "label": catalogue(rules, given.lang).label(f"makeover-{name}", name),
                "back": catalogue(rules, given.lang).label(f"makeover-{name}-back", f"× {name}"),
                "sheet": dict(patch),
            }
            for name, patch in rules.makeovers().items()
        ],
    }


@routes.post("/cards", Access.GM, Checking, Card, writes=False)
def check(call: Call, given: Checking) -> Card:
    """Check a combatant. Nothing is kept."""
    return card(given.rules, given.join, given.edition, given.house_rules)


@routes.post("/imports", Access.GM, Upload, Reading, writes=False)
def read_file(call: Call, given: Upload) -> Reading:
    """Read a roster, stat blocks or a Foundry VTT export. Nothing is kept."""
    data = decoded(given.content, gzipped=given.gzipped)
    try:
        found = import_bytes(data, given.name, side=SIDE, system=given.system, lang=given.lang)
    except Refused as refusal:
        try:
            found = import_bytes(data, given.name, side=SIDE, system=given.system, lang=given.lang, rules=given.rules)
        except Refused as second:
            raise refusal if second.code == "wrong_rules" else second from None
    if len(found.joins) > MAX_IMPORTED:
        raise Denied("too_many", most=MAX_IMPORTED)
    asked = given.edition if found.rules == given.rules else None
    edition = found.options.get("edition") or asked or party_of(call.campaign, found.rules).edition
    cards = [card(found.rules, join, edition) for join in found.joins]
    for each, join in zip(cards, found.joins, strict=True):
        each["join"] |= only(join, "count", "surprised")
    return {"rules": found.rules, "cards": cards, "notes": found.notes, "options": found.options}


@routes.get("/party", Access.GM, ForGame, list[Member])
def party(call: Call, given: ForGame) -> list[Member]:
    """The party of a game, as its last fight has left it so far."""
    now = _party(call, given)
    now = evolve(now, edition=given.edition or now.edition)
    return [
        {"join": join, "view": now.card(join)["view"], "absent": id in now.absent, "dead": now.is_dead(join)}
        for id, join in now.members.items()
    ]


def _party(call: Call, given: ForGame) -> Party:
    return party_of(call.campaign, find_ruleset(given.rules).name)


@routes.post("/party", Access.GM, Changing, list[Member])
def change_members(call: Call, given: Changing) -> list[Member]:
    """Add, change or drop members. One who is put in without a `state` keeps the wounds that they had.

    An `edition` becomes the party's, and so that of any scene which names none.
    """

    def change(old: Party) -> Party:
        members = {id: join for id, join in old.members.items() if id not in given.drop}
        new = reduce(Party.with_member, given.put, evolve(old, members=members, edition=given.edition or old.edition))
        if len(new.members) > max(MAX_PARTY, len(old.members)):
            raise Denied("large_party", most=MAX_PARTY)
        new.card({"id": "x"})  # which refuses an edition that the game lacks
        return new

    change_party(call.campaign, find_ruleset(given.rules).name, change)
    return party(call, given)


@routes.post("/party/mend", Access.GM, Mending, list[Member])
def mend(call: Call, given: Mending) -> list[Member]:
    """Heal, rest or reload, or set counters. Care for all passes the dead by. A fight going on is not touched."""

    def mended(old: Party, join: Data) -> Data:
        if given.care and (given.who or not old.is_dead(join)):
            join = old.cared_for(join, given.care)
        return old.ruled(join, given.set) if given.set else join

    def change(old: Party) -> Party:
        if given.who not in (None, *old.members):
            raise Denied("no_such_member", name=quoted(given.who))
        ids = {given.who} if given.who else set(old.members)
        absent = old.absent if given.absent is None else old.absent | ids if given.absent else old.absent - ids
        members = {id: mended(old, join) if id in ids else join for id, join in old.members.items()}
        return evolve(old, members=members, absent=absent)

    change_party(call.campaign, find_ruleset(given.rules).name, change)
    return party(call, given)


@routes.get("/options", Access.GM, ForGame, list[MenuField])
def options(call: Call, given: ForGame) -> list[MenuField]:
    """Every option of a game, in words. The defaults are those of that `edition`, or else of the party's."""
    return options_form(_party(call, given), given.edition, given.lang)


@routes.get("/bench", Access.GM, ForGame, list[Foe])
def foes(call: Call, given: ForGame) -> list[Foe]:
    """The GM's own foes, and then the game's."""
    rules = find_ruleset(given.rules)
    own = call.campaign.shelf(bench.shelf(rules.name))
    plain = [join for join in bench.shipped(rules, catalogue(rules, given.lang)) if join["id"] not in own]
    return [{"join": join, "own": join["id"] in own} for join in (*own.values(), *plain)]


@routes.post("/bench", Access.GM, Changing, list[Foe])
def change_bench(call: Call, given: Changing) -> list[Foe]:
    """Keep foes for other scenes, or drop them. One without an `id` replaces only a foe of the same name."""
    bench.change(call.campaign, find_ruleset(given.rules).name, given.put, given.drop)
    return foes(call, given)
