"""A table's own qualities, talents and traits: as data in both games, and in a game that extends one."""

import pytest

from support import d100, pool
from support.table import Table
from turnlog.engine import Encounter, Refused, find_ruleset
from turnlog.engine.rules.pool import Pool
from turnlog.engine.ruleset import LANGUAGES, HouseTrait, Modifier
from turnlog.events.wording.catalogue import catalogue
from turnlog.replays import audit, check_ruleset, explain, narrate
from turnlog.table.campaign import bench
from turnlog.table.importers import import_bytes

VAMPIRIC = {"vampiric": {"on": "wound", "self": {"heal": "rating"}}}
FANG = {"weapons": {"fang": {"damage": 1, "qualities": ["Vampiric (2)"]}, "knife": {}}, "state": {"damage": 3}}


def struck(rules, ada=FANG, bo=None, weapon="fang", damage=2):
    table = pool.begin(pool.blow(weapon), ada, bo, house_rules=rules)
    pool.hit(table, damage)
    return table


@pytest.mark.parametrize(("weapon", "damage", "left"), [("fang", 2, 1), ("fang", 0, 3), ("knife", 2, 3)])
def test_a_quality_goes_off_only_when_its_own_weapon_wounds(weapon, damage, left):
    table = struck(VAMPIRIC, weapon=weapon, damage=damage)
    assert (table["ada"]["damage"], table["ada"]["not_applied"]) == (left, {}) and audit(table.fight).ok


def test_it_is_explained_in_each_language_and_a_foe_is_not_told_its_name():
    table = struck(VAMPIRIC, bo={"player": "ben"})
    assert all("vampiric" in explain(table.fight, table.fight.seq, lang=lang) for lang in LANGUAGES)
    assert "vampiric" not in str(table.fight.seat("ben").feed()).lower()


def test_a_name_without_a_rule_is_said_to_have_none():
    assert pool.scene(FANG)["ada"]["not_applied"] == {"fang": ["Vampiric (2)"]}


def test_being_hurt_strikes_back_and_sets_nothing_else_off():
    thorns = {"thorns": {"on": "hurt", "damage": {"amount": "dealt", "direct": True}}}
    table = struck(thorns, {"thorns": 1}, {"thorns": 1}, weapon="knife")
    assert (table["ada"]["damage"], table["bo"]["damage"]) == (2, 2)


def test_a_turns_trigger_is_paid_for_while_it_can_be():
    mending = {"mending": {"on": "turn", "needs": "damage", "cost": {"blood": 1}, "heal": 1}}
    table = pool.scene(
        pool.VAMPIRE | {"mending": 1, "blood": 2, "state": {"damage": 3}}, options={"house_rules": mending}
    )
    for _ in range(3):
        pool.declare(table).give("describe")
    assert (table["ada"]["damage"], table["ada"]["blood"], len(table.events("triggered"))) == (1, 0, 2)


@pytest.mark.parametrize(("damage", "dice"), [(0, 5), (1, 9)])
def test_modifiers_stand_while_their_need_is_met_and_count_by_rating(damage, dice):
    rule = {"needs": "target.damage", "modifiers": [{"label": "cruel", "applies": "attack", "bonus": 2}]}
    table = pool.begin(pool.blow("knife"), {"cruel": 2}, {"state": {"damage": damage}}, house_rules={"cruel": rule})
    assert pool.asked(table)[1] == dice


def test_a_tests_modifiers_are_for_that_test_and_only_so_often():
    rule = {"on": "test", "uses": {"fight": 1}, "modifiers": [{"label": "lucky", "bonus": 3}]}
    table, dice = pool.scene({"lucky": 1}, options={"house_rules": {"lucky": rule}}), []
    for _ in range(2):
        pool.declare(table, pool.blow("knife")).act("ada")
        dice.append(pool.asked(table)[1])
        pool.score(table, "ada", "attack", 0)
        table.give("describe")
    assert dice == [8, 5]


@pytest.mark.parametrize(
    ("rule", "told"),
    [({"heal": 1}, "needs `on`"), ({"on": "wounds"}, "'wound'"), ({"on": "hit", "heal": "ratng"}, "'rating'")],
)
def test_a_house_rule_that_could_not_work_is_refused_as_the_fight_is_made(rule, told):
    with pytest.raises(Refused, match=told):
        Table("d100", house_rules={"odd": rule})


