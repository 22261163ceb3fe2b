"""`Snapshot.changes`: a view kept up by them is the view."""

import pytest

from support.random_fights import GAMES, played
from support.table import Table


@pytest.mark.slow
@pytest.mark.parametrize("player", [None, "ann"])
@pytest.mark.parametrize("game", GAMES)
def test_the_changes_add_up_to_each_view_through_undos_and_hiding(game, player):
    fight = played(game, "changes", steps=40)
    last = (fight.seat(player) if player else fight).snapshot()
    before, everybody, order = last.at(0), {}, []
    for node in last.since(0):
        changes, view, before = node.changes(before), node.view(), node
        everybody = {id: each for id, each in (everybody | changes["combatants"]).items() if each}
        order = changes.get("order", order)
        assert (everybody, order) == (view["combatants"], view["order"])


def test_only_what_the_seat_sees_change_is_in_them():
    table = Table("d100")
    table.join("a", "a", player="ann")
    table.join("b", "b", count=70)
    table.join("lurker", "b", hidden=True)
    seat = table.fight.seat("ann")

    def changed(actor, **ruling):
        before = seat.snapshot()
        table.give("ruling", actor, reason="because", **ruling)
        return list(seat.snapshot().changes(before)["combatants"])

    assert changed("b40", set={"cover": 2}) == ["b40"]
    assert changed("b40", sheet={"ws": 70}) == changed("lurker", set={"cover": 2}) == []
