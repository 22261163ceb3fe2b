"""The GM's word: the `ruling` command, and adjustments."""

from collections.abc import Mapping
from typing import Any

from attrs import evolve

from turnlog.engine.deciding import initiative, seating
from turnlog.engine.deciding.building import build, check_place
from turnlog.engine.deciding.sheet_edits import check_cover, counter_values, with_counters
from turnlog.engine.model.commands import Adjust, Build, Ruling
from turnlog.engine.model.state import DOWN, AnyCombatant
from turnlog.engine.play import effects
from turnlog.engine.play.execution import Execution
from turnlog.engine.play.grants import with_implied, without_implied
from turnlog.engine.play.soundness import check_lasting, check_sheet
from turnlog.engine.play.vintages import revisable
from turnlog.events.combatants import Concealed, EffectEnded, Moved, Readjusted, Reranked, Ruled
from turnlog.events.errors import Refused, quoted, suggestion
from turnlog.events.patches import merged
from turnlog.events.sheets import Sheet, Standing, Status
from turnlog.events.values import Lasting


def ruling(run: Execution, command: Ruling) -> None:
    """The `ruling` command."""
    members = run.everybody([command.actor])
    borne = [effect.name for member in members for effect in member.effects]
    for name in command.remove:
        if effects.called(run, name).isdisjoint(map(str.lower, borne)):
            hint = suggestion(name, borne)
            raise Refused("no_such_condition", actor=run.viewer.name_of(command.actor), name=quoted(name), hint=hint)
    for member in members:
        _rule(run, run[member.id], command)
    if "initiative" in command.set or "initiative" in command.change:
        initiative.reorder(run)


def adjust(run: Execution, command: Adjust) -> None:
    """The entry of an adjustment. The rules tidy up only once everybody is changed, as a hold has two ends."""
    before = [run[each.actor] for each in command.differences]
    for each in command.differences:
        ruling = Ruling(each.actor, "", set=each.set, change=each.change)
        actor, standing, status = run[each.actor], *_edits(run, run[each.actor], ruling, run[each.actor].sheet)
        if standing.hidden:
            run.conceal(actor)
        run.emit(Readjusted(actor.id, command.seq, status.damage - actor.status.damage))
        _set(run, actor, standing, status, None)
        for effect in each.ended:
            if effect in run[actor.id].effects:  # going down has ended some
                run.emit(EffectEnded(actor.id, effect))
        for effect in each.started:
            run.afflict(actor, effect)
        run.mind_down(actor.id)
        if not standing.hidden:
            run.reveal(actor)
    if command.doors:
        walls = run.state.ground.masonry.walls
        build(run, Build(walls=tuple(evolve(walls[id], state=state) for id, state in command.doors.items())))
    for actor in before:
        if run[actor.id].down:
            run.rules.dropped_out(run, run[actor.id])
        run.rules.ruled(run, actor)


def _edits(run: Execution, actor: AnyCombatant, command: Ruling, sheet: Sheet) -> tuple[Standing, Status]:
    """Their place and their counters, as a ruling's `set` and `change` leave them."""
    game = run.game
    old = {name: game.codec.dump(getattr(actor, name)) for name in game.codec.fields(Standing)}
    values = _edited(old | counter_values(game, actor.status), command)
    standing = _standing(run, actor, {name: values.pop(name, None) for name in old}, command)
    status = with_counters(game, actor.status, values, "ruling")
    return standing, run.rules.reconcile(actor.sheet, actor.status, sheet, status)


def _set(run: Execution, actor: AnyCombatant, standing: Standing, status: Status, sheet: Sheet | None) -> None:
    if status != actor.status or sheet not in (None, actor.sheet):
        run.adjust(actor, status, sheet)
    if (standing.at, standing.cover) != (actor.at, actor.cover):
        check_place(run.state.ground, actor.name, standing.at)
        run.emit(Moved(actor.id, standing.at, 0, standing.cover))
    if (standing.aboard, standing.seat, standing.facing) != (actor.aboard, actor.seat, actor.facing):
        is_off = standing.aboard is None and actor.aboard
        seat = None if standing.seat == actor.seat and (is_off or standing.aboard != actor.aboard) else standing.seat
        vehicle = seating.vehicle_named(run, actor.name, standing.aboard, seat, actor.id)
        seating.settle(run, run[actor.id], vehicle, seat, standing.facing)


