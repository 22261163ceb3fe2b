"""The engine: fights, their commands and their state."""

from turnlog.engine.corrections.amend import Amendment, Change
from turnlog.engine.hosting.encounter import Encounter
from turnlog.engine.hosting.handle import Handle
from turnlog.engine.hosting.seat import Seat
from turnlog.engine.hosting.verification import Verification, verify
from turnlog.engine.hosting.witnesses import Witnesses
from turnlog.engine.log.redeciding import Finding
from turnlog.engine.model.commands import (
    Act,
    Apply,
    Auto,
    Build,
    Command,
    Cut,
    Declare,
    Decline,
    Delay,
    Describe,
    End,
    EndTurn,
    Goto,
    Join,
    Leave,
    Note,
    PostTurn,
    React,
    Redo,
    Roll,
    Ruling,
    SetOrders,
    Start,
    Undo,
)
from turnlog.engine.model.fold import evolve
from turnlog.engine.model.phases import Phase
from turnlog.engine.model.state import Combatant, Scene, State
from turnlog.engine.play.action import UseSpecial
from turnlog.engine.revisions.registry import Rules, find_ruleset, first_state
from turnlog.engine.views.offers import Offer
from turnlog.engine.views.schemas import json_schemas
from turnlog.engine.views.snapshot import Snapshot
from turnlog.engine.views.trials import FirstThrow, Trial
from turnlog.engine.views.view_types import CombatantView, PromptView, View
from turnlog.events.errors import (
    Conflict,
    CorruptLog,
    FightExists,
    NoSuchFight,
    Refused,
    StoreError,
    TurnlogError,
    UnsupportedVersion,
)
from turnlog.events.forms import Field, Option
from turnlog.events.ground import Lamp, Stairs, Wall
from turnlog.events.powers import Special
from turnlog.events.values import Check, Feature, Harm, Healing, Lasting, Modifier, Orders, Recurring
from turnlog.events.wording.sources import add_folder

__all__ = [
    "Act",
    "Amendment",
    "Apply",
    "Auto",
    "Build",
    "Change",
    "Check",
    "Combatant",
    "CombatantView",
    "Command",
    "Conflict",
    "CorruptLog",
    "Cut",
    "Declare",
    "Decline",
    "Delay",
    "Describe",
    "Encounter",
    "End",
    "EndTurn",
    "Feature",
    "Field",
    "FightExists",
    "Finding",
    "FirstThrow",
    "Goto",
    "Handle",
    "Harm",
    "Healing",
    "Join",
    "Lamp",
    "Lasting",
    "Leave",
    "Modifier",
    "NoSuchFight",
    "Note",
    "Offer",
    "Option",
    "Orders",
    "Phase",
    "PostTurn",
    "PromptView",
    "React",
    "Recurring",
    "Redo",
    "Refused",
    "Roll",
    "Rules",
    "Ruling",
    "Scene",
    "Seat",
    "SetOrders",
    "Snapshot",
    "Special",
    "Stairs",
    "Start",
    "State",
    "StoreError",
    "Trial",
    "TurnlogError",
    "Undo",
    "UnsupportedVersion",
    "UseSpecial",
    "Verification",
    "View",
    "Wall",
    "Witnesses",
    "evolve",
    "find_ruleset",
    "first_state",
    "json_schemas",
    "verify",
]

add_folder(__file__)
