"""Damage: the dice, then armour, cover and Toughness, then criticals, stuns and fatigue."""

from collections.abc import Sequence
from contextvars import ContextVar

from attrs import evolve, frozen

from turnlog.engine.rules.d100 import arms, fate
from turnlog.engine.rules.d100.conditions import STUNNED
from turnlog.engine.rules.d100.events import Critical, RowRead
from turnlog.engine.rules.d100.profile import Profile, profile
from turnlog.engine.rules.d100.sheet import Fighter, Play
from turnlog.engine.rules.d100.striking.locations import BEHIND_COVER
from turnlog.engine.rules.d100.striking.strike import UNROLLED, Strike
from turnlog.engine.rules.d100.tables import Row, looked_up
from turnlog.engine.rules.d100.traits.hooks import Quirk, Traits, has
from turnlog.engine.ruleset import (
    Area,
    Dealt,
    Edge,
    Effect,
    EffectEnded,
    Special,
    Spot,
    Term,
    Throw,
    formula,
    replace,
    revisable,
    total,
)

DOWN = "down"
# The damage of a row brings no further row. An outcome's comes back through the engine, which cannot say whose it is.
_IN_A_ROW = ContextVar("in_a_row", default=False)


@frozen
class Blow:
    """Damage before the target's defences. The `roller` rolls any critical, and `piercing` adds to `pen`."""

    roller: Fighter
    terms: Sequence[Term]
    kind: str | None = None
    pen: int = 0
    piercing: Sequence[Term] = ()
    qualities: Traits = ()
    faces: Sequence[int] = ()
    natural_ten: bool = False
    unearthly: bool = False  # of a power, or of a daemon
    meets_cover: bool = False
    meets_armour: bool = True
    dealer: str | None = None
    origin: Spot | None = None  # what cover is against
    direct: bool = False  # nothing reduces it
    cruelty: Sequence[Term] = ()  # added if it goes past the victim's wounds
    toll: Sequence[Term] = ()  # what it costs a horde, beyond 1
    plate: Term | None = None  # the armour that it meets, if that is not what the victim wears

    @property
    def is_holy(self) -> bool:
        """Whether it hurts a daemon as it would anybody."""
        return self.unearthly or has(self.qualities, Quirk.HOLY)


@revisable
def roll_damage(play: Play, strike: Strike, roller: Fighter, *, first: bool = False, floor: int = 0) -> Blow:
    """Roll one hit's damage. `floor` replaces the lowest die, if it is higher."""
    own, arm = strike.wielder, strike.arm
    weapon, qualities, id = arm.weapon, arm.qualities, own.fighter.id
    dice, sides, plus = formula(weapon.damage)
    if strike.is_melee and strike.targets and is_at_mercy(play, strike.targets[0]):
        dice *= 2
    parts, faces, kept, tens = roll_dice(play, strike, roller, dice, sides, first)
    if kept and floor > kept[0] and own.options.degrees_replace_die:
        parts.append(("degrees", floor - kept[0]))
        kept[0] = floor
    for trait in qualities:
        parts.append((trait.tag, sum(trait.die(face) - face for face in kept)))
        tens = tens or any(map(trait.is_critical, faces))
    parts.append(("weapon", plus - total(arm.terms) if arm.terms else plus))
    if adds_strength(own, arm):
        parts += [(term.label, term.value) for term in own.bonus_terms("s", "sb")]
    for trait in qualities + own.traits:
        parts.append((trait.tag, trait.damage(strike)))
    for term in play.bonuses(own.fighter, "damage"):
        parts.append((term.label, term.value))
    terms = [*(Term(label, value, id) for label, value in parts if value), *arm.terms]
    pen, piercing = weapon.pen, list[Term]()
    for trait in strike.traits:
        terms += [Term(trait.tag, 0, id)] * trait.spares
        if more := trait.pen(strike, pen + total(piercing)) - pen - total(piercing):
            piercing.append(Term(trait.tag, more, id))
    armour = not (qualities and arm.has(Quirk.IGNORES_ARMOUR))
    cover = armour and weapon.class_ != "melee" and not (arm.has(Quirk.SPRAYS) or arm.has(Quirk.RAMS))
    unearthly = arm.psychic or (bool(own.traits) and hurts_daemons(own))
    blow = Blow(
        roller, terms, weapon.type, pen, piercing, qualities, faces, tens, unearthly, cover, armour, id, own.fighter.at
    )
    cruelty = [Term(trait.tag, more, id) for trait in own.traits if (more := trait.cruelty(strike))]
    toll = list[Term]()
    for trait in strike.traits:
        toll += [Term(trait.tag, more, id)] if (more := trait.toll(strike, 1 + total(toll)) - 1 - total(toll)) else []
    return evolve(blow, cruelty=cruelty, toll=toll) if cruelty or toll else blow


