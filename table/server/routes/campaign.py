"""Routes about the campaign's fights and scenes as wholes."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal, TypedDict

from attrs import frozen

from turnlog.engine import Encounter, Refused, TurnlogError
from turnlog.events.frozen import EMPTY
from turnlog.events.marks import MAX_COMMAND_TEXT, Name, Range, Seq
from turnlog.table.campaign.backups import backup
from turnlog.table.campaign.blueprints import Layout, seated, side_of
from turnlog.table.campaign.campaign import Campaign
from turnlog.table.campaign.cards import living
from turnlog.table.campaign.denials import Denied
from turnlog.table.campaign.ledger import Record, saved
from turnlog.table.campaign.namesakes import other_ids
from turnlog.table.campaign.party import SIDE, going_back, party_of, setting_out
from turnlog.table.campaign.scene_options import TABLE_OPTIONS
from turnlog.table.campaign.scene_sources import SceneSource, backdrop_of, scene_sources, source_of
from turnlog.table.campaign.witnessing import FightWitnesses
from turnlog.table.cli.terminal import caution
from turnlog.table.files import at_place
from turnlog.table.importers import ImportedMap
from turnlog.table.scenes.reading import Settings, parse_scene, renamed, with_defaults
from turnlog.table.server.routing import Access, Call, Download, Routes, Worded

routes = Routes()

_KEYS = "fights begun"


@frozen(kw_only=True)
class NewFight(Worded):
    """One of `rules`, a `scene` as TOML, or a `saved` scene's id.

    With `party`, the campaign's party comes along, and follows the fight. With `after`, that fight's players come.
    The dead never do. The same `key` never begins two fights.
    """

    rules: Name | None = None
    scene: Annotated[str, Range(1, MAX_COMMAND_TEXT)] | None = None
    saved: Annotated[str, Range(1, 1_000)] | None = None
    after: Name | None = None
    party: bool = False
    title: Name | None = None
    seed: Annotated[str, Range(1, 1_000)] | None = None
    rolls: Literal["seeded", "table"] | None = None
    revision: Seq | None = None
    options: Mapping[str, Any] = EMPTY
    key: Annotated[str, Range(1, 1_000)] | None = None


class Begun(TypedDict):
    """A new fight, which is on the table."""

    fight: str
    seq: int


class FightListing(TypedDict):
    """A fight of the campaign."""

    fight: str
    title: str
    rules: str
    on_table: bool
    handed_over: bool


class FightSummary(TypedDict):
    """Whether a fight has `ended`, and all who played in it."""

    ended: bool
    players: list[str]


class SceneListing(TypedDict):
    """A scene that a fight can start from. `fault` says why it cannot be read."""

    id: str
    title: str
    example: bool
    rules: str | None
    text: str
    fault: str | None


@routes.get("/scenes", Access.GM, Worded, list[SceneListing])
def scenes(call: Call, given: Worded) -> list[SceneListing]:
    """The scenes of the campaign, and the examples."""
    found: list[SceneListing] = []
    for id, source in scene_sources(call.campaign):
        data, fault = {}, None
        try:
            data = parse_scene(source.read(), source.title)
        except TurnlogError as error:
            fault = str(error)
        found.append(
            {
                "id": id,
                "title": source.title,
                "example": id.startswith("example:"),
                "rules": data["rules"].lower() if data else None,
                "text": data.get("text", ""),
                "fault": fault,
            }
        )
    return found


@routes.get("/fights", Access.GM, Worded, list[FightListing])
def fights(call: Call, given: Worded) -> list[FightListing]:
    """Every fight of the campaign, oldest first."""
    books = call.campaign.ledger.books
    return [
        {
            "fight": id,
            "title": each.title,
            "rules": each.rules,
            "on_table": id == books.on_table,
            "handed_over": each.handed_over,
        }
        for id, each in books.fights.items()
    ]


@routes.post("/fights", Access.GM, NewFight, Begun, status=201)
def begin(call: Call, given: NewFight) -> Begun:
    """Begin a fight and put it on the table. One from a scene has started; any other is in setup."""
    campaign = call.campaign
    if sum(each is not None for each in (given.rules, given.scene, given.saved)) > 1:
        raise Denied("malformed", "one", names="`rules`, `scene`, `saved`")
    if given.party and given.after is not None:
        raise Denied("malformed", "one", names="`party`, `after`")
    with campaign.beginning:
        begun: Begun | None = campaign.shelf(_KEYS).get(given.key or "")
        return begun or _begin(campaign, given)


def _begin(campaign: Campaign, given: NewFight) -> Begun:
    source, rules = _source(campaign, given), given.rules
    maps: list[ImportedMap] = []
    settings = Settings(seed=given.seed, rolls=given.rolls, options=TABLE_OPTIONS, tell=caution, show=maps.append)
    if given.after is not None:
        campaign.require(given.after)
        with campaign.fights.using(given.after) as earlier:
            earlier.fight.refresh()
            settings, rules = settings._replace(party=living(earlier.fight)), rules or earlier.fight.state.rules
    if given.party:
        settings = _with_party(settings, campaign, source, rules)
    settings = settings._replace(options={**settings.options, **given.options})
    title = given.title or (source.title if source else f"{len(campaign.ledger.books.fights) + 1}")
    witnesses = FightWitnesses(campaign.witnessing, campaign.new_id(title))
    fight = _from_scene(source, settings, witnesses) if source else _empty(rules, given, settings)
    backdrop = source and backdrop_of(campaign, source, maps)

    def also(id: str) -> list[Record]:
        records = [saved("backdrops", id, backdrop)] if backdrop else []
        records += [saved(_KEYS, given.key, {"fight": id, "seq": fight.seq})] if given.key else []
        return records + (setting_out(campaign, fight.state.rules, id, fight.roster(party=True)) if given.party else [])

    return {"fight": campaign.add(witnesses.fight, fight, title, also), "seq": fight.seq}


def _with_party(settings: Settings, campaign: Campaign, source: SceneSource | None, rules: str | None) -> Settings:
    """With the party and its edition. In a scene they may roll real dice, unless the request has all seeded."""
    scene = source.scene(Settings()) if source else None
    if (rules := scene.fight.state.rules if scene else rules) is None:
        return settings
    party = party_of(campaign, rules)
    present, settings = party.present, settings._replace(options=TABLE_OPTIONS | party.options)
    if not (source and scene):
        return settings._replace(party=seated(present, Layout(), ()))
    others = scene.fight.roster()
    # Prepare never saves the party in a scene, but a file may give them their places by their ids.
    ids = other_ids(others, present, side_of(source.layout, others) or (SIDE if source.is_saved else None))
    joins = seated(present, source.layout, [renamed(each, ids) for each in others], scene.fight.ground())
    return settings._replace(party=[join | {"rolls": "table"} for join in joins], renamed=ids)


def _source(campaign: Campaign, given: NewFight) -> SceneSource | None:
    if given.scene is not None:
        return SceneSource(given.title or "Scene", None, given.scene)
    return None if given.saved is None else source_of(campaign, given.saved)


def _from_scene(source: SceneSource, settings: Settings, witnesses: FightWitnesses) -> Encounter:
    fight, opening = source.scene(settings)
    fight.witnessed_by(witnesses)
    with at_place(source.title):
        for command in opening:
            fight.submit(command)
    return fight


def _empty(rules: str | None, given: NewFight, settings: Settings) -> Encounter:
    if rules is None:
        raise Refused("no_rules", case="server")
    options = with_defaults(dict(given.options), settings.options, rules, given.revision)
    fight = Encounter.create(
        rules, seed=given.seed, rolls=given.rolls or "seeded", options=options, revision=given.revision
    )
    for join in settings.party:
        with at_place(join["id"]):
            fight.submit(join)
    return fight


@routes.get("/backup", Access.GM, Worded, "application/zip")
def download_backup(call: Call, given: Worded) -> Download:
    """The whole campaign, secrets and all, as a zip of a folder that can be served."""
    return Download(backup(call.campaign), "application/zip")


@routes.post("/fights/{fight}/table", Access.GM, Worded, list[FightListing])
def put_on_table(call: Call, given: Worded) -> list[FightListing]:
    """Put an earlier fight back on the table. If the party was in it, the party follows it again."""
    call.campaign.write(
        lambda _: [*going_back(call.campaign, call.fight_id), {"kind": "on_table", "fight": call.fight_id}]
    )
    return fights(call, given)


@routes.get("/fights/{fight}/summary", Access.GM, Worded, FightSummary)
def summary(call: Call, given: Worded) -> FightSummary:
    """What to know before handing a fight over, or saving its replay pages."""
    named = (getattr(event, "player", None) for entry in call.fight.entries for event in entry.events)
    return {"ended": call.fight.view()["phase"] == "ended", "players": list(dict.fromkeys(filter(None, named)))}


@routes.post("/fights/{fight}/handover", Access.GM, Worded, list[FightListing])
def hand_over(call: Call, given: Worded) -> list[FightListing]:
    """Let the players have the log, with the seed and every secret. It cannot be taken back."""
    call.campaign.write(lambda _: [{"kind": "handed_over", "fight": call.fight_id}])
    return fights(call, given)
