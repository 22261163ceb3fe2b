"""What a stretch of a fight has cost each combatant."""

from collections import Counter
from collections.abc import Iterable

from turnlog.engine import State
from turnlog.engine.ruleset import AmmoChanged, AnyRuleset
from turnlog.events import Event


def outlay(rules: AnyRuleset, before: State, events: Iterable[Event], after: State) -> Counter[tuple[str, str]]:
    """By combatant and kind: the `damage` that they now bear, the points that they now lack, and the `ammo` fired."""
    spent, clips = Counter[tuple[str, str]](), dict[tuple[str, str], int]()
    for was in before.combatants.all():
        now = after.combatants.get(was.id, was).status
        spent[was.id, "damage"] = now.damage - was.status.damage
        for name in (each for each in rules.spendable if each not in rules.replenished):
            spent[was.id, name] = getattr(was.status, name) - getattr(now, name)
        clips |= {(was.id, name): left for name, left in getattr(was.status, "ammo", {}).items()}
    for event in events:
        if isinstance(event, AmmoChanged) and (clip := (event.actor, event.weapon)) in clips:
            spent[event.actor, "ammo"] += max(0, clips[clip] - event.left)
            clips[clip] = event.left
    return +spent
