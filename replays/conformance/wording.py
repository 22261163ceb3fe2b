"""The check on the wording: all that happened can be told in each language."""

from collections.abc import Iterable

from turnlog.engine import Encounter, Refused
from turnlog.engine.ruleset import LANGUAGES
from turnlog.replays.conformance.random_play import PLAYER, Breach
from turnlog.replays.story.narration import Narrator


def check_wording(fight: Encounter, refusals: Iterable[Refused]) -> None:
    """Tell and explain each entry to the GM and to a player, and word each refusal and each action's names."""
    now = fight.snapshot()
    entries = [*now.since(0), *now.seen_by(PLAYER).since(0)]
    told = [entry.told() for entry in entries]
    for lang in LANGUAGES:
        faults: list[str] = []
        narrator = Narrator(now.rules, lang, sums=lang == LANGUAGES[0], faults=faults)
        words = narrator.words
        for entry, data in zip(entries, told, strict=True):
            narrator.tell(entry, data)
            if faults:
                raise Breach("wording", f"in entry {entry.seq}, {faults[0]}")
        for refusal in refusals:
            if refusal.details:  # one without is told as it was raised
                words.error(refusal)
        for kind in now.rules.actions:
            list(words.aliases(kind.tag))
        if faults:
            raise Breach("wording", faults[0])
