"""Plain text, from what comes of copying a forum, a wiki or a PDF."""

import html
import re
import unicodedata
from collections.abc import Callable

from turnlog.engine.importing import plain_dashes

_BLOCKS = "code|quote|spoiler|table|tbody|thead|list|ul|ol|pre|center|left|right|div|hr"
_STYLES = "b|i|u|s|em|strong|span|size|colou?r|font|url|h[1-6]"
_MARKUP: list[tuple[str, str | Callable[[re.Match[str]], str]]] = [
    (r"(?is)\[tr\].{0,2000}?\[/tr\]|<tr\b.{0,2000}?</tr>", lambda row: " ".join(row[0].split())),
    (r"(?i)[\[<]sup[\]>]\(?([0-9]{1,2})\)?[\[<]/sup[\]>]", r"(\1)"),
    (r"(?i)(?:<br ?/?>|[\[<]/(?:tr|p|li|h[1-6])[\]>])\n?", "\n"),
    (r"(?i)[\[<]/?(?:t[dhr]|li|p|\*)(?:[= ][^][<>\n]{0,200})?[\]>]", " "),
    (rf"(?i)[\[<]/?(?:{_BLOCKS}|{_STYLES})(?:(?:=| \w+=)[^][<>\n]{{0,200}})?[\]>]", ""),
    (r"(?m)^[^\S\n]{0,40}(?:[#>]+|[-*•] (?=\w|\*))|^=+ | =+$|'''?|[\u200b]", ""),
    (r"(?m)\*\*|^\*(\w[^*\n]{0,60})\*", r"\1"),
    (r"[|]|_{2,}|\.{3,}|…+", " "),
    (r"([ﬀ-ﬄ])(?:(?<!ﬀ) (?=[a-z]))?", lambda found: unicodedata.normalize("NFKC", found[1])),  # a PDF leaves a gap
]


def plain_lines(text: str) -> list[tuple[int, str]]:
    """Each line with its number, without markup. A word that was broken over two lines is on the first."""
    for pattern, plain in _MARKUP:
        text = re.sub(pattern, plain, text)
    lines = list[tuple[int, str]]()
    for number, raw in enumerate(plain_dashes(html.unescape(text)).split("\n"), 1):
        line = " ".join(raw.split())
        if lines and line[:1].islower() and re.fullmatch(r"[^\W\d_][-\xad]", lines[-1][1][-2:]):
            lines[-1] = lines[-1][0], lines[-1][1][:-1] + line
        else:
            lines.append((number, line))
    return [(number, line.replace("\xad", "")) for number, line in lines]
