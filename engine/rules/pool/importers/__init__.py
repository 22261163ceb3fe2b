"""Rosters, stat blocks and Foundry VTT actors, for the dice-pool game."""

from turnlog.engine.importing import Importers
from turnlog.engine.rules.pool.importers import world_of_darkness
from turnlog.engine.rules.pool.importers.rosters import PoolDialect

IMPORTERS = Importers(PoolDialect(), [world_of_darkness.SYSTEM])
