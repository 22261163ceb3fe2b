"""The combat round of the Warhammer 40,000 d100 games."""

from turnlog.engine.rules.d100.actions.attacks import AllOutAttack, CalledShot, GuardedAttack, StandardAttack, Stun
from turnlog.engine.rules.d100.actions.bursts import FullAuto, SemiAuto
from turnlog.engine.rules.d100.actions.charge import Charge
from turnlog.engine.rules.d100.actions.concentration import Aim, DefensiveStance, UseSkill
from turnlog.engine.rules.d100.actions.contests import Feint, KnockDown, Manoeuvre
from turnlog.engine.rules.d100.actions.fated import SpendFate
from turnlog.engine.rules.d100.actions.grappling import Grapple
from turnlog.engine.rules.d100.actions.handling import Brace, Ready, Reload, Unjam
from turnlog.engine.rules.d100.actions.jump import Jump
from turnlog.engine.rules.d100.actions.movement import Disengage, Move, Run, TacticalAdvance
from turnlog.engine.rules.d100.actions.posture import DropProne, Stand
from turnlog.engine.rules.d100.actions.powers import FocusPower
from turnlog.engine.rules.d100.actions.struggles import Escape, Extinguish, Staunch
from turnlog.engine.rules.d100.actions.talented import (
    CounterAttack,
    Disarm,
    Frenzy,
    FuriousAssault,
    LightningAttack,
    SwiftAttack,
)
from turnlog.engine.rules.d100.actions.wings import Burrow, Fly
from turnlog.engine.rules.d100.actions.zones import Fire, Overwatch, SuppressingFire
from turnlog.engine.rules.d100.checks import Reroll
from turnlog.engine.rules.d100.fate import AddDegree, BurnFate, SeizeInitiative, ShakeOff
from turnlog.engine.rules.d100.game import D100 as D100
from turnlog.engine.rules.d100.sheet import Armour, Power, Sheet, Weapon
from turnlog.engine.rules.d100.striking.evasion import Dodge, Parry
from turnlog.engine.rules.d100.travel import FreeAttack
from turnlog.engine.ruleset import Delay

__all__ = [
    "AddDegree",
    "Aim",
    "AllOutAttack",
    "Armour",
    "Brace",
    "BurnFate",
    "Burrow",
    "CalledShot",
    "Charge",
    "CounterAttack",
    "DefensiveStance",
    "Delay",
    "Disarm",
    "Disengage",
    "Dodge",
    "DropProne",
    "Escape",
    "Extinguish",
    "Feint",
    "Fire",
    "Fly",
    "FocusPower",
    "FreeAttack",
    "Frenzy",
    "FullAuto",
    "FuriousAssault",
    "Grapple",
    "GuardedAttack",
    "Jump",
    "KnockDown",
    "LightningAttack",
    "Manoeuvre",
    "Move",
    "Overwatch",
    "Parry",
    "Power",
    "Ready",
    "Reload",
    "Reroll",
    "Run",
    "SeizeInitiative",
    "SemiAuto",
    "ShakeOff",
    "Sheet",
    "SpendFate",
    "Stand",
    "StandardAttack",
    "Staunch",
    "Stun",
    "SuppressingFire",
    "SwiftAttack",
    "TacticalAdvance",
    "Unjam",
    "UseSkill",
    "Weapon",
]