def _rule(run: Execution, actor: AnyCombatant, command: Ruling) -> None:
    game, rules, codec = run.game, run.rules, run.game.codec
    sheet = actor.sheet
    if command.sheet:
        given = without_implied(game, run.state.options, sheet)
        sheet = codec.load(patched_sheet(run, given, command.sheet), Sheet, "ruling.sheet")
        check_sheet(game, sheet)
        sheet = with_implied(game, run.state.options, sheet)
    standing, status = _edits(run, actor, command, sheet)
    lasting = Lasting(
        add=command.add,
        remove=command.remove,
        modifiers=command.modifiers,
        rounds=command.rounds,
        turns=command.turns,
        each_turn=command.each_turn,
    )
    check_lasting(game, lasting)
    check_cover(game, standing.cover)
    effects.check_room(run, actor, lasting)

    if standing.hidden and not actor.hidden:  # first, so that the rest happens unseen
        run.emit(Concealed(actor.id))
    run.emit(Ruled(actor.id, command.reason))
    _set(run, actor, standing, status, sheet if command.sheet else None)
    _rerank(run, actor, standing.initiative)
    effects.impose(run, actor, lasting, command.reason)
    undowned = any(DOWN in effects.called(run, name) for name in command.remove)
    if undowned and run[actor.id].down and DOWN not in command.add:
        raise Refused("still_down", actor=actor.name)
    if not standing.hidden:
        run.reveal(actor)
    rules.ruled(run, actor)


@revisable
def patched_sheet(run: Execution, sheet: Sheet, patch: Mapping[str, Any]) -> dict[str, Any]:
    """A sheet's data with a patch, whose keys may be in any case, or be other names of its traits."""
    codec = run.game.codec
    return merged(codec.dump_whole(sheet), patch, any_case=True, names=codec.names)


def _standing(run: Execution, actor: AnyCombatant, values: dict[str, Any], command: Ruling) -> Standing:
    """Only what the ruling names is held to the limits of input: the rules may have taken the rest past them."""
    named = {name: value for name, value in values.items() if name in command.set or name in command.change}
    kept = {name: getattr(actor, name) for name in values if name not in named}
    return evolve(run.game.codec.load(named, Standing, "ruling"), **kept)


def _rerank(run: Execution, actor: AnyCombatant, value: int | None) -> None:
    if value == actor.initiative:
        return
    if value is None:
        raise Refused("malformed", case="initiative")
    run.emit(Reranked(actor.id, value))


def _edited(values: dict[str, Any], command: Ruling) -> dict[str, Any]:
    for name in (*command.set, *command.change):
        if name not in values:
            raise Refused("unknown_counter", name=quoted(name), hint=suggestion(name, values), case="ruling")
    values = merged(values, command.set)
    for name, step in command.change.items():
        values[name] = _shifted(values.get(name), step, name, floor=name not in ("at", "initiative"))
    return values


def _shifted(value: Any, step: Any, place: str, *, floor: bool) -> Any:
    if type(value) is int and type(step) is int:
        return max(0, value + step) if floor else value + step
    if isinstance(value, dict) and isinstance(step, dict):
        return value | {
            key: _shifted(value.get(key, 0), step[key], f"{place}.{key[:100]}", floor=floor) for key in step
        }
    if isinstance(value, list) and isinstance(step, list) and len(value) == len(step):
        return [_shifted(*pair, place, floor=floor) for pair in zip(value, step, strict=True)]
    raise Refused("malformed", counter=place, step=quoted(step), value=quoted(value), case="change")
