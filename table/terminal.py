"""Printing. What users wrote stays text: it is never markup, and never a control sequence."""

import re
from collections.abc import Iterable

from rich.console import Console
from rich.text import Text

from turnlog.replays.narration import Line

_CONTROL = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_STYLES = {"round": "bold red", "pass": "bold", "scene": "italic", "aside": "yellow"}


def harmless(text: str) -> str:
    """Text with its control characters, but for line ends, made visible."""
    return _CONTROL.sub(lambda found: " " if found[0] == "\t" else ascii(found[0])[1:-1], text)


def say(text: str = "", style: str = "", *, error: bool = False) -> None:
    """Print a line."""
    Console(stderr=error, soft_wrap=True).print(Text(harmless(text), style=style))


def tell(lines: Iterable[Line]) -> None:
    """Print narration, with the dice picked out."""
    console = Console(soft_wrap=True)
    for line in lines:
        text = Text(harmless(line.indented), style=_STYLES.get(line.kind, ""))
        if line.roll:
            text.highlight_regex(r"\[[0-9 ]+\]", "cyan")
        console.print(Text("\n") + text if line.kind == "round" else text)
