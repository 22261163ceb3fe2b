"""The example scene, played to its end in both editions with no ruling: three rounds by hand, the rest by `auto`."""

import random

import pytest

from support.scenes import ROOT
from turnlog.replays import audit
from turnlog.table import menu
from turnlog.table.scenes.reading import open_scene
from turnlog.table.scripting.session import Session

HEAL = {"heal": 1}  # all that the incapacitated can declare
OPENING = {
    "zaneta": [
        "attack thug1 sabre, attack thug1 sabre, dodge sarcophagus celerity=2",
        "resist frenzy, attack thug1 sabre",
    ],
    "eloi": ["clinch thug2 blood.strength=1", "bite, feed"],
    "mirko": ["hide niche", "aim thug4", "attack thug4 uzi burst"],
    "thug1": ["taunt zaneta"],
    "thug2": ["nothing", "nothing"],
}


def crypt(folder, edition):
    text = (ROOT / "replays" / "examples" / "crypt.toml").read_text(encoding="utf-8")
    (folder / "crypt.toml").write_text(text.replace('"v20"', f'"{edition}"'), encoding="utf-8")
    return open_scene(folder / "crypt.toml", None, seed="crypt")


@pytest.mark.slow
@pytest.mark.parametrize("edition", ["2e", "v20"])
def test_the_coterie_hides_aims_bursts_raises_strength_bites_feeds_and_frenzies(edition, tmp_path):
    fight, rng = crypt(tmp_path, edition), random.Random(edition)
    session = Session(fight, list)
    fight.submit(
        {"do": "orders", "actor": "hunter", "orders": {"tactics": "plain"}}
    )  # or he scatters them with his powers
    while len({each.side for each in fight.state.combatants.values() if not each.down}) > 1:
        assert fight.state.round < 30
        prompt = fight.view()["waiting"][0]
        actor, lines = prompt["actor"], OPENING.get(prompt["actor"], [])[fight.state.round - 1 :]
        if prompt["kind"] == "declare" and lines:
            session.do(f"{actor} declare {lines[0]}")
        elif "most_successes" in prompt:
            # Enough to hide, to hit and to wound a little, and not enough to keep the Beast down.
            successes = {"test": 0, "hide": prompt["count"], "soak": prompt["count"]}.get(
                prompt["purpose"], rng.randint(1, 2)
            )
            session.do(f"{actor} {min(successes, prompt['count'])}s")
        elif actor and fight.state.round <= 3 and (player := fight.state.combatants[actor].player):
            seat = fight.seat(player)
            examples = [offer["example"] for offer in menu(seat, actor) if offer["open"]]
            seat.submit(examples[0] if examples else {"do": "declare", "actor": actor, "actions": [], "blood": HEAL})
        else:
            session.do(f"{actor} auto" if actor else "describe")
    events = [event for entry in fight.feed() for event in entry["events"]]
    taken = {event["action"].get("mode", event["action"]["action"]) for event in events if event["type"] == "acted"}
    assert {"hide", "aim", "burst", "clinch", "bite", "feed"} <= taken
    assert {"concealed", "blood_spent", "fed", "quickened"} <= {event["type"] for event in events}
    assert "frenzied" in {event["effect"]["name"] for event in events if event["type"] == "effect_started"}
    assert audit(fight).ok
