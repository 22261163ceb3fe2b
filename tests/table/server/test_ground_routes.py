"""The ground over HTTP."""

from support.houses import HOUSE, OPEN, ORC, WALLS


def begun(table, **changes):
    return table.begin(saved=table.ok("scenes", {"draft": HOUSE | changes})["id"], seed="s")


def test_a_seat_learns_of_a_new_ground_from_its_updates(table):
    fight, ann = begun(table), table.player("ann")
    before = table.ok(f"{fight}/ground", token=ann)
    assert max(x for wall in before["walls"] for x, _ in wall["cm"]) == 450
    table.give(fight, OPEN, ann)
    version = table.ok(f"{fight}/updates", token=ann)["view"]["ground"]
    assert before["version"] != version == table.ok(f"{fight}/ground", token=ann)["version"]
    assert table.ok("scenes/draft?id=saved:House")["ground"]["walls"][1] == WALLS[1] | {"kind": "wall"}


def test_the_situation_and_the_cover_at_a_spot_are_for_ones_own_side(table):
    bar = {"id": "bar", "kind": "low", "cm": [[150, 150], [350, 150]]}
    fight = begun(table, ground={"walls": [*WALLS, bar]}, combatants=[HOUSE["combatants"][0], ORC | {"at": [2, -5]}])
    ann = table.player("ann")
    assert "5 m" in table.ok(f"{fight}/situation?actor=ada", token=ann).replace("\xa0", " ")
    assert [table.ok(f"{fight}/shelter?actor=ada&x=2&y={y}", token=ann)["cover"] for y in (1, 2)] == [0, 8]
    assert table.ask(ann, f"{fight}/shelter?actor=orc&x=2&y=1")[1]["error"]["code"] == "not_yours"
