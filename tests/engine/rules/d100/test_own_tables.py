"""The GM's own tables of critical hits and psychic phenomena."""

import pytest

from support.d100 import attack, fight, swordsman
from turnlog.engine import Encounter, Refused, TurnlogError
from turnlog.replays import audit, narrate
from turnlog.table.scenes.reading import open_scene

CRITICALS = [
    {"type": "energy", "row": 1, "to": 9, "text": "Scorched."},
    {
        "type": "Rending",
        "location": "arm",
        "row": 2,
        "text": "A tendon parts.",
        "effect": {"add": ["stunned"], "turns": 1},
    },
    {
        "type": "rending",
        "location": "body",
        "row": 2,
        "to": 3,
        "text": "Ribs.",
        "damage": {"amount": "1d5", "direct": True},
    },
    {"row": 1, "to": 9, "text": "Ouch."},
]


def wounded(roll, past):
    """A rending blow that goes so far past Bo's wounds."""
    table = fight(swordsman(), {"wounds": 7 - past}, options={"criticals": CRITICALS})
    attack(table, roll, 5)
    return table


def read(table):
    return [each["text"] for each in table.events("row_read")]


@pytest.mark.parametrize(
    ("roll", "past", "texts"),
    [(41, 2, ["A tendon parts."]), (42, 2, ["A tendon parts."]), (41, 3, ["Ouch."]), (50, 2, ["Ouch."]), (41, 0, [])],
)
def test_the_first_row_for_the_type_location_and_number_is_told(roll, past, texts):
    assert read(wounded(roll, past)) == texts


def test_a_rows_effect_is_applied_and_the_log_alone_holds_the_table():
    table = wounded(41, 2)
    assert "stunned" in table["bo"]["conditions"] and "“A tendon parts.”" in narrate(table.fight)
    assert audit(table.fight).findings == ()


def test_a_rows_damage_is_dealt_and_brings_no_further_row():
    table = wounded(45, 3)
    table.roll("bo", "damage", 2)
    assert (table["bo"]["damage"], read(table)) == (9, ["Ribs."])


def test_a_natural_10_reads_its_row_too():
    table = fight(swordsman(), options={"criticals": CRITICALS})
    attack(table, 41, 10)
    table.roll("ada", "critical", 2)
    assert read(table) == ["A tendon parts."]


@pytest.mark.parametrize(("roll", "conditions"), [(75, ["prone"]), (74, [])])
def test_a_row_of_phenomena_befalls_the_psyker(roll, conditions):
    rows = [{"row": 75, "to": 100, "text": "The floor tilts.", "effect": {"add": ["prone"]}}]
    table = fight({"psy_rating": 1, "powers": {"ward": {}}}, options={"phenomena": rows})
    table.act("ada", "focus_power", power="ward")
    table.roll("ada", "focus", 22)
    table.roll("ada", "phenomena", roll)
    assert (table["ada"]["conditions"], len(read(table))) == (conditions, len(conditions))


@pytest.mark.parametrize(
    ("row", "said"),
    [
        ({"row": 3, "to": 2}, "back to 2"),
        ({"row": 1, "effect": {"rounds": 1, "turns": 1}}, "not both"),
        ({"row": 1, "effect": {"each_turn": {"test": {"traits": ["luck"]}}}}, "A test here is one of"),
        ({"row": 1, "location": "tail"}, "tail"),
    ],
)
def test_a_row_that_could_not_be_applied_is_refused_at_once(row, said):
    with pytest.raises(Refused, match=said):
        Encounter.create("d100", options={"criticals": [row]})


def scene_with(folder, name, text):
    (folder / name).write_text(text, encoding="utf-8")
    (folder / "scene.toml").write_text(f'rules = "d100"\n[options]\ncriticals = "{name}"\n', encoding="utf-8")
    return open_scene(folder / "scene.toml", None).state.options.criticals


@pytest.mark.parametrize(
    ("name", "text"),
    [
        (
            "t.csv",
            "Type;Location;Row;To;Text;Damage;effect.add;effect.turns\n"
            'Impact;Arm;1;2;"a=b; (ow)";1d5;stunned, prone;2\n;;;\n',
        ),
        (
            "t.csv",
            "type,location,row,to,text,damage,effect\nimpact,arm,1,2,a=b; (ow),1d5,add=(stunned prone) turns=2\n",
        ),
        (
            "t.toml",
            '[[criticals]]\ntype = "impact"\nlocation = "arm"\nrow = 1\nto = 2\ntext = "a=b; (ow)"\ndamage = "1d5"\n'
            'effect = { add = ["stunned", "prone"], turns = 2 }\n',
        ),
    ],
)
def test_a_scene_reads_a_table_from_csv_or_toml(tmp_path, name, text):
    row = {"type": "impact", "location": "arm", "row": 1, "to": 2, "text": "a=b; (ow)", "damage": "1d5"}
    row["effect"] = {"add": ["stunned", "prone"], "turns": 2}
    assert (
        scene_with(tmp_path, name, text)
        == Encounter.create("d100", options={"criticals": [row]}).state.options.criticals
    )


@pytest.mark.parametrize(
    ("name", "text", "said"),
    [
        ("t.csv", "row,txet\n1,a\n", "line 1: row has no field 'txet'. Did you mean 'text'"),
        ("t.csv", "row,text\n1,a\nmany,b\n", "line 3: row.row must be a whole number"),
        ("t.csv", "row,text\n1,a, b\n", "line 2: It has more cells"),
        ("t.toml", "[[rows]]\nrow = 1\n", r"begin each with \[\[criticals"),
        ("t.toml", "row,text\n", "is not TOML"),
    ],
)
def test_a_fault_in_a_table_is_named_with_its_place(tmp_path, name, text, said):
    with pytest.raises(TurnlogError, match=said):
        scene_with(tmp_path, name, text)
