"""Rosters, as people write them."""

import random

import pytest

from support.importing import fault_in, imported, sheet_of, unsaid
from turnlog.engine import TurnlogError, find_ruleset

CARBINE = {"class": "basic", "damage": "1d10+4", "type": "impact", "pen": 1, "range": 90, "semi": 3, "clip": 24}
CARBINE |= {"reload": 4, "qualities": ["Reliable", "Proven (3)"]}
COLUMNS = "Name;WS;Weapon;Class;Range;RoF;Dam;Pen;Clip;Rld;Special\n"


def weapon(**cells):
    text = f"Name;WS;S;Weapon;{';'.join(cells)}\nAda;30;45;Arm;{';'.join(cells.values())}"
    return sheet_of(text)["weapons"]["Arm"]


@pytest.mark.parametrize(
    "text",
    [
        COLUMNS + "Ada;35;Carbine;Basic;90m;S/3/–;1d10+4 I;1;24;2 Full;Reliable, Proven (3)",
        COLUMNS + 'Ada;35;"Carbine (Basic; 90m; S/3/-; 1d10+4 I; Pen 1; Clip 24; Rld 2 Full; Reliable; Proven (3))"',
        "Name;WS;Weapons\nAda;35;Carbine, Basic, 90 m, S/3/-, 1d10+4 (I), Pen 1, Clip 24, 2 Full, Reliable, Proven (3)",
        "Name;WS;Weapon\nAda;35;Carbine Class Basic Rng 90m RoF S/3/- Dmg 1d10+4 Impact Pen 1 Clip 24 Rld 2 Full "
        "Special: Reliable, Proven (3)",
        "Nom;CC;Arme;Groupe;Portée (m);Modes;Dégâts;Pén.;AT;Rch;Attributs\n"
        "Ada;35;Carbine;Base;90;C/3/-;1d10+4 I;1;24;2 AC;Reliable, Proven (3)",
        "Imię;WW;Broń;Klasa;Zasięg;Szybkostrzelność;Obrażenia;Przebicie;Magazynek;Przeładowanie;Specjalne\n"
        "Ada;35;Carbine;Podstawowa;90 m;P/3/-;1k10+4 U;1;24;2 pełne akcje;Reliable, Proven (3)",
        "Name\tAda\nWS\t35\nWeapon\tCarbine\nClass\tBasic\nRange\t90\nRoF\tS/3/0\nDam\t1d10 + 4 I\nPen\t1E+00\n"
        "Clip\t23+1\nRld\t4\nSpecial\tReliable; Proven (3)",
        "| Name | WS | Weapon |\n|---|:-:|---|\n"
        "| Ada | 35% | Carbine: Basic; 90m; S/3/-; 1d10+4 I; Pen 1; Clip 24; Reload 2 Full; Reliable, Proven (3) |",
    ],
    ids=["columns", "profile", "commas", "labels", "French", "Polish", "on its side", "Markdown"],
)
def test_a_weapon_reads_alike_however_it_is_laid_out(text):
    assert sheet_of(text) == {"ws": 35, "weapons": {"Carbine": CARBINE}}


@pytest.mark.parametrize(
    ("cell", "number"),
    [
        ("0E+00", 0),
        ("3,5E+01", 35),
        ("35,00", 35),
        ("+35", 35),
        ("35 %", 35),
        ("11+1", 12),
        ("1 000", 1000),
        ("３５", 35),
    ],
)
def test_a_number_is_read_as_a_spreadsheet_shows_it(cell, number):
    assert sheet_of(f"name;ws\nAda;{cell}") == {"ws": number}


@pytest.mark.parametrize(
    ("cell", "halves"),
    [("Half", 1), ("½", 1), ("Free", 0), ("3 Full Actions", 6), ("2Full", 4), ("Półakcja", 1), ("3", 3)],
)
def test_a_reload_is_counted_in_half_actions(cell, halves):
    assert weapon(Class="Basic", Rld=cell)["reload"] == halves


@pytest.mark.parametrize(
    ("kind", "cell", "damage"),
    [
        ("Melee", "1d5+SB", "1d5"),
        ("Melee", "2d10+SB+SB", "2d10+4"),
        ("Melee", "2d10+2xSB", "2d10+4"),
        ("Melee", "1d5+5†", "1d5+1"),
        ("Thrown", "1d5+SB", "1d5"),
        ("Basic", "1d5+SB", "1d5+4"),
    ],
)
def test_the_strength_bonus_counts_as_often_as_it_is_written(kind, cell, damage):
    assert weapon(Class=kind, Dam=cell)["damage"] == damage


