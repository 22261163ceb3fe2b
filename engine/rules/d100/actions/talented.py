"""The actions that only a talent opens."""

from attrs import frozen

from turnlog.engine.rules.d100 import arms
from turnlog.engine.rules.d100.actions.armed import MELEE_ONLY, MayPair
from turnlog.engine.rules.d100.actions.contests import Contest
from turnlog.engine.rules.d100.actions.handling import lose_weapon
from turnlog.engine.rules.d100.conditions import FRENZIED, PINNED, SHAKEN
from turnlog.engine.rules.d100.economy import FULL, HALF, TurnAction, Type
from turnlog.engine.rules.d100.profile import profile
from turnlog.engine.rules.d100.sheet import Fighter, Play
from turnlog.engine.rules.d100.striking.strike import LIGHTNING, SWIFT
from turnlog.engine.rules.d100.traits.hooks import Quirk
from turnlog.engine.ruleset import Action, Effect, Name, Refused


@frozen(kw_only=True)
class SwiftAttack(MayPair):
    """WS +0. One hit, and one more for every two degrees past the first, up to the WS bonus."""

    tag, takes, needs, manner, talented = "swift_attack", HALF, MELEE_ONLY, SWIFT, True


@frozen(kw_only=True)
class LightningAttack(MayPair):
    """WS −10. A hit for every degree, up to the WS bonus. Not with an unbalanced or unwieldy weapon."""

    tag, takes, needs, manner, talented = "lightning_attack", HALF, MELEE_ONLY._replace(nimble=True), LIGHTNING, True


@frozen(kw_only=True)
class Disarm(Contest):
    """Opposed WS. On a win the foe's `weapon`, or else the first that they hold, is stowed."""

    tag, takes, types, talented = "disarm", FULL, Type.ATTACK, True
    weapon: Name | None = None

    def perform(self, play: Play, actor: Fighter) -> None:
        target = self.meet(play, actor)
        if self.fence(play, actor, target) > 0:
            # What a foe holds is on their sheet, so a wrong name cannot be refused without telling of it.
            held = [arm.name for arm in arms.in_hand(profile(play, target)) if not (arm.mount or arm.has(Quirk.FIXED))]
            for name in [self.weapon] if self.weapon in held else held[:1]:
                lose_weapon(play, target, name)


@frozen
class Frenzy(TurnAction):
    """Become frenzied, for the rest of the fight."""

    tag, takes, talented = "frenzy", FULL, True

    def perform(self, play: Play, actor: Fighter) -> None:
        if actor.has(FRENZIED):
            raise Refused("already_frenzied", actor=actor.name)
        play.afflict(actor, Effect(FRENZIED))
        play.relieve(actor, SHAKEN)
        play.relieve(actor, PINNED)


@frozen
class CounterAttack(Action):
    """After a parry, a standard attack with the same weapon at −20 more. It costs no reaction."""

    tag, reaction = "counter_attack", True


@frozen
class FuriousAssault(Action):
    """After an all-out attack that hits, make it again."""

    tag, reaction = "furious_assault", True
