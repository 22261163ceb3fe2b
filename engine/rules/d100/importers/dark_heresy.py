"""Actors of Foundry's two Dark Heresy systems, which share keys and mean different things by them."""

import re
from functools import partial

from turnlog.engine.importing import MAX_NAME, Data, FoundrySystem, Key, Notes, Part, unique
from turnlog.engine.rules.d100.importers import dark_heresy_attacks, vehicles
from turnlog.engine.rules.d100.importers.creatures import settle_traits, without_hide
from turnlog.engine.rules.d100.importers.dark_heresy_attacks import CHARACTERISTICS
from turnlog.engine.ruleset import quoted

_CARRIED = ("weapon", "armour", "attackSpecial", "talent", "trait", "psychicPower", "vehicleWeapon", "vehicleTrait")
# Bookkeeping, prose, and what Foundry works out again from the rest.
_INERT = re.compile(
    r"(^|\.)(cost|weight|tier|source|description|prerequisites?)$"
    r"|^(experience|bio|backpack|threatLevel|notes|fatigue\.max|movement|armour|encumbrance|initiative\.bonus)$"
    r"|^(characteristics|skills)\.\w+\.(total|bonus|current)$"
)

_LOCATIONS = {
    "head": "head",
    "body": "body",
    "leftArm": "left_arm",
    "rightArm": "right_arm",
    "leftLeg": "left_leg",
    "rightLeg": "right_leg",
}
_ADVANCES = (-20, 0, 10, 20, 30)
_HUMAN_SIZE = 4
_FACINGS = {"leftSide": -90, "rightSide": 90, "rear": 180}


def _convert(actor: Part, notes: Notes, *, second: bool) -> Data:
    """The `sheet` and `state` of an actor."""
    data = actor.system
    if actor["type"].text == "vehicle":
        sheet, state = _vehicle(actor, second, notes)
    else:
        sheet, state = _creature(actor, second, notes)
    _arm(actor, second, sheet, state, notes)
    if magnitude := 0 if second or "vehicle" in sheet else max(0, data["horde"].number):  # it keeps only what is left
        sheet["magnitude"] = magnitude
        state = {key: value for key, value in state.items() if key not in ("damage", "ammo")}
    return {"sheet": sheet, "state": {key: value for key, value in state.items() if value != {}}}


def _vehicle(actor: Part, second: bool, notes: Notes) -> tuple[Data, Data]:
    data = actor.system
    if second:
        armour, crew = {side: data[side].number for side in ("front", "side", "rear")}, vehicles.crew(data["crew"].text)
    else:
        left, right = data["armour.leftSide"].number, data["armour.rightSide"].number
        armour = {"front": data["armour.front"].number, "side": min(left, right), "rear": data["armour.rear"].number}
        crew = data["crew.value"].number or vehicles.crew(data["crew.roles"].text)
        if left != right:
            notes.add("uneven-sides", left=left, right=right)
    if not (most := data["integrity.max"].number):
        notes.add("no-integrity")
    vehicle = {
        "armour": armour,
        "integrity": most or 10,
        "speed": data["speed.tactical"].number,
        "manoeuvrability": data["manoeuverability" if second else "manoeuvrability"].number,
        "crew": crew,
        "passengers": data["carryingCapacity"].number,
        "open": data["conditions.open"].flag,
    }
    traits = [*_traits(actor), *(_rated(item) for item in actor.items("vehicleTrait") if item["name"].text)]
    sheet: Data = {"vehicle": vehicle, "traits": traits, "weapons": {}, "powers": {}}
    vehicles.settle(sheet, notes)
    damage = max(0, most - data["integrity.value"].number) + data["integrity.critical"].number
    stuck = {"conditions": ["held"]} if data["conditions.immobilised"].flag else {}
    return sheet, {"ammo": {}} | ({"damage": damage} if damage else {}) | stuck


def _mount(item: Part, weapon: Data, vehicle: Data) -> None:
    data = item.system
    if item["type"].text != "vehicleWeapon":
        vehicles.mount(item["name"].text, weapon, vehicle)
        return
    weapon |= {"arc": data["arc"].number if data["arc"] else 360, "facing": _FACINGS.get(data["facing"].text, 0)}
    vehicle |= {"turret": True} if data["mount"].text == "turret" else {}


def _creature(actor: Part, second: bool, notes: Notes) -> tuple[Data, Data]:
    data = actor.system
    sheet: Data = _characteristics(data, second, notes) | {
        "skills": _skills(data, second, notes),
        "talents": [_rated(item) for item in actor.items("talent") if item["name"].text],
        "traits": _traits(actor),
        "psy_rating": data["psy.rating"].number,
        "weapons": {},
        "powers": {},
    }
    settle_traits(sheet, notes)
    sheet["armour"] = _armour(actor, second, sheet, notes)
    state = _condition(data, second, sheet, notes)
    _check_initiative(data["initiative"], notes)
    return sheet, state


def _arm(actor: Part, second: bool, sheet: Data, state: Data, notes: Notes) -> None:
    """Put its weapons and powers on the sheet, and what is left in their clips in the state."""
    weapons = actor.items("weapon")
    for item in actor.items("weapon", "vehicleWeapon", "psychicPower"):
        if item.system["destroyed"].flag:
            notes.add("destroyed", name=item["name"].text)
            item.settle()
            continue
        is_weapon = item["type"].text != "psychicPower"
        kept = sheet["weapons" if is_weapon else "powers"]
        name = unique(item["name"].text, kept)
        launcher = dark_heresy_attacks.launcher_of(item, weapons) if is_weapon else None
        read = partial(dark_heresy_attacks.weapon, launcher=launcher) if is_weapon else dark_heresy_attacks.power
        if (attack := read(item, second, sheet, notes.about(name))) is None:
            item.settle()
        else:
            kept[name] = attack
            if is_weapon and "vehicle" in sheet:
                _mount(item, attack, sheet["vehicle"])
            if "clip" in attack and (left := max(0, (launcher or item).system["clip.value"].number)) < attack["clip"]:
                state["ammo"][name] = left
                if not left:
                    notes.about(name).add("empty")


