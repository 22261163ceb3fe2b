"""All that a ruleset is written with. The built-in games import nothing else."""

from turnlog.engine.bots.leads import Lead, lead, refuges, toward
from turnlog.engine.bots.morale import is_beaten
from turnlog.engine.bots.vantages import Vantage, corners, vantages
from turnlog.engine.model.commands import Declare, Delay
from turnlog.engine.model.dice import BOTCH, FAILURE, SUCCESS, Throw
from turnlog.engine.model.fold import GameEvent
from turnlog.engine.model.lineup import Lineup
from turnlog.engine.model.state import (
    BLINDED,
    CONTROLLED,
    FLEEING,
    HELD,
    HELPLESS,
    UNCONSCIOUS,
    AnyCombatant,
    Combatant,
    Options,
    State,
)
from turnlog.engine.play.action import (
    KEPT,
    RESPITE,
    WITHSTOOD,
    Action,
    Alight,
    AtADoor,
    Board,
    CloseDoor,
    Drop,
    ForceDoor,
    OpenDoor,
    UseSpecial,
)
from turnlog.engine.play.ammunition import AmmoChanged, restocked
from turnlog.engine.play.context import AnyPlay, Passed, Play
from turnlog.engine.play.hooks import AnyRuleset, Ruleset
from turnlog.engine.play.house import rule_for
from turnlog.engine.play.house_traits import HouseTrait, Occasion
from turnlog.engine.play.listing import Listing
from turnlog.engine.play.opposed import succeeded, wins
from turnlog.engine.play.prospect import Prospect
from turnlog.engine.play.reckoning import check_names, sample
from turnlog.engine.play.remarks import Hindsight, Remark
from turnlog.engine.play.riding import DRIVER, Riding
from turnlog.engine.play.throws import throws
from turnlog.engine.play.vintages import Procedure, Vintage, always, revisable
from turnlog.engine.space.bearings import ahead, apart, bearing
from turnlog.engine.space.bulk import gap
from turnlog.engine.space.doors import Doors
from turnlog.engine.space.geometry import REACH, Spot, along, approach, distance, length, steps, true_length
from turnlog.engine.space.questions import Shot, Space
from turnlog.engine.space.shapes import Circle, Cone, crosses
from turnlog.engine.space.shelter import cover_at, cover_by_spot
from turnlog.engine.space.ways import Trail, Way
from turnlog.events.bodies import Body, Degrees, Post
from turnlog.events.codec import Codec
from turnlog.events.combatants import Adjusted, Damaged, EffectEnded, EffectStarted, Moved
from turnlog.events.errors import Refused, quoted, suggestion
from turnlog.events.event import Event
from turnlog.events.expressions import expression
from turnlog.events.flow import Acted, CloudRaised, Declined, Postponed, Reacted, Rolled
from turnlog.events.formulas import Formula, formula
from turnlog.events.frozen import EMPTY, FrozenDict, replace
from turnlog.events.ground import Light
from turnlog.events.house_rules import HouseRule, Trigger
from turnlog.events.marks import (
    Amount,
    Audience,
    Count,
    Cover,
    Dice,
    Keyword,
    Mark,
    Metres,
    Name,
    Point,
    Range,
    Reckoning,
    Text,
    TraitName,
    Who,
)
from turnlog.events.names import Names
from turnlog.events.patches import merged
from turnlog.events.powers import Area, Conjured, Dealt, Hazard, Outcome, Parts, Special, Summons, Upkeep, Uses
from turnlog.events.sheets import Sheet, Status
from turnlog.events.values import (
    Check,
    Deed,
    Edge,
    Effect,
    Feature,
    Harm,
    Healing,
    Lasting,
    Modifier,
    Moment,
    Orders,
    Recurring,
    Step,
    Term,
    total,
)
from turnlog.events.wording.sources import LANGUAGES

__all__ = [
    "BLINDED",
    "BOTCH",
    "CONTROLLED",
    "DRIVER",
    "EMPTY",
    "FAILURE",
    "FLEEING",
    "HELD",
    "HELPLESS",
    "KEPT",
    "LANGUAGES",
    "REACH",
    "RESPITE",
    "SUCCESS",
    "UNCONSCIOUS",
    "WITHSTOOD",
    "Acted",
    "Action",
    "Adjusted",
    "Alight",
    "AmmoChanged",
    "Amount",
    "AnyCombatant",
    "AnyPlay",
    "AnyRuleset",
    "Area",
    "AtADoor",
    "Audience",
    "Board",
    "Body",
    "Check",
    "Circle",
    "CloseDoor",
    "CloudRaised",
    "Codec",
    "Combatant",
    "Cone",
    "Conjured",
    "Count",
    "Cover",
    "Damaged",
    "Dealt",
    "Declare",
    "Declined",
    "Deed",
    "Degrees",
    "Delay",
    "Dice",
    "Doors",
    "Drop",
    "Edge",
    "Effect",
    "EffectEnded",
    "EffectStarted",
    "Event",
    "Feature",
    "ForceDoor",
    "Formula",
    "FrozenDict",
    "GameEvent",
    "Harm",
    "Hazard",
    "Healing",
    "Hindsight",
    "HouseRule",
    "HouseTrait",
    "Keyword",
    "Lasting",
    "Lead",
    "Light",
    "Lineup",
    "Listing",
    "Mark",
    "Metres",
    "Modifier",
    "Moment",
    "Moved",
    "Name",
    "Names",
    "Occasion",
    "OpenDoor",
    "Options",
    "Orders",
    "Outcome",
    "Parts",
    "Passed",
    "Play",
    "Point",
    "Post",
    "Postponed",
    "Procedure",
    "Prospect",
    "Range",
    "Reacted",
    "Reckoning",
    "Recurring",
    "Refused",
    "Remark",
    "Riding",
    "Rolled",
    "Ruleset",
    "Sheet",
    "Shot",
    "Space",
    "Special",
    "Spot",
    "State",
    "Status",
    "Step",
    "Summons",
    "Term",
    "Text",
    "Throw",
    "Trail",
    "TraitName",
    "Trigger",
    "Upkeep",
    "UseSpecial",
    "Uses",
    "Vantage",
    "Vintage",
    "Way",
    "Who",
    "ahead",
    "along",
    "always",
    "apart",
    "approach",
    "bearing",
    "check_names",
    "corners",
    "cover_at",
    "cover_by_spot",
    "crosses",
    "distance",
    "expression",
    "formula",
    "gap",
    "is_beaten",
    "lead",
    "length",
    "merged",
    "quoted",
    "refuges",
    "replace",
    "restocked",
    "revisable",
    "rule_for",
    "sample",
    "steps",
    "succeeded",
    "suggestion",
    "throws",
    "total",
    "toward",
    "true_length",
    "vantages",
    "wins",
]
