"""The dice-pool turn of Vampire: The Masquerade."""

from turnlog.engine.rules.pool.attacks import Attack
from turnlog.engine.rules.pool.defences import Block, Dodge, Parry
from turnlog.engine.rules.pool.feats import Against, Feat
from turnlog.engine.rules.pool.game import Pool as Pool
from turnlog.engine.rules.pool.sheet import Sheet, Weapon
from turnlog.engine.rules.pool.splitting import Declare
from turnlog.engine.rules.pool.unrolled import Move, Reload, Stand

__all__ = [
    "Against",
    "Attack",
    "Block",
    "Declare",
    "Dodge",
    "Feat",
    "Move",
    "Parry",
    "Reload",
    "Sheet",
    "Stand",
    "Weapon",
]
