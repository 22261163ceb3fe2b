"""The bonuses that Foundry's World of Darkness system keeps as items, or in lists on other items."""

from typing import NamedTuple

from turnlog.engine.importing import Data, Key, Note, Notes, Part, folded, synonyms

# A Discipline is known only by its name, which is in the table's language.
DISCIPLINES = synonyms(
    celerity="célérité, przyspieszenie, akceleracja", potence="puissance, potencja", fortitude="force d'âme, odporność"
)
OF_ATTRIBUTES = ("attribute_buff", "attribute_fixed_value")

_WEAPONS = {"Melee Weapon": "melee", "Ranged Weapon": "ranged"}


class Bonus(NamedTuple):
    """One that is switched on. `discipline` is the one that it stands for, if the rules here apply that themselves."""

    source: str
    type: str
    target: str
    value: int
    discipline: str | None


def active_bonuses(actor: Part) -> list[Bonus]:
    """An actor's bonuses."""
    items, bonuses = actor.items(), []
    by_id = {item["_id"].text: item for item in items if item["_id"].text}
    for item in items:
        parent = by_id.get(item.system["parentid"].text)
        family = (item, parent, parent and by_id.get(parent.system["parentid"].text))
        powers = [folded(each["name"].text) for each in family if each and each["type"].text == "Power"]
        discipline = next((DISCIPLINES[name] for name in powers if name in DISCIPLINES), None)
        own = [item.system] if item["type"].text == "Bonus" else []
        for each in (*own, *item.system["bonuslist"].members()):
            if each["isactive"].flag and (each["value"].number or each["type"].text == "attribute_fixed_value"):
                about = (each["type"].text, each["settingtype"].text, each["value"].number)
                bonuses.append(Bonus(item["name"].text[:100] or "bonus", *about, discipline))
            each.settle()
    return bonuses


def modifiers(bonuses: list[Bonus], notes: Notes) -> list[Data]:
    """Those that a modifier can stand for. Those of attributes are part of their ratings."""
    found = []
    for each in bonuses:
        what = Key(".".join(filter(None, (each.type, each.target.rpartition(".")[2]))))
        bonus = Note("bonus", source=each.source, what=what, value=f"{each.value:+}")
        if each.discipline:
            notes.add("discipline-bonus", bonus=bonus, discipline=Key(each.discipline))
        elif applies := _applies(each):
            key = "difficulty" if each.type.endswith("_diff") else "bonus"
            found.append({"label": each.source, "applies": applies, key: each.value})
        elif each.type not in OF_ATTRIBUTES:
            notes.add("bonus-left", bonus=bonus)
    return found


def _applies(bonus: Bonus) -> str | None:
    target = bonus.target.rpartition(".")[2]
    match bonus.type:
        case "initiative_buff":
            return "initiative"
        case "soak_buff" | "soak_diff" if target in ("", "all"):
            return "soak"
        case "attack_buff" | "attack_diff":
            return _WEAPONS.get(target)
        case "ability_buff" | "ability_diff" | "attribute_dice_buff" | "attribute_diff":
            return target.lower() or None
    return None
