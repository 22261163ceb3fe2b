"""Lines, and the commands that they mean."""

import pytest

from support.scenes import BRAWLER, GUARD, punch, swing
from support.table import Table
from turnlog.engine import Refused, find_ruleset
from turnlog.table.language.lines import read_line
from turnlog.table.language.spelling import join_line
from turnlog.table.language.words import cut
from turnlog.table.scripting.session import Session

SPECIALS = {"first aid": {"heal": 1}, "frag": {"takes": "half", "attack": True, "damage": 1}}
FRENCH = {
    "Apprêter": "ready",
    "Attaque à outrance": "all_out_attack",
    "Attaque ciblée": "called_shot",
    "Attaque prudente": "guarded_attack",
    "Attaque standard": "standard_attack",
    "Caler une arme lourde": "brace",
    "Charge": "charge",
    "Concentration psychique": "focus_power",
    "Course": "run",
    "Déplacement": "move",
    "Déplacement tactique": "tactical_advance",
    "Désengagement": "disengage",
    "Esquive": "dodge",
    "Étourdir": "stun",
    "Feinte": "feint",
    "Lutte": "grapple",
    "Manoeuvre": "manoeuvre",
    "Posture défensive": "defensive_stance",
    "Qui-vive": "overwatch",
    "Parade": "parry",
    "Rafale automatique": "full_auto",
    "Rafale semi-automatique": "semi_auto",
    "Rechargement": "reload",
    "Renversement": "knock_down",
    "Retardement": "delay",
    "Saut": "jump",
    "Se lever/monter en selle": "stand",
    "Tir de couverture": "suppressing_fire",
    "Utilisation de compétence": "use_skill",
    "Viser": "aim",
}


def d100():
    table = Table("d100")
    weapons = GUARD["weapons"] | {"Long Las": {"class": "basic", "semi": 2}}
    table.join(
        "eloi",
        "us",
        GUARD | {"weapons": weapons, "specials": SPECIALS},
        name="Frère Éloi",
        at=[0, 0],
        initiative=9,
        player="ann",
    )
    table.join("orc", "them", GUARD, count=2, at=[[5, 0], [5, 1]], initiative=1)
    table.give("start")
    table.give("describe", features=[{"label": "low wall", "at": [2, 2], "cover": 3}])
    return table


def pool():
    table = Table("pool")
    table.join("a", "us", BRAWLER | {"weapons": {"stake": {}}, "traits": {"celerity": 1, "dexterity": 4}}, initiative=2)
    table.join("b", "them", BRAWLER, initiative=1)
    table.join("c", "them", BRAWLER, initiative=0)
    return table.open()


def meaning(table, line):
    return read_line(cut(line), find_ruleset(table.fight.state.rules), table.fight.state)


def act(**fields):
    return {"do": "act", "actor": "eloi", **fields}


def ruling(**fields):
    return {"do": "ruling", "actor": "orc1", **fields}


