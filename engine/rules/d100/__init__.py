"""The combat round of the Warhammer 40,000 d100 games."""

from turnlog.engine.rules.d100.attacks import AllOutAttack, CalledShot, GuardedAttack, StandardAttack, Stun
from turnlog.engine.rules.d100.bursts import FullAuto, SemiAuto
from turnlog.engine.rules.d100.checks import Reroll
from turnlog.engine.rules.d100.concentration import Aim, DefensiveStance, UseSkill
from turnlog.engine.rules.d100.contests import Feint, KnockDown, Manoeuvre
from turnlog.engine.rules.d100.evasion import Dodge, Parry
from turnlog.engine.rules.d100.game import D100 as D100
from turnlog.engine.rules.d100.grappling import Grapple
from turnlog.engine.rules.d100.handling import Brace, Ready, Reload, Unjam
from turnlog.engine.rules.d100.movement import Charge, Disengage, DropProne, Jump, Move, Run, Stand, TacticalAdvance
from turnlog.engine.rules.d100.powers import FocusPower
from turnlog.engine.rules.d100.sheet import Armour, Power, Sheet, Weapon
from turnlog.engine.rules.d100.travel import FreeAttack
from turnlog.engine.rules.d100.zones import Fire, Overwatch, SuppressingFire
from turnlog.engine.ruleset import Delay

__all__ = [
    "Aim",
    "AllOutAttack",
    "Armour",
    "Brace",
    "CalledShot",
    "Charge",
    "DefensiveStance",
    "Delay",
    "Disengage",
    "Dodge",
    "DropProne",
    "Feint",
    "Fire",
    "FocusPower",
    "FreeAttack",
    "FullAuto",
    "Grapple",
    "GuardedAttack",
    "Jump",
    "KnockDown",
    "Manoeuvre",
    "Move",
    "Overwatch",
    "Parry",
    "Power",
    "Ready",
    "Reload",
    "Reroll",
    "Run",
    "SemiAuto",
    "Sheet",
    "Stand",
    "StandardAttack",
    "Stun",
    "SuppressingFire",
    "TacticalAdvance",
    "Unjam",
    "UseSkill",
    "Weapon",
]
