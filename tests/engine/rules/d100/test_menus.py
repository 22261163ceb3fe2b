"""What menus and previews are told."""

import pytest

from support.d100 import FRAG, PISTOL, STUBBER, SWORD, attack, fight, gunner, having, swordsman, talented, wary
from turnlog.engine import find_ruleset
from turnlog.engine.ruleset import LANGUAGES
from turnlog.events.marks import fields_of
from turnlog.events.wording.catalogue import catalogue
from turnlog.table import menu, preview

RULES = find_ruleset("d100")
HERE = {"at": [0, 0]}


def offers(table, actor="ada"):
    return {offer["name"]: offer for offer in menu(table.fight, actor)}


def fields(offer):
    return {field["name"]: field for field in offer["fields"]}


def foreseen(table, action, actor="ada", **arguments):
    return preview(table.fight, {"do": "act", "actor": actor, "action": action, **arguments})


@pytest.mark.parametrize(
    ("sheet", "gained"),
    [
        (gunner(), {"semi_auto", "full_auto", "overwatch", "suppressing_fire", "reload", "unjam"}),
        (gunner(gun=STUBBER), {"full_auto", "overwatch", "suppressing_fire", "reload", "unjam", "brace"}),
        (talented("swift_attack", "frenzy", "paranoia"), {"swift_attack", "frenzy"}),
        ({"psy_rating": 1, "powers": {"ward": {}}}, {"focus_power"}),
    ],
)
def test_what_a_sheet_can_never_take_is_not_listed(sheet, gained):
    assert set(offers(fight(sheet))) - set(offers(fight())) == gained


def test_each_action_has_a_group_and_the_cost_that_it_has_for_them():
    listed = offers(fight(talented("quick_draw", who=gunner(gun=PISTOL))))
    told = {
        name: (listed[name]["group"], listed[name]["cost"])
        for name in ("charge", "move", "defensive_stance", "ready", "reload")
    }
    assert told == {
        "charge": ("attack", "full action"),
        "move": ("move", "half or full"),
        "defensive_stance": ("defence", "full action"),
        "ready": ("other", "free"),
        "reload": ("other", "half action"),
    }


@pytest.mark.parametrize(
    ("ada", "bo", "names"),
    [
        (gunner() | HERE, {"at": [9, 0]}, {"target", "weapon", "grab"}),
        (gunner(), {}, {"target", "weapon", "grab", "metres"}),
        ({"weapons": {"frag": FRAG}} | HERE, {"at": [9, 0]}, {"target", "weapon", "grab", "at"}),
        (gunner("maximal") | HERE, {"at": [9, 0]}, {"target", "weapon", "grab", "maximal"}),
        (
            talented("two_weapon_wielder", weapons={"a": SWORD, "b": SWORD}) | HERE,
            {"at": [1, 0]},
            {"target", "weapon", "grab", "off_hand"},
        ),
    ],
)
def test_an_attack_needs_only_a_target_and_shows_no_field_that_means_nothing(ada, bo, names):
    form = fields(offers(fight(ada, bo))["standard_attack"])
    assert (set(form), [name for name in form if form[name]["required"]], next(iter(form))) == (
        names,
        ["target"],
        "target",
    )


@pytest.mark.parametrize(
    "ada",
    [
        gunner(gun=PISTOL),
        gunner("maximal", gun=PISTOL | {"semi": 2}),
        gunner("spray", gun=PISTOL),
        {"weapons": {"frag": FRAG, "gun": PISTOL}, "state": {"jammed": ["gun"]}},
        gunner() | having("pinned"),
    ],
)
def test_a_target_or_a_weapon_is_open_exactly_if_some_attack_with_it_is_accepted(ada):
    others = {f"c{metres}": {"at": [metres, 0]} for metres in (119, 121, 20, 21, 48, 49, 80, 81)}
    table = fight(ada | HERE | {"orders": {"targets": ["c80"]}}, {"at": [0, 3]}, **others)
    form = fields(offers(table)["standard_attack"])
    targets, weapons = ([option["value"] for option in form[name]["options"]] for name in ("target", "weapon"))
    tried = [{"target": t, "weapon": w, "maximal": m} for t in targets for w in weapons for m in (False, True)]
    trials = table.fight.snapshot()
    accepted = [
        each
        for each in tried
        if not trials.trial({"do": "act", "actor": "ada", "action": "standard_attack"} | each).refusal
    ]
    for name in ("target", "weapon"):
        assert {each["value"] for each in form[name]["options"] if each["open"]} == {each[name] for each in accepted}


def test_the_pinned_in_the_open_are_offered_a_move():
    table = fight(HERE | having("pinned"), {"at": [9, 0]})
    move = offers(table)["move"]
    assert move["open"] and table.fight.submit(move["example"])


def test_a_parry_lists_the_blades_and_a_rate_of_fire_is_not_worded_as_a_cost():
    table = fight({"weapons": {"axe": SWORD, "gun": STUBBER}}, wary(weapons={"a": SWORD, "gun": PISTOL}))
    assert [each["label"] for each in fields(offers(table)["suppressing_fire"])["mode"]["options"]] == [
        "Semi-auto",
        "Full auto",
    ]
    attack(table, 45)
    assert [each["value"] for each in fields(offers(table, "bo")["parry"])["weapon"]["options"]] == ["a"]


@pytest.mark.parametrize(
    ("action", "first", "reach"),
    [("move", None, 8), ("move", "aim", 4), ("run", None, 24), ("disengage", None, 4), ("jump", None, 4)],
)
def test_a_preview_tells_how_far_a_move_can_go(action, first, reach):
    table = fight(HERE, {"at": [9, 0]})
    if first:
        table.act("ada", first)
    assert foreseen(table, action, to=[0, 2])["reach"] == reach


def test_a_preview_warns_of_a_free_attack_and_of_an_aim_that_will_be_lost():
    table = fight(swordsman(at=[0, 0]), {"at": [1, 0]})
    table.act("ada", "aim")

    def codes(action, **arguments):
        return [each["code"] for each in foreseen(table, action, **arguments)["warnings"]]

    assert codes("move", to=[-3, 0]) == ["aim_lost", "free_attack"]
    assert (codes("move", to=[0, 1]), codes("standard_attack", target="bo")) == (["aim_lost"], [])


@pytest.mark.parametrize(
    ("action", "degrees", "radius", "caught"),
    [("overwatch", 45, 40, ["bo", "cy"]), ("suppressing_fire", 30, 20, ["bo"])],
)
def test_a_preview_draws_a_zone(action, degrees, radius, caught):
    table = fight(gunner() | HERE, {"at": [9, 0]}, cy={"at": [30, 0]})
    seen = foreseen(table, action, mode="semi", toward=[5, 0])
    assert seen["area"] == {"shape": "cone", "at": [0, 0], "toward": [5, 0], "degrees": degrees, "radius": radius}
    assert seen["caught"] == caught


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_action_has_its_help_and_every_field_its_label(lang):
    ids = {f"help-{kind.tag}" for kind in RULES.actions} | {
        f"field-{key}" for kind in RULES.actions for key in fields_of(kind)
    }
    assert [id for id in sorted(ids) if not catalogue(RULES, lang).find([id])] == []


def test_a_party_leaves_behind_what_belongs_to_the_scene():
    table = fight(
        having("burning", "cursed", "shaken", "pinned") | {"player": "ann", "rolls": "seeded", "t": 100, "cover": 1}
    )
    (join,) = table.fight.roster(party=True)
    assert join["state"]["conditions"] == ["cursed"]
