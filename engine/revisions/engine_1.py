"""Engine 1, as its differences from the next. Stored fights are decided by this, so it only ever gains lines."""

from collections.abc import Callable, Mapping, Sequence
from types import MethodType
from typing import Any

from attrs import evolve

from turnlog.engine.deciding import autopilot, claims, initiative, rounds, rulings
from turnlog.engine.history import steering
from turnlog.engine.history.tree import Node
from turnlog.engine.model.commands import Act, Join, Roll, Ruling
from turnlog.engine.model.dice import Throw
from turnlog.engine.model.state import AnyCombatant, Options
from turnlog.engine.play import binding, effects, execution, rolling
from turnlog.engine.play.binding import Binding
from turnlog.engine.play.context import Play
from turnlog.engine.play.execution import Execution
from turnlog.engine.play.hooks import AnyRuleset, Ruleset
from turnlog.engine.play.vintages import Procedure, Vintage, always
from turnlog.engine.space.geometry import approach
from turnlog.events.errors import Refused
from turnlog.events.flow import Declared
from turnlog.events.frozen import copy_with
from turnlog.events.names import NO_NAMES
from turnlog.events.patches import merged
from turnlog.events.sheets import Sheet
from turnlog.events.values import Healing, Lasting, Orders

_UNCALLED = (
    "is_dying",
    "healable",
    "damage_taken",
    "round_starting",
    "turn_starting",
    "pass_ending",
    "forfeiting",
    "goes_again",
)


def _one_by_one(later: Procedure, run: Execution, testers: Sequence[AnyCombatant], test: Callable[..., Any]) -> Any:
    return [test(run, run[each.id]) for each in testers]


def _counting_every_removal(later: Procedure, run: Execution, bearer: AnyCombatant, lasting: Lasting) -> None:
    if len(bearer.effects) - len(lasting.remove) + len(lasting.add) + len(lasting.modifiers) > effects.MAX_EFFECTS:
        raise Refused("limit", actor=bearer.name, most=effects.MAX_EFFECTS, case="effects")


def _worked_out_in_earnest(later: Procedure, run: Execution, combatant: AnyCombatant) -> Throw:
    return run.rules.initiative(run, combatant)


def _in_the_very_case(later: Procedure, run: Execution, sheet: Sheet, patch: Mapping[str, Any]) -> dict[str, Any]:
    return merged(run.game.codec.dump(sheet), patch)


def _barred_by_going_back(later: Procedure, game: Binding, tip: Node) -> None:
    if tip.went_back > tip.cursor.first_in_round(tip.state.round).entry.seq:
        raise Refused("seen_too_much", case="went_back")


_VINTAGE = Vintage(
    lacks={
        Options: ("latecomers", "claims", "default_tactics"),
        Orders: ("tactics",),
        Declared: ("tentative",),
        Join: ("name_forms",),
        Act: ("anyway",),
        Roll: ("successes", "botch"),
        Ruling: ("turns", "each_turn"),
        Healing: ("amount", "kind"),
        Lasting: ("turns", "each_turn"),
    },
    attributes={"asks_the_fallen": False, "known_names": NO_NAMES},
    procedures={
        Play.approach: lambda later, play, start, foe, metres: approach(start, foe, metres),
        autopilot.temperament: always("plain"),
        binding.written: lambda later, game, events: [game.codec.dump(event) for event in events],
        execution.leave_reaction: always(None),
        effects.check_room: _counting_every_removal,
        rolling.together: _one_by_one,
        rolling.judged: lambda later, *given, **named: evolve(later(*given, **named), judged=False),
        rolling.prompt_for: lambda later, run, *given, **named: evolve(later(run, *given), most_successes=None),
        claims.check: always(None),
        initiative.throw_for: _worked_out_in_earnest,
        initiative.rolls_off: lambda later, run, combatant: later(run, copy_with(combatant, hidden=False)),
        rounds.may_describe_in_setup: always(False),
        rulings.patched_sheet: _in_the_very_case,
        steering.check_unplayed: _barred_by_going_back,
    },
)


def earlier(rules: AnyRuleset) -> AnyRuleset:
    """Rules under this engine, from the same under the next. It called few hooks, unless their vintage names it."""
    uncalled = () if rules.vintage.engine else _UNCALLED
    plain = {hook: MethodType(getattr(Ruleset, hook), rules) for hook in uncalled}
    return rules.differing(**_VINTAGE.differences(rules), **plain)
