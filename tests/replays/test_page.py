"""What the replay page holds, read without a browser."""

import json
import re
from html import unescape

import pytest

from support.logs import lines_of, rechained, stored
from support.salting import BLOW, SWING, facing, watched
from support.scenes import EXAMPLES, GUARD, in_passes, in_turns, punch, swing
from support.table import Table
from turnlog.engine import Encounter
from turnlog.events import MemoryStore
from turnlog.replays import audit, explain, replay_page
from turnlog.replays.page import building
from turnlog.table import updates
from turnlog.table.scripting.scripts import run_script


@pytest.fixture(scope="module")
def firefight():
    return run_script(EXAMPLES / "firefight.txt", None, list)


def text_of(html):
    return " ".join(unescape(re.sub(r"(?s)<(style|script).*?</\1>|<[^>]*>", "", html)).split())


def step(page, seq):
    """The HTML of the step that holds an entry."""
    return next(each for each in re.findall(r"(?s)<article.*?</article>", page) if f'id="e{seq}"' in each)


def moments(page):
    return json.loads(re.search(r'id="data">(.*?)</script>', page)[1])["moments"]


def struck(**options):
    """Entries 5 to 8 are one attack with real dice, which b fails to dodge. Entry 9 is its damage."""
    table = in_turns(revision=3, **options)
    table.act("a", **swing("b"))
    table.roll("a", "attack", 45)
    table.react("b", "dodge")
    table.roll("b", "dodge", 90)
    table.roll("a", "damage", 7)
    return table


def test_a_players_file_holds_no_secret_and_one_round_holds_no_other(firefight):
    assert "gantry." in replay_page(firefight) and "gantry." not in replay_page(firefight.seat("ann"))
    assert "Gunner" not in replay_page(firefight.seat("ann"), at=9)
    assert "Steam hangs" not in replay_page(firefight, round=2)


def test_an_action_of_many_entries_is_one_line_that_opens_and_so_is_the_joining():
    page = replay_page(struck().fight)
    assert step(page, 5) == step(page, 9) and step(page, 1) == step(page, 2)
    assert "7 damage" in text_of(re.search(r"<summary>.*?</summary>", step(page, 5))[0])
    assert step(page, 5).count('class="die ') == 3


def test_real_dice_are_marked_on_the_summary_and_on_each_roll_and_seeded_ones_are_not(firefight):
    assert step(replay_page(struck().fight), 5).count(">typed in<") == 1 + 3
    assert "typed in" not in text_of(replay_page(firefight))


def test_a_roll_that_a_player_witnessed_is_marked_and_no_other():
    fight = facing()
    fight.submit(SWING)
    assert 'class="witness"' not in replay_page(fight)
    fight.submit({"do": "end_turn", "actor": "ada"})
    watched(fight, "ben")
    fight.submit(BLOW)
    assert "✓<bdi>ben</bdi>" in step(replay_page(fight), fight.seq)


def test_the_board_picks_out_whoever_acted_and_dates_an_action_by_when_it_began():
    table = in_turns(revision=3)
    table.act("a", "aim", end=True)
    table.give("end_turn", "b")
    assert [(each["title"], each.get("actor")) for each in moments(replay_page(table.fight))[-3:]] == [
        ("Round 1", None),
        ("Round 1", "a"),
        ("Round 1", "b"),
    ]


@pytest.mark.parametrize("seat", [None, "a-player"])
def test_a_failed_audit_is_marked_at_its_entry_and_only_the_gm_is_told_why(seat):
    store = MemoryStore()
    in_turns(store=store)
    lines = lines_of(store)
    lines[2]["events"][0]["cover"] = 9
    fight = Encounter.open(stored(rechained(lines)))
    page = replay_page(fight.seat(seat) if seat else fight)
    assert "Audit failed at entry 2" in page and "The audit fails at entry 2." in step(page, 2)
    assert "audit" not in step(page, 3) and ("recorded as 9" in page) == (seat is None)


def test_a_torn_last_line_is_mentioned_to_everybody(tmp_path):
    in_turns(store=tmp_path / "f.jsonl").fight.close()
    with Encounter.open(tmp_path / "f.jsonl") as fight:
        assert "torn line" not in replay_page(fight)
    with (tmp_path / "f.jsonl").open("ab") as file:
        file.write(b'{"torn')
    with Encounter.open(tmp_path / "f.jsonl") as fight:
        assert all("a torn line of 6 bytes" in replay_page(each) for each in (fight, fight.seat("a-player")))
        assert audit(fight).on_trust == audit(tmp_path / "f.jsonl").on_trust