def test_a_gun_without_a_class_is_not_taken_for_a_club():
    (join,), notes = imported("Name,WS,Weapon,RoF,Dam\nAda,30,Autopistol,-/-/6,1d10+2")
    assert join["sheet"]["weapons"]["Autopistol"] == {"class": "pistol", "damage": "1d10+2", "full": 6}
    assert unsaid(notes, "taken for pistol", "no single shot") == []


@pytest.mark.parametrize(
    "text",
    [
        "Name,WS,Weapon,Dam\nAda,35,Axe,1d10+1\n,,Knife,1d5\nBo,40,Knife,2d5",
        "Name,WS,Weapon,Dam\nAda,35,Axe,1d10+1\nAda,35,Knife,1d5\nBo,40,Knife,2d5",
        "Name,WS,Weapon\nAda,35,Axe (1d10+1)\n,,Knife (1d5)\nBo,40,Knife (2d5)",
        "Name,WS,Weapon 1,Weapon 2,Dam 1,Dam 2\nAda,35,Axe,Knife,1d10+1,1d5\nBo,40,,Knife,,2d5",
        "Name,WS,Melee weapon,Dam,Sidearm,Dam\nAda,35,Axe,1d10+1,Knife,1d5\nBo,40,Knife,2d5",
        'Name,WS,Weapons\nAda,35,"Axe (1d10+1)\nKnife (1d5)"\nBo,40,Knife=(damage=2d5)',
    ],
    ids=["following rows", "copied down", "profiles", "numbered", "side by side", "one cell"],
)
def test_several_weapons_go_to_their_own_bearer(text):
    arms = [{name: each["damage"] for name, each in join["sheet"]["weapons"].items()} for join in imported(text)[0]]
    assert arms == [{"Axe": "1d10+1", "Knife": "1d5"}, {"Knife": "2d5"}]


@pytest.mark.parametrize(
    "heading",
    [
        "Nom;CC;CT;F;E;Ag;FM;Soc;Blessures;Esquive",
        "Personnage;Capacité de combat;Capacité de tir;Force;Endurance;Agilité;Force Mentale;Sociabilité;PB;Esquive",
        "Imię;WW;US;K;Odp;Zr;SW;Ogd;Żyw;Unik",
        "Postać;Walka Wręcz;Umiejętności Strzeleckie;Siła;Wytrzymałość;Zręczność;Siła Woli;Ogłada;Żywotność;Unik",
    ],
)
def test_french_and_polish_headings_are_read(heading):
    sheet = {"ws": 41, "bs": 42, "s": 43, "t": 44, "ag": 45, "wp": 46, "fel": 47, "wounds": 12, "skills": {"dodge": 10}}
    assert sheet_of(heading + "\nAda;41;42;43;44;45;46;47;12;+10") == sheet


def test_a_polish_excels_code_page_is_told_by_its_headings():
    assert imported("Imię;WW\nŻaneta;41".encode("cp1250"))[0][0]["name"] == "Żaneta"


@pytest.mark.parametrize(
    ("cell", "head", "body", "arm"),
    [("4 All", 4, 4, 4), ("Flak (Arms, Body 3)", 0, 3, 3), ("All 2, Head 5", 5, 2, 2), ("3 Body, 1 Left Arm", 0, 3, 1)],
)
def test_armour_is_read_by_its_places(cell, head, body, arm):
    armour = sheet_of(f"Name;WS;Armour\nAda;30;{cell}")["armour"]
    assert [armour.get(place, 0) for place in ("head", "body", "left_arm")] == [head, body, arm]


def test_lists_a_whole_bonus_and_wounds_left_are_read():
    text = "Name;WS;S;T;Wounds;Skills;Talents;Traits\n"
    text += "Ada;30;45 (8);⁶35;9/12;Dodge (Ag) +10, Awareness, Parry 45;Training (Las, Bolt), Frenzy;Fear (1)"
    (join,), notes = imported(text)
    assert join["sheet"] == {"s": 45, "t": 35, "unnatural": {"s": 4, "t": 3}, "wounds": 12} | {
        "skills": {"dodge": 10, "awareness": 0},
        "talents": ["Training (Las, Bolt)", "Frenzy"],
        "traits": ["Fear (1)"],
    }
    assert join["state"] == {"damage": 3} and unsaid(notes, "'Parry 45' is left out", "GM: Training (Las, Bolt)") == []


