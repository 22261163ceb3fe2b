"""Universal VTT files and Foundry scenes."""

import json

import pytest

from support.serving import InThread, encoded, png
from turnlog.engine import Encounter, Refused
from turnlog.table.files import Unreadable
from turnlog.table.importers import import_map_bytes
from turnlog.table.scenes.reading import open_scene


def points(*pairs):
    return [{"x": x, "y": y} for x, y in pairs]


def universal(**changes):
    """Ten squares by eight, from square 2, 1."""
    return {
        "format": 0.3,
        "resolution": {"map_origin": {"x": 2, "y": 1}, "map_size": {"x": 10, "y": 8}, "pixels_per_grid": 64},
        "line_of_sight": [points((4, 3), (4, 3), (8, 3))],
        "image": encoded(png(5, 4)),
    } | changes


def foundry(*walls, **changes):
    """The picture begins at 1200, 450: Foundry's rounding makes 7 squares of padding 8."""
    grid = {"type": 1, "size": 150, "distance": 2, "units": "m"}
    return {"name": "Inn", "width": 4200, "height": 1500, "padding": 0.25, "grid": grid, "walls": list(walls)} | changes


def read(data, **settings):
    found = import_map_bytes(json.dumps(data).encode(), "map.json", **settings)
    Encounter.create("d100").submit({"do": "build", **found.ground})
    return found


def lines(found):
    return [(wall["kind"], *map(tuple, wall["cm"])) for wall in found.ground["walls"]]


def test_walls_are_placed_from_the_origin_and_cut_at_the_pictures_edge():
    found = read(universal(line_of_sight=[points((4, 3), (40, 3)), points((50, 3), (50, 9))]))
    assert (lines(found), found.cm, found.picture) == (
        [("wall", (300, 300), (1500, 300))],
        (0, 0, 1500, 1200),
        png(5, 4),
    )
    assert "Pieces of wall and doors outside the picture, left out: 1." in found.notes


def test_a_door_takes_the_place_of_the_wall_that_runs_through_it_and_its_frame_is_no_second_door():
    door = {"bounds": points((6, 3.02), (5, 3.02)), "closed": True}
    assert lines(read(universal(portals=[door, door]))) == [
        ("wall", (900, 300), (600, 303)),
        ("wall", (450, 303), (300, 300)),
        ("door", (600, 303), (450, 303)),
    ]


def test_ends_that_nearly_meet_leave_no_gap():
    door = {"bounds": points((8.05, 3), (9, 3))}
    found = read(universal(line_of_sight=[points((4, 5), (4, 3.01)), points((8, 3), (4.01, 3))], portals=[door]))
    first, second, third = lines(found)
    assert first[2] == second[2] and second[1] == third[1]


@pytest.mark.parametrize(("format", "expected"), [(0.3, ("window", None)), (1.0, ("door", "open"))])
def test_a_portal_that_is_not_closed_is_a_window_except_to_arkenforge(format, expected):
    portal = read(universal(format=format, portals=[{"bounds": points((8, 3), (9, 3)), "closed": False}])).ground[
        "walls"
    ][-1]
    assert (portal["kind"], portal.get("state")) == expected


def test_a_torch_on_a_wall_stays_on_its_own_side():
    found = read(universal(lights=[{"position": {"x": 6, "y": 2.95}, "range": 4}]))
    assert found.ground["lamps"] == [{"id": "lamp-6-2", "at": [6, 2], "bright": 3, "dim": 6}]


def test_with_squares_of_a_metre_people_stand_in_their_middles():
    assert lines(read(universal(), square=1)) == [("wall", (150, 150), (550, 150))]


