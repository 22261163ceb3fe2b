"""Actors of Foundry's Deathwatch system. It keeps a base for each number, and modifiers to it on the items."""

import re
from collections import defaultdict

from turnlog.engine.importing import Data, FoundrySystem, Key, Note, Notes, Part, folded, is_blank, unique
from turnlog.engine.rules.d100.importers import arms
from turnlog.engine.rules.d100.importers.creatures import fated, plating, settle_traits
from turnlog.engine.rules.d100.importers.dark_heresy_attacks import damage_of, numbers_of, reload_of
from turnlog.engine.rules.d100.sheet import LOCATIONS
from turnlog.engine.ruleset import quoted

_CHARACTERISTICS = {"str": "s", "tg": "t", "wil": "wp", "fs": "fel"} | {k: k for k in ("ws", "bs", "ag", "int", "per")}
_ADVANCES = {"expert": 20, "mastered": 10, "trained": 0}
_ALWAYS_ON = ("chapter", "trait", "talent")
_UNRATED = {"primitive": "crude"}  # in this book it doubles armour
_NEED_A_RATING = ("proven", "felling")  # the system takes a missing one for 0
_INERT = re.compile(
    r"(^|\.)(cost|subsequentCost|wt|req|page|renown|rank|xp|age|description|movement|health|power|attributes)$"
    r"|^magnitude"
    r"|^(fatigue\.max|psyRating\.value|wounds\.max|\w+History)$|^characteristics\.\w+\.(value|bonus|mod)$"
)


class _Modifiers:
    """Those that are switched on, by their kind and what they affect. What is never taken is left for a note."""

    def __init__(self, actor: Part) -> None:
        self._all = defaultdict[tuple[str, str], list[tuple[str, Part]]](list)
        for owner in (actor, *actor.items()):
            is_on = owner is actor or owner["type"].text in _ALWAYS_ON or owner.system["equipped"].flag
            for each in owner.system["modifiers"].members():
                if is_on and each["enabled"].value is not False:
                    self._all[each["effectType"].text, each["valueAffected"].text].append((owner["name"].text, each))
            owner.system["modifiers"].settle()

    def take(self, kind: str, affected: str = "") -> list[tuple[str, Part]]:
        """Each with the name of its item."""
        return [(source, each["modifier"]) for source, each in self._all.pop((kind, affected), ())]

    def total(self, kind: str, affected: str = "") -> int:
        return sum(amount.number for _, amount in self.take(kind, affected))

    def left(self, sheet: Data) -> list[Note]:
        """Those never taken. Size and the talents have their own rules here, or their own notes."""
        return [
            Note("owned", owner=source, figure=Note("figure", key=Key(f"{kind}.{to}".strip(".")), value=amount.text))
            for kind, to in list(self._all)
            for source, amount in self.take(kind, to)
            if not source.startswith("Size") and source not in sheet["talents"]
        ]


def _convert(actor: Part, notes: Notes) -> Data:
    data, modifiers = actor.system, _Modifiers(actor)
    sheet = _characteristics(data, modifiers, notes)
    for kind in ("talent", "trait"):
        sheet[f"{kind}s"] = list(dict.fromkeys(item["name"].text for item in actor.items(kind) if item["name"].text))
    settle_traits(sheet, notes)
    sheet["skills"] = _skills(data)
    sheet["armour"] = _armour(actor, modifiers, notes)
    if not (wounds := (data["wounds.base"].number or data["wounds.max"].number) + modifiers.total("wounds")):
        notes.add("no-wounds")
    fate = data["fatePoints.value"].number
    sheet |= {"wounds": wounds or 10, "fate": max(fate, data["fatePoints.max"].number), "weapons": {}, "powers": {}}
    if not sheet["fate"] and (fate := fated(sheet)):
        sheet["fate"] = fate
    sheet["psy_rating"] = data["psyRating.base"].number + modifiers.total("psy-rating")
    state: Data = {"damage": data["wounds.value"].number, "fatigue": data["fatigue.value"].number, "jammed": []}
    if actor["type"].text == "horde":  # its wounds stand for its magnitude, in some exports ten to a point
        sheet["magnitude"] = data["magnitude.max"].number or sheet["wounds"]
        state["damage"] = state["damage"] * sheet["magnitude"] // sheet.pop("wounds")
    for item in actor.items("weapon"):
        name = unique(item["name"].text, sheet["weapons"])
        if weapon := _weapon(item.system, sheet, notes.about(name)):
            sheet["weapons"][name] = weapon
            state["jammed"] += [name] * item.system["jammed"].flag
        else:
            item.settle()
    for item in actor.items("psychic-power"):
        name = unique(item["name"].text, sheet["powers"])
        sheet["powers"][name] = _power(item.system, sheet, notes.about(name))
    if left := modifiers.left(sheet):
        notes.add("left", what=left)
    state = {key: value for key, value in state.items() if value} | ({"fate": fate} if fate < sheet["fate"] else {})
    return {"sheet": sheet, "state": state}