@pytest.mark.parametrize(
    ("line", "command"),
    [
        ("attack orc1", act(**swing("orc1"))),
        ("FRERE ELOI: Standard Attack ORC1 club  # why not", act(**swing("orc1", weapon="club"))),
        ('act eloi shoot "orc 2" “long las” end', act(**swing("orc2", weapon="Long Las"), end=True)),
        (
            "attack orc1 +10 −20:smoke",
            act(**swing("orc1"), modifiers=[{"label": "GM", "bonus": 10}, {"label": "smoke", "bonus": -20}]),
        ),
        ("grab orc1", act(**swing("orc1", grab=True))),
        ("called shot left-arm orc1", act(action="called_shot", target="orc1", location="left_arm")),
        ("semi orc1 orc2", act(action="semi_auto", target="orc1", spread=["orc2"])),
        ("move 3", act(action="move", metres=3)),
        ("move -3,4 path=(0,1 1,1)", act(action="move", to=[-3, 4], path=[[0, 1], [1, 1]])),
        ("move to=(3, 4) cover = 2", act(action="move", to=[3, 4], cover=2)),
        ("move 'low wall'", act(action="move", to=(2, 2), cover=3)),
        ("run orc1", act(action="run", to=(4, 0))),
        ("skill awareness per full", act(action="use_skill", skill="awareness", characteristic="per", cost="full")),
        ("monter en selle", act(action="stand", how="mount")),
        ("first aid", act(action="special", name="first aid")),
        ("frag them", act(action="special", name="frag", targets=["orc1", "orc2"])),
        ("eloi end", {"do": "end_turn", "actor": "eloi"}),
        ("end turn", {"do": "end_turn", "actor": "eloi"}),
        ("end", {"do": "end"}),
        ("undo Turn", {"do": "undo", "to": "turn"}),
        (
            "orders orc react=defend eloi",
            {"do": "orders", "actor": "orc", "orders": {"react": "defend", "targets": ["eloi"]}},
        ),
        ("note 3 it's 5 m, not 4 (really)", {"do": "note", "seq": 3, "text": "it's 5 m, not 4 (really)"}),
        ('describe "a=b\\n\\"c\\"" modifiers=none', {"do": "describe", "text": 'a=b\n"c"', "modifiers": []}),
        (
            "ruling orc1 fell off damage+=3 fate-=1 at=1,2 hidden=yes",
            ruling(reason="fell off", change={"damage": 3, "fate": -1}, set={"at": [1, 2], "hidden": True}),
        ),
        (
            "orc1 rule « armed » add=a,b weapons.club=none ws=50",
            ruling(reason="armed", add=["a", "b"], sheet={"weapons": {"club": None}, "ws": 50}),
        ),
        (
            "eloi apply orc gas test=t+survival damage=1d5",
            {
                "do": "apply",
                "actor": "eloi",
                "targets": ["orc"],
                "reason": "gas",
                "test": {"traits": ["t", "survival"]},
                "damage": "1d5",
            },
        ),
        (
            "join Żaneta us hidden armour=3 unnatural.S=2",
            {"do": "join", "id": "Żaneta", "side": "us", "hidden": True, "sheet": {"armour": 3, "unnatural": {"s": 2}}},
        ),
    ],
)
def test_a_line_means_its_command(line, command):
    assert meaning(d100(), line).command == command


@pytest.mark.parametrize(("name", "tag"), FRENCH.items())
def test_each_action_answers_to_its_french_name_with_or_without_accents(name, tag):
    plain = name.lower().translate(str.maketrans("éêà", "eea"))
    for spelling in (name, plain, plain.replace(" ", "_")):
        command = meaning(d100(), f"eloi {spelling}").command
        assert command.get("action", command["do"]) == tag


@pytest.mark.parametrize(
    ("line", "fields"),
    [
        (
            "attack b stake stake 2, dodge",
            {"actions": [punch("b", weapon="stake", stake=True, dice=2), {"action": "dodge"}]},
        ),
        (
            "declare cios b; unik celerity=1 secret",
            {"actions": [punch("b"), {"action": "dodge"}], "celerity": 1, "secret": True},
        ),
        ("a declare nothing", {"actions": []}),
        (
            "feat wits+alertness spot it against=(b wits)",
            {
                "actions": [
                    {
                        "action": "feat",
                        "traits": ["wits", "alertness"],
                        "text": "spot it",
                        "against": {"actor": "b", "traits": ["wits"]},
                    }
                ]
            },
        ),
    ],
)
def test_in_the_declaration_phase_actions_are_declared(line, fields):
    assert meaning(pool(), line).command == {"do": "declare", "actor": "a", **fields}


@pytest.mark.parametrize(
    ("line", "fields"),
    [("act", {}), ("act c", {"target": "c"}), ("attack c", {"target": "c"}), ("stand", {"action": "stand"})],
)
def test_naming_the_declared_action_keeps_its_other_arguments(line, fields):
    table = pool()
    for id in "abc":
        table.declare(id, *[punch("b", weapon="stake")] * (id == "a"))
    assert meaning(table, line).command == {"do": "act", "actor": "a", **fields}


@pytest.mark.parametrize(
    ("line", "says"),
    [
        ("atack orc1", "Did you mean 'attack'?"),
        ("eloi", "Say what eloi does"),
        ("attack orc1 clob", "Did you mean 'club'?"),
        ("attack ork1", "Did you mean 'orc1'?"),
        ("attack orc1 weapn=club", "Did you mean 'weapon'?"),
        ("attack orc1 weapon=a weapon=b", "given twice"),
        ("attack orc1 weapon=", "needs a value"),
        ("move (1, 2", "never closed"),
        ('describe "fog', "column 10 is never closed"),
        ("eloi start", "takes no name"),
        ("leave", "needs a combatant"),
        ("act", "no declared action"),
        ("orc1 act", "not orc 1's turn"),
        ("orders them react=defend", "needs a combatant or group"),
        ("auto", "type: eloi auto"),
        ("orc1 frag eloi", "a special of Frère Éloi's"),
        ("as ann why", "--as"),
        ("roll seven", "not the face of a die"),
        ("7", "No roll is asked"),
        ("join z z skills=(dodge)", "NAME=VALUE"),
        ("(" * 20, "nest up to"),
        ("join z z " + "a." * 20 + "b=1", "up to 16 parts"),
        ("x" * 200_001, "200,000 characters"),
        ("1 " * 30_000, "50,000 words"),
        ("{“do”: 1}", "straight quotation marks"),
        ("as ann", "takes a player"),
        ("as ann leave orc", "Only the GM"),
        ("why last", "by its number"),
        ("amend 3", "then its new line"),
        ("amend 4 eloi attack orc1 5 5", "one entry at a time"),
    ],
    ids=lambda value: value[:30],
)
def test_a_bad_line_gets_its_cause_and_a_way_out(line, says):
    table = d100()
    with pytest.raises(Refused) as refusal:
        Session(table.fight, list).do(line)
    assert says in str(refusal.value) and table.fight.seq == 4


