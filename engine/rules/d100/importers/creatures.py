"""The traits of creatures, which each book writes in its own way, and some of which stand for numbers on the sheet."""

import re

from turnlog.engine.importing import Data, Key, Notes, folded, synonyms
from turnlog.engine.rules.d100.sheet import LOCATIONS
from turnlog.engine.ruleset import quoted

SCORES = synonyms(
    ws="weapon skill, cc, capacité de combat, ww, walka wręcz",
    bs="ballistic skill, ct, capacité de tir, us, umiejętności strzeleckie",
    s="strength, str, f, force, k, siła, krzepa",
    t="toughness, e, endurance, wt, odp, wytrzymałość, odporność",
    ag="agility, agi, agilité, zr, zręczność",
    int="intelligence, inteligencja",
    per="perception, percepcja, spostrzegawczość",
    wp="willpower, fm, force mentale, sw, siła woli",
    fel="fellowship, soc, sociabilité, ogd, ogłada",
)
_FEARS = ("disturbing", "frightening", "horrifying", "terrifying")
_UNNATURAL = r"(?i)\b(?:unnatural|surnaturel(?:le)?s?|n(?:ad|ie)naturaln\w+)\b"
_CHARACTERISTIC = r"(?i)\b(?:characteristics?|caractéristiques?|cech[ay])\b"
_TIMES = r"(?i)([x×*]?) ?([0-9]{1,2})(x?)"
_PLATED = r"(?:naturalarmou?r|machine|armurenaturelle|naturalnypancerz|pancerznaturalny|maszyna)\W*([0-9]{1,3})\W*"
_HIDE = r"natur|hide|chitin|scal[ey]|skin|fur\b|exoskel|machine|peau|ecaille|skora|luski|chityn|maszyn"
_WORN = r"flak|mesh|carapace|power|leather|plate|mail|robe|coat|vest|suit|helm|cuir|maille|karapaks|kolczug"


def settle_traits(sheet: Data, notes: Notes) -> None:
    """Give the traits the plain forms that have rules, and put unnatural characteristics among the numbers."""
    given, named = dict(sheet.get("unnatural", {})), dict[str, int]()
    for key in ("traits", "talents"):
        if isinstance(sheet.get(key), list):
            kept = []
            for text in map(str, sheet[key]):
                named |= (found := _unnatural(text, sheet, notes))
                kept += [] if found else [_plain(_daemonic(_fear(text), sheet))]
            sheet[key] = kept
    # The bonus that is printed by a daemon's Toughness counts what Daemonic adds, as the rules do too.
    daemonic = _rating(sheet, r"daemonic\W*([0-9]{1,3})\W*")
    if daemonic and given.get("t") == daemonic + named.get("t", 0):
        notes.add("counted-once", what=Key("t"), trait=f"Daemonic ({daemonic})")
        given["t"] -= daemonic
    if named or given:
        sheet["unnatural"] = {key: more for key, more in (named | given).items() if more}


def _tens(sheet: Data, key: str) -> int:
    return (score if isinstance(score := sheet.get(key), int) else 30) // 10


def _unnatural(text: str, sheet: Data, notes: Notes) -> dict[str, int]:
    """`Unnatural Toughness (3)` adds to the bonus. `(x2)` multiplies it, as does the trait with no number."""
    rest, count = re.subn(_UNNATURAL, "", text)
    parts = re.split(r",|;| and | et | i ", re.sub(_CHARACTERISTIC, "", rest)) if count else []
    found = {}
    for part in parts:
        rating = re.search(_TIMES, part) or re.search(_TIMES, rest)
        key = SCORES.get(folded(re.sub(r"(?i)\bx(?=\W*[0-9])|(?<=[0-9])x|[\W\d]", "", part)))
        if key is None:
            return {}
        times = 2 if rating is None else int(rating[2]) if rating[1] or rating[3] else 0
        found[key] = int(rating[2]) if rating and not times else _tens(sheet, key) * max(0, times - 1)
        if times and key not in sheet.get("unnatural", {}):
            notes.add("unnatural", name=Key(key), cell=quoted(text), bonus=_tens(sheet, key) + found[key])
    return found


def _fear(text: str) -> str:
    """`Fear 2 (Frightening)` and `Fear (Frightening)` are `Fear (2)`."""
    found = re.fullmatch(r"(?i)(fear|peur|strach)\W*([0-9]?)\W*([^\W\d_]*)\W*([0-9]?)\W*", text)
    word = found[3].lower() if found else ""
    rating = found and (found[2] or found[4] or (word in _FEARS and _FEARS.index(word) + 1))
    return f"{found[1]} ({rating})" if found and rating and word else text


def _daemonic(text: str, sheet: Data) -> str:
    """The earlier books double the Toughness bonus, and may print the whole: `Daemonic (TB 8)`."""
    found = re.fullmatch(r"(?i)daemonic(?: ?\(TB ?([0-9]{1,2})\))?", text)
    if not found:
        return text
    return f"Daemonic ({max(1, int(found[1]) // 2 if found[1] else _tens(sheet, 't'))})"


def _plain(text: str) -> str:
    """The earlier books give Brutal Charge no rating, and say which the natural weapons are."""
    text = re.sub(r"(?i)^brutal charge$", r"\g<0> (3)", text)
    return re.sub(r"(?i)^(natural weapons?) ?\([^0-9]*\)$", r"\1", text)


def _rating(sheet: Data, pattern: str) -> int:
    lists = [sheet[key] for key in ("traits", "talents") if isinstance(sheet.get(key), list)]
    found = (re.fullmatch(pattern, folded(str(text))) for each in lists for text in each)
    return max((int(each[1]) for each in found if each), default=0)


def fated(sheet: Data) -> int:
    """The Fate points that its traits give."""
    return _rating(sheet, r"touchedbythefates\W*([0-9]{1,2})\W*")


def plating(sheet: Data) -> int:
    """The armour that its traits give."""
    return _rating(sheet, _PLATED)


def without_hide(name: str, piece: dict[str, int], sheet: Data, notes: Notes) -> dict[str, int]:
    """A piece of armour, less what a trait already gives, if by its name or its numbers it is that same hide."""
    natural, words = plating(sheet), " ".join(map(folded, name.split()))
    is_alike = min(piece.get(part, 0) for part in LOCATIONS) == natural and not re.search(_WORN, words)
    if not natural or not (re.search(_HIDE, words) or is_alike):
        return piece
    notes.add("hide-once", points=natural)
    return {part: max(0, points - natural) for part, points in piece.items()}