@pytest.mark.parametrize("seat", [None, "a-player"])
def test_an_amend_is_called_a_correction_and_a_note_follows_its_entry_through_two(seat):
    table = in_turns(revision=3)
    table.act("a", "aim")
    note = table.give("note", text="I meant to lie down.", seq=5, by="a-player")["seq"]
    first = table.fight.amend(5, {"do": "act", "actor": "a", "action": "drop_prone"}).entries
    second = table.fight.amend(first[1].seq, {"do": "act", "actor": "a", "action": "aim"}).entries
    page = replay_page(table.fight.seat(seat) if seat else table.fight)
    assert "Correction: the GM replaces entry 5" in text_of(step(page, first[0].seq))
    assert "Corrected: entry 8" in step(page, 5) and "Correction: this replaces entry 8" in step(page, second[1].seq)
    assert f'href="#e{note}"' in step(page, second[1].seq) and f'href="#e{second[1].seq}"' in step(page, note)


def test_an_adjustment_is_called_a_correction_in_the_readers_language():
    table = struck()
    table.fight.amend(9, {"do": "roll", "actor": "a", "faces": [5]}, adjust=True)
    text = text_of(replay_page(table.fight, lang="fr"))
    assert "Le MJ ajuste l’entrée 9 pour b : dommages" in " ".join(text.split()) and "adjust" not in text.lower()


@pytest.mark.parametrize("part", [{"round": 1}, {"round": 2}, {"round": 3}, {"at": 9}, {"at": 20}, {}])
def test_no_link_is_dead_and_no_id_stands_twice(firefight, part):
    fight = firefight.fork()
    fight.submit({"do": "note", "text": "Much later.", "seq": 12})
    fight.amend(28, fight.entries[28].command)
    page = replay_page(fight, **part)
    ids, links = re.findall(r' id="(\w+)"', page), set(re.findall(r'href="#(\w+)"', page))
    assert links and links <= set(ids) and len(ids) == len(set(ids))
    assert part != {"round": 1} or "Much later." in step(page, 30)


def test_a_seat_keeps_an_undone_join_as_undone_in_feed_updates_and_page_and_learns_no_more():
    table = in_turns(revision=3)
    seat = table.fight.seat("a-player")
    slip = table.join("imp", "b", name="Imp").seq
    shown = seat.feed()
    table.fight.undo()
    table.join("imp", "b", name="Imp", at=[47, 47], hidden=True)
    page = replay_page(seat)
    assert seat.feed()[:slip] == shown
    assert [each["seq"] for each in seat.feed() if "Imp" in json.dumps(each)] == [slip]
    told = [(each["seq"], each["live"]) for each in updates(seat)["entries"] if "Imp" in str(each)]
    assert told == [(slip, False), (slip + 1, False)]  # the undo says what it took back
    live, undone = re.subn(r'(?s)<details class="branch">.*?</details>', "", page)
    assert undone == 1 and "Imp" in step(page, slip) and "taken back" in page and "Imp" not in text_of(live)
    assert [each.get("cards") for each in moments(page)[-2:]] == [[["imp", None]], None]


@pytest.mark.parametrize("revision", [1, 2])
def test_the_weather_and_an_actions_own_bonus_are_shown_apart_from_a_foes_sheet(revision):
    table = Table("d100", revision=revision)
    table.join("a", "a", GUARD | {"modifiers": [{"label": "blessed", "bonus": 7}]}, initiative=2)
    table.join("b", "b", GUARD, initiative=1, player="ben")
    table.give("start")
    table.give("describe", modifiers=[{"label": "rain", "bonus": -10}, {"label": "ws", "bonus": 1}])
    table.act("a", **swing("b"))
    seq, seat = table.roll("a", "attack", 99).seq, table.fight.seat("ben")
    sums = "needs 48 = standard attack 10, rain −10, "
    assert sums in replay_page(seat) and sums in explain(seat, seq) and "unseen terms +47" in replay_page(seat)
    (roll,) = (each for each in seat.feed(seq - 1)[0]["events"] if each["type"] == "rolled")
    assert len(roll["terms"]) == 4
    roll["terms"] = [{"label": "unseen", "value": 48}]  # as a feed that was saved when less was told
    saved = seat.feed(seq - 1)[0]
    saved["events"] = [roll if each["type"] == "rolled" else each for each in saved["events"]]
    assert audit(table.fight, feeds={"ben": [saved]}).ok
    roll["terms"][0]["value"] = 47
    assert not audit(table.fight, feeds={"ben": [saved]}).ok