@revisable
def is_at_mercy(play: Play, target: Fighter) -> bool:
    """Whether a blow in melee hits them with no roll, and with twice the dice."""
    return bool(target.effects) and (play.rules.is_helpless(target) or profile(play, target).has(Quirk.BOUND))


def place_on(victim: Profile, location: str, roll: int | None = None) -> str:
    """Where a hit on that location lands on them, if that `roll` chose it."""
    for trait in victim.traits:
        location = trait.place(victim.fighter, location, roll)
    return "body" if victim.has(Quirk.SHAPELESS) else location


@revisable
def adds_strength(own: Profile, arm: arms.Arm) -> bool:
    """Whether the arm behind a weapon counts: in melee, and in throwing anything but a grenade."""
    return arm.weapon.is_melee or (arm.weapon.class_ == "thrown" and not arm.is_a_grenade)


@revisable
def hurts_daemons(own: Profile) -> bool:
    """Whether all their blows count as holy ones do."""
    return own.has(Quirk.HOLY)


@revisable
def roll_dice(
    play: Play, strike: Strike, roller: Fighter, dice: int, sides: int, first: bool
) -> tuple[list[tuple[str, int]], tuple[int, ...], list[int], bool]:
    """The dice as parts of the sum, all their faces, those that count (lowest first), and whether a d10 shows 10."""
    qualities = strike.traits
    if not qualities:
        faces = play.roll(roller, Throw("damage", dice, sides)).faces
        return [("dice", sum(faces))], faces, sorted(faces), sides == 10 and 10 in faces
    spares = [trait.tag for trait in qualities for _ in range(trait.spare_dice() if dice else 0)]
    extras = [trait.tag for trait in qualities for _ in range(trait.extra_dice(strike, first))]
    together = len(extras) if sides == 10 else 0
    faces = play.roll(roller, Throw("damage", dice + len(spares) + together, sides)).faces
    kept, tens = sorted(faces), sides == 10 and 10 in faces
    dropped = [(tag, -kept.pop(0)) for tag in spares]
    if len(extras) > together:
        more = play.roll(roller, Throw("damage", len(extras), 10)).faces
        faces, kept, tens = faces + more, sorted([*kept, *more]), 10 in more
    own, added = faces[: len(faces) - len(extras)], dict.fromkeys(extras, 0)
    for tag, face in zip(extras, faces[len(own) :], strict=True):
        added[tag] += face
    return [("dice", sum(own)), *dropped, *added.items()], faces, kept, tens


def roll_harm(play: Play, roller: Fighter, harm: Dealt, *, dealt: bool) -> Blow:
    """Roll damage from outside the rules. The roller's modifiers count only if it is `dealt` by them."""
    dice, sides, plus = formula(harm.amount)
    parts = [("dice", play.roll(roller, Throw("damage", dice, sides)).result), ("weapon", plus - total(harm.terms))]
    parts += [(term.label, term.value) for term in play.bonuses(roller, "damage") if dealt]
    terms = [Term(label, value, roller.id) for label, value in parts if value]
    return Blow(roller, [*terms, *harm.terms], harm.kind, harm.pen, direct=harm.direct)


