"""The talents and traits of the senses, of nerve and of the herd. Each class's first line is its row in the docs."""

from collections.abc import Collection, Iterator

from turnlog.engine.rules.d100 import conditions
from turnlog.engine.rules.d100.actions.talented import Frenzy
from turnlog.engine.rules.d100.checks import AGAINST_POWER, fails
from turnlog.engine.rules.d100.pinning import PINNING
from turnlog.engine.rules.d100.profile import Profile, is_fearless, profile
from turnlog.engine.rules.d100.sheet import Fighter, Play
from turnlog.engine.rules.d100.traits.hooks import Quirk, Trait
from turnlog.engine.ruleset import FLEEING, Edge, Effect, FrozenDict, Moment

_OF_NERVE = ("fear", PINNING)


def _friends(play: Play, fighter: Fighter, kind: type[Trait]) -> Iterator[tuple[Profile, int]]:
    """The others on their side who stand and have that trait, each with their distance, or 0 if it is unknown."""
    for each in play.state.combatants.all():
        if each.side == fighter.side and each.id != fighter.id and not each.down:
            own = profile(play, each)
            if any(isinstance(trait, kind) for trait in own.traits):
                yield own, play.metres(fighter, each) or 0


class HeightenedSenses(Trait):
    """+10 to Awareness, once, whichever senses it names."""

    tag, qualified = "heightened_senses", True

    def to_test(self, play: Play, fighter: Fighter, tags: Collection[str]) -> int:
        return 10 * ("awareness" in tags)


class Fieldcraft(Trait):
    """+10 to Stealth."""

    tag = "fieldcraft"

    def to_test(self, play: Play, fighter: Fighter, tags: Collection[str]) -> int:
        return 10 * ("stealth" in tags)


class MasterChirurgeon(Trait):
    """+10 to Medicae."""

    tag = "master_chirurgeon"

    def to_test(self, play: Play, fighter: Fighter, tags: Collection[str]) -> int:
        return 10 * ("medicae" in tags)


class CombatSense(Trait):
    """Initiative takes the Perception bonus, if it is higher than AB."""

    tag = "combat_sense"

    def initiative(self, own: Profile) -> int:
        return max(0, own.bonus("per") - own.bonus("ag"))


class UnnaturalSenses(Trait):
    """Needs no light and is never `blinded`, at any distance."""

    tag, qualified, quirks = "unnatural_senses", True, (Quirk.DARK_SIGHT, Quirk.UNBLINDABLE)


class Resistance(Trait):
    """+10 against what it names in brackets: `fear`, `poisons`, `heat` or `psychic powers`."""

    tag, qualified = "resistance", True
    subjects = FrozenDict(
        dict.fromkeys(("fear", "peur", "strach"), "fear")
        | dict.fromkeys(("poisons", "poison", "toxins", "trucizny"), "toxin")
        | dict.fromkeys(("heat", "chaleur", "goraco"), "ignite")
        | dict.fromkeys(("psychicpowers", "psychictechniques", "pouvoirspsychiques", "mocepsioniczne"), AGAINST_POWER)
    )

    def to_test(self, play: Play, fighter: Fighter, tags: Collection[str]) -> int:
        return 10 * any(each in tags for each in self.about)


class StrongMinded(Trait):
    """A failed Willpower test against a power is rolled again."""

    tag = "strong_minded"

    def retries(self, tags: Collection[str]) -> bool:
        return AGAINST_POWER in tags and "wp" in tags


class Jaded(Trait):
    """Tests against the `fear` of the `daemonic` only."""

    tag, quirks = "jaded", (Quirk.JADED,)


class DieHard(Trait):
    """A Willpower test spares them each turn's fatigue from `bleeding`."""

    tag, quirks = "die_hard", (Quirk.DIES_HARD,)


class IronDiscipline(Trait):
    """Friends who see them roll a failed test against fear or pinning again."""

    tag, quirks = "iron_discipline", (Quirk.STEADIES,)


class MobRule(Trait):
    """+10 against fear and pinning for each friend within 10 m who has it too."""

    tag = "mob_rule"

    def to_test(self, play: Play, fighter: Fighter, tags: Collection[str]) -> int:
        if not any(each in tags for each in _OF_NERVE):
            return 0
        return 10 * sum(metres <= 10 for _, metres in _friends(play, fighter, MobRule))


class Bestial(Trait):
    """When first hurt in a round, tests Willpower or is `fleeing` for a turn, unless immune to fear."""

    tag = "bestial"

    def hurt(self, play: Play, fighter: Fighter) -> None:
        if fighter.has(conditions.STARTLED) or is_fearless(play, profile(play, fighter)):
            return
        play.afflict(fighter, Effect(conditions.STARTLED, until=Moment(play.state.round), condition=False))
        if fails(play, fighter, "panic", "wp"):
            play.afflict(fighter, Effect(FLEEING, until=play.next_turn(fighter, Edge.TURN_END)))


class SynapseCreature(Trait):
    """Immune to fear and pinning, as is each `tyranid` friend within 10 × their Willpower bonus in metres."""

    tag, quirks = "synapse_creature", (Quirk.FEARLESS,)


def _is_led(play: Play, fighter: Fighter) -> bool:
    return any(metres <= 10 * node.bonus("wp") for node, metres in _friends(play, fighter, SynapseCreature))


class Tyranid(Trait):
    """Immune to pinning, `toxic`, and powers that Willpower resists."""

    tag, quirks = "tyranid", (Quirk.UNPINNABLE, Quirk.UNPOISONABLE, Quirk.CLOSED_MIND, Quirk.OF_THE_HIVE)

    def emboldens(self, play: Play, fighter: Fighter) -> bool:
        return _is_led(play, fighter)


class InstinctiveBehaviour(Trait):
    """Out of a `synapse_creature`'s reach, `(feed)` is immune to fear and may `frenzy`; `(lurk)` is `fleeing`."""

    tag, qualified, also = "instinctive_behaviour", True, ("instinctive_behavior",)
    subjects = FrozenDict(
        dict.fromkeys(("feed", "devorer", "zerowanie"), "feed") | dict.fromkeys(("lurk", "roder", "czajenie"), "lurk")
    )

    def emboldens(self, play: Play, fighter: Fighter) -> bool:
        return "feed" in self.about

    def turn_starting(self, play: Play, fighter: Fighter) -> None:
        if not _is_led(play, fighter):
            name = Ravenous.tag if "feed" in self.about else FLEEING
            play.afflict(fighter, Effect(name, until=Moment(play.state.round, Edge.TURN_END, fighter.id)))


class Ravenous(Trait):
    """Opens the action `frenzy`."""

    tag, teaches = "ravenous", Frenzy


class ShadowInTheWarp(Trait):
    """A psyker who is no `tyranid` is −20 to focus, within as many metres as its Willpower, once it is seen."""

    tag, quirks = "shadow_in_the_warp", (Quirk.SHADOWS_THE_WARP,)


TALENTS = (HeightenedSenses, MasterChirurgeon, CombatSense, Resistance, StrongMinded, Jaded, DieHard, IronDiscipline)
TRAITS = (
    *(Fieldcraft, UnnaturalSenses, MobRule, Bestial),
    *(SynapseCreature, Tyranid, InstinctiveBehaviour, ShadowInTheWarp),
)
