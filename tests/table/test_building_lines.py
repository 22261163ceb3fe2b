"""The ground at the prompt."""

import pytest

from support.houses import ADA, ORC, WALLS
from turnlog.engine import Encounter, Refused
from turnlog.table.cli.play.completion import Completions
from turnlog.table.language.lines import read_line
from turnlog.table.language.words import cut
from turnlog.table.scripting.session import Session


class Prompt:
    def __init__(self, *others, lang="en", walls=WALLS):
        self.fight, self.said = Encounter.create("d100", seed="s", options={"descriptions": False}), []
        self.fight.submit({"do": "build", "walls": walls})
        for join in (ADA, *(others or [ORC])):
            self.fight.submit({"do": "join", **join})
        self.fight.submit({"do": "start"})
        self.session = Session(self.fight, lambda lines: self.said.extend(each.plain for each in lines), lang)

    def do(self, *lines):
        self.said.clear()
        for line in lines:
            self.session.do(line)
        return list(self.said)

    def means(self, line):
        return read_line(cut(line), self.session.rules, self.fight.state).command


SECRET = {"id": "x", "kind": "door", "cm": [[150, -25], [150, 100]], "state": "locked", "secret": True}


@pytest.mark.parametrize(
    ("line", "fields"),
    [
        ("door x 1.5,-.25 (1.5, 1) locked secret", {"walls": [SECRET]}),
        ("porte x 1.5,-0.25 1.5,1 verrouillee secrète", {"walls": [SECRET]}),
        (
            "build low 0,.5 2,.5 cover=4",
            {"walls": [{"id": "low-1-0", "kind": "low", "cm": [[0, 50], [200, 50]], "cover": 4}]},
        ),
        ("door Gate locked", {"walls": [WALLS[2] | {"state": "locked"}]}),
        ("window gate", {"walls": [WALLS[2] | {"kind": "window"}]}),
        ("lamp ada", {"lamps": [{"id": "lamp-ada", "on": "ada", "bright": 5, "dim": 10}]}),
        ("lampa świeca 1,-2 półmrok=3", {"lamps": [{"id": "świeca", "at": [1, -2], "dim": 3}]}),
        ("stairs up 1,1 30,1 metres=5", {"stairs": [{"id": "up", "at": [1, 1], "to": [30, 1], "metres": 5}]}),
        ("light dark", {"light": "dark"}),
        ("build light=dim", {"light": "dim"}),
        ("remove North gate", {"remove": ["north", "gate"]}),
    ],
)
def test_a_short_line_builds(line, fields):
    assert Prompt().means(line) == {"do": "build", **fields}


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("wall a 0,0", "two or more"),
        ("wall a 0,0 4,5,2", "'4,5,2' is no point"),
        ("lamp x", "one place"),
        ("light", "dim"),
    ],
)
def test_a_slip_is_told_with_the_form_of_the_line(line, said):
    with pytest.raises(Refused, match=said):
        Prompt().do(line)


@pytest.mark.parametrize("line", ["ada open gate", "open", "ouvrir GATE", "ada otwórz"])
def test_a_door_is_opened_by_its_name_or_as_the_nearest(line):
    prompt = Prompt()
    prompt.do(line)
    assert prompt.fight.state.ground.doors == {"gate": "open"}


def test_a_special_keeps_its_name():
    prompt = Prompt(ORC | {"initiative": 20, "sheet": {"specials": {"light": {"heal": 1}}}})
    assert (prompt.means("light")["action"], prompt.means("build light dim")["light"]) == ("special", "dim")


@pytest.mark.parametrize("lang", ["en", "fr", "pl"])
def test_look_lists_the_ground_as_the_lines_that_build_it(lang):
    prompt, other = Prompt(lang=lang, walls=[*WALLS, SECRET]), Prompt(walls=WALLS[:1])
    prompt.do("lamp torch ada dark=2", "lamp 1,1", "stairs 1,2 8,2", "light dim")
    other.do(*prompt.do("look"))
    assert other.fight.ground() == prompt.fight.ground()


def test_the_situation_is_that_of_whoever_is_awaited():
    prompt = Prompt(ORC | {"at": [0, 4]})
    assert prompt.do("situation") == prompt.do("situation Ada") != prompt.do("situation orc")
    assert "Orc" in prompt.do("situation")[0]


def test_a_move_to_somebody_ends_on_their_side_of_a_wall():
    assert Prompt(ORC | {"at": [5, 3]}).means("move orc")["to"] == [5, 2]


def test_a_side_stands_for_those_of_it_who_are_in_sight():
    sheet = {"specials": {"curse": {"damage": 1}}}
    prompt = Prompt(ORC, ORC | {"id": "rat", "at": [0, 0]}, ADA | {"id": "witch", "at": [1, 1], "sheet": sheet})
    assert prompt.means("witch curse orcs")["targets"] == ["rat"]


@pytest.mark.parametrize(
    ("lang", "typed", "word"),
    [
        ("en", "cur", "curtain"),
        ("en", "door gate l", "locked"),
        ("fr", "lumière no", "noir"),
        ("en", "open g", "gate"),
        ("pl", "scho", "schody"),
    ],
)
def test_tab_completes_the_grounds_words(lang, typed, word):
    assert word in [each for each, _ in Completions(Prompt(lang=lang).session).after(typed)]


def test_a_door_with_no_id_is_the_nearest_that_the_actors_side_knows():
    panel = {"id": "panel", "kind": "door", "cm": [[250, -50], [250, 50]], "secret": True}
    prompt = Prompt(walls=[*WALLS, panel])
    assert prompt.means("ada open")["door"] == "gate"
    prompt.do("door panel open", "door panel closed")
    assert prompt.means("ada open")["door"] == "panel"


def test_the_story_tells_that_a_door_is_locked():
    prompt = Prompt()
    assert prompt.do("door gate locked", "ada open")[-1] == "The door is locked."
    assert any(line.startswith("Ada tries a door — it is locked.") for line in prompt.do("story"))


@pytest.mark.parametrize(
    ("lang", "change"), [("en", "doors (gate=open) → (gate=closed)"), ("fr", "portes (gate=ouverte) → (gate=fermée)")]
)
def test_an_amendment_tells_which_door_it_moves(lang, change):
    prompt = Prompt(lang=lang)
    prompt.do("ada open gate")
    said = prompt.do(f"amend dry {prompt.fight.seq} ada aim")
    assert any(change in line for line in said)