def suffer(play: Play, target: Fighter, blow: Blow, location: str = "body") -> int:
    """Take a blow on a location, and return the damage taken."""
    own = profile(play, play[target.id])
    target, terms = own.fighter, list(blow.terms)
    for trait in own.traits:
        location = trait.place(target, location, None)
        blow = evolve(blow, plate=plate) if (plate := trait.plate(play, target, blow, location)) else blow
    cover = play.space.cover(blow.origin, target) if blow.meets_cover and location in BEHIND_COVER else 0
    if not blow.direct:
        defences = _protection(own, blow, location, cover) if blow.meets_armour else []
        terms += [term for term in (*defences, *toughness(own, blow)) if term.value]
        terms += [term for trait in blow.qualities for term in trait.exploits(own, blow, location) if term.value]
        if blow.cruelty and total(terms) > max(0, target.sheet.capacity - target.status.damage):
            terms += blow.cruelty
        for trait in own.traits:
            terms += [Term(trait.tag, -less)] if (less := trait.endures(own, total(terms))) else []
        for trait in own.traits:
            terms += trait.loses(blow, total(terms))
    is_one = not own.has(Quirk.LEGION)
    natural = blow.natural_ten or any(each.is_critical_for(own, face) for each in blow.qualities for face in blow.faces)
    natural = natural and is_one
    through = not natural or total(terms) > 0
    if not through:
        terms.append(Term("natural_ten", 1 - total(terms)))
    taken = play.wound(target, terms, location=location if is_one else None, kind=blow.kind)
    if cover and cover == target.cover and own.options.cover_wears and total(blow.terms) > cover:
        play.move(target, None, 0, cover - 1)
    if _is_spared(play, target) or (own.has(Quirk.NIGHTMARISH) and not blow.is_holy):
        return _felt(play, own, blow, taken)
    if natural and through:
        row = play.roll(blow.roller, Throw("critical", 1, 5)).result
        _critical(play, Critical(target.id, location, row, blow.kind, natural=True))
    if taken and not own.is_minor and (row := target.status.damage + taken - target.sheet.capacity) > 0:
        _critical(play, Critical(target.id, location, row, blow.kind))
    return _felt(play, own, blow, taken)


def _is_spared(play: Play, before: Fighter) -> bool:
    """Whether they have just gone down, and burn a Fate point."""
    return bool(before.sheet.fate) and not before.down and play[before.id].down and fate.burn(play, play[before.id])


def _felt(play: Play, victim: Profile, blow: Blow, taken: int) -> int:
    """Let the traits of both ends answer damage, and return it."""
    id = victim.fighter.id
    for trait in victim.traits if taken else ():
        if not play[id].down:
            trait.hurt(play, play[id])
        elif not victim.fighter.down:
            trait.felled(play, play[id])
    if taken and (dealer := play[blow.dealer or blow.roller.id]).effects and dealer.id != id:
        for trait in profile(play, dealer).traits:
            trait.drew_blood(play, dealer)
    return taken


def armour_terms(own: Profile, location: str, plate: Term | None = None) -> list[Term]:
    """What they wear on a location, or the `plate` that stands for it, and what they have grown."""
    worn = plate or Term("armour", getattr(own.fighter.sheet.armour, location))
    return [worn, *hide(own)]


@revisable
def hide(own: Profile) -> list[Term]:
    """The armour that they have grown or are made of. Only the best counts."""
    best = max(own.traits, key=lambda trait: trait.armour(), default=None)
    return [Term(best.tag, best.armour())] if best and best.armour() else []


@revisable
def against_fire(own: Profile) -> list[Term]:
    """The armour that counts even when they are alight."""
    return [Term(trait.tag, -trait.armour()) for trait in own.traits if Quirk.FIREPROOF in trait.quirks]