@pytest.mark.parametrize("defence", ["dodge", "parry"])
def test_a_foes_skill_stays_unseen_though_an_action_has_its_name(defence):
    table = Table("d100", revision=3)
    table.join("a", "a", GUARD, initiative=2, player="ann")
    table.join("b", "b", GUARD | {"skills": {defence: 20}}, initiative=1)
    table.open().act("a", **swing("b"))
    table.roll("a", "attack", 1)
    table.react("b", defence)
    table.roll("b", defence, 1)
    assert "needs 60 = unseen terms 60" in replay_page(table.fight.seat("ann"))


def test_the_weather_shows_in_a_foes_difficulty_too():
    table = in_passes(revision=3, rolls="seeded")
    table.fight.undo()
    table.give("describe", modifiers=[{"label": "fog", "difficulty": 1}])
    table.declare("a", punch("b"))
    table.declare("b")
    table.act("a")
    assert "difficulty 7 = fog 1, unseen terms +6" in replay_page(table.fight.seat("b-player"))


def test_an_entry_adds_as_many_bytes_among_many_combatants_as_among_few():
    def growth(count):
        table = Table("d100", revision=3)
        table.join("thug", "x", count=count, initiative=1, at=[0, 0])
        before = len(replay_page(table.open().fight.seat("ann")))
        for cover in range(1, 9):
            table.give("ruling", "thug1", reason="ducks", set={"cover": cover})
        return len(replay_page(table.fight.seat("ann"))) - before

    assert growth(3) == growth(70)


@pytest.mark.parametrize("lang", ["fr", "pl"])
def test_a_french_or_polish_page_has_no_english_and_no_id_of_the_engines(firefight, lang):
    text = text_of(replay_page(firefight, lang=lang))
    for entry in firefight.entries[1:]:
        for key in ("text", "notes"):
            text = text.replace(entry.command.get(key) or "\0", "")
    english = r"\b(GM|the|was|claimed|undone|entry|WS|BS|TB|SB|rending|energy|zaneta|ganger\d|dodge|attack|damage)\b"
    assert re.findall(english, text) == []


def test_nobodys_words_can_turn_the_page_round_or_close_their_quotation():
    sly, table = "x\u202ey”", Table("d100", revision=3)
    table.join("a", sly, GUARD, name=sly, player=sly, at=[0, 0], initiative=1)
    table.give("start")
    table.give("describe", features=[{"label": sly, "at": [1, 1]}], modifiers=[{"label": sly, "bonus": 1}])
    table.give("ruling", "a", reason=sly + "\x1b[2J\nOrc goes down!", add=[sly])
    table.give("note", text=sly, by=sly)
    table.give("end_turn", "a")
    for window in (table.fight, table.fight.seat(sly)):
        page = replay_page(window, title=sly)
        cards = [news for each in moments(page) for _, news in each.get("cards", ())]
        drawn = [cards[0]["name"], *cards[-1]["tags"], moments(page)[2]["terrain"][0]["label"]]
        assert not re.search("[\u202e\x1b]", page + "".join(drawn))
    assert r"noted: “x\u202ey’”" in text_of(replay_page(table.fight))


def test_the_page_holds_all_that_its_modules_import():
    sources = [(building._HOME / name).read_text(encoding="utf-8") for name in building._MODULES]
    imported = {
        name
        for source in sources
        for names in re.findall(r"(?m)^import \{([^}]*)\}", source)
        for name in re.findall(r"\w+", names)
    }
    defined = re.findall(r"(?m)^(?:const|let|class|function) (\w+)", replay_page(Encounter.create("d100")))
    assert len(imported) > 10 and imported - set(defined) == set() and len(defined) == len(set(defined))
