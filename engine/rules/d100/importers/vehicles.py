"""The profiles of vehicles, which rosters and Foundry's exports share."""

import re

from turnlog.engine.importing import Data, Key, Notes, folded, listed, metres, misread, synonyms, whole
from turnlog.engine.rules.d100.traits.creatures import Size
from turnlog.engine.rules.d100.traits.newest import COMPENDIUM

HEADINGS = {
    word: f"vehicle.{key}"
    for word, key in synonyms(
        integrity="structural integrity, intégrité, intégrité structurelle, integralność",
        speed="tactical speed, vitesse tactique, prędkość taktyczna",
        manoeuvrability="maneuverability, manoeuverability, manœuvrabilité, maniabilité, zwrotność, manewrowość",
        seats="places, miejsca",
        crew="équipage, załoga",
        passengers="carrying capacity, passagers, pasażerowie",
        open="open-topped, découvert, odkryty",
    ).items()
    if word != "speed"  # which a creature's profile has too
} | {
    word: f"vehicle.armour.{key}"
    for word, key in synonyms(
        front="front armour, front armor, armour front, avant, blindage avant, przód, pancerz przedni",
        side="side armour, side armor, armour side, flanc, blindage latéral, bok, pancerz boczny",
        rear="rear armour, rear armor, armour rear, arrière, blindage arrière, tył, pancerz tylny",
    ).items()
    if word != "side"  # which is whom one fights for, unless `settle_side` finds otherwise
}
_SIDES = synonyms(front="avant, przód", side="sides, flanc, flancs, côté, côtés, bok, boki", rear="arrière, tył")
_OPEN = ("opentopped", "open", "decouvert", "odkryty", "bike")
_CLOSED = ("enclosed", "ferme", "zamkniety")
_ARCS = {
    r"fixed|fixe\b|stał[ya]": 0,
    r"hull|coque|kadłub": 45,
    r"sponson": 180,
    r"turret|tourelle|wież|pintle|pivot|facing:? all": 360,
}
_FACINGS = {r"left|gauche|lew[ya]": -90, r"right|droite?|praw[ya]": 90, r"rear|arrière|tyln[ya]": 180}
_MOST_SEATS = 100


def sides(cell: str) -> Data | None:
    """`Front 20, Side 16, Rear 12`, or `20/16/12`."""
    if found := re.fullmatch(r"([0-9]{1,3}) ?/ ?([0-9]{1,3}) ?/ ?([0-9]{1,3})", cell):
        return dict(zip(("front", "side", "rear"), map(int, found.groups()), strict=True))
    pairs = [(_SIDES.get(folded(word)), int(n)) for word, n in re.findall(r"([^\W\d]+)[ :]*([0-9]{1,3})", cell)]
    if not any(side for side, _ in pairs):
        return None
    if sorted(side or "" for side, _ in pairs) != ["front", "rear", "side"]:
        misread(cell, "Front 20, Side 16, Rear 12")
    return {str(side): points for side, points in pairs}


def cell_of(key: str, cell: str) -> Data | None:
    """A speed with its unit, or a count of people that is given in words."""
    if key == "speed":
        return {key: misread(cell, "15 m") if (speed := metres(cell)) is None else speed}
    if key == "crew":
        return {key: crew(cell)}
    if key == "passengers":
        found = re.search("[0-9]{1,3}", cell)
        return {key: int(found[0]) if found else 0}
    return None


def crew(text: str) -> int:
    """How many are in `Driver, 2 Gunners`, or in `3 (driver, gunners)`."""
    counts = (re.match(r"[0-9]{1,3}", each) for each in listed(text))
    return sum(int(count[0]) if count else 1 for count in counts)


def settle_side(join: Data) -> None:
    """A number under `Side`, beside a vehicle's front armour, is its side armour."""
    vehicle = join["sheet"].get("vehicle")
    armour = vehicle.get("armour") if isinstance(vehicle, dict) else None
    if isinstance(armour, dict) and "side" not in armour and (points := whole(str(join.get("side")))) is not None:
        armour["side"] = points
        del join["side"]


def settle(sheet: Data, notes: Notes) -> None:
    """Count its seats, and take from its armour and its traits what belongs to the vehicle."""
    if not isinstance(vehicle := sheet.get("vehicle"), dict):
        return
    if vehicle.keys() <= {"crew", "passengers"}:
        notes.add("no-vehicle", what=[Key(key) for key in sheet.pop("vehicle")])
        return
    if people := max(vehicle.pop("crew", 0), "passengers" in vehicle) + vehicle.pop("passengers", 0):
        vehicle.setdefault("seats", min(_MOST_SEATS, people))
    if not vehicle.get("integrity"):
        notes.add("mount")
    elif isinstance(sheet.get("armour"), int) and "armour" not in vehicle:
        vehicle["armour"] = sheet.pop("armour")
    armour = vehicle.get("armour")
    for side in [each for each in ("front", "side", "rear") if isinstance(armour, dict) and each not in armour]:
        notes.add("no-side", side=Key(side))
    if isinstance(traits := sheet.get("traits"), list):
        vehicle |= {"open": True} if any(folded(each) in _OPEN for each in traits) else {}
        sheet["traits"] = [each for each in traits if folded(each) not in _OPEN + _CLOSED]
        for size in (each for each in COMPENDIUM.of_sheet(tuple(traits)) if isinstance(each, Size)):
            vehicle.setdefault("radius", max(0, min(10, size.n - 5)))


def mount(name: str, weapon: Data, vehicle: Data) -> None:
    """Give a vehicle's weapon the arc that its name or its qualities tell of."""
    qualities = weapon.get("qualities", [])
    about = [each for each in qualities if re.search(rf"(?i)^facing|^(?:{'|'.join(_ARCS)})", each)]
    text = " ".join([name, *about]).lower()
    if about:
        weapon["qualities"] = [each for each in qualities if each not in about]
    facing = next((degrees for words, degrees in _FACINGS.items() if re.search(rf"\b(?:{words})\b", text)), 0)
    arc = next((degrees for words, degrees in _ARCS.items() if re.search(rf"\b(?:{words})", text)), None)
    if arc is None and "facing" in text:
        arc = 90
    if arc is not None and arc < 360:
        weapon.setdefault("arc", arc)
        weapon.setdefault("facing", facing)
    if re.search("turret|tourelle|wież", text):
        vehicle.setdefault("turret", True)