def test_a_pool_roster_takes_traits_by_their_columns_and_says_what_it_left():
    text = "Name,Kind,Dexterity,Occult,Position,Hidden,Weapons,Clan\n"
    text += 'Żaneta,Vampire,●●●○○,2,"1, 2",no,knife=(damage=1),Brujah\nTotal,,3,2\n'
    joins, notes = imported(text, side=None)
    sheet = {"kind": "vampire", "traits": {"dexterity": 3, "occult": 2}, "weapons": {"knife": {"damage": 1}}}
    assert joins == [{"do": "join", "id": "zaneta", "name": "Żaneta", "side": "imported", "at": [1, 2], "sheet": sheet}]
    assert unsaid(notes, "'Clan') is not carried over", "Read as traits: dexterity, occult", "row 3", "No side") == []


def test_pool_weapons_are_read_as_the_books_print_them():
    text = "Name;Dexterity;Generation;Weapon;Damage;Range;Rate;Clip\nEva;3;10th;Pistol;4;20;4;11+1\n"
    sheet = sheet_of(text + ";;;Claws;Str + 1 (A)\n;;;Uzi (Damage 4, 25m, Rate 3, Clip 32, automatic)")
    assert sheet["generation"] == 10 and sheet["weapons"] == {
        "Pistol": {"ability": "firearms", "damage": 4, "range": 20, "rate": 4, "clip": 12},
        "Claws": {"damage": 1, "kind": "aggravated"},
        "Uzi": {"ability": "firearms", "damage": 4, "range": 25, "rate": 3, "clip": 32, "automatic": True},
    }


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("ws,bs\n1,2", "No heading row"),
        ("name,wounds\nAda,3", "give --rules"),
        ("name,ws\n", "1 to 1,000 rows"),
        ("name,ws,WS\nAda,1,2", "Two columns"),
        ("name,ws,weapon,dam,damage\nAda,1,axe,2,3", "Two columns"),
        ("name,ws\nAda,forty", "row 2: join.sheet.ws must be a whole number"),
        ("name,ws\nAda,3.5", "row 2: join.sheet.ws must be a whole number"),
        ("name;ws\nAda;1,000", "row 2: join.sheet.ws must be a whole number"),
        ("name,dexterity,strength\nAda,3,#REF!\nBo,2,2", "row 2: '#REF!' is a formula with an error"),
        ("name,ws\nAda,1\nAda,2", "row 3: The id 'ada' is already"),
        ("name,ws,weapon\nAda,1,axe\nAda,2,club", "row 3: The id 'ada' is already"),
        ("name,ws\nAda,1,2", "more cells than the heading"),
        ("name,ws,x,y\nAda,1,2,", "row 2: x and y must both be whole metres"),
        ("name,ws,bs\n,1,2", "no name or id in row 2"),
        ("name,ws,weapon,damage\nAda,1,,1d10", "no `weapon`"),
        ("name,ws,weapon,rof\nAda,1,gun,2010-01-03", "turned a cell into the date 2010-01-03"),
        ("name,ws,weapon,rld\nAda,1,gun,slow", "row 2: 'slow' is not understood. Write it like '2 Full'"),
        ("name,ws,weapon,dam\nAda,1,gun,1d10 Q", "'1d10 Q' is not understood"),
        ("name,ws,armour\nAda,1,Flak coat", "'Flak coat' is not understood"),
        ("name,ws,s\nAda,1,45 (2)", "'45 (2)' is not understood"),
        ("name,dexterity,weapon,damage\nAda,1,axe,Strength-1", "like 'Strength+2'"),
        ("name,ws,talents\nAda,1," + "x" * 2_001, "up to 2,000 characters"),
        ("name,ws,weapon\nAda,1,axe" + "\n,,axe" * 50, "up to 50 weapons"),
        ("name,ws" + "\nAda,1" * 5_000, "up to 5,000 rows"),
        ("name,ws" + ",a" * 1_100, "up to 1,100 columns"),
        ("name,ws\n" + "x" * 1_000_000, "longer than a roster's limit"),
    ],
    ids=lambda value: value[:40],
)
def test_a_bad_roster_names_its_row_and_cause(text, says):
    assert says in fault_in(text)


def test_a_roster_of_another_game_is_refused():
    assert "for the d100 rules, not for pool" in fault_in("name,ws,bs\nAda,1,2", rules="pool")


