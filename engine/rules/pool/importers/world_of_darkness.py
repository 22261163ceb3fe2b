"""Actors of Foundry's World of Darkness (20th anniversary) system."""

import re

from turnlog.engine.importing import Data, FoundrySystem, Key, Note, Notes, Part, folded, unique
from turnlog.engine.rules.pool.importers.bonuses import DISCIPLINES, Bonus, active_bonuses, modifiers
from turnlog.engine.rules.pool.sheet import KINDS, LEVELS
from turnlog.engine.ruleset import quoted

_CARRIED = ("Melee Weapon", "Ranged Weapon", "Armor", "Ability", "Advantage", "Power", "Bonus")
# Limits on ratings, bookkeeping, what Foundry works out again from the rest, and what its older versions left behind.
_INERT = re.compile(
    r"(^|\.)(max|roll|sort|order|version|reference|level|perturn|defaultmaxvalue|maxvalue|woundpenalty|diff)$"
    r"|^(soak|movement|money|traits\.health|initiative\.(base|total)|virtues|path|experience)$"
)

_PENALTIES = {
    "bruised": 0,
    "hurt": -1,
    "injured": -1,
    "wounded": -2,
    "mauled": -2,
    "crippled": -5,
    "incapacitated": -99,
}
_GENERATIONS = range(4, 21)
_RENAMED = {"selfcontrol": "self_control"}


def _convert(actor: Part, notes: Notes) -> Data:
    """The `sheet` and `state` of an actor. Soak is worked out again, as the stored one includes Fortitude."""
    data, bonuses = actor.system, active_bonuses(actor)
    sheet: Data = {"kind": _kind(actor, notes), "weapons": {}} | _armour(actor, notes)
    points, ratings = _advantages(actor)
    rated = _abilities(actor, notes) | _disciplines(actor, notes) | ratings
    sheet["traits"] = _attributes(data, bonuses, sheet["armour_penalty"], notes) | {k: v for k, v in rated.items() if v}
    sheet["modifiers"] = [*_own_modifiers(data, notes), *modifiers(bonuses, notes)]
    sheet |= points | _generation(data, notes)
    state: Data = _health(data, notes) | {"ammo": {}}
    for item in actor.items("Melee Weapon", "Ranged Weapon"):
        name = unique(item["name"].text, sheet["weapons"])
        if weapon := _weapon(item, notes.about(name)):
            sheet["weapons"][name] = weapon
            if "clip" in weapon and (left := max(0, item.system["clip.value"].number)) < weapon["clip"]:
                state["ammo"][name] = left
                if not left:
                    notes.about(name).add("empty")
    return {"sheet": sheet, "state": {key: value for key, value in state.items() if value}}


def _kind(actor: Part, notes: Notes) -> str:
    settings = actor.system["settings"]
    said = [part.text.lower() for part in (settings["variant"], actor["type"], settings["splat"])]
    if kind := next((each for each in said if each in ("vampire", "ghoul", "mortal")), None):
        return kind
    notes.add("unknown-kind", given=quoted(actor["type"].text))
    return "mortal"


def _attributes(data: Part, bonuses: list[Bonus], penalty: int, notes: Notes) -> dict[str, int]:
    """Foundry rolls the `total`, which holds what the rules here keep apart: armour's penalty, and Potence."""
    parts, dots = data["attributes"].children(), {}
    never_totalled = all(part["total"].number <= 1 for part in parts.values())
    for key, part in parts.items():
        own = [each for each in bonuses if each.target == key]
        added = [each for each in own if each.type == "attribute_buff"]
        fixed = next((each.value for each in own if each.type == "attribute_fixed_value"), None)
        summed = part["value"].number + part["bonus"].number + sum(each.value for each in added if not each.discipline)
        expected = summed if fixed is None else fixed
        apart = sum(each.value for each in added if each.discipline) - (penalty if key == "dexterity" else 0)
        total = part["total"].number
        is_stored = part["total"] and not never_totalled
        if is_stored and apart and total == expected:
            notes.add("total-lacks", trait=Key(key), total=total, apart=f"{apart:+}")
        elif is_stored and total != expected + apart:
            notes.add("total-differs", trait=Key(key), total=total - apart, expected=expected)
            expected = total - apart
        dots[key.lower()] = max(0, expected)
    _note_specialities(parts, notes)
    return dots


def _note_specialities(parts: dict[str, Part], notes: Notes) -> None:
    given = {key: part["speciality"].text for key, part in parts.items()}
    if named := [Note("specialty", trait=Key(key), name=name) for key, name in given.items() if name]:
        notes.add("specialties", named=named)


def _abilities(actor: Part, notes: Notes) -> dict[str, int]:
    """They come flat, or grouped as talents, skills and knowledges, or as items."""
    found: dict[str, Part] = {}
    for key, part in actor.system["abilities"].children().items():
        found |= part.children() if key in ("talent", "skill", "knowledge") else {key: part}
    found |= {item.system["id"].text or item["name"].text: item.system for item in actor.items("Ability")}
    for item in actor.items("Trait"):
        if item.system["type"].text.endswith("secondability"):
            found[item["name"].text] = item.system
            item.settle()
    _note_specialities(found, notes)
    return {name.lower(): part["value"].number for name, part in found.items() if name}


def _advantages(actor: Part) -> tuple[Data, dict[str, int]]:
    """The points of Willpower and blood, and the ratings of Willpower, the Virtues and the like."""
    found = actor.system["advantages"].children()
    found |= found.pop("virtues").children() if "virtues" in found else {}
    found |= {item.system["id"].text: item.system for item in actor.items("Advantage")}
    points = {
        ours: found[key]["temporary"].number if key in found else 0
        for ours, key in (("willpower", "willpower"), ("blood", "bloodpool"))
    }
    if "path" in found and found["path"]["label"].text.endswith("humanity"):
        found["humanity"] = found.pop("path")
    rated = {key: part for key, part in found.items() if key and key != "bloodpool"}
    return points, {_RENAMED.get(key, key.lower()): part["permanent"].number for key, part in rated.items()}


