"""Who is in the fight: joining, leaving, standing orders, and the roster for the next one."""

from collections.abc import Iterable
from typing import Annotated, Any

import attrs

from turnlog.engine.deciding import seating
from turnlog.engine.deciding.building import check_place
from turnlog.engine.deciding.sheet_edits import check_cover, counter_values, with_counters
from turnlog.engine.model.commands import Join, Leave, SetOrders
from turnlog.engine.model.phases import Phase
from turnlog.engine.model.state import SURPRISED, AnyCombatant, State
from turnlog.engine.play import effects
from turnlog.engine.play.binding import Binding
from turnlog.engine.play.execution import Execution
from turnlog.engine.play.grants import ungranted, with_implied
from turnlog.engine.play.soundness import check_lasting, check_sheet
from turnlog.engine.play.vintages import revisable
from turnlog.engine.space.geometry import Spot
from turnlog.engine.space.placing import place_for
from turnlog.engine.space.shelter import cover_at
from turnlog.events.combatants import Instructed, Joined, Moved
from turnlog.events.errors import Refused, quoted, suggestion
from turnlog.events.frozen import FrozenDict
from turnlog.events.marks import MAX_ITEMS, MAX_NAME, Range, fields_of
from turnlog.events.patches import merged
from turnlog.events.sheets import Status
from turnlog.events.values import Effect, Lasting, Moment, Orders

MAX_COMBATANTS = MAX_ITEMS
_CONDITIONS: Any = fields_of(Lasting)["add"].type
_RECURRING: Any = Annotated[tuple[Lasting, ...], Range(0, effects.MAX_EFFECTS)]


def join(run: Execution, command: Join) -> None:
    """The `join` command."""
    game, count = run.game, command.count
    numbers = [str(n) for n in range(1, count + 1)] if count else [""]
    group = command.id if count else command.group
    _check_ids(run.state, command, [command.id + number for number in numbers])
    check_sheet(game, command.sheet)
    check_cover(game, command.cover)
    status, lastings = _so_far(game, command)
    vehicle = seating.vehicle_named(run, command.name or command.id, command.aboard, command.seat, command.id)
    sheet = with_implied(game, run.state.options, command.sheet)
    in_time = run.state.phase in (Phase.DESCRIPTION, Phase.DECLARATION)
    this_round = in_time and run.state.options.latecomers == "this_round"
    for number, at in zip(numbers, _places(command, len(numbers)), strict=True):
        id = command.id + number
        name = " ".join(filter(None, (command.name or command.id, number)))[-MAX_NAME:]
        at = vehicle.at if vehicle else at
        check_place(run.state.ground, name, at)
        about = (command.player, group, at, command.cover, command.initiative, command.hidden, this_round)
        forms = FrozenDict((case, f"{form} {number}".strip()) for case, form in command.name_forms.items())
        run.emit(Joined(id, name, command.side, sheet, status, command.rolls or run.state.rolls, *about, forms))
        run.mind_body(id)
        if vehicle or command.facing is not None:
            seating.settle(run, run[id], vehicle, command.seat, command.facing)
        if command.orders:
            run.emit(Instructed(id, command.orders))
        if command.surprised:
            run.afflict(run[id], Effect(SURPRISED, until=Moment(run[id].first_round)))
        for lasting in lastings:
            effects.impose(run, run[id], lasting)


def _check_ids(state: State, command: Join, ids: list[str]) -> None:
    if len(state.combatants) + len(ids) > MAX_COMBATANTS:
        raise Refused("limit", most=MAX_COMBATANTS, case="combatants")
    if len(ids[-1]) > MAX_NAME:
        raise Refused("limit", most=MAX_NAME, case="id")
    if command.count and command.group:
        raise Refused("malformed", case="count_and_group")
    taken = {*state.combatants, *(each.group for each in state.combatants.all())}
    for id in (command.id, *ids):
        if id in taken:
            raise Refused("id_taken", name=quoted(id), case="combatant")
    if command.group in (*state.combatants, command.id):
        raise Refused("id_taken", name=quoted(command.group), case="group")


def _places(command: Join, count: int) -> list[Spot | None]:
    if command.at is None or (command.at and isinstance(command.at[0], int)):
        return [command.at] * count
    if len(command.at) != count:
        raise Refused("malformed", given=len(command.at), count=count, case="points")
    return list(command.at)


