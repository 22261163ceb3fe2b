"""The audit as a reader gets it: ranked, short, and in their language."""

import json
import re
from importlib.resources import files

import pytest

from support.logs import lines_of, rechained, stored
from support.pool import VAMPIRE, scene
from support.random_fights import GAMES, played
from support.scenes import FEAT, GUARD, in_passes, in_turns, swing
from support.shell import turnlog
from support.table import Table
from turnlog.engine.ruleset import LANGUAGES
from turnlog.events import MemoryStore
from turnlog.replays.auditing.checks import examine
from turnlog.replays.auditing.report import LEADS, report


@pytest.fixture(scope="module")
def evening(tmp_path_factory):
    """Forty rounds of real dice, which the GM types for Ann, and three things that she should know of."""
    log = tmp_path_factory.mktemp("evening") / "evening.jsonl"
    table = Table("d100", store=log, revision=3)
    table.join("a", "a", GUARD, name="Ada", player="ann", initiative=2)
    table.join("b", "b", GUARD, name="Orc", initiative=1)
    table.open().give("ruling", "b", reason="a second wind", change={"fate": 1})
    table.give("note", text="Why?", by="ann")
    table.act("a", **swing("b"))
    table.roll("a", "attack", 2)
    table.fight.undo()
    for _ in range(40):
        table.roll("a", "attack", 99)
        table.next_round()
        table.act("a", **swing("b"))
    table.fight.close()
    return log


def test_the_verdict_leads_then_the_weightiest_and_the_routine_is_counted(evening):
    assert turnlog("audit", evening).out.splitlines() == [
        "The audit passes.",
        "Entries decided again: 209. Seeded dice derived again: 0.",
        "",
        "Worth a look, the weightiest first",
        "     9  The GM took back Ada's [2] for attack (entry 8); entry 10 rolled [99] instead.",
        "     6  Player ann noted: “Why?”",
        "     5  The GM ruled on Orc (fate +1): “a second wind”",
        "",
        "Also taken on trust",
        "  Arrivals with no player's cut after them: 2",
        "  Commands given for a player: 122",
        "  Rolls of real dice: 41",
        "  Undos: 1",
        "Add --all to list everything.",
    ]


def test_on_request_it_lists_all_that_the_json_has_which_keeps_its_keys(evening):
    data = json.loads(turnlog("audit", evening, "--json", "--receipt", "3:" + "0" * 32, "--lang", "fr").out)
    listed = re.findall(r"(?m)^ +(\d+)  ", turnlog("audit", evening, "--all", "--lang", "pl").out)
    assert sorted(map(int, listed)) == [each["seq"] for each in data["on_trust"]]
    assert list(data) == ["ok", "findings", "on_trust", "entries", "seeded_dice", "witnessed", "unwitnessed"]
    assert {tuple(each) for each in data["findings"] + data["on_trust"]} == {("seq", "kind", "message")}


def test_many_of_one_kind_crowd_out_no_other_and_an_entry_leads_once():
    table = in_passes(rolls="seeded", revision=3)
    ruling = table.give("ruling", "a", reason="luck", modifiers=[{"label": "luck", "bonus": 1}]).seq
    cuts = [table.give("cut", text=str(n)).seq for n in range(9)]
    told = report(examine(table.fight))
    assert [each.seq for each in told.leads.remarks] == [*cuts[: LEADS - 1], ruling]
    assert told.rest[0].heading == "Cuts by the GM: 4 (4 not routine)"


def test_a_larger_pool_under_the_same_dice_ranks_below_a_true_reroll():
    table = in_passes("a", rolls="seeded", revision=3)
    table.declare("a", FEAT)
    undos = []
    for bonus, cut in ((1, False), (2, True), (2, None)):
        table.act("a", modifiers=[{"label": "luck", "bonus": bonus}])
        undos += [table.fight.undo().seq] if cut is not None else []
        if cut:
            table.give("cut", text="again")
    assert [each.seq for each in report(examine(table.fight)).leads.remarks[:3]] == [undos[1], undos[1] + 1, undos[0]]


def everything(told):
    return [each.text for section in (told.findings, told.leads, *told.rest) for each in section.remarks]


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_all_that_a_random_fight_takes_on_trust_is_worded_once_in_each_language(game):
    examined = examine(played(game, "trust", steps=50))
    for lang in LANGUAGES:
        texts = everything(report(examined, lang))
        assert len(texts) == len(examined.audit.on_trust) and all(texts)
        assert not re.search(r"[{}$`]|\w_\w|None" + r"|\b(GM|the)\b" * (lang != "en"), "\n".join(texts)), lang


