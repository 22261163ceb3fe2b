"""Each cheat is played by a GM with the seed, the log and the engine. The phone's own code then checks the log."""

import json
import secrets
import shutil
import subprocess
from pathlib import Path

import pytest

from support.logs import lines_of, rechained, stored
from support.salting import BLOW, SWING, faces, facing
from turnlog.engine import Encounter, Witnesses
from turnlog.replays import audit

ROOT = Path(__file__).parents[3]
GOLDEN = sorted((ROOT / "tests" / "release" / "golden").glob("*.jsonl"))
CHECKING = """
import { readFileSync } from "node:fs";
import { checkLog } from "./log-check.js";
const check = ([log, player, gifts]) => checkLog(log, [], player, gifts && new Map(Object.entries(gifts)));
console.log(JSON.stringify(JSON.parse(readFileSync(0, "utf8")).map(check)));
"""


@pytest.fixture(scope="module")
def checked(tmp_path_factory):
    """The verdict of the phone's code on each log, with its player and their salts."""
    if not shutil.which("node"):
        pytest.skip("Node.js is not installed")
    folder = shutil.copytree(ROOT / "table" / "pages" / "phone", tmp_path_factory.mktemp("pages") / "phone")
    (folder / "package.json").write_text('{"type": "module"}')
    (folder / "checking.js").write_text(CHECKING)

    def run(*cases):
        given = json.dumps(cases).encode()
        return json.loads(subprocess.check_output(["node", folder / "checking.js"], input=given))

    return run


class Phone:
    """An honest one, which keeps what it gives."""

    def __init__(self, player):
        self.player, self.gifts = player, {}

    def give(self, fight, **purpose):
        self.gifts[salt := secrets.token_hex(8)] = {"seq": fight.seq, **purpose}
        return salt

    def send(self, fight, command):
        return fight.seat(self.player).submit(command, salt=self.give(fight, command=command))

    def finds(self, checked, fight):
        (verdict,) = checked([b"\n".join(fight.lines()).decode(), self.player, self.gifts])
        full = audit(fight)
        assert (verdict["fault"], full.ok) == (None, True)
        counted = verdict["figures"]["witnessed"], verdict["figures"]["rolls"]
        assert counted == (full.witnessed, full.witnessed + full.unwitnessed)
        return {kind: found for kind, found in verdict["salts"].items() if found}


def asking(fight, *phones, taken=lambda answers: answers[0]):
    """The server shows each hash to the phones. `taken` is what it makes of their answers."""

    def show(hash, players):
        if answer := taken([(each.player, each.give(fight, hash=hash)) for each in phones]):
            witnesses.give(answer[0], hash, answer[1])
        else:
            witnesses.sleep("anybody")

    witnesses = Witnesses(show)
    witnesses.wake("anybody")
    fight.witnessed_by(witnesses)
    return fight


def orcs_turn():
    fight = facing()
    fight.submit({"do": "end_turn", "actor": "ada"})
    return fight


def test_an_honest_fight_with_undos_cuts_and_corrections_troubles_neither_phone(checked):
    ann, ben = Phone("ann"), Phone("ben")
    fight = asking(facing(), ben, ann)
    ann.send(fight, SWING)
    fight.undo()
    swing = ann.send(fight, SWING | {"end": True, "modifiers": []})["seq"]
    fight.submit({"do": "auto", "actor": "orc"})
    ben.send(fight, {"do": "note", "text": "Żółć 𝔘"})
    fight.submit({"do": "cut", "text": "again"})
    fight.amend(swing, SWING | {"target": "bo", "end": True})
    fight.undo()
    fight.undo()
    fight.submit(BLOW)
    assert ann.finds(checked, fight) == ben.finds(checked, fight) == {}


def test_the_gm_foresees_an_unwitnessed_roll_and_not_a_witnessed_one():
    def is_foreseen(*phones):
        fight = orcs_turn()
        (rehearsal := fight.fork()).submit(BLOW)
        (asking(fight, *phones) if phones else fight).submit(BLOW)
        return faces(fight) == faces(rehearsal)

    assert is_foreseen() and sum(is_foreseen(Phone("ann")) for _ in range(20)) < 10


def test_undoing_and_asking_for_another_salt_gains_nothing(checked):
    fight, rolled = asking(orcs_turn(), ann := Phone("ann")), set()
    for _ in range(5):
        fight.submit(BLOW)
        rolled.add(tuple(faces(fight)))
        fight.undo()
    assert len(rolled) == 1 and ann.finds(checked, fight) == {}


def test_a_salt_that_was_looked_at_and_dropped_with_its_command_shows(checked):
    fight, ann = orcs_turn(), Phone("ann")
    asking(fight.fork(), ann).submit(BLOW)
    asking(fight, ann).submit(BLOW)
    assert ann.finds(checked, fight) == {"dropped": [6]}


def test_a_command_that_goes_on_without_its_salt_shows(checked):
    fight = asking(orcs_turn(), ann := Phone("ann"), taken=lambda answers: None)
    fight.submit(BLOW)
    assert ann.finds(checked, fight) == {"ignored": [6]} and audit(fight).witnessed == 0


