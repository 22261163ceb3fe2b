"""The sums behind a number, in words."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from typing import Any

from turnlog.events import Rolled
from turnlog.events.values import Term
from turnlog.events.wording.catalogue import Catalogue


def signed(number: int) -> str:
    """A number with its sign, and a true minus."""
    return f"{number:+}".replace("-", "−")


def terms_of(data: Iterable[Mapping[str, Any]]) -> list[Term]:
    """The terms of an event as a seat was told it."""
    return [Term(term["label"], term["value"]) for term in data]


def listed(words: Catalogue, terms: Sequence[Term], *, all_signed: bool = False) -> str:
    """Terms as `BS 45, short range +10`."""
    parts = [f"{words.word(term.label)} {signed(term.value)}" for term in terms]
    if parts and not all_signed and terms[0].value >= 0:
        parts[0] = f"{words.word(terms[0].label)} {terms[0].value}"
    return ", ".join(parts)


def of_roll(words: Catalogue, roll: Rolled, chance: Fraction | None, source: str) -> Iterator[str]:
    """Where a roll's numbers came from, its chance, and where its faces came from."""
    if roll.pool:
        yield words.say("sum-pool", total=roll.dice, terms=listed(words, roll.pool))
    if roll.earlier:  # the first of these rolls has shown the terms
        yield words.say("sum-earlier", faces=" ".join(map(str, roll.earlier)))
    if roll.terms and not roll.earlier:
        yield words.say("sum-threshold", total=roll.threshold, terms=listed(words, roll.terms))
    if roll.bonus and not roll.earlier:
        yield words.say("sum-bonus", terms=listed(words, roll.bonus, all_signed=True))
    if chance is not None:
        yield words.say("sum-chance", **_chance(chance))
    yield words.say(f"source-{source}")


def _chance(chance: Fraction) -> dict[str, Any]:
    percent = round(float(chance) * 100, 1)
    if 0 < chance < 1:  # never round a doubt away
        percent = min(99.9, max(0.1, percent))
    exact = Fraction(str(percent)) == chance * 100 or chance.denominator > 10**12
    return {"percent": percent, "fraction": "none" if exact else f"{chance.numerator}/{chance.denominator}"}
