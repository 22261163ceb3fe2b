"""`record_later_fights.py FILE.xz GAME COUNT`: as `record_fights.py`, with all that came after release 1.0.0.

Of COUNT random fights, it keeps those that between them hold the most, and take the most branches of the engine.
The example scene comes first, played to its end by tactics.
"""

import argparse
import re
import sys
from contextlib import suppress
from itertools import islice
from pathlib import Path

from coverage import Coverage

sys.path.insert(0, str(Path(__file__).parents[1]))

import record_fights

import turnlog.engine
from support import recordings, veterans
from support.armoury import sometimes
from support.contents import contents
from support.scenes import EXAMPLES
from turnlog.engine import Refused
from turnlog.events import MemoryStore
from turnlog.replays import audit
from turnlog.table.scenes.reading import open_scene

ENGINE = Path(turnlog.engine.__file__).resolve().parent
_VALUE = re.compile(r"(?<!option )\b(?!mode)\w+=|late\d| term .*\d")  # mere ids and numbers
SCENES = {"d100": "chapel", "pool": "crypt"}


class Table(record_fights.Table):
    meddler_class = veterans.Veterans

    def options(self):
        return super().options() | veterans.options(self.rng, self.rules)

    def _amend(self, view):
        entry = self.rng.choice(self.fight.live_line[-5:])
        with suppress(Refused):
            if view["left_behind"]:
                self.fight.resume(skip=self.rng.random() < 0.5)
            elif self.rng.random() < 0.5 and entry.command["do"] == "act":
                self.fight.amend(entry.seq, entry.command | {"modifiers": [{"label": "wind", "bonus": 9}]}, adjust=True)
            else:
                super()._amend(view)

    def _idea(self, view, prompt):
        rng, id = self.rng, prompt["actor"]
        if prompt.get("most_successes") and rng.random() < 0.4:
            count = rng.choice([{"botch": True}, *[{"successes": rng.randint(0, prompt["most_successes"])}] * 5])
            return {"do": "roll", "actor": id} | count
        if id and prompt["kind"] != "roll" and rng.random() < 0.4:
            return veterans.from_the_menu(rng, self.fight, id)
        idea = super()._idea(view, prompt)
        return idea | (sometimes(rng, 0.1, anyway=True) if idea["do"] == "act" else {})


def example(rules):
    fight = open_scene(EXAMPLES / f"{SCENES[rules]}.toml", store := MemoryStore(), seed="recorded")
    while len({each.side for each in fight.state.combatants.all() if not each.down}) > 1:
        actor = fight.state.waiting[0].actor
        fight.submit({"do": "auto", "actor": actor} if actor else {"do": "describe"})
    return recordings.recording(SCENES[rules], store)


def played(rules, number):
    table = Table(rules, name := f"{rules}-later-{number}")
    table.play()
    return recordings.recording(name, table.store)


def branches(recorded):
    """Those that its audit takes."""
    watch = Coverage(data_file=None, branch=True, config_file=False, include=f"{ENGINE}/*")
    with watch.collect():
        assert audit(recordings.stored(recorded)).ok, recorded["name"]
    taken = watch.get_data()
    return {(file, arc) for file in taken.measured_files() for arc in taken.arcs(file)}


def most_telling(fights):
    """Each in turn adds the most to those before it. A phrase of its contents weighs as much as several branches."""
    told = [(each, branches(each), {fact for fact in contents(each) if not _VALUE.search(fact)}) for each in fights]
    while any(taken or held for _, taken, held in told):
        best, its_branches, its_facts = max(told, key=lambda each: len(each[1]) + 8 * len(each[2]))
        told = [(each, taken - its_branches, held - its_facts) for each, taken, held in told]
        yield best


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path, help="the xz file to write, which must not exist")
    parser.add_argument("game", choices=SCENES)
    parser.add_argument("count", type=int, help="how many fights to choose from")
    parser.add_argument("--keep", type=int, default=50, help="how many of them, at most")
    given = parser.parse_args()
    if given.file.exists():
        parser.error(f"{given.file} exists, and a recording is never overwritten")
    fights = (played(given.game, number) for number in range(given.count))
    recordings.write(given.file, [example(given.game), *islice(most_telling(fights), given.keep)])


if __name__ == "__main__":
    main()
