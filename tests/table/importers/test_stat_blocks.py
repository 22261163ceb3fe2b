"""Stat blocks, pasted as text."""

import re

import pytest

from support.importing import fault_in, imported, sheet_of, unsaid

CULTISTS = """Ash Cultist
WS BS S T Ag Int Per WP Fel Inf
31 25 35 (6)32 30 30 30 30 30 --
Movement: 3/6/9/18 Wounds: 9
Skills: Awareness (Per), Common
Lore (Hives) +10, Dodge (Ag) +10.
Talents: Frenzy, Training (Las,
Bolt).
Armour: Rags (Body 3)
Weapons: Scrap pistol (Pistol; 30m; S/–/6; 1d10+2 I; Pen 0;
Clip 18; Reload Half), hook (1d5+4† R; Primitive (7)).
Sunshy: It takes 1d10 E more when it is out in the light.

Overseer
WS 45, BS 40, S 40 (in his prime)
Wounds: 14   Fate: 1
Maul: Melee, 1d10+3 I, Pen 0, Shocking
"""


def test_blocks_copied_from_a_page_are_read_with_their_wrapped_lines():
    (cultist, overseer), notes = imported(CULTISTS)
    pistol = {"class": "pistol", "range": 30, "full": 6, "damage": "1d10+2", "type": "impact", "clip": 18, "reload": 1}
    hook = {"damage": "1d5+1", "type": "rending", "qualities": ["Primitive (7)"]}
    assert cultist["sheet"] == {"ws": 31, "bs": 25, "s": 35, "t": 32, "unnatural": {"t": 3}, "wounds": 9} | {
        "skills": {"awareness": 0, "common lore": 10, "dodge": 10},
        "talents": ["Frenzy", "Training (Las, Bolt)"],
        "armour": {"body": 3},
        "weapons": {"Scrap pistol": pistol, "hook": hook},
    }
    maul = {"damage": "1d10+3", "type": "impact", "qualities": ["Shocking"]}
    assert overseer["sheet"] == {"ws": 45, "bs": 40, "s": 40, "wounds": 14, "fate": 1, "weapons": {"Maul": maul}}
    assert unsaid(notes, "'Movement: 3/6/9/18'", "'Sunshy: ", "(in his prime)", "bonus to the damage of Maul") == []


@pytest.mark.parametrize(
    "text",
    [
        "Guard\nWS\n31\nBS\n35\nWounds\n9",
        "Name: Guard\nWeapon Skill: 31\nBallistic Skill: 35\nWounds: 9",
        "## **Guard**\n\n| WS | BS |\n|--|--|\n| 31 | 35 |\n\n- **Wounds:** 9",
        "```text\nGuard\nWS 31 BS 35\nWounds: 9 Movement: 3/6\n```",
        "[Guard]\nCC 31 CT 35\nBlessures : 9",
        "Guard\nWW\tUS\tŻyw\n31\t35\t9",
    ],
)
def test_a_block_reads_alike_however_it_is_laid_out(text):
    (join,), _ = imported(text)
    assert (join["name"], join["sheet"]) == ("Guard", {"ws": 31, "bs": 35, "wounds": 9})


def test_a_vampires_block_gives_traits_points_and_weapons():
    (join,), notes = imported(
        "Eva\nClan: Brujah\nGeneration: 10th\nPhysical: Strength 3, Dexterity 4\nTalents: Brawl (Boxing) 3,\n"
        "Dodge 2\n\nDisciplines\nCelerity ●●○○○\nHumanity: 6\nBlood Pool/Max per Turn: 13/1\nHealth Levels: 0, -1, -1\n"
        "Sabre (Strength+2, lethal)"
    )
    traits = {"strength": 3, "dexterity": 4, "brawl": 3, "dodge": 2, "celerity": 2, "humanity": 6}
    assert join["sheet"].pop("kind") == "vampire"
    assert join["sheet"] == {"traits": traits, "generation": 10, "blood": 13, "weapons": {"Sabre": {"damage": 2}}}
    assert unsaid(notes, "'Clan: Brujah'", "'Health Levels", "taken for a vampire") == []


def test_a_number_in_a_title_is_no_trait():
    assert sheet_of("Thug 2\nStrength 3\nDexterity 2") == {"traits": {"strength": 3, "dexterity": 2}}


def test_a_block_without_characteristics_is_still_a_block_of_its_own():
    joins, _ = imported("Guard\nWS 31, BS 35\nWounds: 9\n\nRat\nWounds: 2")
    assert [(join["id"], join["sheet"]["wounds"]) for join in joins] == [("guard", 9), ("rat", 2)]


