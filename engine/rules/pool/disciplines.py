"""The powers that a Discipline's dots bring, and the game's hazards. They are data, in the files beside this one."""

import tomllib
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from turnlog.engine.rules.pool.options import Options
from turnlog.engine.rules.pool.sheet import Sheet
from turnlog.engine.ruleset import Codec, Hazard, Special, merged


@cache
def _read(name: str) -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_name(f"{name}.toml").read_text(encoding="utf-8"))


@lru_cache(maxsize=256)
def _powers(codec: Codec, discipline: str, edition: str) -> list[tuple[int, str, Special]]:
    found = []
    for name, power in _read("disciplines")[discipline].items():
        data = merged(merged(power, power.get(edition, {})), {"level": None, "2e": None})
        found.append((power["level"], name, codec.load(data, Special, name)))
    return found


def powers_of(codec: Codec, sheet: Sheet, options: Options) -> dict[str, Special]:
    """Those of every level that the sheet has dots for."""
    return {
        name: special
        for discipline, dots in sheet.traits.items()
        if discipline in _read("disciplines")
        for level, name, special in _powers(codec, discipline, options.edition)
        if level <= dots
    }


@lru_cache(maxsize=16)
def hazards(codec: Codec) -> dict[str, Hazard]:
    """Frenzy, Rötschreck, fire and sunlight."""
    return {name: codec.load(data, Hazard, name) for name, data in _read("hazards").items()}