def forgeries():
    store = MemoryStore()
    table = in_passes(rolls="seeded", store=store, revision=3)
    table.declare("a", FEAT, by="a-player")
    table.declare("b", FEAT)
    table.fight.submit({"do": "act", "actor": "a"}, key="once")
    table.act("b")

    def forged(change):
        lines = lines_of(store)
        change(lines)
        return examine(stored(rechained(lines)))

    def roll(lines):
        return next(event for event in lines[7]["events"] if event["type"] == "rolled")

    honest, feed = lines_of(store), table.fight.seat("a-player").feed()
    yield forged(lambda lines: roll(lines).update(faces=[11]))
    yield forged(lambda lines: roll(lines).update(threshold=2))
    yield forged(lambda lines: lines[8]["events"].pop())
    yield forged(lambda lines: lines[5].update(by="b-player"))
    yield forged(lambda lines: lines[8].update(key="once"))
    yield forged(lambda lines: lines[8].update(again=7))
    yield forged(lambda lines: lines[8].update(witness="a-player"))
    yield forged(lambda lines: lines[8].update(sent={"do": "end_turn", "actor": "b"}))
    yield forged(lambda lines: lines[8].update(chosen=[{"do": "end_turn", "actor": "a"}]))
    yield forged(lambda lines: lines[0].update(rules="chess"))
    repeats = json.dumps(honest[1]).replace("{", '{"by":"x",', 1).encode()
    for lines in ([b"{}x"], [honest[0], b"{"], honest[::2], [honest[0], honest[1] | {"time": 1}], [honest[0], repeats]):
        yield examine(stored(lines))
    yield examine(MemoryStore())
    yield examine(store, receipts=["x", "99:" + "0" * 32, "1:" + "0" * 32])
    yield examine(store, feeds={"a-player": ["junk", {"seq": 99}, feed[2] | {"events": []}]})


def test_every_kind_of_finding_is_told_in_french_and_polish():
    cases = {"undecidable"}  # only a ruleset that breaks on a forged state gives this one
    for examined in forgeries():
        cases |= {each.details["case"] for each in examined.audit.findings}
        english, *others = (report(examined, lang).findings.remarks for lang in LANGUAGES)
        assert english and all(each.text for each in english)
        for remark in (each for told in others for each in told):
            assert remark.text and not re.search(r"\b(the|is|and|nothing)\b|\$", remark.text), remark
    wording = (files("turnlog.engine") / "wording" / "findings.en.ftl").read_text(encoding="utf-8")
    assert cases == set(re.findall(r"(?m)^audit-found-(\w+)", wording))


def test_polish_declines_a_name_that_has_its_forms():
    table, forms = Table("d100", revision=3), {"genitive": "Żanety", "accusative": "Żanetę", "instrumental": "Żanetą"}
    table.join("z", "a", GUARD, name="Żaneta", name_forms=forms, player="ola", initiative=2)
    table.join("b", "b", GUARD, name="Ork", initiative=1)
    table.open().give("apply", targets=["z"], reason="dym", effect={"add": ["wet"]})
    for id in "zb":
        table.give("ruling", id, reason="x", change={"fate": 1})
    table.act("z", **swing("b"))
    table.roll("z", "attack", 99)
    table.fight.undo()
    told = report(examine(table.fight), "pl")
    text = "\n".join(each.text for section in (told.leads, *told.rest) for each in section.remarks)
    expected = ["w sprawie Żanety", "w sprawie postaci Ork", "na Żanetę.", "gra Żanetą za", "rzut Żanety [99]"]
    assert [each for each in expected if each not in text] == []


def test_a_ruling_that_a_correction_gives_again_is_weighed_once():
    table = in_turns()
    aimed = table.act("a", "aim").seq
    ruled = table.give("ruling", "b", reason="x", change={"fate": 1}).seq
    table.fight.amend(aimed, {"do": "act", "actor": "a", "action": "aim", "cost": "full"})
    told = report(examine(table.fight))
    assert [each.seq for each in told.leads.remarks if "ruled" in each.text] == [ruled]
    assert "Rulings: 1" in [section.heading for section in told.rest]


def test_a_hazard_with_no_reason_goes_by_its_own_name():
    table = scene(VAMPIRE)
    table.give("apply", targets=["ada"], reason="", hazard="fire")
    assert any("applied “fire” to ada" in each for each in everything(report(examine(table.fight))))
