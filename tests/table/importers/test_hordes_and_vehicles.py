"""Hordes and vehicles, from rosters, stat blocks and Foundry."""

import pytest

from support.importing import fault_in, imported, item, sheet_of, unsaid

PROFILE = {"armour": {"front": 20, "side": 16, "rear": 12}, "integrity": 25, "speed": 15, "seats": 8}
BLOCK = """Mule
Tactical Speed: 15 m
Manoeuvrability: -5
Structural Integrity: 25
Size: Massive
Armour: Front 20, Side 16, Rear 12
Vehicle Traits: Open-topped
Crew: Driver, Gunner
Carrying Capacity: 6 soldiers
Weapons: Left sponson stubber (Heavy; 100m; -/-/8; 1d10+4 I; Pen 3; Clip 75),
Turret cannon (Facing All; 200m; S/-/-; 3d10 X)
"""


@pytest.mark.parametrize(
    "text",
    [
        "Mob\nWS BS S T\n25 20 30 30\nMagnitude: 40\n",
        "Name,WS,Magnitude\nMob,25,40\n",
        "Imię;WW;Liczebność\nMob;25;40\n",
    ],
)
def test_a_magnitude_makes_a_horde(text):
    assert sheet_of(text)["magnitude"] == 40


def test_a_vehicles_stat_block_gives_its_profile_and_its_arcs():
    sheet = sheet_of(BLOCK)
    assert sheet["vehicle"] == PROFILE | {"manoeuvrability": -5, "open": True, "turret": True, "radius": 2}
    arcs = [(each.get("arc"), each.get("facing"), each.get("qualities")) for each in sheet["weapons"].values()]
    assert arcs == [(180, -90, None), (None, None, None)]


@pytest.mark.parametrize(
    "text",
    [
        "Name,Front,Side,Rear,Integrity,Tactical Speed,Seats\nMule,20,16,12,25,15,8\n",
        "Name,Side,Armour,Integrity,Tactical Speed,Seats\nMule,us,20/16/12,25,15m,8\n",
        "Mule\nFront: 20 Side: 16 Rear: 12\nIntegrity: 25\nTactical Speed: 15\nSeats: 8\n",
        "Nom;Armure;Intégrité;Vitesse tactique;Places\nMule;Avant 20, Flanc 16, Arrière 12;25;15 m;8\n",
    ],
)
def test_armour_by_side_is_read_however_it_is_laid_out(text):
    (join,), _ = imported(text)
    assert (join["sheet"]["vehicle"], join["side"]) == (PROFILE, "us")


def test_a_side_that_is_left_out_is_refused_and_a_crew_alone_makes_no_vehicle():
    assert "Front 20, Side 16, Rear 12" in fault_in(BLOCK.replace("Side 16, ", ""))
    (join,), notes = imported("Name,WS,BS,Crew\nAda,30,30,Red Watch\n")
    assert "vehicle" not in join["sheet"] and "crew" in notes


def actor(system, type, data, *items):
    return {"name": "It", "type": type, "system": data, "items": list(items), "_stats": {"systemId": system}}


def test_a_vehicle_of_the_first_dark_heresy_system_keeps_its_guns_and_its_damage():
    data = {
        "armour": {"front": 20, "leftSide": 16, "rightSide": 17, "rear": 12},
        "integrity": {"max": 25, "value": 21},
        "speed": {"tactical": 15, "cruising": 70},
        "crew": {"value": 2},
        "carryingCapacity": 6,
        "size": 6,
    }
    gun = {"class": "vehicle", "damage": "2d10", "range": 90, "reload": "Full", "arc": 180, "facing": "rightSide"}
    guns = item("vehicleWeapon", "Gun", **gun), item("vehicleWeapon", "Stump", **gun, destroyed=True)
    (join,), notes = imported(actor("dark-heresy", "vehicle", data, *guns))
    sheet = join["sheet"]
    assert (sheet["vehicle"], sheet["traits"], join["state"]) == (PROFILE, ["Size (6)"], {"damage": 4})
    assert [(name, each["arc"], each["facing"]) for name, each in sheet["weapons"].items()] == [("Gun", 180, 90)]
    assert unsaid(notes, "16 and 17", "Stump is destroyed", "70") == []


def test_a_vehicle_of_the_second_has_its_numbers_as_text():
    data = {"front": "20", "side": "16", "rear": "12", "crew": "Driver", "carryingCapacity": 7, "manoeuverability": 10}
    data |= {"speed": {"tactical": 15}, "integrity": {"max": 25, "value": 25}}
    assert sheet_of(actor("dark-heresy-2nd", "vehicle", data))["vehicle"] == PROFILE | {"manoeuvrability": 10}


@pytest.mark.parametrize(
    ("system", "type", "data", "damage"),
    [
        ("dark-heresy", "npc", {"horde": 30, "wounds": {"max": 9, "value": 2}}, None),
        ("deathwatch", "horde", {"wounds": {"max": 30, "value": 4}}, 4),
        ("deathwatch", "horde", {"wounds": {"max": 300, "value": 40}, "magnitude": {"max": 30}}, 4),
    ],
)
def test_foundrys_hordes_join_as_hordes(system, type, data, damage):
    (join,), _ = imported(actor(system, type, data))
    assert (join["sheet"]["magnitude"], join.get("state", {}).get("damage")) == (30, damage)


def test_deathwatchs_unrated_qualities_mean_what_they_do_there():
    club = item(
        "weapon", "Club", dmg="1d10", attachedQualities=[{"id": "primitive"}, {"id": "proven"}], **{"class": "Melee"}
    )
    (join,), notes = imported(actor("deathwatch", "enemy", {"wounds": {"max": 9}}, club))
    assert join["sheet"]["weapons"]["Club"]["qualities"] == ["crude"] and "proven" in notes