def test_a_block_without_a_name_is_given_one():
    (join,), notes = imported("WS 31, BS 35")
    assert join["id"] == "unnamed-1" and "has no name" in notes


@pytest.mark.parametrize(
    ("text", "settings", "says"),
    [
        ("Guard\nWS BS S\n31 35", {}, "Line 2 has 3 headings, but the line under it has 2 numbers"),
        ("Guard\nWS 31, BS 35\nThug\nWS 20", {}, "line 4: 'WS' is given twice"),
        ("Guard\nWS 31, BS 35\nArmour: thick", {}, "line 3: 'thick' is not understood"),
        ("Guard\nWS 31, BS 35", {"rules": "pool"}, "for the d100 rules"),
        ("A note on the agility of cats.", {}, "No heading row"),
    ],
)
def test_a_bad_block_names_its_line_and_cause(text, settings, says):
    assert says in fault_in(text, **settings)


TABLE, REST = "WS BS S T\n35 25 44 41\n", "Wounds: 14\nTalents: Swift Attack, Frenzy\nArmour: Flak (Body 3)\n"
ARMS = "Weapons: Rifle (Basic; 90m; S/3/-; 1d10+3 E; Pen 0), Axe (1d10+1 R)"
PLAIN = f"Brute\n{TABLE}{REST}{ARMS}"
CELLS = "".join(f"[tr]{''.join(f'[td]{cell}[/td]' for cell in row.split())}[/tr]\n" for row in TABLE.splitlines())
COPIES = {
    "BBCode": f"[size=150][b]Brute[/b][/size]\n[code]{TABLE}[/code]\n"
    + re.sub(r"(?m)^(\w+:)", r"[b]\1[/b]", REST + ARMS),
    "a table in BBCode": f"[b]Brute[/b]\n[table]{CELLS}[/table]\n{REST}{ARMS}",
    "HTML": "<b>Brute</b><br>" + (TABLE + REST + ARMS).replace("\n", "<br />").replace(": ", ":&nbsp;"),
    "italics": "*Brute*\n" + TABLE + re.sub(r"(?m)^(\w+:)", r"*\1*", REST + ARMS),
    "a wiki": "== Brute ==\n" + TABLE + re.sub(r"(?m)^(\w+:)", r"'''\1'''", REST + ARMS),
    "a profile's title": PLAIN.replace("Brute", "Brute Profile"),
    "both titles": PLAIN.replace("Brute", "Brute\nBrute Profile"),
    "a cell a line": PLAIN.replace(TABLE, TABLE.replace(" ", "\n")),
    "empty lines": PLAIN.replace("\n", "\n\n"),
    "leaders": PLAIN.replace(TABLE, "WS...BS...S....T\n35...25...44...41\n"),
    "underscores": PLAIN.replace(TABLE, "WS__BS__S___T\n35__25__44__41\n"),
    "slashes": PLAIN.replace(TABLE, "WS 35 / BS 25 / S 44 / T 41\n"),
    "dashes": PLAIN.replace(TABLE, "WS - 35\nBS - 25\nS - 44\nT - 41\n"),
    "no spaces": PLAIN.replace(TABLE, "WS35 BS25 S44 T41\n"),
    "ligatures": PLAIN.replace("Rifle", "Riﬂe"),
    "a ligature's gap": PLAIN.replace("Rifle", "Riﬂ e"),
    "a broken word": PLAIN.replace("Attack", "At-\ntack"),
    "or": PLAIN.replace("), Axe", ") or Axe"),
    "and": PLAIN.replace("), Axe", "), and Axe"),
    "a total": PLAIN.replace("(Body 3)", "(Body 3) Total TB: 4"),
    "one paragraph": PLAIN.replace("\nTalents", ". Talents")
    .replace("\nArmour", ". Armour")
    .replace("\nWeapons", ". Weapons"),
}


@pytest.mark.parametrize("copy", COPIES)
def test_a_block_from_a_forum_or_a_pdf_reads_like_a_plain_one(copy):
    assert imported(COPIES[copy])[0] == imported(PLAIN)[0]


@pytest.mark.parametrize(
    "table", ["WS BS S T\n(6) (7)\n35 25 44 41\n", "WS BS S T\n6 7\n35 25 44 41\n", "6 7\n" + TABLE]
)
def test_raised_bonuses_that_fell_onto_a_line_of_their_own_are_left_to_the_traits(table):
    (join,), notes = imported(f"Brute\n{table}Traits: Unnatural Strength (2), Unnatural Toughness (3)")
    assert join["sheet"] == {"ws": 35, "bs": 25, "s": 44, "t": 41, "unnatural": {"s": 2, "t": 3}} and "7" in notes
