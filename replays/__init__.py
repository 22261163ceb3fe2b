"""Looking back on a fight, and ahead: replay, narration, audit, explanation, the page and simulation."""

from turnlog.engine import Finding
from turnlog.events.wording.sources import add_folder
from turnlog.replays.auditing.checks import Audit, audit
from turnlog.replays.auditing.discretion import Discretion
from turnlog.replays.conformance import Nonconformance, check_ruleset
from turnlog.replays.page import replay_page
from turnlog.replays.rounds import Replay, replay
from turnlog.replays.simulation import Chance, Forecast, simulate, simulate_one
from turnlog.replays.story.explanation import explain
from turnlog.replays.story.narration import narrate

__all__ = [
    "Audit",
    "Chance",
    "Discretion",
    "Finding",
    "Forecast",
    "Nonconformance",
    "Replay",
    "audit",
    "check_ruleset",
    "explain",
    "narrate",
    "replay",
    "replay_page",
    "simulate",
    "simulate_one",
]

add_folder(__file__)
