"""A seeded random walk over the pages. `--walk-steps` and `--walk-seed` make it longer, or another."""

import pytest

from support.walking import Walk

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("scene", ["chapel", "club", "convoy", "crypt", "tower"])
def test_whatever_is_tapped_every_screen_agrees_with_the_log_and_offers_a_way_on(table, screen, scene, pytestconfig):
    walk = Walk(table, screen, f"example:{scene}.toml", f"{scene} {pytestconfig.getoption('walk_seed')}")
    try:
        walk.go(pytestconfig.getoption("walk_steps"))
    finally:
        print(f"{scene}: all was well after {walk.sound} taps, with {walk.entries} entries in finished fights")
