"""`record_fights.py FILE.xz COUNT`: play seeded random fights, and keep them with what this release shows of them.

It uses only the public API, so any release can record its own set. A fight depends on nothing but its name (game,
seed and number) and the installed turnlog. `test_recorded_fights.py` holds later releases to what is in `recorded/`.
"""

import argparse
import random
import sys
from contextlib import suppress
from itertools import chain
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from support import armoury, recordings
from support.armoury import sometimes
from support.improvising import STYLES, Improviser
from support.meddling import PLAYERS, Meddler
from support.set_pieces import SET_PIECES
from turnlog.engine import Encounter, Refused
from turnlog.events import MemoryStore

GAMES = ["d100", "pool", "d100", "pool", "d100"] * 5 + ["d20"]
V20 = {
    "declare_order": ("free", "reverse"),
    "initiative": ("successes", "total"),
    "botch": ("more_ones", "no_success"),
    "specialty": ("reroll", "double"),
    "celerity_blood": ("once", "per_action"),
    "celerity_dice": (False, True),
    "dodge_ability": ("dodge", "athletics"),
    "abort_willpower": (0, 1),
    "extra_damage": ("firearms", "all"),
    "potence": ("successes", "dice"),
    "wounds_on_damage": (False, True),
    "soak": ("all", "by_kind"),
    "metres_per_die": (3, 1),
    "staking": ("successes", "difficulty"),
}
# The rolls at which a jam, a hit location, phenomena or a sure result begins or ends.
_EDGES = [1, 1, 2, 3, 7, 10, 11, 12, 13, 17, 20, 22, 58, 68, 90, 91, 93, 94, 95, 96, 99, 100]
_TRIES = 25
SEATS = [*PLAYERS, "spectator"]


def options(rng, rules):
    common = sometimes(rng, 0.7, descriptions=False)
    if rules == "d100":
        own = {"order": "passes", "degrees": "tens", "semi_auto": "book", "degrees_replace_die": False}
        return common | sometimes(rng, 0.3, **own, lethal_critical=rng.choice([1, 3, 20]), declare_order="reverse")
    if rules == "d20":
        return common
    name = rng.choice(list(V20))
    alone, mixed = {name: V20[name][1]}, {name: rng.choice(values) for name, values in V20.items()}
    mixed |= sometimes(rng, 0.5, edition="v20", ones_on_damage=True, abort_willpower=2, metres_per_die=2)
    return common | rng.choice([{}, {"edition": "v20"}, {"edition": "v20"}, alone, alone, alone, alone, mixed, mixed])


