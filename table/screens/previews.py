"""`preview`: what a command would do, in words and odds."""

from collections.abc import Iterable, Mapping
from fractions import Fraction
from typing import Any, cast

from turnlog.engine import Command, FirstThrow, Handle, Snapshot, Trial
from turnlog.events import Term
from turnlog.events.wording.catalogue import Catalogue, catalogue
from turnlog.replays.snapshots import snapshot_of
from turnlog.replays.story.narration import Narrator
from turnlog.table.screens.menus import reason
from turnlog.table.screens.shapes import Part, Preview, PreviewRoll

_TOLD = 8  # lines, of an undo that takes back a whole round


def preview(who: Handle, command: Command | Mapping[str, Any], lang: str = "en", *, at: int | None = None) -> Preview:
    """The refusal that `submit` would give, or else what would happen up to the first die. Nothing is written."""
    now = snapshot_of(who, at)
    words, trial = catalogue(now.rules, lang), now.trial(command)
    why = reason(words, trial.refusal) if trial.refusal else None
    seen: Preview = {
        "ok": why is None,
        "why": why,
        "cost": _cost(now, trial, words),
        "spends": [{"label": words.word(name), "value": amount} for name, amount in trial.spends.items()],
        "roll": _roll(trial.throw, words) if trial.throw else None,
        "warnings": [reason(words, each) for each in trial.warnings],
        "text": why["message"] if why else "\n".join(_story(now, trial, lang)),
    }
    for event in trial.events:
        if event["type"] == "declared":
            seen.setdefault("pools", [step.get("dice") for step in event.get("plan", ())])
    return cast(Preview, {**seen, **trial.foretold})


def _cost(now: Snapshot, trial: Trial, words: Catalogue) -> str | None:
    for event in trial.events:
        if event["type"] in ("acted", "reacted"):
            return words.word("reaction" if event["type"] == "reacted" else now.rules.cost_name(event.get("cost", 1)))
    return None


def _story(now: Snapshot, trial: Trial, lang: str) -> list[str]:
    """The lines that it would add; for an undo or a redo, those that it would take back or restore."""
    narrator = Narrator(now.rules, lang)
    moved = next((event for event in trial.events if event["type"] in ("undone", "redone", "rewound")), None)
    if moved is None:
        return [line.plain for line in narrator.foretell(now, trial.events)]
    then, texts = now.at(moved["to"]), []
    for message, entries in (("taken-back", now.beyond(then)), ("restored", then.beyond(now))):
        lines = [line for each in reversed(list(entries)) for line in narrator.tell(each)]
        chief = [line for line in lines if line.kind in ("action", "scene")] or lines
        texts += [narrator.words.say(message, text=line.plain) for line in chief]
    return texts if len(texts) <= _TOLD else [*texts[: _TOLD - 3], "…", *texts[-2:]]


def _roll(throw: FirstThrow, words: Catalogue) -> PreviewRoll:
    def parts(terms: Iterable[Term]) -> list[Part]:
        return [{"label": words.word(term.label), "value": term.value} for term in terms]

    return {
        "actor": throw.actor,
        "purpose": throw.purpose,
        "label": words.word(throw.purpose),
        "count": throw.count,
        "sides": throw.sides,
        "threshold": throw.threshold,
        "terms": parts(throw.terms),
        "pool": parts(throw.pool),
        "bonus": parts(throw.bonus),
        "percent": None if throw.chance is None else int(throw.chance * 100 + Fraction(1, 2)),
        "follows": throw.follows,
    }
