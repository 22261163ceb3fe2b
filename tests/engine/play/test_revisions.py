"""A plug-in's next release changes nothing in an old fight."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Literal

import pytest
import turnlog_d20
from attrs import field, frozen, make_class

from support.logs import stored
from support.plugins import doing, duel, game
from support.scenes import in_turns, swing
from support.shell import turnlog
from turnlog.engine import Encounter, Join, Refused, UnsupportedVersion, find_ruleset
from turnlog.engine.revisions.registry import bind
from turnlog.engine.ruleset import EMPTY, Name, Options, Term, Vintage
from turnlog.events.stored_forms import class_defaults, tables_in
from turnlog.replays import audit
from turnlog.table.rpc.methods import Methods
from turnlog.table.scenes.reading import open_scene

GOLDEN = Path(__file__).parents[2] / "release" / "golden"


def table_of(*bases, **fields):
    """A frozen class whose fields are given as (type, default)."""

    made = {name: field(type=kind, default=default) for name, (kind, default) in fields.items()}
    return make_class("Table", made, bases=bases or (object,), frozen=True, kw_only=True, slots=True)


def release(
    name, *, hp=10, edge=2, luck=1, bonus=0, sheet=(), blade=(), status=(), options=(), implied=(), spare=False
):
    """One release of a game in which each of these defaults counts toward damage."""
    blade = table_of(edge=(int, edge), **dict(blade))
    blades = {"spare": (blade | None, None)} if spare else {}
    blades |= {"blades": (Mapping[Name, blade], EMPTY), "knife": (blade, blade(edge=1))}

    @frozen
    class Edition(Options):
        @classmethod
        def implied(cls, given):
            return dict(implied) if given.get("edition") == "new" else {}

    def cut(play, actor, target):
        parts = [actor.sheet.blades["axe"].edge, actor.sheet.knife.edge, actor.sheet.hp, actor.status.luck]
        parts += [play.options.bonus, 100 * getattr(play.options, "brutal", False)]
        play.wound(target, [Term("part", part) for part in parts])

    return doing(
        cut,
        name=name,
        sheet=table_of(turnlog_d20.Sheet, hp=(int, hp), **blades, **dict(sheet)),
        status=table_of(turnlog_d20.Status, luck=(int, luck), charm=(blade, blade(edge=5)), **dict(status)),
        options=table_of(Edition, edition=(Literal["old", "new"], "old"), bonus=(int, bonus), **dict(options)),
        is_down=lambda *_: False,
    )


def play(fight, late):
    """Sheets given as data, typed and patched, a status patched, and a blow."""
    sheet = fight.ruleset.sheet
    fight.submit({"do": "join", "id": late, "side": "c", "sheet": {"blades": {"axe": {}}}})
    fight.submit(Join(f"{late}-typed", "c", sheet(hp=10)))
    patch = {"hp": None, "blades": {"axe": {"edge": None}, "pick": {}}}
    fight.submit({"do": "ruling", "actor": "a", "reason": "rearmed", "sheet": patch, "set": {"luck": None}})
    fight.submit({"do": "act", "actor": fight.state.turn, "action": "deed", "target": late})
    return fight


def views(fight):
    return [fight.view(at=seq) for seq in range(fight.seq + 1)]


def within(old, new):
    if isinstance(old, dict):
        return all(within(value, new[key]) for key, value in old.items())
    return old == new


CHANGES = {
    "a sheet's default": {"hp": 30},
    "a nested table's default": {"edge": 1},
    "a status's default": {"luck": 4},
    "an option's default": {"bonus": 7},
    "added fields": {key: {"added": (int, 3)} for key in ("sheet", "blade", "status", "options")},
    "a new way to a table": {"spare": True, "edge": 5, "blade": {"added": (int, 3)}},
    "a key that an edition now implies": {"options": {"brutal": (bool, False)}, "implied": {"brutal": True}},
}


@pytest.fixture(scope="module")
def old():
    fight = play(duel(release("blades"), sheet={"blades": {"axe": {}}}, edition="new").fight, "c")
    return fight, play(fight.fork(), "d")


@pytest.mark.parametrize("change", CHANGES)
def test_an_old_fight_opens_audits_and_plays_on_as_it_would_have(old, change):
    begun, went_on = old
    assert begun.view()["combatants"]["c"]["damage"] == 2 + 1 + 10 + 1
    fight = Encounter.open(stored(begun.lines()), rules=release("blades", **CHANGES[change]))
    assert audit(fight).findings == ()
    assert all(map(within, views(begun), views(fight)))
    play(fight, "d")
    assert fight.view()["combatants"]["d"]["damage"] == 14 and audit(fight).ok
    if "edge" not in CHANGES[change]:  # a typed sheet brings today's knife
        assert fight.lines() == went_on.lines()


def test_a_new_fight_takes_the_new_defaults_and_what_the_edition_implies():
    rules = release("blades2", hp=30, edge=3, luck=4, bonus=7, **CHANGES["a key that an edition now implies"])
    fight = play(duel(rules, sheet={"blades": {"axe": {}}}, edition="new").fight, "c")
    assert fight.view()["combatants"]["c"]["damage"] == 3 + 1 + 30 + 4 + 7 + 100


def test_a_typed_sheet_in_an_old_fight_holds_the_values_that_it_shows(old):
    rules = release("blades", hp=30)
    fight = Encounter.open(stored(old[0].lines()), rules=rules)
    fight.submit(Join("typed", "c", rules.sheet()))
    assert fight.state.combatants["typed"].sheet.hp == 30 and audit(fight).ok


def test_a_sheet_is_logged_in_full(old):
    sheet = json.loads(old[0].lines()[1])["events"][0]["sheet"]
    assert (sheet["hp"], sheet["blades"], sheet["knife"]) == (10, {"axe": {"edge": 2}}, {"edge": 1})


def test_at_keeps_an_old_revision_and_the_audit_holds_a_fight_to_its_own():
    def hit(play, _, target):
        play.wound(target, [Term("hit", play.rules.force)])

    first = doing(hit, force=1)

    class Second(first):
        revision, force = 2, 2

        def at(self, revision):
            return self.differing(force=1) if revision == 1 else self

    tables = duel(first), duel(Second, revision=1), duel(Second)
    for table in tables:
        table.act("a", "deed", target="b")
    assert [table["b"]["damage"] for table in tables] == [1, 1, 2]
    assert tables[0].fight.lines() == tables[1].fight.lines()
    assert all(audit(stored(table.fight.lines()), rules=Second).ok for table in tables)
    assert not audit(stored(tables[0].fight.lines()), rules=type("Careless", (first,), {"force": 2})).ok
    with pytest.raises(UnsupportedVersion, match="revision 2"):
        Encounter.open(stored(tables[2].fight.lines()), rules=first)
    with pytest.raises(Refused, match="no revision 3: the newest is 2"):
        Encounter.create(Second, revision=3)
    with pytest.raises(TypeError, match="froce"):
        Second().differing(froce=1)


def test_a_log_of_format_1_gets_its_defaults_from_the_vintage(d20):
    class D20(turnlog_d20.D20):
        revision, sheet = 2, table_of(turnlog_d20.Sheet, skill=(int, 9), ac=(int, 2), added=(int, 0))

    log = GOLDEN / "d20.jsonl"

    def skill():
        with Encounter.open(log, rules=D20()) as fight:
            return fight.state.combatants["b"].sheet.skill

    assert skill() == 9
    defaults = {"sheet": {"modifiers": [], "specials": {}, "hp": 10, "ac": 12, "skill": 3}}
    vintage = Vintage(defaults=defaults, lacks={D20.sheet: ("added",)})
    D20.at = lambda self, revision: self.differing(vintage=vintage) if revision == 1 else self
    assert skill() == 3 and audit(log, rules=D20()).findings == ()
    with pytest.raises(Refused, match="no field 'added'"):
        duel(game(revision=2, sheet=D20.sheet, at=D20.at), sheet={"added": 1}, revision=1)


@pytest.mark.parametrize("name", ["d20", "firefight", "jaeger"])
def test_a_log_of_format_1_is_played_on_in_the_newest_format_and_passes_its_audit(name, d20):
    released = (GOLDEN / f"{name}.jsonl").read_bytes().splitlines()
    fight = Encounter.open(stored(released))
    if fight.state.phase == "ended":
        fight.undo()
    for _ in range(6):
        actor = fight.view()["waiting"][0]["actor"]
        fight.submit({"do": "auto", "actor": actor} if actor else fight.choices(None)[0])
    lines = fight.lines()
    assert lines[: len(released)] == released and {json.loads(line)["v"] for line in lines[len(released) :]} == {3}
    assert audit(stored(lines)).findings == ()


@pytest.mark.parametrize("name", ["pool", "d100"])
def test_revision_1_states_the_default_of_each_optional_field_that_it_does_not_lack(name):
    first = bind(find_ruleset(name), 1)
    rules, due = first.rules, {}
    for root in ("sheet", "status", "options"):
        for path, kind in tables_in(getattr(rules, root), root):
            holder, _, key = path.rpartition(".")
            if not holder or key in due.get(holder, (None, ()))[1]:
                due[path] = kind, first.codec.fields(kind)
    stated = {
        kind: set(rules.vintage.defaults[path]) for path, (kind, _) in due.items() if path in rules.vintage.defaults
    }
    assert stated == {kind: {key for key, _ in class_defaults(kind) if key in fields} for kind, fields in due.values()}
    assert set(rules.vintage.defaults) <= set(due)


@pytest.mark.parametrize(
    ("key", "do", "fields"),
    [
        ("anyway", "act", {"actor": "a", **swing("b"), "anyway": True}),
        ("turns", "ruling", {"actor": "a", "reason": "r", "add": ["dazed"], "turns": 1}),
        ("each_turn", "ruling", {"actor": "a", "reason": "r", "each_turn": {"damage": 1}}),
        ("turns", "apply", {"targets": ["a"], "reason": "r", "effect": {"add": ["dazed"], "turns": 1}}),
        ("each_turn", "join", {"id": "c", "side": "c", "sheet": {"specials": {"x": {"effect": {"each_turn": {}}}}}}),
        ("recurring", "join", {"id": "c", "side": "c", "sheet": {}, "state": {"recurring": []}}),
    ],
)
def test_engine_1_refuses_the_fields_that_it_lacked(key, do, fields):
    old, new = in_turns(revision=1).fight, duel(game(), ids="ab").fight
    with pytest.raises(Refused, match=f"no field '{key}'"):
        old.submit({"do": do, **fields})
    new.submit({"do": do, **fields} | ({"action": "strike"} if do == "act" else {}))


@pytest.mark.parametrize("option", [{"latecomers": "this_round"}, {"claims": "scene"}])
def test_engine_1_refuses_the_options_that_it_lacked(option):
    Encounter.create(game(), options=option)
    with pytest.raises(Refused, match="has no field"):
        Encounter.create("pool", options=option, revision=1)


@pytest.mark.parametrize("revision", [1, 2])
def test_scripts_scenes_and_rpc_choose_the_revision(revision, tmp_path):
    name = find_ruleset(game(revision=2)).name
    (tmp_path / "script.txt").write_text(f"rules {name} revision={revision}\njoin a one\n")
    assert turnlog("run", tmp_path / "script.txt", "-o", tmp_path / "script.jsonl").status == 0
    (tmp_path / "scene.toml").write_text(f'rules = "{name}"\nrevision = {revision}\n')
    open_scene(tmp_path / "scene.toml", tmp_path / "scene.jsonl").close()
    Methods(print).create(name, store=str(tmp_path / "rpc.jsonl"), revision=revision)
    for log in ("script", "scene", "rpc"):
        with Encounter.open(tmp_path / f"{log}.jsonl") as fight:
            assert fight.view()["revision"] == revision
