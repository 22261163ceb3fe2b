"""Keeping a fighter's counters in step with their sheet."""

from turnlog.engine.rules.d100.sheet import Sheet, Status
from turnlog.engine.ruleset import FrozenDict, Refused, quoted, replace, restocked, suggestion


def fresh(sheet: Sheet) -> Status:
    """Unhurt, with all their Fate and full clips."""
    return Status(fate=sheet.fate, ammo=restocked({}, {}, _clips(sheet)))


def reconcile(old_sheet: Sheet, old: Status, sheet: Sheet, status: Status) -> Status:
    """The counters after a change to them or to the sheet. Those of a weapon that is gone go with it."""
    for name in (*status.jammed, *status.drawn, *status.reloading):
        if name not in sheet.weapons and name not in old_sheet.weapons:
            hint = suggestion(name, sheet.weapons)
            raise Refused("unknown_weapon", case="counter", weapon=quoted(name), hint=hint)
    stowed = [name for name, weapon in sheet.weapons.items() if weapon.stowed]
    return replace(
        status,
        fate=sheet.fate if sheet.fate != old_sheet.fate and status.fate == old.fate else status.fate,
        ammo=restocked(status.ammo, _clips(old_sheet), _clips(sheet)),
        jammed=tuple(name for name in status.jammed if name in sheet.weapons),
        drawn=tuple(name for name in status.drawn if name in stowed),
        reloading=FrozenDict((name, done) for name, done in status.reloading.items() if name in sheet.weapons),
    )


def _clips(sheet: Sheet) -> dict[str, int]:
    """A horde counts no ammunition."""
    return {name: weapon.clip for name, weapon in sheet.weapons.items() if weapon.clip and not sheet.magnitude}
