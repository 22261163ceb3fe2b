"""Playing, correcting, resuming, undoing and redoing in any order."""

import random
from contextlib import suppress

import pytest
from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule, run_state_machine_as_test

from support.random_fights import answer, begin
from turnlog.engine import Encounter, Refused
from turnlog.events import MemoryStore
from turnlog.replays import audit

SEEDS = st.integers(0, 10**6)


class Correcting(RuleBasedStateMachine):
    game = "d100"

    @initialize(seed=SEEDS)
    def open_a_fight(self, seed):
        self.store = MemoryStore()
        self.fight = begin(self.game, random.Random(seed), self.store)
        self.first = self.fight.seq + 1
        self.play(seed)

    @rule(seed=SEEDS)
    def play(self, seed):
        rng = random.Random(seed)
        for _ in range(5):
            actor = self.fight.view()["waiting"][0]["actor"]
            group = actor and self.fight.state.combatants[actor].group
            by_bot = actor and rng.random() < 0.6
            self.fight.submit({"do": "auto", "actor": group or actor} if by_bot else answer(self.fight, rng))

    @rule(seed=SEEDS, adjust=st.booleans())
    def correct(self, seed, adjust):
        rng, fight = random.Random(seed), self.fight
        entries = [each for each in fight.live_line if each.seq >= self.first and "actor" in each.command]
        if not entries:
            return
        entry = rng.choice(entries[-8:])
        others = fight.snapshot(entry.parent).choices(entry.command["actor"])
        command, before = rng.choice(others or [entry.command]), fight.state
        try:
            foreseen = fight.amend(entry.seq, command, adjust=adjust, dry_run=True)
        except Refused:
            return
        assert fight.state == before and fight.amend(entry.seq, command, adjust=adjust) == foreseen
        self.is_one_step(foreseen, before)
        if adjust and foreseen.entries:
            assert fight.amend(entry.seq, command, adjust=True).entries == (), "the same again changes nothing"

    @rule(skip=st.booleans())
    def resume(self, skip):
        if self.fight.view()["left_behind"]:
            before = self.fight.state
            done = self.fight.resume(skip=skip)
            if done.entries and done.entries[-1].again:
                self.is_one_step(done, before)

    @rule(redo=st.booleans())
    def steer(self, redo):
        with suppress(Refused):
            if redo or self.fight.snapshot().cursor.seq >= self.first:
                self.fight.redo() if redo else self.fight.undo()

    def is_one_step(self, done, before):
        if done.entries:
            left = self.fight.view()["left_behind"]
            self.fight.undo()
            assert self.fight.state == before
            self.fight.redo()
            assert (self.fight.state, self.fight.view()["left_behind"]) == (done.state, left)

    def teardown(self):
        if hasattr(self, "fight"):
            assert audit(self.store).findings == () and Encounter.open(self.store).view() == self.fight.view()


@pytest.mark.parametrize("game", ["d100", "d100 in passes", "pool"])
@pytest.mark.slow
def test_each_correction_is_one_step_and_the_log_passes_its_audit(game):
    machine = type("Correcting", (Correcting,), {"game": game})
    quick = settings(max_examples=10, stateful_step_count=10, phases=[Phase.generate])  # shrinking takes minutes
    run_state_machine_as_test(machine, settings=quick)
