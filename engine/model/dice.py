"""Dice: what is thrown, and the keyed function that stands in for a hand."""

import hmac
from collections.abc import Callable
from functools import lru_cache
from hashlib import sha256
from typing import NamedTuple

from turnlog.events.chain import canonical
from turnlog.events.flow import Rolled
from turnlog.events.values import Term, total

ALGORITHM = "hmac-sha256-v1"

SUCCESS, FAILURE, BOTCH = "success", "failure", "botch"


class Throw(NamedTuple):
    """A roll that the rules call for.

    `terms` add up to `threshold` and `pool` to `dice`. `judge` turns the faces into a result and an outcome; without
    one, the result is the faces plus `bonus`, and it succeeds at or above any `threshold`. Each die that shows
    `explodes` or more brings another, and all are judged together. With `most_successes`, real dice may be counted by
    hand, and `judge_count` turns the successes and whether it was a botch into a result and an outcome.
    """

    purpose: str
    dice: int
    sides: int
    threshold: int | None = None
    terms: tuple[Term, ...] = ()
    pool: tuple[Term, ...] = ()
    bonus: tuple[Term, ...] = ()
    judge: Callable[[tuple[int, ...]], tuple[int, str | None]] | None = None
    quirks: tuple[str, ...] = ()
    fails_from: int | None = None
    explodes: int | None = None
    most_successes: int | None = None
    judge_count: Callable[[int, bool], tuple[int, str | None]] | None = None


def judged(
    throw: Throw,
    roller: str,
    faces: tuple[int, ...],
    nth: int,
    *,
    typed: bool,
    earlier: tuple[int, ...] = (),
) -> Rolled:
    """What a throw comes to with those faces, after any that exploded."""
    if throw.judge:
        result, outcome = throw.judge(earlier + faces)
    else:
        result = sum(earlier + faces) + total(throw.bonus)
        outcome = None if throw.threshold is None else SUCCESS if result >= throw.threshold else FAILURE
    return Rolled(
        *(roller, throw.purpose, faces, throw.sides, nth, typed, result, outcome, throw.threshold),
        *(throw.terms, throw.pool, throw.bonus, throw.quirks, throw.fails_from),
        *(throw.judge is not None, throw.explodes, earlier),
    )


def counted(throw: Throw, roller: str, successes: int, nth: int, *, botch: bool) -> Rolled:
    """What a throw comes to when only its count is known. By default, that and the `bonus`."""
    if throw.judge_count:
        result, outcome = throw.judge_count(successes, botch)
    else:
        result = successes + total(throw.bonus)
        outcome = SUCCESS if result > 0 else BOTCH if botch else FAILURE
    return Rolled(
        *(roller, throw.purpose, (), throw.sides, nth, True, result, outcome, throw.threshold),
        *(throw.terms, throw.pool, throw.bonus, throw.quirks, throw.fails_from),
        judged=True,
        counted=throw.dice,
    )


def after_cut(mix: str, text: str) -> str:
    """The digest of all cuts and salts so far, after one more cut. Before the first it is empty."""
    return sha256(canonical([mix, text])).hexdigest()


def after_salt(mix: str, salt: str) -> str:
    """The same after one more salt."""
    return sha256(canonical([mix, "salt", salt])).hexdigest()


def pledge(nonce: str, previous: str, command: object, events: object) -> str:
    """The hash that a witness is shown. It fixes the log so far, a command, and its events up to the first die."""
    return sha256(canonical([nonce, previous, command, events])).hexdigest()


def face(seed: str, mix: str, round: int, roller: str, purpose: str, nth: int, index: int, sides: int) -> int:
    """One seeded die. It depends on nothing else, so it can be checked alone."""
    fair = 2**64 - 2**64 % sides  # above this, low faces would come up more often
    draw, attempt = fair, 0
    while draw >= fair:
        keyed = _keyed(seed).copy()
        keyed.update(canonical([mix, round, roller, purpose, nth, index, attempt]))
        draw, attempt = int.from_bytes(keyed.digest()[:8]), attempt + 1
    return draw % sides + 1


@lru_cache(maxsize=256)
def _keyed(seed: str) -> hmac.HMAC:
    """Setting the key takes longer than the rest of a die."""
    return hmac.new(seed.encode(), digestmod=sha256)
