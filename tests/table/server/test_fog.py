"""A seat is given only the floor and the picture that it has seen."""

import json
import os
import random
import zipfile
from base64 import b64decode
from io import BytesIO

import pytest
from PIL import Image

from support.houses import ADA, HOUSE, OPEN, ORC, WALLS
from support.serving import InThread, png

BOX = [-50, -550, 1000, 1100]
TORCH = {"id": "torch", "at": [1, 4], "bright": 2}


def painted(table, secret="red", scale=1):
    """A floor of noise, with the far room in one colour."""
    image = Image.frombytes("RGB", (500, 550), random.Random(1).randbytes(3 * 500 * 550))
    image.paste(secret, (250, 0, 500, 550))
    image.resize((500 * scale, 550 * scale), Image.Resampling.NEAREST).save(file := BytesIO(), "PNG", compress_level=1)
    return uploaded(table, file.getvalue())


def uploaded(table, content):
    id = json.loads(table.raw(table.gm, "api/maps", content)[1])["picture"]
    return {"picture": id, "left": 0, "top": -5, "width": 10, "cm": BOX}


def begun(table, **changes):
    return table.begin(saved=table.ok("scenes", {"draft": HOUSE | changes})["id"], seed="s")


def shows(mask, x, y):
    left, top, width, height = mask["cm"]
    image = Image.open(BytesIO(b64decode(mask["png"]))).convert("RGBA")
    x, y = (100 * x - left) * image.width // width, (100 * y - top) * image.height // height
    return 0 <= x < image.width and 0 <= y < image.height and image.getpixel((x, y))[3] == 255


def sent(table, fight, token):
    fog = table.ok(f"{fight}/fog", token=token)
    paths = ["fog", "backdrop", "picture", *(f"tile?x={x}&y={y}" for x in (0, 1) for y in (0, 1))]
    assert fog["tiles"]
    return [table.raw(token, f"api/{fight}/{path}")[:2] for path in paths]


def test_a_door_shows_a_room_that_is_then_remembered_until_it_is_undone(table):
    fight, ann = begun(table, backdrop=painted(table)), table.player("ann")

    def far_room():
        fog = table.ok(f"{fight}/fog", token=ann)
        tile = Image.open(BytesIO(table.raw(ann, f"api/{fight}/tile?x=0&y=0")[1])).convert("RGBA")
        assert shows(fog["now"], 1, 4) and not shows(fog["ever"], 5, 5)
        return shows(fog["now"], 8, 0), shows(fog["ever"], 8, 0), tile.getpixel((425, 275))[0] > 200

    assert far_room() == (False, False, False)
    table.give(fight, OPEN, ann)
    assert far_room() == (True, True, True)
    table.give(fight, {"do": "build", "walls": [WALLS[2]]})
    assert far_room() == (False, True, True)
    for _ in range(2):
        table.give(fight, {"do": "undo"})
    assert far_room() == (False, False, False)


@pytest.mark.parametrize("light", ["bright", "dark"])
def test_two_fights_that_differ_behind_a_shut_door_send_a_phone_and_the_television_the_same_bytes(
    table, tmp_path, light
):
    ground = {"walls": WALLS, "lamps": [TORCH], "light": light}
    beyond = {
        "walls": [*WALLS, {"id": "x", "cm": [[451, -99], [733, 217]]}],
        "lamps": [TORCH, TORCH | {"id": "y", "at": [5, 2]}],
    }
    one = begun(table, ground=ground, backdrop=painted(table, "red", 2))
    other = begun(
        table, ground=ground | beyond, backdrop=painted(table, "blue", 2), combatants=[ADA, ORC | {"at": [9, -4]}]
    )
    for token in (
        table.player("ann"),
        json.loads((tmp_path / "campaign/campaign.ledger").read_text().partition("\n")[0])["invitation"],
    ):
        assert sent(table, one, token) == sent(table, other, token)
    assert sent(table, one, table.gm) != sent(table, other, table.gm)
    pages = (table.raw(table.gm, f"api/{each}/replay?seat=ann")[1].decode() for each in (one, other))
    first, second = (page[page.index('"moments"') :].partition("</script>")[0] for page in pages)
    assert first == second and '"webp"' in first


def test_a_wall_in_the_dark_does_not_move_the_edge_of_a_shadow_in_the_light(table):
    ann, dice, fogs = table.player("ann"), random.Random(2), set()
    for _ in range(8):
        far = {"id": "far", "cm": [[dice.randrange(1500, 3000), -3001], [dice.randrange(1500, 3000), 3001]]}
        ground = {"walls": [{"id": "post", "cm": [[437, -83], [451, 61]]}, far], "light": "dark"}
        fight = begun(table, ground=ground | {"lamps": [{"id": "torch", "on": "ada", "bright": 9}]})
        fogs.add(table.ok(f"{fight}/fog", token=ann)["version"])
    assert len(fogs) == 1


def test_in_the_dark_only_what_is_near_or_lit_is_seen(table):
    fight = begun(table, ground={"walls": WALLS, "lamps": [TORCH], "light": "dark"})
    now = table.ok(f"{fight}/fog?seat=ann")["now"]
    assert [shows(now, *spot) for spot in ((3, -1), (0, 4), (0, -4))] == [True, True, False]


def test_undoing_the_whole_scene_does_not_uncover_its_picture(table):
    fight, ann = begun(table, backdrop=painted(table)), table.player("ann")
    table.give(fight, {"do": "goto", "seq": 0})
    assert table.ok(f"{fight}/fog", token=ann)["tiles"] == []
    assert Image.open(BytesIO(table.raw(ann, f"api/{fight}/picture")[1])).getbbox() is None


def test_the_gm_sees_as_any_token_in_a_draft_and_in_a_fight(table):
    draft = HOUSE | {"combatants": [ADA, ORC, ORC | {"id": "rat", "side": "rats", "at": [6, 0]}]}
    sight = table.ok("scenes/sight", {"draft": draft, "actor": "orc"})
    assert (sight["sees"], shows(sight["now"], 6, -4), shows(sight["now"], 3, 0)) == (["rat"], True, False)
    fight = begun(table, **draft)
    assert table.ok(f"{fight}/sight?actor=orc") == sight
    assert table.ask(table.player("ann"), f"{fight}/sight?actor=orc")[0] == 403


def test_a_picture_is_a_file_that_lasts_as_long_as_something_uses_it(table, tmp_path):
    def kept():
        return {each.name for each in (tmp_path / "campaign" / "pictures").iterdir()}

    played, dropped, forgotten, drafted = (uploaded(table, png(width)) for width in (1, 2, 3, 4))
    os.utime(tmp_path / "campaign" / "pictures" / forgotten["picture"], (0, 0))
    fight = begun(table, backdrop=played)
    table.ok("scenes", {"draft": HOUSE | {"backdrop": dropped}})
    table.ok("scenes", {"draft": HOUSE | {"backdrop": drafted}})
    uploaded(table, png(4))  # once more, for a draft that is still open
    table.ok("scenes/drop", {"title": "House"})
    assert kept() == {played["picture"], drafted["picture"]}
    zipfile.ZipFile(BytesIO(table.raw(table.gm, "api/backup")[1])).extractall(tmp_path / "copy")
    with InThread(tmp_path / "copy" / "campaign") as copy:
        assert copy.raw(copy.gm, f"api/{fight}/picture")[1] == png(1)
