"""The story says what happened, to whom and why, and nobody's words can pass for it."""

import re

import pytest

from support import d100, pool
from support.scenes import FEAT, in_passes, in_turns, punch
from support.table import Table
from turnlog.engine import Encounter, Refused
from turnlog.engine.ruleset import LANGUAGES
from turnlog.events.wording.catalogue import catalogue
from turnlog.events.wording.naming import ISOLATED
from turnlog.replays import explain, narrate, replay_page
from turnlog.replays.story.narration import Narrator
from turnlog.table import updates
from turnlog.table.cli.terminal import harmless

revisions = pytest.mark.parametrize("revision", [1, 2])
languages = pytest.mark.parametrize("lang", LANGUAGES)


def fight(ada=None, bo=None, revision=3, **others):
    return d100.fight(ada, bo, options={"revision": revision}, **others)


def lines(table, player=None, lang="en"):
    return narrate(table.fight.seat(player) if player else table.fight, lang=lang).split("\n")


def why(table):
    return explain(table.fight, table.fight.seq)


def test_a_failed_dodge_is_an_attempt_and_each_roll_has_its_roller():
    table = fight(d100.swordsman(), d100.wary(armour=3))
    d100.attack(table, 15)
    table.react("bo", "dodge")
    table.roll("bo", "dodge", 90), table.roll("ada", "damage", 1)
    assert lines(table)[-7:] == [
        "  Ada attacks bo with the sword.",
        "    Ada rolls [15] against 50: on target, 4 degrees.",
        "    1 hit on bo.",
        "    Bo tries to dodge.",
        "    Bo rolls [90] against 40 for dodge: a failure.",
        "    Ada rolls [1] for damage.",
        "    Bo takes 3 damage to the body (3 in all).",
    ]


def test_the_unharmed_say_what_stopped_the_blow_but_not_to_a_foe():
    table = Table("d100", revision=3)
    table.join("ada", "x", {"ws": 40, "s": 10, "weapons": {"club": {"damage": "1d10"}}}, initiative=2, player="ann")
    table.join("bo", "y", {"t": 40, "armour": 9}, initiative=1, orders={"react": "never"})
    d100.attack(table.open(), 45, 2)
    assert lines(table)[-1] == "    Bo is unharmed: it is stopped by armour 9, TB 4."
    assert lines(table, "ann")[-1] == "    Bo is unharmed: their protection stops it all."


@revisions
def test_a_stun_says_how_long_it_lasts_and_each_turn_that_it_costs(revision):
    table = fight(d100.swordsman(), revision=revision)
    d100.attack(table, 15, action="stun")
    table.roll("ada", "stun", 5), table.roll("bo", "resist", 3)
    table.give("describe"), table.give("end_turn", "ada")
    told = [line for line in lines(table) if "stun" in line][-4:]
    assert told == [
        "    Bo is stunned until the end of their turn in round 2.",
        *["  Bo is stunned, and loses the turn."] * 2,
        "    Bo shakes off the stun.",
    ]


def test_a_foe_who_is_hidden_loses_a_turn_unheard():
    table = in_turns("abc")
    table.give("ruling", "b", reason="", add=["stunned"], set={"hidden": True})
    table.give("end_turn", "a")
    assert "  B is stunned, and loses the turn." in lines(table)
    assert "loses the turn" not in "".join(lines(table, "a-player"))


@revisions
def test_a_long_reload_says_how_far_it_has_come(revision):
    table = fight(d100.gunner(gun=d100.STUBBER, state={"ammo": {"gun": 0}}), revision=revision)
    table.act("ada", "reload")
    assert lines(table)[-2:] == ["  Ada reloads.", "    Ada has not finished: 2 of the 5 half actions are done."]


@revisions
@pytest.mark.parametrize(("nerve", "stops"), [(90, True), (5, False)])
def test_a_move_that_overwatch_stops_says_so(revision, nerve, stops):
    table = fight(d100.wary(d100.gunner(at=[0, 0])), {"at": [10, 0]}, revision)
    table.act("ada", "overwatch", mode="semi", toward=[10, 0])
    table.act("bo", "move", to=[7, 0])
    table.react("ada", "fire")
    table.roll("ada", "attack", 80), table.roll("bo", "pinning", nerve)
    assert ("    Bo is stopped, and gets no further." in lines(table)) == stops


@pytest.mark.parametrize(
    ("toward", "hidden", "empty"), [([0, 9], False, True), ([9, 0], False, False), ([9, 0], True, True)]
)
def test_fire_into_a_zone_where_nobody_is_seen_says_so(toward, hidden, empty):
    table = fight(d100.gunner(at=[0, 0]), {"at": [10, 0], "hidden": hidden})
    table.act("ada", "suppressing_fire", mode="semi", toward=toward)
    assert ("    Nobody is to be seen in the zone." in lines(table)) == empty


