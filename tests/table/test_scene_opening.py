"""A scene whose first turn begins with a question still gets its terrain."""

from turnlog.replays import audit, simulate
from turnlog.table.scenes.reading import Settings, open_scene, read_scene

SCENE = """rules = "d100"
options.descriptions = false
terrain = [{{ label = "pews", at = [1, 0], cover = 4 }}]
combatants = [
    {{ id = "ada", side = "us", initiative = 9, sheet = {{ wp = {wp}, fate = 1, wounds = 1, minor = true }} }},
    {{ id = "horror", side = "them", initiative = 1, sheet = {{ ws = 90, traits = ["fear (1)"] }} }},
]
"""


def test_a_reroll_against_fear_is_offered_in_a_scene_that_is_already_set(tmp_path):
    (path := tmp_path / "scene.toml").write_text(SCENE.format(wp=0))
    fight = open_scene(path, None, seed="s")
    view = fight.view()
    assert (view["waiting"][0]["kind"], view["scene"]["features"][0]["label"]) == ("react", "pews")
    assert audit(fight).ok


def test_a_simulation_goes_on_whether_or_not_its_own_dice_bring_that_question(tmp_path):
    (path := tmp_path / "scene.toml").write_text(SCENE.format(wp=50))
    fight, opening = read_scene(path, Settings(seed="s"))
    for order in (opening, opening[::-1]):
        assert simulate(fight, 8, opening=order, workers=1, max_rounds=2).runs == 8
