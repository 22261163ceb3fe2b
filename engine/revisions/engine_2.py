"""Engine 2, as its differences from the next. Stored fights are decided by this, so it only ever gains lines."""

from turnlog.engine.deciding import building, roster
from turnlog.engine.model.commands import Apply, Join
from turnlog.engine.model.state import Options
from turnlog.engine.play import soundness
from turnlog.engine.play.action import UseSpecial
from turnlog.engine.play.context import Play
from turnlog.engine.play.hooks import AnyRuleset
from turnlog.engine.play.reckoning import is_plain_dice
from turnlog.engine.play.vintages import Procedure, Vintage, always
from turnlog.events.errors import Refused, quoted
from turnlog.events.powers import Parts, Special
from turnlog.events.sheets import Standing
from turnlog.events.values import Check, Effect, Harm, Lasting


def _on_a_bare_plain(*given: object) -> None:
    raise Refused("no_ground")


def _dice_alone(later: Procedure, game: object, amount: int | str | None, names: object) -> None:
    if isinstance(amount, str) and not is_plain_dice(amount):
        raise Refused("malformed", subject="amount", path="amount", given=quoted(amount), case="dice")


_VINTAGE = Vintage(
    attributes={"common_actions": (), "common_conditions": (), "has_ambushes": False, "has_wits": False},
    lacks={
        Options: ("entry", "house_rules"),
        Apply: ("change", "outcomes", "hazard", "given", "cause"),
        **dict.fromkeys((Join, Standing), ("facing", "aboard", "seat")),
        UseSpecial: ("at",),
        Check: ("against",),
        Harm: ("soak",),
        Lasting: ("times", "grants"),
        Effect: ("by", "tied", "grants", "reverts"),
        Parts: ("drain", "change", "push", "hides"),
        Special: (
            *("range", "eyes", "area", "most", "hits", "outcomes", "self"),
            *("sustain", "uses", "summon", "ground", "rounds", "reaction", "needs", "spares", "steps"),
        ),
    },
    procedures={
        soundness.check_formula: _dice_alone,
        Play.is_named: lambda later, play, effect, name: effect.name == name and not effect.modifiers,
        building.build: _on_a_bare_plain,
        roster.place_the_placeless: always(None),
        roster.take_the_scenes_cover: always(None),
    },
)


def earlier(rules: AnyRuleset) -> AnyRuleset:
    """Rules under this engine, from the same under the next."""
    return rules.differing(**_VINTAGE.differences(rules))
