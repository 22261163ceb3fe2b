"""A fight driven by short calls, with dice typed in unless a test says otherwise."""

import pytest

from turnlog.engine import Encounter, Refused


class Table:
    def __init__(self, rules, *, rolls="table", seed="test", store=None, revision=None, **options):
        self.fight = Encounter.create(rules, seed=seed, rolls=rolls, options=options, store=store, revision=revision)

    def __getitem__(self, id):
        """A combatant, as the GM's view shows them."""
        return self.view["combatants"][id]

    @property
    def view(self):
        return self.fight.view()

    @property
    def waiting(self):
        """The open prompts as (kind, actor)."""
        return [(prompt["kind"], prompt["actor"]) for prompt in self.view["waiting"]]

    def prompt(self, kind, actor=None):
        assert (kind, actor) in self.waiting, self.view["waiting"]
        return self.view["waiting"][self.waiting.index((kind, actor))]

    def give(self, do, actor=None, /, *, by=None, **fields):
        command = {"do": do, **fields} | ({"actor": actor} if actor else {})
        return (self.fight if by is None else self.fight.seat(by)).submit(command)

    def refuses(self, code, do, actor=None, /, **fields):
        """Check that a command is refused with that code and changes nothing, and return the sentence."""
        seq, state = self.fight.seq, self.fight.state
        with pytest.raises(Refused) as caught:
            self.give(do, actor, **fields)
        assert (caught.value.code, self.fight.seq, self.fight.state) == (code, seq, state), caught.value
        return str(caught.value)

    def join(self, id, side, sheet=None, **fields):
        return self.give("join", id=id, side=side, sheet=sheet or {}, **fields)

    def open(self):
        """Start, and describe round 1."""
        self.give("start")
        self.give("describe")
        return self

    def declare(self, actor, *actions, **fields):
        return self.give("declare", actor, actions=list(actions), **fields)

    def act(self, actor, action=None, /, **fields):
        return self.give("act", actor, **fields, **({"action": action} if action else {}))

    def react(self, actor, action, /, **fields):
        return self.give("react", actor, action=action, **fields)

    def roll(self, actor, purpose, *faces, needs=None):
        """Check that this very roll is asked for, at the threshold `needs` if given, and type it in."""
        prompt = self.prompt("roll", actor)
        assert (prompt["purpose"], prompt["count"]) == (purpose, len(faces)), prompt
        assert needs in (None, prompt["threshold"]), prompt
        return self.give("roll", actor, faces=list(faces))

    def next_round(self):
        """End whatever turns are left, and describe the next round."""
        while self.view["phase"] == "resolution":
            self.give("end_turn", self.waiting[0][1])
        self.give("describe")

    def events(self, kind):
        """The events of one type on the live line, as the GM's feed shows them."""
        live = {entry.seq for entry in self.fight.live_line}
        return [e for entry in self.fight.feed() if entry["seq"] in live for e in entry["events"] if e["type"] == kind]
