"""What a hold, or being pinned, forbids."""

from turnlog.engine.rules.d100.conditions import PINNED
from turnlog.engine.rules.d100.grappling import Grapple, hold_of
from turnlog.engine.rules.d100.movement import DropProne, Going, Move
from turnlog.engine.rules.d100.sheet import Fighter
from turnlog.engine.ruleset import Action, Refused


def check_unrestrained(actor: Fighter, action: Action | None) -> None:
    """Refuse an action, or with None a delay, that the actor's state rules out."""
    if hold := hold_of(actor):
        if not isinstance(action, Grapple):
            raise Refused("in_a_hold", f"{actor.name} is {hold.name}, and may only `grapple`.")
    elif actor.has(PINNED):
        if actor.cover and isinstance(action, Going):
            raise Refused("pinned", f"{actor.name} is pinned, and may not leave cover.")
        if not actor.cover and not (isinstance(action, DropProne) or (isinstance(action, Move) and action.cover)):
            raise Refused(
                "pinned", f"{actor.name} is pinned in the open, and may only `move` to `cover` or `drop_prone`."
            )
