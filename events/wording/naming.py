"""Names and people's own words in a sentence. Neither can pass for the engine's words, or disturb those round them."""

import re
import unicodedata
from collections.abc import Mapping
from itertools import groupby
from typing import Any, Literal, get_args

Case = Literal["genitive", "dative", "accusative", "instrumental", "locative"]

ISOLATED = re.compile("\u2068[^\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff]*\u2069")
CONTROL = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_LEFTWARD = "[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff]+"
# What is isolated already, or else such words with any number that follows them, as the third of a mob has.
_LEFTWARD_RUN = re.compile(f"({ISOLATED.pattern})|{_LEFTWARD}(?:[ \u200c\u200d'-]{_LEFTWARD})*(?: ?[0-9]+)?")
_CASES = get_args(Case)
_BREAK = re.compile(r"\s*[\n\r\u2028\u2029]\s*")
_INNER_QUOTES = str.maketrans('“”„‟«»"＂〝〞', "‘’‚‛‹›''‘’")


class Verbatim(str):
    """Somebody's own word that happens to be `none`, which a message would take for the lack of one."""

    __slots__ = ()


def visible(found: re.Match[str]) -> str:
    """A control character, written out."""
    return " " if found[0] == "\t" else ascii(found[0])[1:-1]


def tamed(text: str) -> str:
    """Text on one line, with its control characters written out, and isolated if it runs from right to left."""
    if text.isascii() and text.isprintable():
        return Verbatim(text) if text == "none" else text
    if ISOLATED.fullmatch(text):
        return text
    text = on_one_line(text)
    return f"\u2068{text}\u2069" if _runs_leftward(text) else text


def on_one_line(text: str) -> str:
    """Text with its line breaks and control characters written out."""
    return CONTROL.sub(visible, _BREAK.sub(" ⏎ ", text.strip()))


def with_names_isolated(sentence: str) -> str:
    """A finished sentence in which no run of right-to-left words can reorder the numbers and names beside it."""
    if sentence.isascii():
        return sentence
    return _LEFTWARD_RUN.sub(lambda found: found[1] or f"\u2068{found[0]}\u2069", sentence)


def _runs_leftward(text: str) -> bool:
    return any(unicodedata.bidirectional(each) in ("R", "AL") for each in text)


def declined(key: str, forms: Mapping[Any, str]) -> dict[str, str]:
    """A name's forms for a message, under such keys as `target_accusative`. One that it lacks is `none`."""
    return {f"{key}_{case}": tamed(forms[case]) if case in forms else "none" for case in _CASES}


def quotable(text: str) -> str:
    """Text for between quotation marks, which it cannot close, or push out of sight."""
    return tamed(re.sub(r"[^\S\n\r\u2028\u2029]{2,}", " ", text).translate(_INNER_QUOTES))


def capitalised(line: str) -> str:
    """A line that begins with a capital, whoever it begins with."""
    return line[:1].title() + line[1:]


def listed(names: list[str]) -> str:
    """Names with commas. A run such as Cultist 1, Cultist 2, Cultist 3 is Cultist 1–3."""
    if len(names) == 1:
        return names[0]

    def run(placed: tuple[int, str]) -> object:
        stem, _, number = placed[1].rpartition(" ")
        return (stem, int(number) - placed[0]) if stem and number.isdecimal() else placed

    runs = [[name for _, name in group] for _, group in groupby(enumerate(names), run)]
    return ", ".join(f"{each[0]}–{each[-1].rpartition(' ')[2]}" if each[2:] else ", ".join(each) for each in runs)