def _disciplines(actor: Part, notes: Notes) -> dict[str, int]:
    rated, powers = {}, []
    for item in actor.items("Power"):
        name = item["name"].text
        if item.system["type"].text == "wod.types.discipline" and name:
            rated[DISCIPLINES.get(folded(name), name.lower())] = item.system["value"].number
        else:  # a child power, which may carry its Discipline's name
            powers.append(name)
            item.settle()
    if others := [name for name, dots in rated.items() if dots and name not in DISCIPLINES.values()]:
        notes.add("plain-disciplines", names=others)
    if powers:
        notes.add("items-left", kind=Key("power"), names=powers)
    return rated


def _generation(data: Part, notes: Notes) -> Data:
    field = data["bio.splatfields.generation"]
    given, lowered = (field["value"], field["mod"]) if field else (data["generation"], data["generationmod"])
    generation = given.maybe_number and given.number - lowered.number
    if generation is None or (generation and generation not in _GENERATIONS):
        notes.add("generation", given=quoted(generation or given.text))
        return {}
    return {"generation": generation} if generation and generation != 13 else {}


def _own_modifiers(data: Part, notes: Notes) -> list[Data]:
    bashing, lethal, aggravated = (data[f"settings.soak.{kind}.bonus"].number for kind in KINDS)
    if not bashing == lethal == aggravated:
        notes.add("soak-bonus", bashing=f"{bashing:+}", lethal=f"{lethal:+}", aggravated=f"{aggravated:+}")
    bonuses = {"initiative": data["initiative.bonus"].number, "soak": lethal}
    return [{"label": f"{roll} bonus", "applies": roll, "bonus": bonus} for roll, bonus in bonuses.items() if bonus]


def _health(data: Part, notes: Notes) -> Data:
    unusual = []
    for name, usual in _PENALTIES.items():
        level = data[f"health.{name}"]
        counts = [level[key].number for key in ("total", "value") if level[key]]
        penalty = level["penalty"].number if level["penalty"] else usual
        if (count := next((each for each in counts if each != 1), 1)) != 1 or penalty != usual:
            unusual.append(Note("health-level", count=count, level=Key(name), penalty=penalty))
    if unusual:
        notes.add("health-levels", usual=LEVELS, given=unusual)
    state: Data = {kind: data[f"health.damage.{kind}"].number for kind in KINDS}
    if others := [key[2:] for key, part in data["conditions"].children().items() if part.flag and key != "isfrenzy"]:
        notes.add("conditions", names=[Key(each) for each in others])
    return state | {"conditions": ["frenzied"] if data["conditions.isfrenzy"].flag else []}


def _armour(actor: Part, notes: Notes) -> Data:
    total = penalty = 0
    for item in actor.items("Armor"):
        name, data = item["name"].text, item.system
        if not data["isequipped"].flag:
            notes.add("not-equipped", name=name)
            item.settle()
            continue
        bashing, lethal, aggravated = (data[f"soak.{kind}"].number for kind in KINDS)
        total, penalty = total + lethal, penalty + abs(data["dexpenalty"].number)
        if bashing != lethal or aggravated:
            notes.add("armour-by-kind", name=name, bashing=bashing, lethal=lethal, aggravated=aggravated)
        if chimerical := [Key(kind) for kind in KINDS if data[f"soak.chimerical.{kind}"].number]:
            notes.about(name).add("chimerical", kinds=chimerical)
    return {"armour": total, "armour_penalty": penalty}


def _weapon(item: Part, notes: Notes) -> Data | None:
    data = item.system
    ability, kind = data["attack.ability"].text.lower(), data["damage.type"].text.lower()
    if ability not in ("brawl", "melee", "firearms") or kind not in KINDS:
        notes.add("no-such-attack", ability=Key(ability or "nothing"), kind=Key(kind or "nothing"))
        item.settle()
        return None
    if (attribute := data["attack.attribute"].text.lower()) != "dexterity":
        notes.add("attack-attribute", given=Key(attribute or "nothing"))
    if (added := data["damage.attribute"].text.lower()) != ("" if ability == "firearms" else "strength"):
        notes.add("damage-attribute", given=Key(added or "nothing"))
    if not (difficulty := data["difficulty"].number):
        notes.add("no-difficulty")
    if (damage := data["damage.bonus"].number) < 0:
        notes.add("negative-damage", damage=damage)
    weapon: Data = {"ability": ability, "kind": kind, "difficulty": difficulty or 6, "damage": max(0, damage)}
    weapon["accuracy"] = data["attack.accuracy"].number
    return weapon | _firearm(data, notes) if ability == "firearms" else weapon


def _firearm(data: Part, notes: Notes) -> Data:
    burst, full, spray = (data[f"mode.has{mode}"].flag for mode in ("burst", "fullauto", "spray"))
    if burst != full:
        notes.add("only-bursts" if burst else "only-full-auto")
    if spray:
        notes.add("spray")
    numbers = {"range": data["range"].number, "clip": data["clip.max"].number, "rate": data["rate"].number}
    return {key: value for key, value in numbers.items() if value > 0} | {"automatic": burst or full}


SYSTEM = FoundrySystem(
    id="worldofdarkness",
    convert=_convert,
    carried=_CARRIED,
    inert=_INERT,
    looks_like=lambda actor: bool(actor.system["attributes"] and actor.system["health.damage"]),
)
