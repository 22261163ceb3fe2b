"""Whatever the mix of qualities, talents and traits: terms add up, the audit agrees, and a foe's sheet stays secret.

TURNLOG_TEST_PAIRS sets the number of fights.
"""

import json
import os
import random
import re
from functools import cache

import pytest

from turnlog.engine import Encounter
from turnlog.engine.rules.d100.traits.hooks import Rating
from turnlog.engine.rules.d100.traits.newest import COMPENDIUM
from turnlog.engine.ruleset import LANGUAGES, total
from turnlog.events import Damaged, Rolled
from turnlog.replays import audit, explain, narrate

FIGHTS = range(int(os.environ.get("TURNLOG_TEST_PAIRS", "10")))
SHEETS = (*COMPENDIUM.talents, *COMPENDIUM.traits)
# These are seen when they are used: as an action or a reaction.
SHOWN_BY_USE = {
    "counter_attack",
    "furious_assault",
    "killing_strike",
    *(kind.tag for kind in SHEETS if kind.teaches or kind.plain),
}
WEAPONS = {
    "blade": {"damage": "1d10+2", "pen": 1},
    "gun": {"class": "pistol", "damage": "1d10+3", "pen": 2, "range": 12, "semi": 2, "full": 3, "clip": 40},
    "stone": {"class": "thrown", "damage": "1d5+4", "clip": 3},
}


def some(kinds, count, rng):
    chosen = rng.sample(kinds, count)
    return [written(kind, rng) for kind in chosen]


def written(kind, rng):
    if kind.subjects:
        return f"{kind.tag} ({rng.choice(list(kind.subjects))})"
    return kind.tag if kind.rating is Rating.NONE else f"{kind.tag} {rng.randint(1, 5)}"


def sheet(kinds, rng):
    weapons = {name: each | {"qualities": some(COMPENDIUM.qualities, 3, rng)} for name, each in WEAPONS.items()}
    scores = dict.fromkeys(("ws", "bs"), 65) | {"wp": 50, "unnatural": {rng.choice(["ws", "t"]): 2}}
    own = {"wounds": 25, "armour": 2, "psy_rating": 1, "fate": 1, "talents": some(kinds, 10, rng)}
    return scores | own | {"weapons": weapons, "skills": {"parry": 0}}


@cache
def played(seed):
    """Two against two. No talent or trait is on both sides, so the sheets tell whose a name is."""
    rng = random.Random(seed)
    options = {
        "descriptions": False,
        "edition": rng.choice(["bc", "dh2"]),
        "order": rng.choice(["turns", "turns", "passes"]),
    }
    fight, kinds = Encounter.create("d100", seed=f"pairs {seed}", options=options), rng.sample(SHEETS, len(SHEETS))
    for n, id in enumerate(("ada", "bo", "ann", "cy")):
        place = {"at": [rng.randint(0, 4), rng.randint(0, 2)]} if seed % 4 else {}
        place |= {"cover": rng.choice([0, 3]), "surprised": rng.random() < 0.2, "player": ("us", "them")[n % 2]}
        place |= {"rolls": rng.choice(["seeded", "table"]), "orders": {"react": "defend", "reroll": "never"}}
        fight.submit({"do": "join", "id": id, "side": place["player"], "sheet": sheet(kinds[n % 2 :: 2], rng), **place})
    fight.submit({"do": "start"})
    for _ in range(40):
        prompt = rng.choice(fight.state.waiting)
        if prompt.kind == "roll":
            fight.submit(
                {
                    "do": "roll",
                    "actor": prompt.actor,
                    "faces": [rng.randint(1, prompt.sides) for _ in range(prompt.count)],
                }
            )
        elif prompt.actor and rng.random() < 0.5:
            fight.submit({"do": "auto", "actor": prompt.actor})
        else:
            choices = fight.choices(prompt.actor)
            fight.submit(rng.choice([each for each in choices if "target" in each] * 3 + choices))
    return fight


@pytest.mark.parametrize("seed", FIGHTS)
@pytest.mark.slow
def test_terms_add_up_and_the_audit_agrees(seed):
    events = [event for entry in played(seed).entries for event in entry.events]
    tests = [event for event in events if isinstance(event, Rolled) and event.threshold is not None]
    assert tests and all(total(each.terms) == each.threshold for each in tests)
    assert all(total(each.terms) == each.amount for each in events if isinstance(each, Damaged))
    assert "cut_short" not in [event.tag for event in events]
    assert audit(played(seed)).findings == ()


@pytest.mark.slow
@pytest.mark.parametrize("seed", FIGHTS)
def test_a_foes_talent_is_never_named_to_a_seat(seed):
    fight = played(seed)
    for player in ("us", "them"):
        seat, foes = fight.seat(player), [each for each in fight.state.combatants.all() if each.side != player]
        secrets = {name.split()[0] for foe in foes for name in foe.sheet.talents} - SHOWN_BY_USE
        secrets -= {kind.tag for kind in COMPENDIUM.qualities}  # their own weapons may be `toxic` too
        assert secrets & set(re.findall(r"\w+", json.dumps([seat.feed(), seat.view()]))) == set()


@pytest.mark.parametrize("seed", FIGHTS[::3])
def test_all_of_it_is_told_in_words(seed):
    fight = played(seed)
    for lang in LANGUAGES:
        text = narrate(fight, lang=lang) + explain(fight, fight.seq // 2, lang=lang)
        assert not re.search(r"\b(none|None|some)\b|[{}$\x01]|\w_\w", text)
