"""What a chat bot is built on."""

from io import BytesIO

import pytest
from PIL import Image

from support.chatting import SHEET, asked, duel, say
from support.scenes import EXAMPLES
from turnlog import table
from turnlog.engine import Encounter, Refused
from turnlog.engine.rules import d100
from turnlog.replays import audit


def code_of(call, *arguments):
    with pytest.raises(Refused) as refusal:
        call(*arguments)
    return refusal.value.code


def test_a_line_is_for_its_players_own_combatant_whoever_is_awaited():
    ben = duel(player="ben").seat("ben")
    assert table.read_line(ben, "orders react=never") == [
        {"do": "orders", "actor": "orc", "orders": {"react": "never"}}
    ]
    assert table.read_line(ben, "zaplanuj celowanie", "pl")[0]["actions"] == [{"action": "aim"}]
    assert table.read_line(ben, "  ") == [] and code_of(table.read_line, ben, None) == "malformed"


def test_dice_after_a_line_are_rolls_unless_the_seed_would_roll():
    assert [each.get("faces") for each in table.read_line(duel(), "attack orc 10 0")] == [None, [10], [10]]
    assert code_of(table.read_line, duel(rolls="seeded"), "attack orc 10") == "not_awaited"


def test_a_line_cannot_find_the_hidden():
    ann = duel(hidden=True).seat("ann")
    assert code_of(say, ann, "attack orc") == code_of(say, ann, "attack elf")


@pytest.mark.parametrize("rules", ["d100", "pool"])
def test_every_button_is_accepted_once_and_only_by_its_own_fight(rules):
    fight = duel(rules)
    buttons = table.buttons(fight.seat("ann"), "ada", "pl")
    assert 3 < len({each["label"] for each in buttons}) == len(buttons) <= 25
    for button in buttons:
        ann = fight.fork().seat("ann")
        ann.submit(button["command"], salt="s")
        assert code_of(ann.submit, button["command"]) == code_of(table.pressed, ann, button["id"]) == "stale_button"
    other, first = duel(rules, seed="other").seat("ann"), buttons[0]
    assert code_of(other.submit, first["command"]) == table.preview(other, first["command"])["why"]["code"]
    assert table.pressed(fight.seat("ann"), first["id"]) == first["command"]
    assert [fight.seat("ann").submit(first["command"], key="k", salt="s")["seq"] for _ in range(2)] == [4, 4]
    assert audit(fight).ok


def test_a_button_from_another_process_is_taken_by_one_that_is_behind(tmp_path):
    fight = duel(store=tmp_path / "log.jsonl")
    behind = Encounter.open(tmp_path / "log.jsonl")
    say(fight, "done")
    assert behind.submit(table.buttons(fight, "orc")[-1]["command"]).seq == 5


def test_no_button_attacks_a_friend():
    fight = duel()
    fight.submit({"do": "join", "id": "pal", "side": "us", "sheet": SHEET, "at": [0, 1], "initiative": 0})
    labels = [each["label"] for each in table.buttons(fight, "ada")]
    assert labels[0].startswith("Standard attack: orc") and not any("attack: pal" in each for each in labels)


def test_no_button_turns_a_power_on_a_friend_or_a_thrall_on_their_master():
    fight, sway = duel(), {"attack": True, "effect": {"add": ["controlled"]}}
    fight.submit({"do": "join", "id": "pal", "side": "them", "sheet": SHEET, "at": [1, 1], "initiative": 0})
    fight.submit({"do": "ruling", "actor": "ada", "reason": "", "sheet": {"specials": {"sway": sway}}})
    labels = [each["label"] for each in table.buttons(fight, "ada")]
    assert "Sway: orc" in labels and "Sway: ada" not in labels
    say(fight, "sway orc", "done")
    labels = [each["label"] for each in table.buttons(fight.seat("ann"), "orc")]
    assert labels[0].startswith("Standard attack: pal") and not any("attack: ada" in each for each in labels)


def test_the_story_tells_everybody_once_and_whispers_the_rest():
    fight = duel(player="ben")
    say(fight, "post orc aim", "attack orc 99", "undo action")
    lines = [(each["seat"] or each["to"], each["text"]) for each in table.story(fight, 3)]
    assert [to for to, text in lines if "posts" in text] == ["ben", "gm"]
    assert [(to, text[:11]) for to, text in lines if "attacks" in text and "sword" not in text] == [
        ("everybody", "Ada attacks"),
        ("everybody", "Taken back:"),
    ]
    assert table.updates(fight, 6, "pl")["entries"][0]["recalled"][0].startswith("Cofnięte: Ada")
    assert code_of(table.story, fight.seat("ann"), fight.seq) == "gm_only"


def test_a_prompt_keeps_the_time_of_its_asking_through_orders_and_corrections():
    fight = duel()
    say(fight, "aim", time=200)
    say(fight, "orders orc react=never", time=300)
    fight.amend(4, {"do": "end_turn", "actor": "ada"})
    assert [fight.view(at)["waiting"][0]["asked"] for at in (3, 5, None)] == [100, 200, 200]


def test_an_absent_player_is_played_through_a_foes_reaction_unless_that_one_is_present():
    sure = duel(player="ben", seed="hit")
    for each in (sure, spared := sure.fork()):
        each.submit({"do": "ruling", "actor": "ada", "reason": "sure", "sheet": {"ws": 85}})
    assert code_of(table.play_for, sure.seat("ann"), "ada") == "gm_only"
    table.play_for(spared, "ada", present="ben")
    entries = table.play_for(sure, "ada", time=500)
    assert asked(spared) == [("react", "orc")]
    assert asked(sure) == [("turn", "orc")] and len(entries) > 1 and sure.view()["waiting"][0]["asked"] == 500


def test_a_picture_has_fog_and_nothing_from_behind_it():
    plain, built = (table.open_scene(str(EXAMPLES / "tower.toml"), seed="s") for _ in range(2))
    built.submit({"do": "build", "walls": [{"id": "far", "cm": [[3000, 2000], [3400, 2000]]}]})
    assert table.picture(plain.seat("ann")) == table.picture(built.seat("ann"))
    seats, gms = (Image.open(BytesIO(table.picture(who))) for who in (plain.seat("ann"), plain))
    assert sum(seats.getpixel((890, 33))) < sum(gms.getpixel((890, 33))) and table.picture(built) != table.picture(
        plain
    )


def test_a_picture_shows_which_way_a_vehicle_faces_and_needs_no_map():
    fight = table.open_scene(EXAMPLES / "convoy.toml")
    before = table.picture(fight)
    fight.submit({"do": "ruling", "actor": "truck", "reason": "skid", "set": {"facing": 90}})
    assert table.picture(fight) != before == table.picture(fight, at=fight.seq - 1)
    assert table.picture(Encounter.create("pool").seat("nobody")).startswith(b"\x89PNG")


def test_one_number_is_armour_all_over():
    assert d100.Sheet(armour=3).armour.left_leg == 3


def test_a_roster_is_imported_for_a_house_game_that_is_given_by_its_class(tmp_path):
    class Ours(d100.D100):
        name = "ours"

    (path := tmp_path / "r.csv").write_text("name,ws\nAda,45\n", encoding="utf-8")
    imported = table.import_file(path, rules=Ours)
    assert (imported.rules, imported.joins[0]["sheet"]) == ("ours", {"ws": 45})
