"""The order `tactics` in any game: who has it, what it may know, and that its fights pass the audit."""

import random

import pytest

from support import random_fights
from support.table import Table
from turnlog.engine import Encounter, Refused, find_ruleset
from turnlog.engine.ruleset import Prospect
from turnlog.events import MemoryStore
from turnlog.replays import audit

GUN = {"class": "basic", "damage": "1d10+3", "range": 40, "full": 6, "clip": 30}
SHEETS = {
    "d100": {"bs": 40, "weapons": {"gun": GUN, "axe": {"damage": "1d10+2"}}},
    "pool": {
        "traits": {"dexterity": 3, "firearms": 3, "melee": 3},
        "weapons": {"gun": {"ability": "firearms", "damage": 4}, "axe": {"damage": 3, "kind": "aggravated"}},
    },
}
SECRETS = {"d100": {"t": 90, "armour": 12, "wounds": 50}, "pool": {"kind": "vampire", "armour": 9}}
QUIET = {"react": "never"}


def standoff(rules="d100", orders=None, *, secret=False, **options):
    table = Table(rules, rolls="seeded", revision=3, descriptions=False, **options)
    table.join("a", "a", SHEETS[rules], at=[0, 0], initiative=20, orders=orders or QUIET)
    for id, x in (("b", 2), ("c", 3)):
        state = {"damage": 1 + 3 * (secret and id == "c")}
        table.join(
            id, "b", SECRETS[rules] if secret and id == "b" else {}, at=[x, 0], initiative=1, orders=QUIET, state=state
        )
    table.join("lurker", "b", at=[1, 0] if secret else [50, 50], initiative=0, hidden=True, orders=QUIET)
    table.give("start")
    return table


def first_choice(table):
    table.give("auto", "a")
    return table["a"].get("declared") or table.events("acted")[0]["action"]


@pytest.mark.parametrize(
    ("order", "default", "bursts"),
    [(None, "plain", False), ("steady", "plain", True), (None, "steady", True), ("plain", "steady", False)],
)
def test_a_combatants_own_order_comes_before_the_fights_default(order, default, bursts):
    table = standoff(orders={"tactics": order} if order else None, default_tactics=default)
    table.give("auto", "a")
    assert (table["a"]["ammo"]["gun"] < 29) == bursts


@pytest.mark.parametrize("rules", SHEETS)
@pytest.mark.parametrize("tactics", ["cautious", "steady", "reckless"])
def test_neither_a_secret_nor_the_seed_changes_a_choice(rules, tactics):
    twins = [standoff(rules, {"tactics": tactics}, secret=secret, seed=f"seed {secret}") for secret in (False, True)]
    assert first_choice(twins[0]) == first_choice(twins[1])


@pytest.mark.parametrize("rules", SHEETS)
def test_revision_1_lacks_the_order_and_the_option(rules):
    assert "tactics" in Table(rules, revision=1).refuses(
        "malformed", "join", id="a", side="a", sheet={}, orders={"tactics": "steady"}
    )
    with pytest.raises(Refused, match="default_tactics"):
        Table(rules, revision=1, default_tactics="steady")


def test_a_temperament_that_does_not_exist_is_refused_with_a_hint():
    assert "Did you mean 'steady'?" in standoff().refuses("malformed", "orders", "a", orders={"tactics": "sneaky"})


@pytest.mark.parametrize("game", random_fights.GAMES)
def test_random_fights_with_tactics_pass_their_audit(game):
    rng, store = random.Random(game), MemoryStore()
    fight = random_fights.begin(game, rng, store)
    while fight.state.interrupted:
        fight.submit(random_fights.answer(fight, rng))
    for id, tactics in (("x", "cautious"), ("y", "steady"), ("mob", "reckless")):
        fight.submit({"do": "orders", "actor": id, "orders": {"tactics": tactics}})
    for _ in range(12):
        if actor := fight.state.waiting[0].actor:
            fight.submit({"do": "auto", "actor": actor})
        random_fights.step(fight, rng)
    assert audit(store).ok


def duel(rules, tactics):
    fight = Encounter.create(rules, seed="duel", options={"descriptions": False})
    for id, initiative in (("a", 9), ("b", 1)):
        orders = QUIET | {"tactics": tactics}
        fight.submit({"do": "join", "id": id, "side": id, "sheet": {}, "initiative": initiative, "orders": orders})
    fight.submit({"do": "start"})
    fight.submit({"do": "auto", "actor": "a"})
    return [acted.action.tag for acted in fight.state.combatants["a"].taken]


def test_a_game_without_prospects_plays_its_plain_policy(d20):
    assert duel("d20", "steady") == duel("d20", "plain") == ["strike"]


@pytest.mark.parametrize(("tactics", "action"), [("cautious", "taunt"), ("reckless", "strike")])
def test_a_games_own_prospects_are_weighed_by_temperament(d20, tactics, action):
    class Weighing(type(find_ruleset("d20"))):
        name = "weighing"

        def prospects(self, play, actor):
            offered = {each.tag: each for each in self.offers(play, actor)}
            return [Prospect((offered["strike"],), gain=10, risk=8), Prospect((offered["taunt"],), gain=3)]

    assert duel(Weighing, tactics) == [action]
