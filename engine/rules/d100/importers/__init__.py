"""Rosters, stat blocks and Foundry VTT actors, for the d100 game."""

from turnlog.engine.importing import Data, Importers, Note, merged, weapons_of
from turnlog.engine.rules.d100.importers import dark_heresy, deathwatch
from turnlog.engine.rules.d100.importers.rosters import D100Dialect


def importers(*, has_thrown_weapons: bool) -> Importers:
    """Those of a revision."""
    systems = [*dark_heresy.SYSTEMS, deathwatch.SYSTEM]
    return Importers(D100Dialect(), systems, None if has_thrown_weapons else _without_thrown)


def _without_thrown(join: Data, lost: list[Note]) -> Data:
    for name, weapon in weapons_of(join["sheet"]).items():
        if weapon.get("class") == "thrown":
            lost.append(Note("thrown-weapon", name=name))
            join = merged(join, {"sheet": {"weapons": {name: None}}, "state": {"ammo": {name: None}}})
            join["state"] = {key: value for key, value in join["state"].items() if value != {}}
    return join
