"""Routes for making a scene: its draft, its odds and what is seen in it."""

import threading
from collections import Counter
from collections.abc import Mapping
from time import monotonic
from typing import Annotated, Any, TypedDict

from attrs import evolve, frozen

from turnlog.engine import find_ruleset
from turnlog.events.marks import Count, Name, Range
from turnlog.events.wording.catalogue import catalogue
from turnlog.replays import simulate
from turnlog.table.campaign import pictures
from turnlog.table.campaign.blueprints import Blueprint, blueprint_of, layout_data, loaded, scene_text, staged
from turnlog.table.campaign.cards import Data
from turnlog.table.campaign.denials import Denied
from turnlog.table.campaign.ledger import saved
from turnlog.table.campaign.party import party_of
from turnlog.table.campaign.scene_options import as_played
from turnlog.table.campaign.scene_sources import backdrop_of, source_of
from turnlog.table.importers import ImportedMap
from turnlog.table.scenes.reading import Settings, parse_scene
from turnlog.table.server.routes.pictures import Sight, sight_of
from turnlog.table.server.routing import Access, Call, Download, Routes, Worded

routes = Routes()

MAX_SIMULATED = 60
MAX_ROUNDS = 30
_SECONDS = 0.7
_simulating = threading.Lock()


@frozen(kw_only=True)
class Identified(Worded):
    """An id that the server gave."""

    id: Annotated[str, Range(1, 1_000)]


@frozen(kw_only=True)
class Titled(Worded):
    """The title of a saved scene."""

    title: Name


@frozen(kw_only=True)
class Drafted(Worded):
    """A scene as `GET /scenes/draft` gives it. Only `rules` and `title` are needed."""

    draft: Mapping[str, Any]


@frozen(kw_only=True)
class Weighing(Drafted):
    """A draft, the number of runs that the asker has already, and the most that they want now."""

    done: Count = 0
    runs: Annotated[int, Range(1, 100)] = 100


@frozen(kw_only=True)
class Peering(Drafted):
    """A draft, and one of its combatants or of the party."""

    actor: Name


class Kept(TypedDict):
    """The id of what was kept."""

    id: str


class Tally(TypedDict):
    """Of so many `runs`: those that each side won, those in which each combatant went down, and all their rounds.

    `spent` is what all of a side's wins took from its members, by kind, and `kinds` has a word for each.
    """

    runs: int
    wins: dict[str, int]
    down: dict[str, int]
    rounds: int
    spent: dict[str, dict[str, int]]
    kinds: dict[str, str]


@routes.get("/scenes/draft", Access.GM, Identified, Data)
def open_draft(call: Call, given: Identified) -> Data:
    """Any listed scene, to be edited."""
    source, maps = source_of(call.campaign, given.id), list[ImportedMap]()
    scene, data = source.scene(Settings(show=maps.append)), parse_scene(source.read(), source.title)
    party = party_of(call.campaign, scene.fight.state.rules)
    draft = blueprint_of(scene, data, source.layout, list(party.members)) | {"title": source.title}
    return draft | {"backdrop": backdrop} if (backdrop := backdrop_of(call.campaign, source, maps)) else draft


@routes.post("/scenes", Access.GM, Drafted, Kept)
def save_scene(call: Call, given: Drafted) -> Kept:
    """Save a scene under its title, in the place of any saved one of that title."""
    blueprint = loaded(given.draft, Blueprint)
    text = scene_text(blueprint)
    if blueprint.backdrop:
        pictures.kept(call.campaign, blueprint.backdrop.picture)
    call.campaign.save(
        saved("scenes", blueprint.title, text), saved("layouts", blueprint.title, layout_data(blueprint))
    )
    pictures.sweep(call.campaign, blueprint.backdrop)
    return {"id": f"saved:{blueprint.title}"}


@routes.post("/scenes/drop", Access.GM, Titled, Kept)
def drop_scene(call: Call, given: Titled) -> Kept:
    """Drop a saved scene. Fights that began from it stay."""
    call.campaign.save(saved("scenes", given.title, None), saved("layouts", given.title, None))
    pictures.sweep(call.campaign)
    return {"id": f"saved:{given.title}"}


@routes.post("/scenes/toml", Access.GM, Drafted, "application/toml", writes=False)
def scene_file(call: Call, given: Drafted) -> Download:
    """A scene as a file that `turnlog play` takes, with the party as it is now."""
    return Download(scene_text(*_as_played(call, given)).encode(), "application/toml")


@routes.post("/scenes/odds", Access.GM, Weighing, Tally, writes=False)
def odds(call: Call, given: Weighing) -> Tally:
    """Play a scene against the party by `auto`, for about a second. Ask again for more runs, and add them up."""
    fight, opening = staged(*_as_played(call, given))
    if len(fight.state.combatants) > MAX_SIMULATED:
        raise Denied("large_scene", most=MAX_SIMULATED)
    if not _simulating.acquire(blocking=False):
        raise Denied("flood", "odds")
    runs, rounds, wins, down, until = 0, 0, Counter[str](), Counter[str](), monotonic() + _SECONDS
    spent, everybody = dict[str, dict[str, int]](), fight.state.combatants
    try:
        while runs < given.runs and not (runs and monotonic() > until):
            run = simulate(fight, 1, opening=opening, seed=str(given.done + runs), max_rounds=MAX_ROUNDS, workers=1)
            wins.update({side: chance.count for side, chance in run.wins.items()})
            down.update({id: chance.count for id, chance in run.down.items()})
            for id, costs in run.costs.items():
                sums = spent.setdefault(everybody[id].side, {})
                sums |= {kind: sums.get(kind, 0) + round(amount) for kind, amount in costs.items()}
            runs, rounds = runs + 1, rounds + sum(run.rounds)
    finally:
        _simulating.release()
    words = catalogue(fight.ruleset, given.lang)
    kinds = {kind: words.label(f"forecast-kind-{kind}", kind) for sums in spent.values() for kind in sums}
    return {"runs": runs, "wins": dict(wins), "down": dict(down), "rounds": rounds, "spent": spent, "kinds": kinds}


@routes.post("/scenes/places", Access.GM, Drafted, dict[str, tuple[int, int]], writes=False)
def places(call: Call, given: Drafted) -> dict[str, tuple[int, int]]:
    """Where each of the party would begin, if the scene has places."""
    blueprint, party = _as_played(call, given)
    everybody = staged(blueprint, party).fight.state.combatants
    return {join["id"]: at for join in party if (at := everybody[join["id"]].at)}


@routes.post("/scenes/sight", Access.GM, Peering, Sight, writes=False)
def sight_in_draft(call: Call, given: Peering) -> Sight:
    """What one of them would see with their own eyes as the fight began."""
    return sight_of(staged(*_as_played(call, given)).fight, given.actor)


def _as_played(call: Call, given: Drafted) -> tuple[Blueprint, list[Data]]:
    """With the options that the live table plays it under, and those of the party who would come."""
    blueprint = loaded(given.draft, Blueprint)
    party = party_of(call.campaign, find_ruleset(blueprint.rules).name)
    return evolve(blueprint, options=as_played(blueprint.options, party)), party.present