@pytest.mark.slow
def test_any_cell_under_any_heading_is_read_or_refused_by_name():
    rng, read = random.Random("cells"), 0
    titles = [
        "Wounds",
        "Armour",
        "Skills",
        "Dodge",
        "S",
        "Weapon",
        "Weapons",
        "Dam",
        "RoF",
        "Range",
        "Special",
        "Class",
        "Sheet",
        "State",
        "At",
        "Traits",
        "Head",
    ]
    pieces = [*"()/;,-+=†0 3\n", "1d10", "SB", "I", "90m", "Full", "Body", "Strength", "a=", "weapons", "armour.", "●"]
    for _ in range(300):
        heading = ["Name", rng.choice(["WS", "Dexterity"]), *rng.sample(titles, 3)]
        cells = ["".join(rng.choices(pieces, k=rng.randint(0, 4))) for _ in range(3)]
        try:
            read += len(imported(",".join(heading) + "\nAda,3," + ",".join(f'"{cell}"' for cell in cells))[0])
        except TurnlogError as error:
            assert str(error).startswith("upload")
    assert read > 30


def test_french_and_polish_names_find_their_rules():
    sheet = sheet_of("Nom;CC;Talents;Arme;Attributs\nAda;30;Dégainement rapide;Arm;Fiable, Wybuch (3), Rouillée")
    unapplied = find_ruleset("d100").compendium.unapplied
    assert len(sheet["talents"]) == 1 and not unapplied(sheet["talents"], of_weapon=False)
    qualities = sheet["weapons"]["Arm"]["qualities"]
    assert len(qualities) == 3 and list(unapplied(qualities, of_weapon=True)) == ["Rouillée"]
    assert sheet_of("Imię;Zręczność;Bójka\nEwa;3;2") == {"traits": {"dexterity": 3, "brawl": 2}}


def test_a_misspelt_trait_is_pointed_out():
    assert (
        "Eva has “dexterty”, which has no rule. Did you mean “Dexterity”?" in imported("Name,Dexterty,Wits\nEva,3,2")[1]
    )


def test_a_generation_makes_a_vampire_and_a_mortals_blood_is_remarked_on():
    (eva, tom), notes = imported("Name,Generation,Blood\nEva,10,12\nTom,,2")
    assert (eva["sheet"]["kind"], tom["sheet"].get("kind", "mortal")) == ("vampire", "mortal")
    assert unsaid(notes, "Eva: it has a generation", "Tom: it has blood, but joins as a mortal") == []


@pytest.mark.parametrize("separator", [";", ",", "\t"])
def test_a_roster_without_a_column_of_names_is_not_taken_for_a_stat_block(separator):
    text = "Hero;WS;BS;Weapons\nAda;42;38;knife (1d5 R)\nBo;31;46;axe (1d10 R)".replace(";", separator)
    assert "a column called `name` or `id`" in fault_in(text)


@pytest.mark.parametrize("text", ["Name,WS,BS\nAda,n/a,40", "Name,WS,Wounds\nAda,40,-", "Name,Wits,Stamina\nAda,3,N/A"])
def test_a_cell_that_is_no_number_never_stands_for_a_default(text):
    assert "row 2" in fault_in(text) and "is no number for" in fault_in(text)


def test_a_dash_is_a_characteristic_that_somebody_lacks():
    (hound,), notes = imported("Name,WS,BS,Fate,Armour,Talents\nHound,40,–,n/a,-,n/a")
    assert hound["sheet"] == {"ws": 40, "bs": 0} and unsaid(notes, "BS '–' is read as 0", "'n/a' is read as 0") == []
    assert imported("Name,Wits,Appearance\nRat,3,-")[0][0]["sheet"]["traits"] == {"wits": 3, "appearance": 0}


@pytest.mark.parametrize(
    ("text", "sheet"),
    [
        ("Imię;Siła;Zręczność;Wytrzymałość\nEwa;3;4;2", {"traits": {"strength": 3, "dexterity": 4, "stamina": 2}}),
        ("Imię;Siła;Zręczność;Wytrzymałość\nEwa;35;41;28", {"s": 35, "ag": 41, "t": 28}),
        ("Imię;Cechy\nEwa;Siła 3, Zręczność 4", {"traits": {"strength": 3, "dexterity": 4}}),
        ("Ewa\nSiła 3, Zręczność 4\n\nJan\nSiła 2, Zręczność 2", {"traits": {"strength": 3, "dexterity": 4}}),
    ],
)
def test_the_numbers_tell_the_game_where_both_have_the_headings(text, sheet):
    assert imported(text)[0][0]["sheet"] == sheet


def test_an_empty_cell_that_leaves_a_default_is_pointed_out():
    assert imported("Name,WS,BS,Fate\nAda,,40,")[1] == "Ada: WS is empty, so it has the default of 30."


@pytest.mark.parametrize("word", ["E", "Énergie", "energetyczne", "Energy"])
def test_a_type_of_damage_is_read_as_a_letter_or_a_word(word):
    assert weapon(Dam="1d10", Type=word)["type"] == "energy"