def test_in_d100_a_quality_works_on_a_free_attack():
    blade = {"weapons": {"blade": {"damage": "1d10", "qualities": ["vampiric"]}}, "state": {"damage": 3}}
    table = d100.fight({"at": [0, 0]}, d100.wary(blade, at=[1, 0]), options={"house_rules": VAMPIRIC})
    table.act("ada", "move", to=[-4, 0])
    table.react("bo", "free_attack")
    table.roll("bo", "attack", 11)
    table.roll("bo", "damage", 9)
    assert (table["bo"]["damage"], table["bo"]["not_applied"]) == (2, {})


def test_in_d100_a_talent_goes_off_before_a_test():
    rule = {
        "on": "test",
        "applies": "ws",
        "modifiers": [{"label": "zeal", "bonus": 5}],
        "self": {"change": {"insanity": 1}},
    }
    plain, zealous = (
        d100.fight(d100.swordsman(talents=each), options={"house_rules": {"zeal": rule}}) for each in ([], ["Zeal"])
    )
    for table in (plain, zealous):
        table.act("ada", "standard_attack", target="bo")
    assert zealous.prompt("roll", "ada")["threshold"] - plain.prompt("roll", "ada")["threshold"] == 5
    assert zealous["ada"]["insanity"] == 1


def test_a_game_that_extends_d100_has_its_own_trait_and_action(house):
    table = Table("house")
    sheet = {"ws": 40, "fel": 50, "weapons": {"blade": {"damage": "1d10+5", "qualities": ["Vampiric 2"]}}}
    table.join("ada", "a", sheet, initiative=9, state={"damage": 3})
    table.join("bo", "b", initiative=1, orders={"react": "never"})
    table.open().act("ada", "standard_attack", target="bo")
    table.roll("ada", "attack", 11)
    table.roll("ada", "damage", 3)
    for _ in range(2):
        table.act("ada", "taunt", target="bo", anyway=True)
        table.roll("ada", "taunt", 5)
        table.give("undo", to="action") if table.view["turn"] == "bo" else None
    assert (table["ada"]["damage"], table["ada"]["not_applied"]) == (1, {})
    assert "Vampiric" in narrate(table.fight) and "attaque" in narrate(table.fight, lang="fr")


def test_it_keeps_the_bench_and_the_importers_and_takes_no_file_from_its_parent(house):
    own, parent = find_ruleset("house"), find_ruleset("d100")
    assert bench.shipped(own, catalogue(own, "pl")) == bench.shipped(parent, catalogue(parent, "pl"))
    roster = b"Name,WS,BS,Weapons\nAda,35,42,fang (melee; 1d10 R; Vampiric)\n"
    theirs, ours = import_bytes(roster, "a.csv"), import_bytes(roster, "a.csv", rules="house")
    assert (theirs.rules, ours.rules, theirs.joins) == ("d100", "house", ours.joins)
    assert "ampiric" in str(theirs.notes) and "ampiric" not in str(ours.notes)


@pytest.mark.slow
def test_it_passes_the_checks_with_tactics(house):
    assert "taunt" not in check_ruleset("house", options={"default_tactics": "steady"}, seeds=["1", "2"], moves=60)


class Keen(HouseTrait):
    name = "keen"

    def modifiers(self, occasion):
        return [Modifier(self.name, applies="attack", difficulty=-occasion.rating)]


class Elysium(Pool):
    name, house_traits = "elysium", (Keen,)


def test_a_game_that_extends_pool_has_its_traits_and_the_disciplines():
    fight = Encounter.create(Elysium, rolls="table", options={"descriptions": False})
    fight.submit(
        {"do": "join", "id": "a", "side": "a", "initiative": 2, "sheet": {"traits": {"keen": 2, "presence": 1}}}
    )
    fight.submit({"do": "join", "id": "b", "side": "b", "initiative": 1, "sheet": {}})
    for command in (
        {"do": "start"},
        {"do": "auto", "actor": "b"},
        {"do": "auto", "actor": "a"},
        {"do": "act", "actor": "a"},
    ):
        fight.submit(command)
    assert (
        fight.view()["waiting"][0]["threshold"] == 4 and "awe" in fight.view()["combatants"]["a"]["sheet"]["specials"]
    )


def test_two_rules_of_one_name_are_refused():
    with pytest.raises(Refused, match="house_rules gives one name twice"):
        Encounter.create("pool", options={"house_rules": VAMPIRIC | {"Vampiric": VAMPIRIC["vampiric"]}})


@pytest.mark.parametrize(
    ("traits", "fault"), [((HouseTrait,), "has no `name`"), ((Keen(),), "not a class"), (Keen, "not a tuple")]
)
def test_a_game_whose_house_traits_cannot_work_is_refused(traits, fault):
    with pytest.raises(Refused, match=fault):
        Encounter.create(type("Broken", (Pool,), {"name": "broken", "house_traits": traits}))
