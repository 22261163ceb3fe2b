"""The weapons and psychic powers of Foundry's two Dark Heresy systems."""

import re
from collections.abc import Sequence

from turnlog.engine.importing import Data, Key, Note, Notes, Part, folded, listed, metres, whole
from turnlog.engine.rules.d100.importers import arms
from turnlog.engine.rules.d100.importers.arms import CLASSES, TYPES
from turnlog.engine.rules.d100.powers import NAMES
from turnlog.engine.ruleset import expression, quoted

CHARACTERISTICS = {
    "weaponSkill": "ws",
    "ballisticSkill": "bs",
    "strength": "s",
    "toughness": "t",
    "agility": "ag",
    "intelligence": "int",
    "perception": "per",
    "willpower": "wp",
    "fellowship": "fel",
}
_TESTS = {folded(name): short for name, short in CHARACTERISTICS.items()}
_SKILL_TESTS = {"psyniscience": "per", "awareness": "per"}


def launcher_of(item: Part, weapons: Sequence[Part]) -> Part | None:
    """What fires a missile. The second system gives the one its damage and no class, and the other no damage."""
    if item.system["class"].text or "missile" not in folded(item["name"].text):
        return None
    launchers = (each for each in weapons if "missilelauncher" in folded(each["name"].text))
    return next((each for each in launchers if not each.system["damage"].text), None)


def weapon(item: Part, second: bool, sheet: Data, notes: Notes, launcher: Part | None = None) -> Data | None:
    """A weapon for that sheet, or None where the rules have no such thing."""
    data, gun = item.system, (launcher or item).system
    if launcher:
        notes.add("fired-from", launcher=launcher["name"].text)
    given, *others = gun["class"].text.split("/")
    if (kind := CLASSES.get(folded(given))) is None:
        notes.add("no-such-class", given=quoted(given.lower()))
        return None
    harm = data["damageType"].text
    found: Data = {"class": kind, "type": TYPES.get(folded(harm), harm) or None}
    found["qualities"] = _qualities(item, notes) if second else _listed_qualities(data)
    if (damage := damage_of(data["damage"].text, found, sheet, notes)) is None:
        return None
    if others:
        notes.add("first-class", given=quoted(data["class"].text))
    found |= {"damage": damage, "bonus": data["attackBonus" if second else "attack"].number}
    numbers = {"range": "range", "semi": "rateOfFire.burst", "full": "rateOfFire.full", "clip": "clip.max"}
    if kind not in ("melee", "thrown"):
        found |= reload_of(gun["reload"].text, notes)
    for rate in data["rateOfFire"].children().values():
        if rate.value in (-1, "-1"):  # which stands for none
            rate.settle()
    single = data["rateOfFire.single"].text.lower()
    if single in ("0", "-1", "-", "false") and kind not in ("melee", "thrown"):
        notes.add("no-single-shot")
    found |= numbers_of(data, {"pen": "penetration"}, sheet, notes)
    return found | ({} if kind == "melee" else numbers_of(gun, numbers, sheet, notes))


def damage_of(text: str, found: Data, sheet: Data, notes: Notes) -> str | None:
    if text in ("", "-") and found["qualities"]:  # smoke, or a net
        notes.add("harmless")
        text = "0"
    damage = arms.damage(_symbolic(text), found, sheet, notes)
    if damage is None:
        notes.add("weapon-not-dice", given=quoted(text))
    elif found["class"] == "thrown" and arms.adds_strength(found) and "sb" not in _symbolic(text).lower():
        notes.add("thrown-strength")
    return damage


def _symbolic(formula: str) -> str:
    """The second system writes the books' `PR` and `TB` as references."""

    def short(found: re.Match[str]) -> str:
        return f"{CHARACTERISTICS[found[1]]}b" if found[1] in CHARACTERISTICS else found[0]

    formula = re.sub(r"@sourceActor\.characteristics\.(\w+)\.bonus", short, formula)
    return re.sub(r"(?<=[0-9])k\b", "000", formula.replace("@pr", "PR").replace("@opposedDof", "successes"))


def numbers_of(data: Part, keys: dict[str, str], sheet: Data, notes: Notes) -> Data:
    numbers = {}
    for ours, key in keys.items():
        value, text = data[key].maybe_number, _symbolic(data[key].text)
        value = metres(text) if value is None else value
        if value is None:
            text = re.sub(r"(?i)(?<=[0-9rb]) ?m(?:et(?:re|er)s?)?\b(?: radius)?", "", text)
            value = whole(arms.fixed(ours, text, sheet, notes) or "")
        if value is None:
            notes.add("not-a-number", what=Key(ours), given=quoted(data[key].text))
        elif value > 0:
            numbers[ours] = value
    return numbers