def test_a_cave_of_too_many_points_is_coarsened():
    found = read(
        universal(line_of_sight=[points(*((3 + n / 30, 2 + row / 8) for n in range(250))) for row in range(48)])
    )
    assert any("too many points" in note for note in found.notes)


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ({"move": 20, "sight": 20, "ds": 1}, {"kind": "wall"}),
        ({"move": 20, "sight": 10}, {"kind": "low"}),
        ({"move": 1, "sense": 2}, {"kind": "low"}),
        ({"move": 20, "sight": 30}, {"kind": "window"}),
        ({"move": 0, "sight": 20}, {"kind": "curtain"}),
        ({"door": 2, "ds": 2}, {"kind": "door", "state": "locked", "secret": True}),
    ],
)
def test_a_foundry_wall_is_placed_past_the_padding_and_keeps_what_it_stops(fields, expected):
    [wall] = read(foundry({"c": [1200, 450, 1500, 600]} | fields)).ground["walls"]
    assert wall == expected | {"id": wall["id"], "cm": [[0, 0], [400, 200]]}


def test_an_old_foundry_scene_in_feet_has_its_shift_its_lights_and_its_darkness():
    lights = [{"x": 1460, "y": 750, "dim": 20, "bright": 10}, {"x": 1460, "y": 750, "dim": 20, "hidden": True}]
    old = {"grid": 150, "gridDistance": 5, "gridUnits": "ft", "shiftX": 40, "darkness": 1, "lights": lights}
    found = read(foundry({"c": [1160, 450, 5360, 450]}, **old))
    assert (lines(found), found.ground["light"]) == ([("wall", (0, 0), (4267, 0))], "dark")
    assert found.ground["lamps"] == [{"id": "lamp-3-3", "at": [3, 3], "bright": 3, "dim": 6}]


@pytest.mark.parametrize(
    ("data", "said"),
    [
        (universal(line_of_sight=[[{"x": "a", "y": 1}]]), r"line_of_sight\[0\]\[0\].x` must be a number"),
        (universal(resolution={}), "resolution.map_size.x"),
        (universal(portals=[{"bounds": []}]), "two points"),
        (universal(resolution={"map_size": {"x": 900, "y": 1}}), "1,000"),
        (foundry({"c": [1, 2, 3, 4]}, grid={"size": 0}), "above zero"),
        (universal(lights=[{"position": {"x": 6, "y": 2}, "range": 4}] * 501), "500 lights"),
    ],
    ids=range(6),
)
def test_a_bad_map_is_refused_with_the_place_of_its_fault(data, said):
    with pytest.raises(Refused, match=said):
        read(data)


def test_a_map_that_is_cut_short_is_not_json_and_other_files_are_no_maps():
    with pytest.raises(Unreadable, match="not JSON"):
        import_map_bytes(json.dumps(universal()).encode()[:-9], "map.dd2vtt")
    assert import_map_bytes(b'{"name": "Ada", "system": {"walls": []}}', "ada.json") is None


SCENE = """rules = "d100"
[[imports]]
file = "inn.dd2vtt"
square = 2.5
at = [10, 0]
[[walls]]
id = "wall-20-5"
kind = "low"
m = [[1, 1], [2, 1]]
[[combatants]]
id = "ada"
side = "heroes"
"""


def test_a_scene_imports_a_map_changes_a_wall_of_it_and_is_served_with_its_picture(tmp_path):
    (tmp_path / "inn.dd2vtt").write_text(json.dumps(universal(portals=[{"bounds": points((8, 3), (9, 3))}])))
    (tmp_path / "inn.toml").write_text(SCENE)
    walls = open_scene(tmp_path / "inn.toml", None).ground()["walls"]
    assert [(each["kind"], each["cm"][0]) for each in walls] == [("door", [2500, 500]), ("low", [100, 100])]
    with InThread(tmp_path) as table:
        assert table.ok(f"{table.begin(saved='file:inn.toml')}/fog")["picture"] == [1000, 0, 2500, 2000]


def test_a_dropped_map_gives_a_draft_its_ground_and_backdrop(tmp_path):
    with InThread(tmp_path) as table:
        found = json.loads(table.raw(table.gm, "api/maps?square_cm=200&lang=fr", json.dumps(universal()))[1])
        assert (found["backdrop"]["cm"], found["ground"]["walls"][0]["cm"][0]) == ([0, 0, 2000, 1600], [400, 400])
        status, said, _ = table.raw(table.gm, "api/maps?name=notes.txt", b"hello")
        assert status == 422 and b"notes.txt is no Universal VTT map" in said
