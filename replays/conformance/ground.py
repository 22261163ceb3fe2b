"""The check on a ground: twin fights that differ only in what a side has not seen."""

from turnlog.engine import Encounter, Refused, Snapshot
from turnlog.replays.conformance.random_play import PLAYER, Breach, Data, RandomTable
from turnlog.replays.conformance.records import difference

_STRANGER = "stranger"
_FAR = 500  # metres, where nobody goes


def _wall(id: str, *cm: tuple[int, int], **fields: object) -> Data:
    return {"id": id, "cm": [list(point) for point in cm], **fields}


def lay_out(table: RandomTable) -> bool:
    """Build a dim hall with a partition, in the dark. Says whether the fight's revision has a ground."""
    walls = [
        _wall("hall", (-150, -150), (650, -150), (650, 350), (-150, 350), (-150, -150)),
        _wall("partition", (150, -150), (150, 50)),
        _wall("door", (150, 50), (150, 150), kind="door"),
        _wall("bar", (150, 150), (150, 350), kind="low"),
    ]
    lamps = [{"id": "lamp", "at": [0, 0], "bright": 1, "dim": 4}, {"id": "torch", "on": "rival", "bright": 1}]
    return table.give({"do": "build", "walls": walls, "lamps": lamps, "light": "dark"}) is not None


def check_twins(table: RandomTable) -> None:
    """Beyond the hall anything may differ, and all that the player can ask for is the same."""
    joining = {"do": "join", "id": _STRANGER, "side": "dusk", "sheet": table.sheets[0], "initiative": 1}
    twins = [table.fight.fork(), table.fight.fork()]
    for x, twin in enumerate(twins, 7):
        walls = [_wall("beyond", (100 * x + 50, -900), (100 * x + 50, 900), kind=("wall", "low")[x % 2])]
        try:
            twin.submit({"do": "build", "walls": walls, "lamps": [{"id": "far", "at": [x, _FAR], "bright": x}]})
            twin.submit(joining | {"at": [x, _FAR * (x % 2)]})
        except Refused:  # an action is open
            return
    if found := difference(_all_told(twins[0]), _all_told(twins[1])):
        raise Breach("secrets", f"a player can tell what is beyond a wall after entry {table.fight.seq}: {found}.")


def _all_told(fight: Encounter) -> Data:
    seat = fight.seat(PLAYER).snapshot()
    told: Data = {"view": seat.view(), "ground": seat.ground(), "around": seat.surroundings("hero")}
    told["events"] = [each.told()["events"] for each in seat.since(seat.seq - 2)]
    if not any(each.actor == "hero" for each in seat.state.waiting):
        return told
    choices = seat.choices("hero")
    probes = [choice | {"to": [12, 0]} for choice in choices if "to" in choice]
    probes += [choice | {"target": _STRANGER} for choice in choices if "target" in choice][:1]
    return told | {"choices": choices, "previews": [_tried(seat, each) for each in probes]}


def _tried(seat: Snapshot, command: Data) -> object:
    trial = seat.trial(command)
    return [str(trial.refusal), list(trial.events), dict(trial.foretold)]
