"""What holds after any sequence of commands, in both games and both orders."""

import random
from functools import reduce

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule, run_state_machine_as_test

from support import random_fights
from support.random_fights import GAMES, played
from turnlog.engine import Encounter, Refused, evolve, first_state
from turnlog.events import Acted, Damaged, Healed, MemoryStore, Rolled, TurnStarted
from turnlog.replays import replay

CHANCE = st.integers(0, 2**32).map(random.Random)


class AnyFight(RuleBasedStateMachine):
    def __init__(self, game):
        super().__init__()
        self.game, self.store = game, MemoryStore()

    @initialize(rng=CHANCE)
    def begin(self, rng):
        self.fight = random_fights.begin(self.game, rng, self.store)
        options = {key: getattr(self.fight.state.options, key) for key in ("descriptions", *GAMES[self.game][1])}
        self.first = first_state(GAMES[self.game][0], options=options)

    @rule(rng=CHANCE, times=st.integers(1, 6))
    def answer(self, rng, times):
        for _ in range(times):
            self.fight.submit(random_fights.answer(self.fight, rng))

    @rule(rng=CHANCE, kind=st.sampled_from([random_fights.meddling, random_fights.steering]))
    def a_refusal_changes_nothing(self, rng, kind):
        before = self.fight.view(), self.fight.state, self.store.read()
        try:
            self.fight.submit(kind(self.fight, rng))
        except Refused:
            assert (self.fight.view(), self.fight.state, self.store.read()) == before

    @rule()
    def redo_reverses_undo(self):
        if self.fight.live_line:
            before = self.fight.state
            self.fight.undo()
            self.fight.redo()
            assert self.fight.state == before

    @rule()
    def reopen(self):
        old, self.fight = self.fight, Encounter.open(self.store)
        assert (self.fight.state, self.fight.entries, self.fight.view()) == (old.state, old.entries, old.view())

    @invariant()
    def the_state_is_a_fresh_fold_of_the_live_line(self):
        events = [event for entry in self.fight.live_line for event in entry.events]
        assert reduce(evolve, events, self.first) == self.fight.state


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.slow
def test_the_state_machine_holds(game):
    run_state_machine_as_test(lambda: AnyFight(game), settings=settings(max_examples=8, stateful_step_count=25))


@pytest.fixture(scope="module", params=[(game, seed) for game in GAMES for seed in range(2)], ids=str)
def fight(request):
    return played(*request.param, steps=80)


@pytest.mark.slow
def test_every_number_is_the_sum_of_its_terms(fight):
    events = [event for entry in fight.entries for event in entry.events]
    rolls = [event for event in events if isinstance(event, Rolled)]
    assert rolls
    for roll in rolls:
        assert roll.threshold is None or sum(term.value for term in roll.terms) == roll.threshold
        assert not roll.pool or sum(term.value for term in roll.pool) == len(roll.faces)
    for event in events:
        assert not isinstance(event, Damaged | Healed) or sum(term.value for term in event.terms) == event.amount


def after_setup(fight):
    line = list(fight.live_line)
    return line[[entry.command["do"] for entry in line].index("start") + 1 :]


def test_the_rounds_join_up_and_each_folds_to_its_end(fight):
    rounds = [replay(fight, round=n) for n in range(1, fight.state.round + 1)]
    assert [entry for each in rounds for entry in each.entries] == after_setup(fight)
    assert all(reduce(evolve, each.events, each.before) == each.after for each in rounds)
    assert [each.after for each in rounds] == [*(each.before for each in rounds[1:]), fight.state]


def test_nobody_has_two_turns_in_a_pass_or_acts_while_down(fight):
    state, turns = replay(fight, round=1).before, []
    for event in (event for entry in after_setup(fight) for event in entry.events):
        state = evolve(state, event)
        if isinstance(event, TurnStarted):
            turns.append((state.round, state.pass_, event.actor, state.combatants[event.actor].first_round))
        assert not isinstance(event, Acted) or not state.combatants[event.actor].down
    assert len(turns) == len(set(turns))


def test_no_prompt_id_ever_means_two_questions(fight):
    meanings = {}
    for seq in range(fight.seq + 1):
        for prompt in fight.view(at=seq)["waiting"]:
            assert meanings.setdefault(prompt["id"], prompt) == prompt
    assert len(meanings) > 10


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_amending_a_command_to_itself_changes_nothing(game):
    fight = played(game, "amend", steps=40)
    for entry in fight.live_line[::4]:
        amendment = fight.amend(entry.seq, entry.command, dry_run=True)
        assert (amendment.state, amendment.changes, amendment.reason) == (fight.state, (), None), entry


@pytest.mark.parametrize("game", GAMES)
def test_every_choice_is_accepted(game):
    rng = random.Random(game)
    fight = random_fights.begin(game, rng)
    for _ in range(12):
        random_fights.step(fight, rng)
        for actor in [prompt["actor"] for prompt in fight.view()["waiting"]]:
            choices = fight.choices(actor)
            assert choices
            for choice in rng.sample(choices, min(6, len(choices))):
                fight.submit(choice)
                fight.undo()