def _protection(own: Profile, blow: Blow, location: str, cover: int) -> list[Term]:
    """Penetration cancels armour and cover, and what is left of it adds nothing."""
    plate = blow.plate
    guard = (plate.value if plate else getattr(own.fighter.sheet.armour, location)) + cover
    terms = [Term(plate.label if plate else "armour", cover - guard)]
    for term in hide(own) if own.traits else ():
        terms.append(Term(term.label, -term.value))
        guard += term.value
    if cover:
        terms.append(Term("cover", -cover))
    if blow.pen:
        terms.append(Term("pen", min(blow.pen, guard)))
    if blow.piercing:  # in full, and then the rest taken back, so that neither side's terms tell of the other's sheet
        spare = max(0, total(blow.piercing) - max(0, guard - blow.pen))
        terms += [*blow.piercing, Term("spare_pen", -spare)]
    return terms


def toughness(own: Profile, blow: Blow) -> list[Term]:
    """What their Toughness takes off a blow."""
    if own.has(Quirk.LIFELESS):
        return []
    terms = [Term(term.label, -term.value) for term in own.bonus_terms("t", "tb")]
    for trait in own.traits:
        terms.append(Term(trait.tag, -trait.toughness(blow)))
    for trait in blow.qualities:
        if felled := trait.fells():
            spare = max(0, felled - own.fighter.sheet.unnatural.get("t", 0))
            terms += [Term(trait.tag, felled, blow.dealer), Term("limit", -spare)]
    return terms


def _critical(play: Play, critical: Critical) -> None:
    play.emit(critical)
    if play.options.criticals and not _IN_A_ROW.get():
        rows = (row for row in play.options.criticals if row.serves(critical.kind, critical.location))
        befall(play, play[critical.actor], looked_up(rows, critical.row), critical.location)


def befall(play: Play, victim: Fighter, row: Row | None, location: str = "body") -> None:
    """Tell a row of the GM's own tables, and apply it."""
    if row is None:
        return
    outer = _IN_A_ROW.set(True)
    try:
        with play.attacking(None):
            _apply(play, victim, row.at(location), location)
    finally:
        _IN_A_ROW.reset(outer)


def _apply(play: Play, victim: Fighter, row: Row, location: str) -> None:
    if row.text:
        play.emit(RowRead(victim.id, row.text))
    if row.damage and not victim.down:
        harm = play.worked_out(row.damage, victim)
        suffer(play, victim, roll_harm(play, victim, harm, dealt=False), location)
    before = play[victim.id]
    if row.effect or row.change:
        play.resolve(Special(effect=row.effect, change=row.change), row.text, None, [play[victim.id]])
    if row.test or row.outcomes:
        special = Special(test=row.test, outcomes=row.outcomes, area=Area(blast=row.radius) if row.radius else None)
        caught = play.aim(special, row.text, play[victim.id], [play[victim.id]]) if row.radius else [play[victim.id]]
        play.resolve(special, row.text, None, caught)
    if Effect(DOWN) in play[victim.id].effects and _is_spared(play, before):
        play.emit(EffectEnded(victim.id, Effect(DOWN)))


def lose(play: Play, victim: Fighter, terms: Sequence[Term], location: str = "body", kind: str | None = None) -> None:
    """Take damage that nothing reduces."""
    with play.attacking(None):
        suffer(play, victim, Blow(victim, terms, kind, direct=True), location)


def pummel(play: Play, attacker: Fighter, target: Fighter) -> None:
    """Deal unarmed damage to the body."""
    own = profile(play, attacker)
    with play.attacking(attacker, (), target):
        suffer(play, target, roll_damage(play, Strike(own, arms.hands(own), UNROLLED, (target,)), attacker))


def stun(play: Play, victim: Fighter, turns: int) -> None:
    """Make them lose that many turns, unless they shrug it off."""
    own = profile(play, play[victim.id])
    if not own.has(Quirk.UNSTUNNABLE) and not any(trait.shrugs_off_stun(play, victim) for trait in own.traits):
        play.afflict(victim, Effect(STUNNED, until=play.next_turn(victim, Edge.TURN_END, turns)))


def tire(play: Play, fighter: Fighter) -> None:
    """Add a level of fatigue."""
    status = play[fighter.id].status
    play.adjust(fighter, replace(status, fatigue=status.fatigue + 1))