def _characteristics(data: Part, modifiers: _Modifiers, notes: Notes) -> Data:
    sheet: Data = {"unnatural": {}}
    for key, ours in _CHARACTERISTICS.items():
        part = data[f"characteristics.{key}"]
        base = part["base"] or part["value"]
        if not base or base.maybe_number is None:
            notes.add("no-characteristic", name=Key(ours))
            continue
        advances = 5 * sum(each.flag for each in part["advances"].children().values())
        own = max(0, base.number + advances + modifiers.total("characteristic", key) - part["damage"].number)
        sheet[ours] = own + modifiers.total("characteristic-post-multiplier", key)  # as power armour adds
        more = 0
        for _, amount in modifiers.take("characteristic-bonus", key):
            times = re.fullmatch("x([1-9])", amount.text)
            more += own // 10 * (int(times[1]) - 1) if times else amount.number
        sheet["unnatural"] |= {ours: more} if more else {}
    return sheet


def _skills(data: Part) -> dict[str, int]:
    parts = data["skills"].children()
    known = {name: [advance for key, advance in _ADVANCES.items() if part[key].flag] for name, part in parts.items()}
    return {name: advances[0] for name, advances in known.items() if advances}


def _armour(actor: Part, modifiers: _Modifiers, notes: Notes) -> dict[str, int]:
    """Natural Armour and Machine have their rules here, so their modifiers are not added again."""
    more = sum(amount.number for source, amount in modifiers.take("armor") if not plating({"traits": [source]}))
    more += actor.system["gearArmor"].number
    worn = []
    for item in actor.items("armor"):
        if item.system["equipped"].flag:
            worn.append(item.system)
        else:
            notes.add("not-equipped", name=item["name"].text)
            item.settle()
    return {part: more + max((each[part].number for each in worn), default=0) for part in LOCATIONS}


def _weapon(data: Part, sheet: Data, notes: Notes) -> Data | None:
    given = data["class"].text
    if (kind := "basic" if folded(given) == "ranged" else arms.CLASSES.get(folded(given.split("/")[0]))) is None:
        notes.add("no-such-class", given=quoted(given.lower()))
        return None
    attached = data["attachedQualities"].members()
    qualities = [f"{each['id'].text} {(each['value'] or each['rating']).text}".strip() for each in attached]
    qualities = [_UNRATED.get(each, each) for each in qualities]
    if idle := [each for each in qualities if each in _NEED_A_RATING]:
        notes.add("no-rating", names=idle)
        qualities = [each for each in qualities if each not in idle]
    qualities += ["spray"] if "flame" in qualities and kind != "melee" else []  # this book's Flame is a cone too
    weapon: Data = {"class": kind, "type": arms.TYPES.get(folded(data["dmgType"].text)), "qualities": qualities}
    text = (data["dmg"] or data["damage"]).text + ("+SB+SB" if data["doublesStrengthBonus"].flag else "")
    if (damage := damage_of(text, weapon, sheet, notes)) is None:
        return None
    weapon |= {"damage": damage, "stowed": data["equipped"].value is False}
    numbers = {"pen": "penetration"} | ({} if kind == "melee" else {"range": "range", "clip": "clip"})
    numbers = {ours: key for ours, key in numbers.items() if not is_blank(data[key].text)}
    weapon |= numbers_of(data, numbers, sheet, notes)
    if kind != "melee" and not is_blank(data["reload"].text):
        weapon |= reload_of(data["reload"].text, notes)
    if kind != "melee" and not is_blank(data["rof"].text):
        if (rates := arms.rates(data["rof"].text, notes)) is None:
            data["rof"].reject()
        weapon |= rates or {}
    return weapon


def _power(data: Part, sheet: Data, notes: Notes) -> Data:
    text = data["damageFormula"].text
    if per_rating := re.fullmatch(r"([0-9])(d10) ?[*x] ?PR", text):
        text = f"{int(per_rating[1]) * sheet['psy_rating']}{per_rating[2]}"
    damage = arms.fixed("damage", text, sheet, notes) if text else None
    if text and not damage:
        notes.add("power-not-dice", given=quoted(text))
    if data["opposed"].text.lower() == "yes":
        notes.add("for-the-gm", what=[Note("opposed-test")])
    power = {"cost": "full" if (arms.halves(data["action"].text) or 0) > 1 else "half", "damage": damage}
    numbers = {"pen": "penetrationFormula"} | ({} if folded(data["range"].text) == "self" else {"range": "range"})
    return power | {"offensive": bool(damage)} | numbers_of(data, numbers, sheet, notes)


SYSTEM = FoundrySystem(
    id="deathwatch",
    convert=_convert,
    carried=("weapon", "armor", "talent", "trait", "psychic-power"),
    inert=_INERT,
    looks_like=lambda actor: bool(actor.system["characteristics.tg"] and actor.system["characteristics.wil"]),
)