def _so_far(game: Binding, command: Join) -> tuple[Status, list[Lasting]]:
    """What `join.state` brings from earlier fights."""
    fresh, given = game.fresh(command.sheet), dict(command.state)
    values = counter_values(game, fresh)
    lasting = {"add": given.pop("conditions", []), "modifiers": given.pop("modifiers", [])}
    recurring = given.pop("recurring", []) if "each_turn" in game.codec.fields(Lasting) else []
    game.codec.load(lasting["add"], _CONDITIONS, "join.state.conditions")  # by its name here
    for name in given:
        if name not in values:
            hint = suggestion(name, [*values, "conditions", "modifiers"])
            raise Refused("unknown_counter", name=quoted(name), hint=hint, case="join")
    status = with_counters(game, fresh, merged(values, given), "join.state")
    status = game.rules.reconcile(command.sheet, fresh, command.sheet, status)
    lastings = [
        game.codec.load(lasting, Lasting, "join.state"),
        *game.codec.load(recurring, _RECURRING, "join.state.recurring"),
    ]
    for each in lastings:
        check_lasting(game, each)
    return status, lastings


@revisable
def place_the_placeless(run: Execution) -> None:
    """Where some have a place, give one to all who lack it, or they would be in range of everything."""
    for each in run.state.combatants.all():
        if run[each.id].at is None and not each.aboard and (spot := place_for(run.state, each)):
            run.emit(Moved(each.id, spot, 0, each.cover))


@revisable
def take_the_scenes_cover(run: Execution, ids: Iterable[str]) -> None:
    """Those of them who have no cover, and stand by a feature that gives some, have that."""
    features = [each for each in run.state.scene.features if each.at]
    for each in map(run.__getitem__, ids):
        if each.at and not (each.cover or each.aboard) and (cover := cover_at(features, each.at)):
            run.emit(Moved(each.id, each.at, 0, cover))


def leave(run: Execution, command: Leave) -> None:
    """The `leave` command."""
    for leaver in run.everybody([command.actor]):
        effects.dismiss(run, leaver)


def set_orders(run: Execution, command: SetOrders) -> None:
    """The `orders` command."""
    given = attrs.asdict(command.orders, recurse=False, filter=lambda _, value: value is not None)
    for member in run.everybody([command.actor]):
        run.emit(Instructed(member.id, attrs.evolve(member.orders, **given)))


def rejoin(game: Binding, state: State, combatant: AnyCombatant, *, party: bool = False) -> Join:
    """The `join` that carries somebody into another fight. What was timed, or tied to another, stays behind.

    One of the `party` also leaves behind all that belongs to this scene.
    """
    lasting = [each for each in combatant.effects if not (each.until or each.other or each.item or each.amount)]
    lasting = [each for each in lasting if not (each.by or each.grants)]
    lasting = [each for each in lasting if not (party and each.name in game.rules.passing_conditions)]
    kept = [effect for effect in lasting if not effect.each_turn]
    fresh = counter_values(game, game.fresh(combatant.sheet))
    now = counter_values(game, combatant.status.refreshed())
    so_far: dict[str, Any] = {name: value for name, value in now.items() if value != fresh[name]}
    if conditions := [effect.name for effect in kept if effect.condition]:
        so_far["conditions"] = conditions
    if modifiers := [game.codec.dump(modifier) for effect in kept for modifier in effect.modifiers]:
        so_far["modifiers"] = modifiers
    if recurring := [game.codec.dump(_as_lasting(effect)) for effect in lasting if effect.each_turn]:
        so_far["recurring"] = recurring
    sheet = ungranted(game, state.options, combatant)
    join = Join(
        combatant.id,
        combatant.side,
        sheet,
        name=None if combatant.name == combatant.id else combatant.name,
        player=combatant.player,
        at=combatant.at,
        initiative=combatant.initiative if combatant.fixed else None,
        rolls=None if combatant.rolls == state.rolls else combatant.rolls,
        hidden=combatant.hidden,
        orders=None if combatant.orders == Orders() else combatant.orders,
        cover=combatant.cover,
        state=FrozenDict(so_far),
        group=combatant.group,
        name_forms=combatant.name_forms,
        facing=combatant.facing if game.rules.body(sheet, combatant.status) else None,
        aboard=combatant.aboard,
        seat=combatant.seat,
    )
    if not party:
        return join
    orders = attrs.evolve(combatant.orders, targets=None)  # whom they name is not coming
    join = attrs.evolve(join, at=None, cover=0, initiative=None, hidden=False, facing=None, aboard=None, seat=None)
    return attrs.evolve(join, orders=None if orders == Orders() else orders)


def _as_lasting(effect: Effect) -> Lasting:
    return Lasting(add=(effect.name,) * effect.condition, modifiers=effect.modifiers, each_turn=effect.each_turn)