def _characteristics(data: Part, second: bool, notes: Notes) -> Data:
    sheet: Data = {"unnatural": {}}
    for key, ours in CHARACTERISTICS.items():
        part = data[f"characteristics.{key}"]
        if not part["base"] or part["base"].maybe_number is None:
            part.settle()
            notes.add("no-characteristic", name=Key(ours))
            continue
        advance = 5 * part["advance"].number + part["modifier"].number if second else part["advance"].number
        sheet[ours] = max(0, part["base"].number + advance)
        sheet["unnatural"] |= {ours: part["unnatural"].number} if part["unnatural"].number else {}
    return sheet


def _condition(data: Part, second: bool, sheet: Data, notes: Notes) -> Data:
    """Put the wounds and Fate on the sheet, and give what is left of them."""
    most, value, fate = data["wounds.max"].number, data["wounds.value"].number, data["fate.value"].number
    if not most:
        notes.add("no-wounds")
    if second and value > most > 0:
        notes.add("spare-wounds", left=value, most=most)
    sheet |= {"wounds": most or 10, "fate": max(fate, data["fate.max"].number)}
    damage = max(0, most - value if second else value) + data["wounds.critical"].number
    fatigue = data["fatigue.value"].number
    state: Data = {key: count for key, count in (("damage", damage), ("fatigue", fatigue)) if count}
    return state | {"ammo": {}} | ({"fate": fate} if fate < sheet["fate"] else {})


def _check_initiative(initiative: Part, notes: Notes) -> None:
    dice, added = initiative["base"].text or "1d10", initiative["characteristic"].text or "agility"
    if (dice.lower(), added) != ("1d10", "agility"):
        notes.add("initiative", dice=quoted(dice), added=Key(CHARACTERISTICS.get(added, added[:MAX_NAME])))


def _skills(data: Part, second: bool, notes: Notes) -> dict[str, int]:
    skills: dict[str, int] = {}
    for key, part in data["skills"].children().items():
        name, given = re.sub("(?<=[a-z])(?=[A-Z])", "_", key).lower(), part["advance"]
        specialities = [each["advance"] for each in part["specialities"].children().values()]
        if [each for each in specialities if each and each.maybe_number != (0 if second else -20)]:
            notes.add("skill-specialities", skill=Key(name))
        usual, chosen = part["characteristics"].value, part["characteristic"].text
        if second and chosen and isinstance(usual, list) and usual[:1] != [chosen]:
            notes.add("skill-test", skill=Key(name), test=quoted(chosen))
        if not given:
            continue
        if given.maybe_number not in (range(5) if second else _ADVANCES):
            given.reject()
            continue
        advance = _ADVANCES[given.number] if second else given.number
        skills |= {name: advance} if advance >= 0 else {}
    return skills


def _armour(actor: Part, second: bool, sheet: Data, notes: Notes) -> dict[str, int]:
    """The best piece counts in each place, and those that add come on top."""

    def points(item: Part) -> dict[str, int]:
        parts = item.system["armourPoints" if second else "part"]
        piece = {ours: parts[key].number for key, ours in _LOCATIONS.items()}
        return without_hide(item["name"].text, piece, sheet, notes)

    worn, added = list[dict[str, int]](), list[dict[str, int]]()
    for item in actor.items("armour"):
        if not second:
            (added if item.system["isAdditive"].flag else worn).append(points(item))
        elif item.system["equipped"].flag:
            worn.append(points(item))
        else:
            notes.add("not-equipped", name=item["name"].text)
            item.settle()
    for item in actor.items("cybernetic"):
        if second and item.system["equipped"].flag and item.system["hasArmourPoints"].flag:
            notes.add("only-armour", name=item["name"].text)
            added.append(points(item))
            item.settle()
    return {
        ours: max((each[ours] for each in worn), default=0) + sum(each[ours] for each in added)
        for ours in _LOCATIONS.values()
    }


def _rated(item: Part) -> str:
    name, level = re.sub(r"(?i)(?<=natural armo)r", "ur", item["name"].text)[:90], item.system["level"].number
    return re.sub(r"(?i) ?\((x|[0-9]+)\)$", "", name) + f" ({level})" if level else name


def _traits(actor: Part) -> list[str]:
    traits = [_rated(item) for item in actor.items("trait") if item["name"].text]
    if (size := actor.system["size"].number) not in (0, _HUMAN_SIZE):  # this is the one that Foundry's rolls use
        traits = [each for each in traits if not re.match(r"(?i)size\b", each)] + [f"Size ({size})"]
    return traits


SYSTEMS = [
    FoundrySystem(
        id=id,
        convert=partial(_convert, second=second),
        carried=_CARRIED,
        inert=_INERT,
        looks_like=lambda actor: bool(actor.system["characteristics.weaponSkill"] or actor.system["speed.tactical"]),
        options={"edition": "dh2"},
    )
    for id, second in (("dark-heresy", False), ("dark-heresy-2nd", True))
]
