"""The nine characteristics, and the tests that the GM can make of them."""

from typing import Literal, get_args

from turnlog.engine.ruleset import Check, Refused

Characteristic = Literal["ws", "bs", "s", "t", "ag", "int", "per", "wp", "fel"]
CHARACTERISTICS: tuple[str, ...] = get_args(Characteristic)


def check_test(test: Check | None) -> None:
    """Refuse a test that this game cannot roll."""
    if test and (test.traits[0] not in CHARACTERISTICS or len(test.traits) > 2 or test.difficulty):
        raise Refused("malformed", case="d100_test", characteristics=", ".join(CHARACTERISTICS))
