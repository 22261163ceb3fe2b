"""The notation of the d100 books, in English, French and Polish."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from typing import ClassVar

from turnlog.engine.importing import (
    DICE,
    Data,
    Dialect,
    Key,
    Notes,
    folded,
    is_blank,
    key_of,
    listed,
    metres,
    misread,
    plain_dashes,
    synonyms,
    weapons_of,
    whole,
)
from turnlog.engine.rules.d100.characteristics import CHARACTERISTICS
from turnlog.engine.rules.d100.importers import arms, vehicles
from turnlog.engine.rules.d100.importers.arms import CLASSES, TYPES
from turnlog.engine.rules.d100.importers.creatures import SCORES, settle_traits, without_hide
from turnlog.engine.ruleset import quoted

_SKILLS = synonyms(
    dodge="esquive, unik, uniki",
    parry="parade, parowanie",
    athletics="athlétisme, atletyka",
    awareness="vigilance, czujność",
    medicae="medycyna",
    stealth="discrétion, skradanie",
    acrobatics="acrobatie, akrobatyka",
)
_PARTS = synonyms(
    all="toutes, tout, partout, wszystkie, całość",
    head="tête, głowa",
    body="corps, torso, chest, korpus",
    arms="bras, ręce",
    legs="jambes, nogi",
    left_arm="bras gauche, lewa ręka",
    right_arm="bras droit, prawa ręka",
    left_leg="jambe gauche, lewa noga",
    right_leg="jambe droite, prawa noga",
)
_COVERS = {"arms": ("left_arm", "right_arm"), "legs": ("left_leg", "right_leg")}
_COVERS_ALL = ("head", "body", *_COVERS["arms"], *_COVERS["legs"])
_MOST_DOTS = 10  # other games have a Strength too
_TRAINED = ("x", "yes", "true", "trained", "known", "oui", "tak")
_UNTRAINED = ("no", "false", "untrained", "non", "nie")

_SUM = r"(?: ?[+-] ?(?:[0-9]+(?: ?[x×*]? ?(?:sb|pr)\b)?|sb\b|bf\b|pr\b))*"
_MARKS = r"[†‡*]*"
_TYPE = r"(?: ?[(\[]? ?(?:impact|energy|rending|explosive|[ierxpuw])\b(?![/-])(?: ?[)\]])?)?"
_LENGTH = r"(?:[0-9]{1,2} ?)?(?:full|half|free|ac|da|demi|complètes?|pełn\w+|półakcj\w|½)(?:[ -]actions?)?(?!\w)"
# In the order in which they are taken out of a profile. What is left are its qualities.
_PROFILE = {
    "rof": rf"(?:\b(?:rof|modes?)\b:? ?)?(?<![\w/])({arms.RATES})",
    "damage": rf"(?:\b(?:dam|damage|dmg|dég\w*|obr\w*)\b[.:]? ?)?({DICE}{_SUM}{_MARKS}{_TYPE}{_MARKS})",
    "pen": r"\b(?:p[eé]n\w*|ap|przebicie)[.:]? ?([0-9]+|-)",
    "clip": r"\b(?:clip|at|chargeur|mag\w*)[.:]? ?([0-9]+(?:\+[0-9]+)?|-)",
    "reload": rf"(?:\b(?:rld|reload|rch|rech\w*|prz\w*)[.:]? ?|(?<=[;,]) ?)({_LENGTH}|-(?= ?(?:[;,)]|$)))",
    "range": r"(?:\b(?:range|rng|portée|zasięg)\b:? ?)?"
    r"(\bsb ?[x×*] ?[0-9]+ ?m?\b|\b(?!(?<=\()[0-9]+ ?m\))[0-9]+ ?k?m\b)",
}
_LABELS = r"(?i)\b(?:class|special|qualities|attributs|rof|rng|range|rld|reload)\b:?"


class D100Dialect(Dialect):
    """Black Crusade, Dark Heresy and their kin."""

    headings: ClassVar[Mapping[str, str]] = {
        **Dialect.headings,
        **SCORES,
        **vehicles.HEADINGS,
        **synonyms(
            wounds="w, hp, pb, blessures, points de blessure, żyw, żywotność, rany",
            fate="fate points, destin, points de destin, pp, przeznaczenie, punkty przeznaczenia",
            psy_rating="psy, pr, niveau psy, poziom psioniki",
            skills="compétences, umiejętności",
            talents="talenty, zdolności",
            traits="cechy, vehicle traits",
            magnitude="liczebność",
        ),
        **{word: f"skills.{skill}" for word, skill in _SKILLS.items()},
        **{word: f"armour.{part}" for word, part in _PARTS.items() if part in _COVERS_ALL},
        **{word: f"armour.{part}" for word, part in _PARTS.items() if part in _COVERS},
        **dict.fromkeys(("fatigue", "zmeczenie"), "state.fatigue"),
        **dict.fromkeys(("size", "taille", "rozmiar"), "traits.size"),
    }
    weapon_headings: ClassVar[Mapping[str, str]] = {
        **Dialect.weapon_headings,
        **synonyms(
            rof="rate of fire, mode, modes, cadence, szybkostrzelność, sz",
            pen="penetration, przebicie, penetracja",
            reload="rld, rch, rechargement, przeładowanie, prz",
            qualities="special, special rules, attributs, qualités, specjalne, właściwości",
            bonus="attack bonus, to hit",
            type="damage type, typ",
            **{"class": "classe, groupe, klasa"},
        ),
    }
    tells = frozenset(
        word for word, key in headings.items() if key in ("ws", "bs", "fel") or word in ("toughness", "endurance")
    ) | {"agility", "agilite", "ag", "zr", "zywotnosc", "magnitude", "tacticalspeed", "vitessetactique"}
    lists = frozenset(("skills", "talents", "traits"))
    shorthands = frozenset(
        ("rof", "traits.size", "vehicle.crew", "vehicle.passengers", *(f"armour.{part}" for part in _COVERS))
    )

    def claims(self, key: str, cell: str) -> bool:
        return self.headings.get(key) in CHARACTERISTICS and (whole(cell) or 0) > _MOST_DOTS

    def is_rating(self, path: tuple[str, ...]) -> bool:
        return path[0] in CHARACTERISTICS

    def sheet_cell(self, path: tuple[str, ...], cell: str, notes: Notes) -> Data | None:
        key = path[0]
        if key == "skills":
            return {"sheet": {"skills": _skills(cell, notes) if len(path) == 1 else _skill(path[1], cell)}}
        if key in ("talents", "traits"):
            return {"sheet": {key: [f"Size ({cell})"] if path[1:] == ("size",) else listed(cell)}}
        if key == "vehicle":
            return (found_part := vehicles.cell_of(path[-1], cell)) and {"sheet": {"vehicle": found_part}}
        if path == ("armour",) and (sides := vehicles.sides(cell)):
            return {"sheet": {"vehicle": {"armour": sides}}}
        if path == ("armour",) and whole(cell) is None:
            return {"sheet": {"armour": _best(_pieces(cell).values())}}
        if key == "armour" and path[-1] in _COVERS:
            return {"sheet": {"armour": _armour(f"{path[-1]} {whole(cell)}")}}
        if key == "wounds" and (found := re.fullmatch(r"([0-9]{1,6}) ?/ ?([0-9]{1,6})", cell)):
            left, most = int(found[1]), int(found[2])
            notes.add("wounds-left", cell=cell, left=left, most=most)
            return {"sheet": {"wounds": most}, "state": {"damage": most - left}}
        return _characteristic(key, cell, notes) if key in CHARACTERISTICS else None

    def profile(self, text: str) -> tuple[str, dict[str, str]]:
        rest, cells = plain_dashes(text), {}
        for key, pattern in _PROFILE.items():
            if found := re.search(f"(?i){pattern}", rest):
                rest = rest[: found.start()] + "\n" + rest[found.end() :]
                cells[key] = found[1]
        if not cells.keys() & {"rof", "damage"}:
            return text, {}
        name = re.split(r"(?i)[:;,\n]|\bclass\b", rest)[0]
        name = name[: name.rindex("(")] if name.count("(") > name.count(")") else name
        rest = rest[len(name) :].strip(" :.")
        rest = rest[1:].removesuffix(")") if rest.startswith("(") else rest
        for each in listed(re.sub(_LABELS, ";", rest)):
            key = (
                "class"
                if folded(each) in CLASSES
                else "type"
                if len(each) > 1 and folded(each) in TYPES
                else "qualities"
            )
            cells[key] = f"{cells[key]}; {each}" if key in cells else each
        if cells.get("damage", "").count(")") > cells.get("damage", "").count("("):
            cells["damage"] = cells["damage"].replace(")", "")
        return name.strip(" -"), {key: cell for key, cell in cells.items() if not is_blank(cell)}

    def is_weapon(self, text: str) -> bool:
        cells = self.profile(text)[1]
        typed = re.search(r"[^\W\d]\W*$", cells.get("damage", ""))
        return bool(typed or cells.keys() & {"rof", "pen", "class"}) and not re.search(r"(?:\b[a-z]+ ){4}", text)

    def weapon(self, name: str, cells: dict[str, str], sheet: Data, notes: Notes) -> Data:
        weapon: Data = dict(cells)
        if "qualities" in cells:
            weapon["qualities"] = listed(cells["qualities"])
        if "type" in cells:
            weapon["type"] = TYPES.get(folded(cells["type"]), cells["type"])
        if "rof" in cells:
            weapon |= arms.rates(weapon.pop("rof"), notes) or misread(cells["rof"], "S/3/-")
        if "reload" in cells and whole(cells["reload"]) is None:
            halves = arms.halves(cells["reload"])
            weapon["reload"] = misread(cells["reload"], "2 Full") if halves is None else halves
        for key in ("range", "pen"):
            if key in cells:
                weapon[key] = _distance(key, cells[key], sheet, notes)
        weapon["class"] = _class(name, cells, weapon, notes)
        if "damage" in cells:
            weapon |= _damage(cells["damage"], weapon, sheet, notes)
        else:
            notes.add("default-damage")
        if isinstance(sheet.get("vehicle"), dict):
            vehicles.mount(name, weapon, sheet["vehicle"])
        return weapon

    def sort_out(self, join: Data) -> None:
        vehicles.settle_side(join)

    def complete(self, sheet: Data, cells: Mapping[tuple[str, ...], str], notes: Notes) -> None:
        vehicles.settle(sheet, notes)
        if isinstance(sheet.get("unnatural", {}), dict):
            settle_traits(sheet, notes)
        armour, text = sheet.get("armour"), cells.get(("armour",), "")
        if isinstance(armour, int):
            sheet["armour"] = without_hide("", dict.fromkeys(_COVERS_ALL, armour), sheet, notes)["body"]
        elif isinstance(armour, dict) and all(isinstance(points, int) for points in armour.values()):
            pieces = _pieces(text) if text and "=" not in text and whole(text) is None else {}
            pieces = pieces if _best(pieces.values()) == armour else {text: armour}
            sheet["armour"] = _best(without_hide(name, piece, sheet, notes) for name, piece in pieces.items())

    def caution(self, sheet: Data, text: str, notes: Notes) -> None:
        names = [name for name, each in weapons_of(sheet).items() if arms.adds_strength(each) and "†" not in text]
        if names:
            notes.add("block-strength", names=names)


def _characteristic(key: str, cell: str, notes: Notes) -> Data | None:
    """The books print a bonus that is more than the tens digit raised, or in brackets, beside the score."""
    cell = re.sub("[⁰¹²³⁴-⁹]+", lambda raised: f"({unicodedata.normalize('NFKC', raised[0])})", cell)
    found = re.fullmatch(r"(?:\(([0-9]{1,2})\) ?)?([0-9]{1,3})(?: ?\(([0-9]{1,2})\))?", cell)
    if not found or not (found[1] or found[3]):
        return None
    score, bonus = int(found[2]), int(found[1] or found[3])
    if bonus < score // 10:
        misread(cell, "45 (8)")
    if bonus > score // 10:
        notes.add("unnatural", name=Key(key), cell=cell, bonus=bonus)
    return {"sheet": {key: score, "unnatural": {key: bonus - score // 10} if bonus > score // 10 else {}}}


def _skill(name: str, cell: str) -> Data:
    advance = 0 if folded(cell) in _TRAINED else -20 if folded(cell) in _UNTRAINED else whole(cell)
    return {} if advance == -20 else {name: cell if advance is None else advance}


def _skills(cell: str, notes: Notes) -> Data:
    skills: Data = {}
    for each in listed(plain_dashes(cell)):
        found = re.search(r"([+-]? ?[0-9]{1,3})\)?(?: ?\([^()]*\))?$", each)
        advance = whole(found[1].strip()) or 0 if found else 0
        name = re.sub(r"\([^()]*\)", "", each[: found.start()] if found else each).strip(" (:").lower()
        if not name or not (0 <= advance <= 30 or advance == -20):
            notes.add("skill-advance", given=quoted(each))
        elif advance >= 0:
            name = _SKILLS.get(folded(name), name)
            skills[name] = max(advance, skills.get(name, 0))
    return skills


def _pieces(cell: str) -> dict[str, Data]:
    """Each piece of armour, by its text. One begins with its name, once the piece before has its number."""
    texts = list[str]()
    for item in listed(re.sub(r"(?i)\btotal (?:tb|ap)\b:? ?[0-9]*|(?<=\)) ?(?:\+|and|over) ", ",", cell)):
        first = re.match(r"[^\W\d_]*", item)
        is_named = first and first[0] and not any(word.startswith(folded(first[0])) for word in _PARTS)
        if not texts or (is_named and re.search("[0-9]", texts[-1]) and re.search("[0-9]", item)):
            texts.append(item)
        else:
            texts[-1] += f", {item}"
    return {text: _armour(text) for text in texts}


def _best(pieces: Iterable[Data]) -> Data:
    """Of several pieces, the best counts in each place."""
    best: Data = {}
    for piece in pieces:
        best |= {part: max(points, best.get(part, 0)) for part, points in piece.items()}
    return best


def _armour(cell: str) -> Data:
    """`Flak (Arms, Body 3, Legs 2)`, or `4 All`."""
    words = re.findall(r"[0-9]{1,4}|[^\W\d_]+", cell)
    marks, place = list[str | int](), 0
    while place < len(words):
        pair = _PARTS.get(folded("".join(words[place : place + 2])))
        if mark := pair or _PARTS.get(folded(words[place])) or (words[place].isdigit() and words[place]):
            marks.append(int(mark) if mark.isdigit() else mark)
        place += 2 if pair else 1
    if not marks and not listed(re.sub(r"\(.*", "", cell)):
        return {}
    if len(marks) > 2 and marks[0] == marks[-1] and isinstance(marks[0], int):
        del marks[0]  # the rating of `Natural Armour (3) (All 3)`
    if len(marks) == 1 and isinstance(marks[0], int):
        marks.insert(0, "all")
    armour, waiting = dict[str, int](), list[str]()
    for each in reversed(marks) if marks and isinstance(marks[0], int) else marks:
        if isinstance(each, str):
            waiting += _COVERS_ALL if each == "all" else _COVERS.get(each, (each,))
        elif waiting:
            armour, waiting = armour | {part: max(each, armour.get(part, 0)) for part in waiting}, []
        else:
            waiting = ["a number without a place"]
            break
    if waiting or not armour:
        misread(cell, "Body 4, Arms 2")
    return armour


def _distance(key: str, cell: str, sheet: Data, notes: Notes) -> int | str | None:
    if CLASSES.get(folded(cell)) == "melee":
        return None
    number = metres(cell)
    return number if number is not None else arms.fixed(key, cell.removesuffix("m"), sheet, notes) or cell


def _class(name: str, cells: dict[str, str], weapon: Data, notes: Notes) -> str:
    if "class" in cells:
        first, *others = (CLASSES.get(key_of(each), each) for each in re.split("[/,;]", cells["class"]))
        if others:
            notes.add("first-class", given=quoted(cells["class"]))
        return first
    reach = whole(str(weapon.get("range"))) or 0
    if not ("rof" in cells or reach > 5 or any(whole(cells.get(key, "")) for key in ("clip", "semi", "full"))):
        return "melee"
    thrown = "sb" in cells.get("range", "").lower() or (re.search("grenade|granat", folded(name)) and reach < 30)
    guess = "thrown" if thrown else "pistol" if re.search("pistol|re[vw]olwer|revolver", folded(name)) else "basic"
    notes.add("guessed-class", guess=Key(guess))
    return guess


def _damage(cell: str, weapon: Data, sheet: Data, notes: Notes) -> Data:
    if (number := whole(cell)) is not None:
        return {"damage": str(number)}
    text, typed = re.sub(r"[†‡]|\*+(?= |$)", "", cell).strip(), {}
    found = re.search(r"[(\[]?([^\W\d_]+)[)\]]?$", text)
    if found and folded(found[1]) in TYPES:
        text, typed = text[: found.start()], {"type": TYPES[folded(found[1])]}
    if re.search(r"[†‡]|\*(?= |$)", cell) and arms.adds_strength(weapon):
        strength = arms.symbols(sheet)["sb"]
        notes.add("dagger", cell=cell, strength=strength)
        text += f"-{strength}"
    return typed | {"damage": arms.damage(text, weapon, sheet, notes) or misread(cell, "1d10+4 I")}
