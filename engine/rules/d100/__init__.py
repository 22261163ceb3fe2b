"""The combat round of the Warhammer 40,000 d100 games."""

from turnlog.engine.rules.d100.actions.attacks import AllOutAttack, CalledShot, GuardedAttack, StandardAttack, Stun
from turnlog.engine.rules.d100.actions.bursts import FullAuto, SemiAuto
from turnlog.engine.rules.d100.actions.charge import Charge
from turnlog.engine.rules.d100.actions.concentration import Aim, DefensiveStance, UseSkill
from turnlog.engine.rules.d100.actions.contests import Feint, KnockDown, Manoeuvre
from turnlog.engine.rules.d100.actions.driving import Alight, Board, Drive, Evade, FloorIt, HitAndRun, Jink, Ram
from turnlog.engine.rules.d100.actions.fated import SpendFate
from turnlog.engine.rules.d100.actions.grappling import Grapple
from turnlog.engine.rules.d100.actions.handling import Brace, Ready, Reload, Unjam
from turnlog.engine.rules.d100.actions.hiding import Hide, Search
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
from turnlog.engine.rules.d100.checks import Reroll, check
from turnlog.engine.rules.d100.economy import FREE, FULL, HALF, TurnAction
from turnlog.engine.rules.d100.fate import AddDegree, BurnFate, SeizeInitiative, ShakeOff
from turnlog.engine.rules.d100.game import D100
from turnlog.engine.rules.d100.sheet import Armour, Fighter, Play, Power, Sheet, Sides, Status, Vehicle, Weapon
from turnlog.engine.rules.d100.striking.evasion import Dodge, Parry
from turnlog.engine.rules.d100.travel import FreeAttack
from turnlog.engine.ruleset import Delay

__all__ = [
    "D100",
    "FREE",
    "FULL",
    "HALF",
    "AddDegree",
    "Aim",
    "Alight",
    "AllOutAttack",
    "Armour",
    "Board",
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
    "Drive",
    "DropProne",
    "Escape",
    "Evade",
    "Extinguish",
    "Feint",
    "Fighter",
    "Fire",
    "FloorIt",
    "Fly",
    "FocusPower",
    "FreeAttack",
    "Frenzy",
    "FullAuto",
    "FuriousAssault",
    "Grapple",
    "GuardedAttack",
    "Hide",
    "HitAndRun",
    "Jink",
    "Jump",
    "KnockDown",
    "LightningAttack",
    "Manoeuvre",
    "Move",
    "Overwatch",
    "Parry",
    "Play",
    "Power",
    "Ram",
    "Ready",
    "Reload",
    "Reroll",
    "Run",
    "Search",
    "SeizeInitiative",
    "SemiAuto",
    "ShakeOff",
    "Sheet",
    "Sides",
    "SpendFate",
    "Stand",
    "StandardAttack",
    "Status",
    "Staunch",
    "Stun",
    "SuppressingFire",
    "SwiftAttack",
    "TacticalAdvance",
    "TurnAction",
    "Unjam",
    "UseSkill",
    "Vehicle",
    "Weapon",
    "check",
]