class Table:
    """A GM and some players who try anything, and try something else when they are refused."""

    meddler_class = Meddler

    def __init__(self, rules, name):
        self.rng = rng = random.Random(name)
        self.rules, self.store, self.style = rules, MemoryStore(), rng.choice([*STYLES, "guns", "melee", "zones"])
        rolls = rng.choice(["seeded", "seeded", "table"])
        self.fight = Encounter.create(rules, seed=name, rolls=rolls, options=self.options(), store=self.store)
        self.meddler = self.meddler_class(rng, rules, self.style)
        self.meddling, self.automatic = rng.choice([0.03, 0.1, 0.25]), rng.choice([0.02, 0.02, 0.05, 0.1, 0.6])

    def options(self):
        return options(self.rng, self.rules)

    def play(self):
        rng = self.rng
        self._set_up()
        length = rng.randint(25, 70)
        for _ in range(length):
            if self.fight.seq < length:
                self._step()
        if rng.random() < 0.3:  # a later release must be able to finish an action that this one began
            for _ in range(10):
                if not self.fight.state.interrupted:
                    self._answer(self.fight.view())
        if rng.random() < 0.15:
            self._give({"do": "end"})

    def _set_up(self):
        rng = self.rng
        cast = [("x", "a", "ann"), ("y", "b", "ben"), ("z", rng.choice("abc"), "cat"), ("mob", rng.choice("ab"), "cat")]
        for id, side, player in cast[:2] + armoury.some(rng, cast[2:], 0, 2):
            self._give(self.meddler.join(id, side) | sometimes(rng, 0.3 if id == "mob" else 0.8, player=player))
        if rng.random() < 0.15:
            self._give({"do": "cut", "text": "luck"}, rng.choice(PLAYERS))
        if rng.random() < 0.1:
            self._give(self.meddler.command(self.fight.view()))
        self._give({"do": "start"})

    def _give(self, command, player=None):
        """Says whether it was accepted."""
        extras = sometimes(self.rng, 0.03, key=f"key-{self.fight.seq}", time=1_700_000_000 + self.fight.seq)
        try:
            (self.fight.seat(player) if player else self.fight).submit(command, **extras)
        except Refused:
            return False
        return True

    def _step(self):
        rng, view = self.rng, self.fight.view()
        luck = rng.random() / self.meddling
        if luck < 0.08:
            self._amend(view)
        elif luck < 0.3:
            self._steer(view)
        elif luck > 1 or not self._give(self.meddler.command(view)):
            self._answer(view)

    def _steer(self, view):
        rng, command = self.rng, self.meddler.steering(view["seq"])
        player = rng.choice([None, self.fight.entries[-1].by, rng.choice(PLAYERS)])
        if self._give(command, player) and command["do"] == "undo" and rng.random() < 0.4:
            self._give({"do": "redo"}, player)

    def _amend(self, view):
        rng = self.rng
        entry = rng.choice(self.fight.live_line[-5:])
        with suppress(Refused):
            before = self.fight.view(at=entry.parent or 0)
            other = self._idea(before, rng.choice(before["waiting"]))
            self.fight.amend(entry.seq, rng.choice([entry.command, other, other, self.meddler.command(view)]))

    def _answer(self, view):
        rng = self.rng
        prompt = rng.choice(view["waiting"])
        actor = view["combatants"].get(prompt["actor"], {})
        standing = {each["side"] for each in view["combatants"].values() if "down" not in each["conditions"]}
        if len(standing) < 2 and self._give(self.meddler.join(f"late{view['seq']}", "b" if "a" in standing else "a")):
            return
        if actor and rng.random() < self.automatic:
            self._give({"do": "auto", "actor": rng.choice([prompt["actor"], actor["group"] or prompt["actor"]])})
            return
        for _ in range(_TRIES if rng.random() < 0.95 else 0):
            command = self._idea(view, prompt)
            player = actor.get("player") if rng.random() < 0.7 and "modifiers" not in command else None
            if self._give(command, player):
                return
        self._give(rng.choice(self.fight.choices(prompt["actor"])))

    def _idea(self, view, prompt):
        """An answer to a prompt, which may well be refused."""
        rng, kind, id = self.rng, prompt["kind"], prompt["actor"]
        if id is None:
            return {"do": "start"} if kind == "start" else self.meddler.describe()
        improviser = Improviser(rng, view, id, self.style)
        command = {"actor": rng.choice([id, view["combatants"][id]["group"] or id])}
        modifiers = sometimes(rng, 0.12, modifiers=armoury.modifiers(rng, self.rules))
        if kind == "roll":
            return command | {"do": "roll"} | sometimes(rng, 0.9, faces=self._faces(prompt))
        if kind == "declare":
            return command | {"do": "declare"} | improviser.declaration() | sometimes(rng, 0.2, secret=True)
        if kind == "react":
            reaction = {"do": "react"} | improviser.reaction(rng.choice(prompt["choices"])) | modifiers
            return command | (reaction if rng.random() < 0.8 else {"do": "decline"})
        if rng.random() < 0.03:
            return command | {"do": rng.choice(["delay", "delay", "end_turn"])}
        command |= {"do": "act"} | modifiers | sometimes(rng, 0.1, end=True)
        if view["combatants"][id].get("plan") and rng.random() < 0.8:
            return command | sometimes(rng, 0.12, target=improviser.foe())
        return command | improviser.action()

    def _faces(self, prompt):
        """Real dice fall on the edges of the rules far more often than fair ones would."""
        rng, sides, needed = self.rng, prompt["sides"], prompt["threshold"]
        if prompt["purpose"] in ("initiative", "tiebreak") and rng.random() < 0.6:
            return [min(sides, rng.choice([1, 4, 4]))] * prompt["count"]
        likely = list(range(1, sides + 1))
        if sides == 100:
            near = [needed + step for step in (-50, -40, -30, -20, -19, -10, -9, 0, 1, 10, 20)] if needed else []
            likely = rng.choice([likely, _EDGES, _EDGES, [face for face in near if 1 <= face <= 100] or likely])
        elif rng.random() < 0.4:
            likely = rng.choice([[1, sides], [1, 2], [sides - 1, sides], [sides - 1, sides]])
        return rng.choices(likely, k=prompt["count"])


def record(rules, seed, number):
    name = f"{rules}-{seed}-{number}"
    table = Table(rules, name)
    table.play()
    return recordings.recording(name, table.store)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path, help="the xz file to write, which must not exist")
    parser.add_argument("count", type=int, help="how many fights")
    parser.add_argument("--seed", default="0")
    parser.add_argument("--games", nargs="+", choices=sorted({*GAMES}), default=GAMES, help="d20 needs its plug-in")
    parser.add_argument("--set-pieces", action="store_true", help="add the staged fights, one of which is of d20")
    given = parser.parse_args()
    if given.file.exists():
        parser.error(f"{given.file} exists, and a recording is never overwritten")
    try:
        for rules in given.games:
            Encounter.create(rules)
    except Refused as refusal:
        parser.error(f"{refusal} Install it, or leave it out of --games.")
    games, pieces = given.games, SET_PIECES if given.set_pieces else []
    staged = [recordings.recording(piece.__name__, piece().store) for piece in pieces]
    played = (record(games[n % len(games)], given.seed, n) for n in range(given.count))
    recordings.write(given.file, chain(staged, played))


if __name__ == "__main__":
    main()
