"""Printing. What users wrote stays text: it is never markup, and never a control sequence."""

import json
import re
import sys
import textwrap
from collections.abc import Iterable

from rich.console import Console
from rich.text import Text

from turnlog.events.wording.naming import CONTROL, ISOLATED, visible
from turnlog.replays.story.lines import Line

_UNSAFE = re.compile(f"({ISOLATED.pattern})|{CONTROL.pattern}")
_STYLES = {"round": "bold red", "pass": "bold", "scene": "italic", "aside": "yellow"}


def harmless(text: str) -> str:
    """Text with its control characters, but for line ends, made visible. An isolate that is closed does no harm."""
    return _UNSAFE.sub(lambda found: found[1] or visible(found), text)


def say(text: str = "", style: str = "", *, error: bool = False) -> None:
    """Print a line."""
    console = Console(stderr=error, soft_wrap=True)
    console.print(Text(_fitted(text, console), style=style))


def _fitted(text: str, console: Console) -> str:
    """On a terminal, long lines break between words and hang under their own start. A pipe gets them whole."""
    if not console.is_terminal:
        return harmless(text)
    lines = harmless(text).split("\n")
    hang = [" " * (len(line) - len(line.lstrip()) + 2) for line in lines]
    # The rest of a quotation is marked, or it could pass for a line of the story.
    hang = [indent[:20] + "┆ " * bool(re.search("[“«„]", line)) for line, indent in zip(lines, hang, strict=True)]
    width = max(40, console.width)
    return "\n".join(
        textwrap.fill(line, width, subsequent_indent=indent, break_long_words=False, break_on_hyphens=False)
        for line, indent in zip(lines, hang, strict=True)
    )


def tell(lines: Iterable[Line]) -> None:
    """Print narration, with the dice picked out."""
    console = Console(soft_wrap=True)
    for line in lines:
        text = Text(_fitted(line.indented, console), style=_STYLES.get(line.kind, ""))
        if line.roll:
            text.highlight_regex(r"\[[0-9 ]+\]", "cyan")
        console.print(Text("\n") + text if line.kind == "round" else text)


def caution(text: str) -> None:
    """Print a caution, apart from the output."""
    say(text, "yellow", error=True)


def print_json(data: object) -> None:
    """Print data, with escapes only if it would otherwise be garbled, or disturb the terminal."""
    text = json.dumps(data, indent=2, ensure_ascii=False)
    plain = harmless(text) == text and (sys.stdout.encoding or "").lower() == "utf-8"
    print(text if plain else json.dumps(data, indent=2))