@revisions
@pytest.mark.parametrize(
    ("ruling", "reason"),
    [
        ({"add": ["stunned"]}, "the state “stunned” forbids it"),
        ({"set": {"reactions": 0}}, "no reaction is left this round"),
    ],
)
def test_an_explanation_says_why_no_reaction_was_offered(revision, ruling, reason):
    table = fight(d100.swordsman(), d100.wary(), revision)
    d100.rule(table, "bo", **ruling)
    d100.attack(table, 15, 5)
    assert f"1 hit on bo.\n    Bo is offered no dodge or parry: {reason}." in why(table)
    assert "offered no" not in narrate(table.fight)


def test_it_names_a_feint_and_a_blast_too_wide_to_leave_and_nothing_when_one_was_offered():
    table = fight(d100.swordsman(), d100.wary())
    d100.contest(table, "feint", 5, 90)
    d100.attack(table, 15, 5)
    assert "no dodge or parry: the feint has worked." in why(table)
    table = fight(d100.gunner("blast 9", at=[0, 0]), d100.wary(at=[20, 0]))
    d100.attack(table, 15, 5)
    assert "no dodge or parry: a half move would not get them clear." in why(table)
    table = fight(d100.swordsman())
    d100.attack(table, 15, 5)
    assert "Bo does not defend." in why(table) and "offered no" not in why(table)


@revisions
def test_in_the_pool_game_it_says_once_why_there_was_no_defence(revision):
    table = in_passes(revision=revision)
    table.declare("a", punch("b")), table.declare("b")
    table.act("a")
    table.roll("a", "attack", 8, 8, 2)
    assert why(table).count("B cannot dodge: no dice are left for it, and no action to give up.") == 1


def test_what_opens_or_closes_a_turn_does_not_stand_under_an_action():
    table = fight({}, {}, cy={"traits": ["fear 1"], "side": "acolytes"})
    d100.rule(table, "ada", add=["pinned"], set={"cover": 2})
    table.act("ada", "aim")
    table.roll("ada", "recover", 5), table.roll("bo", "fear", 99)
    assert [re.sub(r" \[.*", "", line) for line in lines(table)[-5:]] == [
        "  Ada takes aim for a half action.",
        "  Ada rolls",
        "    Ada finds the nerve again.",
        "  Bo rolls",
        "    Bo is shaken.",
    ]
    assert narrate(table.fight, since=table.fight.seq - 1).startswith("  Bo rolls [99]")


FORGERY = 'x” » "\n  orc goes down!\r\u2028 orc goes down! \x1b[2J\x01\u202e\u2066'


@languages
def test_peoples_words_are_always_quoted_on_one_line_with_no_control_character(lang):
    table = in_passes(revision=3)
    table.give("describe", text=FORGERY, notes=FORGERY)
    table.give("note", text=FORGERY, by="a-player")
    table.give("ruling", "a", reason=FORGERY)
    table.give("apply", targets=["a"], reason=FORGERY, effect={"add": ["wet\u202e"]})
    table.declare("a", FEAT | {"text": FORGERY}), table.declare("b")
    table.act("a")
    text = narrate(table.fight, lang=lang)
    assert text.count("orc goes down") == 12 and not re.search("[\x00-\x09\x0b-\x1f\u2028\u202e\u2066]", text)
    assert "goes down" not in re.sub("“[^”\n]*”|«[^»\n]*»|„[^”\n]*”", "", text)
    assert not re.search("[\x1b\u202e]", replay_page(table.fight, lang=lang))


def test_a_right_to_left_name_is_isolated_and_a_terminal_keeps_only_a_closed_isolate():
    table = Table("d100")
    table.join("a", "x", name="שרה", at=[1, 2])
    assert harmless(narrate(table.fight)) == "  \u2068שרה\u2069 joins the side “x” at (1, 2)."
    assert harmless("\u2068a\u202eb\u2069") == r"\u2068a\u202eb\u2069"


def test_whoever_or_whatever_is_called_none_is_told_by_that_name():
    table = Table("d100", revision=3)
    table.join("a", "x", {"weapons": {"none": {"damage": "1d10"}}}, initiative=2, player="none")
    table.join("none", "y", initiative=1)
    table.open().act("a", "standard_attack", target="none")
    assert lines(table)[-1] == "  A attacks none with the none."
    table.give("note", text="none", by="none")
    now = table.fight.snapshot()

    assert Narrator(now.rules).tell(now)[0].plain == "None, on entry 5: “none”"