def said(table, *lines):
    shown = []
    session = Session(table.fight, shown.extend)
    for line in lines:
        del shown[:]
        session.do(line)
    return "\n".join(line.plain for line in shown)


def test_dice_that_follow_an_action_wait_while_somebody_else_reacts():
    table = d100()
    said(table, "attack orc1 'long las' 35 0", "why", "dodge 00", "3")
    assert [roll["faces"] for roll in table.events("rolled")] == [[35], [100], [10], [3]]


@pytest.mark.parametrize("answer", ["dodge 1", "undo action"])
def test_dice_that_their_action_never_asked_for_go_to_no_other(answer):
    table = d100()
    shown = said(table, "attack orc1 'long las' 35 7", answer)
    assert ("Not used, as no such roll is asked for now: 7." in shown) == (answer == "dodge 1")
    said(table, "apply eloi fire damage=1d10")
    assert table.waiting == [("roll", "eloi")]


def test_a_trait_that_is_nearly_somebodys_is_taken_for_a_slip_unless_it_is_quoted():
    with pytest.raises(Refused, match="Did you mean 'dexterity'"):
        meaning(pool(), "feat dexterty+occult")
    assert meaning(pool(), 'feat "dexterty"').command["actions"][0]["traits"] == ["dexterty"]


def test_one_number_is_the_dice_spent_and_several_are_faces():
    table = pool()
    said(table, "attack b", "dodge", "declare", "attack b 7 7 7 2", "dodge 1 roll 9", "6,6, 2 2")
    assert [len(roll["faces"]) for roll in table.events("rolled")] == [4, 1, 2, 2]


def test_a_miscounted_pool_is_refused_and_never_spills_into_the_next_roll():
    table = pool()
    with pytest.raises(Refused, match="give 4 faces, not 5"):
        said(table, "attack b", "declare", "declare", "act", "7 7 7 7 7")


def test_undo_and_redo_say_what_they_took_back_and_restored():
    table = d100()
    assert "Taken back: Frère Éloi takes aim" in said(table, "aim", "undo")
    assert "Restored: Frère Éloi takes aim" in said(table, "redo")


def test_why_story_and_look_answer_without_writing():
    table = d100()
    assert "needs 40 = BS 30, standard attack +10" in said(table, "attack orc1 'long las' 99", "why")
    assert "with the Long Las — a miss, a jam.  #5" in said(table, "story")
    assert "jammed=" in said(table, "look frère éloi") and "distances=(eloi=3" in said(table, "look")
    assert table.fight.seq == 6


def test_amend_reads_its_line_as_it_would_have_been_read_then():
    table = d100()
    said(table, "orders orc react=never", "attack orc1 'long las' 35 9", "done")
    assert "orc1: damage 6 → 0" in said(table, "amend dry 6 attack orc1 'long las' -10")
    assert "orc1: damage 6 → 2" in said(table, "amend 8 5")
    stopped = said(table, "amend 5 orders orc react=ask")
    assert stopped.index("Entries left behind: 2") < stopped.index("damage 2 → 0")
    said(table, stopped.rpartition("with: ")[2])
    assert table["orc1"]["damage"] == 2


def test_a_join_spelt_as_a_line_reads_back_the_same():
    table = d100()
    table.give(
        "ruling",
        "eloi",
        reason="",
        sheet={"weapons": {'St. "Ann" none': {"qualities": ["proven 3"]}}, "modifiers": [{"label": "no"}] * 2},
        add=["wet"],
    )
    again = Table("d100")
    said(again, *map(join_line, table.fight.roster()))
    assert again.fight.roster() == table.fight.roster()