def _listed_qualities(owner: Part) -> list[str]:
    """The first system has them as text, and in its later versions as a list of keys with their ratings."""
    entries = owner["specialQualities"]
    keyed = [(each["key"].text or each["name"].text, each["value"].text) for each in entries.members()]
    keyed += [(each, "") for each in entries.value if isinstance(each, str)] if isinstance(entries.value, list) else []
    if entries and not isinstance(entries.value, list):
        entries.reject()
    names = [re.sub("(?<=[a-z])(?=[A-Z])", " ", f"{key} {rating}").lower().strip() for key, rating in keyed]
    known = {folded(key) for key, _ in keyed}
    as_text = [each for each in listed(owner["special"].text) if folded(re.sub(r"[(\d].*", "", each)) not in known]
    return [*filter(None, names), *as_text]


def _qualities(item: Part, notes: Notes) -> list[str]:
    """They are items within the item. Until Foundry has first opened it, they are a table instead."""
    flags, table = item["flags.dark-heresy-2nd"], item.system["special"]
    nested = [*flags["nested"].members(), *flags.items(), *item.items(), *item.system.items()]
    qualities, fitted = [], []
    for each in nested:
        name, data = each["name"].text, each.system
        if each["type"].text != "attackSpecial":
            fitted.append(name)
        elif name and (not data["enabled"] or data["enabled"].flag or data["equipped"].flag):
            qualities.append(f"{name} {data['level'].number or ''}".strip())
    if fitted:
        notes.add("fittings", names=fitted)
    if any(each["type"].text == "attackSpecial" for each in nested):
        table.settle()
        return qualities
    ratings = {name: part.text.lower() for name, part in table.children().items() if re.search(r"\w", name)}
    from_table = [name if level == "true" else f"{name} {level}" for name, level in ratings.items() if level != "false"]
    return [each.strip() for each in from_table] or listed(table.text)


def reload_of(text: str, notes: Notes) -> Data:
    if (halves := arms.halves(text)) is not None:
        return {"reload": min(100, halves)}
    notes.add("reload", given=quoted(text))
    return {}


def power(item: Part, second: bool, sheet: Data, notes: Notes) -> Data:
    """A psychic power's test, reach and damage. What else it does is the GM's to apply."""
    data = item.system
    text = _symbolic(data["damage" if second else "damage.formula"].text)
    damage = None if text in ("", "0", "-") else _kept(text) or arms.fixed("damage", text, sheet, notes) or ""
    if damage == "":
        notes.add("power-not-dice", given=quoted(text))
    halves = arms.halves(data["action"].text)
    found: Data = {"cost": "full" if (halves or 0) > 1 else "half", "damage": damage or None}
    if "free" in data["action"].text.lower():
        found["cost"] = "free"
    elif halves not in (1, 2):
        notes.add("power-cost", given=quoted(data["action"].text), cost=found["cost"])
    found |= _focus(data, second, notes) | {"offensive": bool(damage) or "attack" in data["subtype"].text.lower()}
    places = {"pen": "penetration" if second else "damage.penetration"}
    places |= {} if folded(data["range"].text) in ("self", "you") else {"range": "range"}
    formulas = {ours: kept for ours, key in places.items() if (kept := _kept(_symbolic(data[key].text)))}
    found |= numbers_of(data, {ours: key for ours, key in places.items() if ours not in formulas}, sheet, notes)
    found |= formulas | _lasting_and_opposed(data)
    extras: list[str | Note] = [*(_qualities(item, notes) if second else _listed_qualities(data["damage"]))]
    for blast in [each for each in extras if isinstance(each, str) and each.startswith("blast ")][:1]:
        if radius := _kept(_symbolic(blast[6:])) or whole(blast[6:]):
            found["area"] = {"blast": radius}
            extras.remove(blast)
    shape = data["attackType" if second else "damage.zone"].text
    if hits := next((each for each in ("barrage", "storm") if damage and each in shape.lower()), None):
        found["hits"] = hits
    elif damage and shape and "bolt" not in shape.lower() and "area" not in found:
        extras.append(shape)
    if extras:
        notes.add("for-the-gm", what=extras)
    return found


def _kept(text: str) -> str | None:
    """A formula that names something, if a sheet can hold it as it is."""
    text = re.sub(r"(?<=[0-9rb]) ?m(?:et(?:re|er)s?)?\b", "", text.lower()).replace(" x ", "*").replace(" ", "")
    try:
        names = set(expression(text).names())
    except ValueError:
        return None
    return text if names and names <= {*NAMES, "successes"} else None


def _lasting_and_opposed(data: Part) -> Data:
    found: Data = {}
    if takes := next((each for each in ("free", "half", "full") if each in data["sustained"].text.lower()), None):
        found["sustain"] = {"takes": takes}
    if data["target.isOpposed"].flag:
        found["against"] = _TESTS.get(folded(data["target.opposed"].text), "wp")
    return found


def _focus(data: Part, second: bool, notes: Notes) -> Data:
    by_skill = data["target.useSkill"].flag
    given = data["target.skill" if by_skill else "target.characteristic"] if second else data["focusPower.test"]
    name = folded(given.text) or "willpower"
    test = _TESTS.get(name) or _SKILL_TESTS.get(name, "wp")
    if name not in _TESTS:
        notes.add("power-test", given=quoted(given.text), test=Key(test))
    return {"test": test, "modifier": data["target.bonus" if second else "focusPower.difficulty"].number}
