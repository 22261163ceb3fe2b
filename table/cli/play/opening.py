"""Which fight `turnlog play` is to run: one that is begun now, or one that resumes."""

from pathlib import Path
from typing import Any

from turnlog.engine import Encounter
from turnlog.events import list_fights
from turnlog.events.stores.places import store_at
from turnlog.events.wording.catalogue import catalogue, own_words
from turnlog.events.wording.phrases import Phrase
from turnlog.table.campaign.cards import living
from turnlog.table.cli.terminal import caution, say
from turnlog.table.files import Unreadable
from turnlog.table.scenes.reading import Settings, begin_scene, scene_rules


def open_fight(log: str, scene: Path | None, rules: str | None, after: str | None, lang: str) -> Encounter:
    """A log that exists resumes. Otherwise it begins from the scene or the rules, with the party of the log `after`."""
    if not (scene or rules or after) or _exists(log):
        fight, unread = Encounter.open(log), "scene" if scene else "party" if after else "none"
        say(catalogue(fight.ruleset, lang).say("said-resuming", seq=str(fight.seq), unread=unread), "dim")
        return fight
    party: list[dict[str, Any]] = []
    if after:
        rules, party = _party_of(after, scene_rules(scene) if scene else rules, lang)
    if scene:
        return begin_scene(scene, log, Settings(party=party, lang=lang, tell=caution))
    fight = Encounter.create(rules or "", store=log)
    for join in party:
        fight.submit(join)
    return fight


def _party_of(log: str, wanted: str | None, lang: str) -> tuple[str, list[dict[str, Any]]]:
    """The rules of an earlier fight, which must be any that are `wanted`, and its players' characters."""
    with Encounter.open(log) as earlier:
        party, played, shown = living(earlier), earlier.state.rules, str(store_at(log))
    if wanted and wanted != played:
        raise Unreadable(Phrase("error-party_rules", store=shown, played=played, wanted=wanted))
    if not party:
        caution(own_words(lang).say("play-no-party", store=shown))
    return played, party


def _exists(log: str) -> bool:
    if "://" not in log:
        return Path(log).exists()
    file = log.removeprefix("sqlite:///").partition("#")[0]
    return (not log.startswith("sqlite:") or Path(file).exists()) and log in list_fights(log)