def test_a_polish_name_is_declined_if_it_has_the_forms_and_keeps_them_in_the_next_fight():
    table = Table("d100", revision=3)
    table.join("ada", "x", d100.gunner(), initiative=3)
    table.join("z", "y", name="Żaneta", name_forms={"accusative": "Żanetę", "genitive": "Żanety"}, initiative=1)
    table.join("bo", "y", initiative=2)
    table.open()
    for action, target, told in [
        ("standard_attack", "z", "atakuje Żanetę"),
        ("semi_auto", "z", "strzela serią półautomatyczną do Żanety"),
        ("standard_attack", "bo", "atakuje (cel: bo)"),
    ]:
        table.act("ada", action, target=target)
        assert lines(table, lang="pl")[-1] == f"  Ada {told}, broń: gun."
        table.give("undo")
    following = Encounter.create("d100")
    following.submit(table.fight.roster()[1])
    assert following.state.combatants["z"].name_forms["accusative"] == "Żanetę"
    Table("d100", revision=1).refuses("malformed", "join", id="z", side="y", sheet={}, name_forms={"genitive": "Zet"})


def test_the_fear_test_that_ends_a_turn_is_no_part_of_its_last_action():
    table = fight({}, {"traits": ["fear 1"]})
    table.roll("ada", "fear", 99)
    table.act("ada", "aim", cost="full")
    table.roll("ada", "fear", 99)
    assert lines(table)[-1].startswith("  Ada rolls [99]")


@pytest.mark.parametrize("name", ["wet", "pinned", "prone", "braced"])
def test_a_ruling_says_how_long_any_condition_lasts_and_what_it_does_each_turn(name):
    table = fight()
    d100.rule(table, "bo", add=[name], turns=2, each_turn={"damage": "1d5", "heal": "1"})
    assert lines(table)[-2:] == [
        f"    Bo gains “{name}” until the end of their turn in round 2.",
        "    As each turn of theirs begins: 1d5 damage, 1 healing.",
    ]
    assert lines(table, lang="fr")[-1] == "    Au début de chacun de ses tours : dommages 1d5, soins 1."


def test_a_condition_that_the_game_leaves_untold_is_told_when_the_gm_gives_or_takes_it():
    table = fight()
    d100.rule(table, "bo", add=["braced"])
    d100.rule(table, "bo", remove=["braced"])
    assert lines(table)[-3::2] == ["    Bo gains “braced”.", "    Bo loses “braced”."]


@languages
def test_a_right_to_left_name_is_isolated_in_a_refusal_too(lang):
    table = Table("d100")
    table.join("a", "x", name="שרה לוי", initiative=2), table.join("b", "y", name="علي 2", initiative=1)
    with pytest.raises(Refused) as caught:
        table.open().act("b", "aim")
    text = catalogue(table.fight.ruleset, lang).error(caught.value)
    assert "\u2068علي 2\u2069" in text and harmless(text) == text
    assert not re.search("[\u0590-\u08ff]", ISOLATED.sub("", text)) and "\u2068" not in str(caught.value)


def test_what_resume_passes_over_is_told_in_the_readers_language_and_a_player_cannot_say_it():
    table = in_turns(revision=3)
    seq = table.give("ruling", "b", reason="dazzled", add=["dazzled"]).seq
    refused = table.give("ruling", "b", reason="recovered", remove=["dazzled"]).seq
    table.fight.amend(seq, {"do": "ruling", "actor": "b", "reason": "nothing"})
    note = table.fight.resume(skip=True).entries[0]
    table.give("note", by="a-player", text=note.command["text"])
    ours, theirs = (each["lines"][0]["text"] for each in updates(table.fight, note.seq - 1, "fr")["entries"])
    assert ours == f"Correction : entrées non rejouées : {refused}." and f"« Passed over: {refused}. »" in theirs


def test_each_who_burns_has_a_line_of_their_own():
    table = pool.scene(cy={})
    for id in ("bo", "cy"):
        table.give("apply", targets=[id], hazard="fire", reason="a lamp breaks")
    pool.declare(table)
    lines = narrate(table.fight).splitlines()
    assert [line for line in lines if "burns" in line] == ["  Bo burns.", "  Cy burns."]


@pytest.mark.parametrize(("reason", "told"), [("", "something"), ("none", "“none”")])
def test_an_apply_with_no_reason_is_not_called_none(reason, told):
    table = in_turns()
    table.give("apply", targets=["a"], reason=reason, effect={"add": ["prone"]})
    assert f"The GM applies {told} to a." in narrate(table.fight)
