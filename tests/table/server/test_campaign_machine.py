"""A GM does anything, in any order, and nothing that was saved changes unasked."""

import tempfile
from pathlib import Path

from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

from turnlog.table.campaign.campaign import Asker, Campaign
from turnlog.table.server.routes import ROUTES
from turnlog.table.server.routing import Call

NAMES = st.sampled_from(["Guard", "Guard 2", "guard-2", "Tessa"])
MEMBERS, TITLES, SCORES = st.sampled_from(["ada", "tessa"]), st.sampled_from(["Pit", "Pit 2"]), st.integers(20, 60)
GUN = {"class": "pistol", "clip": 1_000}


class CampaignMachine(RuleBasedStateMachine):
    """The model holds what the GM asked for: the bench, the scenes, and each member's sheet and wounds."""

    def __init__(self):
        super().__init__()
        self.folder = tempfile.TemporaryDirectory()
        self.campaign = Campaign(Path(self.folder.name), None)
        self.bench, self.scenes, self.party, self.fights, self.on_table = {}, {}, {}, {}, None
        self.save_a_scene("Pit", "tessa", 30)
        self.put_a_member("ada", 30, "gun")
        self.start(0)

    def teardown(self):
        self.campaign.close()
        self.folder.cleanup()

    def call(self, method, path, fight="", **fields):
        route = next(each for each in ROUTES if (each.method, each.path) == (method, path))
        return route.handler(Call(self.campaign, Asker(gm=True), "", None, fight), route.given(**fields))

    @rule(name=NAMES, ws=SCORES)
    def bench_a_foe(self, name, ws):
        self.call("POST", "/bench", rules="d100", put=({"name": name, "sheet": {"ws": ws}},))
        self.bench[name] = ws

    @rule(title=TITLES, foe=MEMBERS, ws=SCORES)
    def save_a_scene(self, title, foe, ws):
        joins = [{"id": foe, "side": "foes", "sheet": {"ws": ws}}]
        self.call("POST", "/scenes", draft={"rules": "d100", "title": title, "combatants": joins})
        self.scenes[title] = (foe, ws)

    @rule(id=MEMBERS, ws=SCORES, weapon=st.sampled_from(["gun", "betsy"]))
    def put_a_member(self, id, ws, weapon):
        sheet = {"ws": ws, "wounds": 1_000, "weapons": {weapon: GUN}}
        self.call("POST", "/party", rules="d100", put=({"id": id, "sheet": sheet},))
        self.party[id] = self.party.get(id, {"damage": 0, "fired": 0}) | {"ws": ws, "weapon": weapon}

    @rule(id=MEMBERS, care=st.sampled_from(["heal", "reload"]))
    def tend(self, id, care):
        if id in self.party:
            self.call("POST", "/party/mend", rules="d100", who=id, care=care)
            self.party[id]["damage" if care == "heal" else "fired"] = 0

    @rule(n=st.integers(0, 1))
    def start(self, n):
        title = [*self.scenes][n % len(self.scenes)]
        self.on_table = self.call("POST", "/fights", saved=f"saved:{title}", party=True)["fight"]
        self.fights[self.on_table] = set(self.party)
        with self.campaign.fights.using(self.on_table) as held:
            everybody = held.fight.state.combatants.all()
        came = {each.id: each.status.damage for each in everybody if each.side == "party"}
        assert came == {id: own["damage"] for id, own in self.party.items()}
        assert [each.sheet.ws for each in everybody if each.side == "foes"] == [self.scenes[title][1]]

    @precondition(lambda self: len(self.fights) > 1)
    @rule(n=st.integers(0, 9))
    def put_a_fight_back(self, n):
        self.on_table = [*self.fights][n % len(self.fights)]
        self.call("POST", "/fights/{fight}/table", self.on_table)

    @rule(n=st.integers(0, 1), damage=st.integers(0, 5), fired=st.integers(0, 5))
    def fight(self, n, damage, fired):
        id = sorted(self.fights[self.on_table])[n % len(self.fights[self.on_table])]
        with self.campaign.fights.using(self.on_table) as held:
            now = held.fight.state.combatants[id].status
            counters = {"damage": now.damage + damage, "ammo": {name: left - fired for name, left in now.ammo.items()}}
            held.fight.submit({"do": "ruling", "actor": id, "reason": "a round", "set": counters})
        self.party[id]["damage"] += damage
        self.party[id]["fired"] += fired

    @rule()
    def restart(self):
        self.campaign.close()
        self.campaign = Campaign(Path(self.folder.name), None)

    @invariant()
    def all_is_as_it_was_asked_for(self):
        bench = self.campaign.shelf("bench of d100").values()
        assert {each.get("name", each["id"]): each["sheet"].get("ws", 30) for each in bench} == self.bench
        for title, foe in self.scenes.items():
            (join,) = self.call("GET", "/scenes/draft", id=f"saved:{title}")["combatants"]
            assert (join["id"], join["sheet"].get("ws", 30)) == foe
        views = {each["join"]["id"]: each["view"] for each in self.call("GET", "/party", rules="d100")}
        assert {id: (view["sheet"].get("ws", 30), view["damage"], view["ammo"]) for id, view in views.items()} == {
            id: (own["ws"], own["damage"], {own["weapon"]: 1_000 - own["fired"]}) for id, own in self.party.items()
        }


TestCampaign = CampaignMachine.TestCase
TestCampaign.settings = settings(
    max_examples=6,
    stateful_step_count=25,
    derandomize=True,
    deadline=None,
    phases=[Phase.generate],
    suppress_health_check=list(HealthCheck),
)
