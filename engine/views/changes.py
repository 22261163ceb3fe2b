"""How the view differs between two entries, at a cost that follows the difference and not the size of the fight."""

from typing import Any

from turnlog.engine.history.tree import Node
from turnlog.engine.model.state import AnyCombatant
from turnlog.engine.play.binding import Binding
from turnlog.engine.space.visibility import Viewer
from turnlog.engine.views.state_view import combatant_view, scene_view, whereabouts


def changes(old: Node, new: Node, game: Binding, player: str | None) -> dict[str, Any]:
    """The parts of the view that the player sees differ. A combatant who is gone from sight is None."""
    before, after = Viewer(old.state, player), Viewer(new.state, player)
    was, now = old.state.combatants, new.state.combatants
    ids = now.unlike(was)
    in_sight_alike = all(_standing(was.get(id)) == _standing(now.get(id)) for id in ids)
    if not in_sight_alike and player is not None:  # whom the others are told to aim at or hold may have changed too
        ids = list(dict.fromkeys([*now, *was]))

    def seen(each: AnyCombatant | None, viewer: Viewer) -> dict[str, Any] | None:
        return combatant_view(each, viewer, game) if each and viewer.sees(each) else None

    views = {id: seen(now.get(id), after) for id in ids}
    data: dict[str, Any] = {
        "round": new.state.round,
        "phase": new.state.phase.value,
        "pass": new.state.pass_,
        "combatants": {id: view for id, view in views.items() if view != seen(was.get(id), before)},
    }
    if not in_sight_alike or old.state.order is not new.state.order:
        earlier, order = ([*filter(each.knows, each.state.order)] for each in (before, after))
        data |= {} if order == earlier else {"order": order}
    is_alike = old.state.scene is new.state.scene and old.state.ground.charts is new.state.ground.charts
    if not is_alike and (scene := scene_view(after, [], game)) != scene_view(before, [], game):
        data["scene"] = scene
    if old.state.ground is not new.state.ground or old.state.last_seen is not new.state.last_seen:
        earlier_whereabouts, now_whereabouts = whereabouts(before), whereabouts(after)
        data |= {} if earlier_whereabouts == now_whereabouts else now_whereabouts
    return data


def _standing(each: AnyCombatant | None) -> object:
    """All that decides who sees them, and whom they let their player see."""
    return each and (each.hidden, each.in_sight_of, each.player, each.side, each.aboard)
