"""The dice-pool turn of Vampire: The Masquerade."""

from turnlog.engine.rules.pool.actions.attacks import Attack
from turnlog.engine.rules.pool.actions.chases import Chase, Outrun, SlipAway
from turnlog.engine.rules.pool.actions.defences import Block, Dodge, FullDefence, Parry
from turnlog.engine.rules.pool.actions.driving import Alight, Board, Drive, Ram
from turnlog.engine.rules.pool.actions.feats import Against, Feat
from turnlog.engine.rules.pool.actions.guns import Aim, Reload
from turnlog.engine.rules.pool.actions.hiding import Hide, Search
from turnlog.engine.rules.pool.actions.holds import Bite, Clinch, Escape, Feed, Release
from turnlog.engine.rules.pool.actions.movement import Move, Stand
from turnlog.engine.rules.pool.actions.pooled import Pooled
from turnlog.engine.rules.pool.declaration import Declare
from turnlog.engine.rules.pool.game import Pool
from turnlog.engine.rules.pool.plans import Planned
from turnlog.engine.rules.pool.sheet import Fighter, Play, Sheet, Status, Vehicle, Weapon

__all__ = [
    "Against",
    "Aim",
    "Alight",
    "Attack",
    "Bite",
    "Block",
    "Board",
    "Chase",
    "Clinch",
    "Declare",
    "Dodge",
    "Drive",
    "Escape",
    "Feat",
    "Feed",
    "Fighter",
    "FullDefence",
    "Hide",
    "Move",
    "Outrun",
    "Parry",
    "Planned",
    "Play",
    "Pool",
    "Pooled",
    "Ram",
    "Release",
    "Reload",
    "Search",
    "Sheet",
    "SlipAway",
    "Stand",
    "Status",
    "Vehicle",
    "Weapon",
]
