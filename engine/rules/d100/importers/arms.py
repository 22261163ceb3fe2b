"""The words and sums of a d100 weapon, which rosters and Foundry's exports share."""

import re

from turnlog.engine.importing import Data, Key, Notes, folded, plain_dashes, synonyms, whole, worked_out

CLASSES = synonyms(
    melee="corps à corps, càc, wręcz, biała, broń biała",
    pistol="pistolet, poing, arme de poing",
    basic="base, arme de base, podstawowa, zwykła",
    heavy="vehicle, véhicule, pojazdowa, lourd, lourde, arme lourde, ciężka",
    thrown="jet, arme de jet, rzucana, miotana",
)
TYPES = synonyms(
    impact="i, u, uderzeniowe",
    energy="e, énergie, énergétique, energetyczne",
    rending="r, p, pénétrant, rozpruwające",
    explosive="x, w, explosif, wybuchowe",
)
_SHOTS = r"(?:[0-9]{1,3}|-{1,2})"
RATES = rf"([scp1]|-{{1,2}}|0) ?/ ?({_SHOTS}) ?/ ?({_SHOTS})"
_HALVES = {"free": 0, "half": 1, "full": 2}
_LENGTHS = synonyms(
    free="gratuite, darmowa",
    half="1/2, demi, da, pół, półakcja",
    full="complète, ac, pełna, pełne, pełnych, podwójna, podwójne, podwójnych, round, tour, runda, rundy",
)
_BONUSES = {"sb": "s", "bf": "s", "tb": "t", "ab": "ag", "agb": "ag", "wpb": "wp", "wb": "wp"}
_BONUSES |= {f"{each}b": each for each in ("ws", "bs", "int", "per", "fel")}


def halves(text: str) -> int | None:
    """The half actions in `Half`, `Full Action` or `2 Full`."""
    words = re.sub(r"action|akcj[aei]|s\b", "", text.lower().replace("½", "1/2"))
    found = re.fullmatch(r"(?:([0-9]{1,2})x?)??([^0-9].*|1/2)", folded(words).rstrip("."))
    return int(found[1] or 1) * _HALVES[_LENGTHS[found[2]]] if found and found[2] in _LENGTHS else None


def rates(text: str, notes: Notes) -> Data | None:
    """The rates of fire in `S/3/-`."""
    found = re.fullmatch(rf"(?i){RATES}|[scp1]", plain_dashes(text))
    if not found:
        return None
    if found[1] and not found[1].strip("-0"):
        notes.add("no-single-shot")
    return {"semi": whole(found[2] or "") or 0, "full": whole(found[3] or "") or 0}


def symbols(sheet: Data) -> dict[str, int]:
    """What the abbreviations in a formula stand for, on that sheet."""

    def number(table: Data, key: str, otherwise: int) -> int:
        return value if isinstance(value := table.get(key, otherwise), int) else otherwise

    unnatural = sheet["unnatural"] if isinstance(sheet.get("unnatural"), dict) else {}
    bonuses = {name: number(sheet, key, 30) // 10 + number(unnatural, key, 0) for name, key in _BONUSES.items()}
    return bonuses | {"pr": number(sheet, "psy_rating", 0)}


def adds_strength(weapon: Data) -> bool:
    """Whether the rules add the Strength bonus to its damage."""
    bursts = any(folded(each).startswith(("blast", "smoke")) for each in weapon.get("qualities", ()))
    return weapon.get("class", "melee") == "melee" or (weapon["class"] == "thrown" and not bursts)


def damage(text: str, weapon: Data, sheet: Data, notes: Notes) -> str | None:
    """Plain dice for a weapon's damage, without the one Strength bonus that the rules add themselves."""
    if adds_strength(weapon) and re.search(r"(?i)(?<![a-wyz])(?:sb|bf)", text):
        text, once = re.subn(r"(?i)\s*\+\s*(?:sb|bf)\b(?!\s*[*/x×])", "", text, count=1)
        text += "" if once else "-SB"
    return fixed("damage", text, sheet, notes)


def fixed(what: str, text: str, sheet: Data, notes: Notes) -> str | None:
    """A formula with the sheet's numbers put in, which is noted, as it will not follow them when they change."""
    result = worked_out(text, {})
    if result is None and (result := worked_out(text, symbols(sheet))) is not None:
        notes.add("fixed", what=Key(what), formula=plain_dashes(text).strip(), result=result)
    return result
