"""`record_scenes.py FILE.xz GAME COUNT`: as `record_later_fights.py`, in whole scenes and with witnessed dice.

The scenes have the ground, powers, hordes, vehicles and house rules that a random line-up on a plain would lack.
"""

import argparse
import random
import sys
import tempfile
from itertools import cycle, islice
from pathlib import Path
from shutil import copytree

sys.path.insert(0, str(Path(__file__).parents[1]))

import record_later_fights

from support import recordings, salting, veterans
from support.armoury import sometimes
from support.scenes import EXAMPLES, ROOT
from turnlog.engine import Refused
from turnlog.events import MemoryStore
from turnlog.table.scenes.reading import open_scene

SCENES = {"d100": ["chapel", "convoy", "shrine", "tower"], "pool": ["club", "crypt", "highway"]}
HAZARDS = ["fire", "sunlight", "frenzy", "rotschreck"]
HOUSE_RULES = """
[options.house_rules]
tearing = { on = "hit", damage = 1 }
stamina = { on = "hurt", self = { heal = 1 }, uses = { round = 1 } }
"""


class Storyteller(veterans.Veterans):
    """A GM who changes the light, sets fires and hands out conditions."""

    def command(self, view):
        rng = self.rng
        actor = rng.choice(list(view["combatants"]))
        condition = rng.choice(["helpless", "unconscious", "blinded", "held", "fleeing", "bleeding"])
        return rng.choice(
            [
                {"do": "build", "light": rng.choice(["bright", "dim", "dark"])},
                {"do": "apply", "targets": [actor], "reason": "it happens", "hazard": rng.choice(HAZARDS)},
                {"do": "ruling", "actor": actor, "reason": "it happens", "add": [condition], "turns": 1},
                {"do": "ruling", "actor": actor, "reason": "it happens", "hidden": rng.random() < 0.7},
                {"do": "post", "actor": actor, "actions": [{"action": "aim"}]},
                {"do": "orders", "actor": actor, "orders": {"react": rng.choice(["ask", "defend"])}},
            ]
        )


class Table(record_later_fights.Table):
    """It goes by the menus, which know of doors, seats and powers."""

    meddler_class = Storyteller

    def __init__(self, rules, name, scene):
        self.rng = rng = random.Random(name)
        self.rules, self.store, self.style = rules, MemoryStore(), "melee"
        self.fight = open_scene(scene, self.store, seed=name)
        self.meddler = self.meddler_class(rng, rules, self.style)
        self.meddling, self.automatic = 0.12, rng.choice([0.2, 0.5, 0.9])
        players = sorted({each.player for each in self.fight.state.combatants.all() if each.player})
        if rng.random() < 0.7:
            salting.watched(self.fight, rng.choice(players), name)

    def play(self):
        length = self.fight.seq + self.rng.randint(50, 90)
        for _ in range(3 * length):
            if self.fight.seq < length and self.fight.state.waiting:
                self._step()

    def _give(self, command, player=None):
        salt = sometimes(self.rng, 0.5 * bool(player), salt=f"salt-{self.fight.seq}")
        try:
            (self.fight.seat(player) if player else self.fight).submit(command, **salt)
        except Refused:
            return False
        return True

    def _idea(self, view, prompt):
        if prompt["actor"] and prompt["kind"] != "roll":
            return veterans.from_the_menu(self.rng, self.fight, prompt["actor"])
        return super()._idea(view, prompt)


def played(rules, count, folder):
    for source in (EXAMPLES, ROOT / "tests" / "support" / "fights"):
        copytree(source, folder, dirs_exist_ok=True)
    with (folder / f"{SCENES[rules][1]}.toml").open("a", encoding="utf-8") as scene:
        scene.write(HOUSE_RULES)
    for number, scene in zip(range(count), cycle(SCENES[rules]), strict=False):
        table = Table(rules, name := f"{scene}-{number}", folder / f"{scene}.toml")
        table.play()
        yield recordings.recording(name, table.store)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path, help="the xz file to write, which must not exist")
    parser.add_argument("game", choices=SCENES)
    parser.add_argument("count", type=int, help="how many fights to choose from")
    parser.add_argument("--keep", type=int, default=12, help="how many of them, at most")
    given = parser.parse_args()
    if given.file.exists():
        parser.error(f"{given.file} exists, and a recording is never overwritten")
    with tempfile.TemporaryDirectory() as folder:
        fights = record_later_fights.most_telling(played(given.game, given.count, Path(folder)))
        recordings.write(given.file, list(islice(fights, given.keep)))


if __name__ == "__main__":
    main()