@pytest.mark.parametrize(
    "instead", [[BLOW | {"target": "bo"}], [{"do": "cut", "text": "to suit"}, BLOW]], ids=["command", "log"]
)
def test_changing_the_command_or_the_log_after_seeing_the_salt_shows(checked, instead):
    fight, ann = orcs_turn(), Phone("ann")
    seen = asking(fight.fork(), ann).submit(BLOW).salt
    asking(fight, taken=lambda answers: ("ann", seen))
    for command in instead:
        fight.submit(command)
    assert ann.finds(checked, fight) == {"moved": [fight.seq]}


def test_a_salt_of_the_gms_own_shows_on_the_phone_of_the_player_whom_it_is_put_down_to(checked):
    ann, ben = Phone("ann"), Phone("ben")
    fight = asking(facing(), ann, ben, taken=lambda answers: ("ben", "chosen"))
    fight.seat("ann").submit(SWING | {"end": True}, salt="chosen too")
    fight.submit(BLOW)
    assert (ann.finds(checked, fight), ben.finds(checked, fight)) == ({"forged": [5]}, {"forged": [6]})


def test_a_salt_that_the_gm_owns_up_to_witnesses_nothing_and_is_listed():
    fight = orcs_turn()
    fight.submit(BLOW, salt="chosen")
    assert audit(fight).witnessed == 0 and "gm_salt" in [each.kind for each in audit(fight).on_trust]


def test_a_salt_that_is_used_twice_shows(checked):
    fight, ann = facing(), Phone("ann")
    ann.send(fight, SWING | {"end": True})
    (salt,) = ann.gifts
    asking(fight, taken=lambda answers: ("ann", salt)).submit(BLOW)
    assert ann.finds(checked, fight) == {"forged": [6]}


def test_a_players_command_that_is_changed_delayed_or_turned_away_shows(checked):
    def found(cheat):
        fight, ann = facing(), Phone("ann")
        cheat(fight, ann.give(fight, command=SWING | {"end": True}))
        return ann.finds(checked, fight)

    def delayed(fight, salt):
        fight.submit({"do": "note", "text": "to suit"}, salt="chosen")
        fight.seat("ann").submit(SWING | {"end": True}, salt=salt)

    assert found(lambda fight, salt: fight.seat("ann").submit(SWING, salt=salt)) == {"moved": [5]}
    assert found(delayed) == {"slipped": [5]}
    assert found(lambda fight, salt: None) == {"lost": 1}


def test_a_changed_command_that_keeps_the_players_words_beside_it_fails_the_audit():
    fight = facing()
    fight.seat("ann").submit(SWING | {"target": "bo"}, salt="s")
    *lines, last = lines_of(stored(fight.lines()))
    (finding,) = audit(stored(rechained([*lines, last | {"sent": SWING}]))).findings
    assert finding.details["case"] == "sent"


def test_a_roll_that_is_made_to_fall_anew_fails_the_audit_and_the_phone(checked):
    fight = facing()
    fight.submit(SWING)
    fight.undo()
    fight.submit({"do": "cut", "text": "free"})
    fight.submit(SWING)
    lines = lines_of(stored(fight.lines()))
    lines[7]["by"] = "ann"  # a player's cut frees nothing
    forged = stored(rechained(lines))
    (verdict,) = checked([b"\n".join(forged.read()).decode(), "ann", {}])
    assert (verdict["fault"], verdict["figures"]) == ("proof-dice", {"seq": 8})
    assert (8, "dice") in [(each.seq, each.kind) for each in audit(forged).findings]


def test_a_player_who_picks_the_salt_that_was_best_under_other_seeds_gains_nothing():
    def attack(seed, salt):
        (fight := facing(seed)).seat("ann").submit(SWING, salt=salt)
        return faces(fight)[0][0]

    best = min(map(str, range(40)), key=lambda salt: attack("guessed", salt))
    assert attack("guessed", best) < 10
    assert 35 < sum(attack(f"secret {number}", best) for number in range(40)) / 40 < 65


def test_a_phone_that_kept_no_salts_says_that_it_cannot_check_them(checked):
    Phone("ann").send(fight := facing(), SWING)
    (verdict,) = checked([b"\n".join(fight.lines()).decode(), "ann", None])
    assert (verdict["salts"]["unknown"], verdict["salts"]["forged"]) == (1, [])


def test_logs_of_earlier_formats_verify_on_a_phone_and_so_does_one_that_was_played_on(checked):
    logs = [path.read_text(encoding="utf-8") for path in GOLDEN]
    verdicts = checked(*([log, "ann", {}] for log in logs))
    assert {each["fault"] for each in verdicts} == {None} and sum(each["figures"]["dice"] for each in verdicts) > 500
    ann, old = Phone("ann"), next(path for path in GOLDEN if path.stem == "d100-1")
    fight = asking(Encounter.open(stored(old.read_bytes().splitlines())), ann)
    fight.submit({"do": "goto", "seq": fight.live_line[20].seq})
    for _ in range(25):
        actor = fight.state.waiting[0].actor
        fight.submit({"do": "auto", "actor": actor} if actor else {"do": "describe"})
    assert ann.gifts and ann.finds(checked, fight) == {}
