"""The notation of the dice-pool books, in English, French and Polish."""

import re
from collections.abc import Mapping
from typing import ClassVar

from turnlog.engine.importing import (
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
    whole,
)
from turnlog.engine.rules.pool.other_names import NAMES
from turnlog.engine.rules.pool.sheet import ATTRIBUTES
from turnlog.engine.ruleset import Mark, quoted

_CREATURES = synonyms(mortal="human, mortel, mortelle, śmiertelnik", ghoul="goule, ghul", vampire="wampir")
_ABILITIES = synonyms(melee="walka wręcz, broń biała", brawl="bagarre, bójka", firearms="armes à feu, broń palna")
_KINDS = synonyms(
    bashing="b, c, contondant, contondants, obuchowe",
    lethal="l, létal, létaux, śmiertelne",
    aggravated="a, agg, aggravé, aggravés, poważne",
)
_STRENGTH = r"(?:strength|str|force|for|siła|sila)\b\.?"
_MOST_DOTS = 10
_AUTOMATIC = ("automatic", "auto", "automatique", "automatyczna")
_RATED = re.compile(r"(.*?[^\W\d_].*?)[ :=]*\(?([0-9]{1,3}|[●•⚫][●•⚫○◦⚪]*|[○◦⚪]+)\)?")


class PoolDialect(Dialect):
    """Vampire: The Masquerade."""

    headings: ClassVar[Mapping[str, str]] = {
        **Dialect.headings,
        **synonyms(
            willpower="wp, volonté, siła woli, sw",
            blood="blood pool, blood points, sang, réserve de sang, points de sang, krew, pula krwi, punkty krwi",
            generation="gen, pokolenie",
            kind="rodzaj",
            armour_penalty="armor penalty",
            traits="attributes, physical, social, mental, abilities, talents, skills, knowledges, disciplines, virtues,"
            "attributs, physique, capacités, compétences, connaissances, vertus,"
            "cechy, atrybuty, fizyczne, społeczne, umysłowe, zdolności, talenty, umiejętności, wiedza,"
            "dyscypliny, cnoty",
        ),
    }
    weapon_headings: ClassVar[Mapping[str, str]] = {
        **Dialect.weapon_headings,
        **synonyms(
            difficulty="diff, difficulté, trudność",
            ability="capacité, zdolność",
            kind="damage type, type de dégâts, rodzaj obrażeń",
            rate="rof, cadence, szybkostrzelność",
            accuracy="acc, précision, celność",
            automatic="auto, automatique, automatyczna",
        ),
    }
    tells = frozenset(
        synonyms(
            dexterity="dex, dextérité, traits.dexterity",
            stamina="vigueur",
            wits="astuce, spryt",
            blood="blood pool, sang, krew, pula krwi",
            celerity="célérité, przyspieszenie",
            brawl="bagarre, bójka",
            firearms="armes à feu, broń palna",
            generation="pokolenie",
        )
    )
    lists = frozenset(("traits",))

    def claims(self, key: str, cell: str) -> bool:
        known = NAMES.spellings(Mark.TRAIT)
        if self.headings.get(key) == "traits":
            return any(key_of(name) in known for name in re.findall(r"([^\W\d_]+)[ :=(]*[0-9●•⚫]", cell[:2_000]))
        return key in known and whole(cell) in range(1, _MOST_DOTS + 1)

    def is_rating(self, path: tuple[str, ...]) -> bool:
        return path[0] == "traits" and NAMES.meant(Mark.TRAIT, path[-1]) in ATTRIBUTES

    def sheet_cell(self, path: tuple[str, ...], cell: str, notes: Notes) -> Data | None:
        key = path[0]
        if path == ("traits",):
            return {"sheet": _traits(cell, notes)}
        if key == "kind":
            return {"sheet": {key: _CREATURES.get(folded(cell), cell)}}
        if key == "armour_penalty" and (penalty := whole(cell)):
            return {"sheet": {key: abs(penalty)}}
        found = re.fullmatch(r"([0-9]{1,3}) ?/ ?[0-9]{1,3}|\D+\(([0-9]{1,2})\)", cell)
        if found and key in (("blood", "willpower") if found[1] else ("armour",)):
            notes.add("read-as", what=Key(key), cell=quoted(cell), number=found[1] or found[2])
            return {"sheet": {key: int(found[1] or found[2])}}
        return None

    def profile(self, text: str) -> tuple[str, dict[str, str]]:
        found = re.fullmatch(r"(.{1,100}?) ?\((.*)\)\.?|([^:]+): ?(.*)", text)
        cells, unread = dict[str, str](), list[str]()
        for each in listed(found[2] or found[4] or "") if found else ():
            labelled = re.fullmatch(rf"(?i)([^\W\d_]+)[.:]? ?((?:{_STRENGTH}|[+−–-]?[0-9]).*)", each)
            if re.match(rf"(?i){_STRENGTH}|[0-9]+ ?[bla]?$", each):
                cells["damage"] = each
            elif labelled and folded(labelled[1]) in self.weapon_headings:
                cells[self.weapon_headings[folded(labelled[1])]] = labelled[2]
            elif folded(each) in _AUTOMATIC:
                cells["automatic"] = "yes"
            elif key := "ability" if folded(each) in _ABILITIES else "kind" if folded(each) in _KINDS else None:
                cells[key] = each
            elif metres(each) is not None:
                cells["range"] = each
            else:
                unread.append(each)
        if not found or "damage" not in cells:
            return text, {}
        return found[1] or found[3], cells | ({"unread": ", ".join(unread)} if unread else {})

    def is_weapon(self, text: str) -> bool:
        cells = self.profile(text)[1]
        return bool(
            cells.keys() - {"damage", "range", "unread"} or re.search(r"\+|[0-9] ?[BLA]$", cells.get("damage", ""))
        )

    def weapon(self, name: str, cells: dict[str, str], sheet: Data, notes: Notes) -> Data:
        weapon: Data = {key: cell for key, cell in cells.items() if key != "unread"}
        if "unread" in cells:
            notes.add("left", what=cells["unread"])
        for key, words in (("ability", _ABILITIES), ("kind", _KINDS)):
            if key in cells:
                weapon[key] = words.get(folded(cells[key]), cells[key])
        if "range" in cells and metres(cells["range"]) is not None:
            weapon["range"] = metres(cells["range"])
        strength = bool(re.match(f"(?i){_STRENGTH}", cells.get("damage", "")))
        if "ability" not in cells and not strength and any(metres(cells.get(key, "")) for key in ("range", "clip")):
            weapon["ability"] = "firearms"
            notes.add("guessed-firearm")
        if strength and weapon.get("ability") == "firearms":
            notes.add("firearm-strength")
        if "damage" in cells:
            weapon |= _damage(cells["damage"])
        else:
            notes.add("no-damage-dice")
        return weapon

    def complete(self, sheet: Data, cells: Mapping[tuple[str, ...], str], notes: Notes) -> None:
        if "kind" not in sheet and "generation" in sheet:
            sheet["kind"] = "vampire"
            notes.add("guessed-vampire")
        elif "kind" not in sheet and sheet.get("blood"):
            notes.add("guessed-mortal")


def _damage(cell: str) -> Data:
    """`4`, `Strength+2` or `Str + 1 (A)`."""
    if (number := whole(cell)) is not None:
        return {"damage": number}
    pattern = rf"(?i)(?:{_STRENGTH})? ?(?:\+? ?([0-9]{{1,3}}))? ?(?:dice|dés)? ?[(/]?([^\W\d_]*)\)?"
    found = re.fullmatch(pattern, plain_dashes(cell))
    if not found or (found[2] and folded(found[2]) not in _KINDS):
        misread(cell, "Strength+2")
    return {"damage": int(found[1] or 0)} | ({"kind": _KINDS[folded(found[2])]} if found[2] else {})


def _traits(cell: str, notes: Notes) -> Data:
    """`Brawl 3, Firearms (Pistols) 4, Celerity ●●`."""
    traits, unread = {}, []
    for each in listed(cell):
        plain = re.sub(r" ?\([^()0-9]*\)", "", each)
        if len(plain) < 100 and (found := _RATED.fullmatch(plain)):
            traits[found[1].lower()] = whole(found[2])
        elif not is_blank(each):
            unread.append(each)
    if unread:
        notes.add("unrated", names=unread)
    return {"traits": traits}
