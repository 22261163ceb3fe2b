"""`turnlog demo`: a fight is played from a script, its log is reopened, and its round is rebuilt."""

from functools import reduce
from importlib.resources import as_file, files
from pathlib import Path
from tempfile import TemporaryDirectory

from turnlog.engine import Encounter, evolve
from turnlog.replays import audit, replay
from turnlog.table.scripts import run_script
from turnlog.table.terminal import say, tell


def demo(lang: str) -> bool:
    """Show it, and say whether the rebuilt round is the one that was played."""
    with TemporaryDirectory() as folder, as_file(files("turnlog.replays") / "examples" / "jaeger.txt") as script:
        log = Path(folder) / "jaeger.jsonl"
        say("Jaeger and the two ghouls\n", "bold")
        played = run_script(script, str(log), tell, lang=lang)
        with Encounter.open(log) as reopened:
            rebuilt = replay(reopened, round=1)
        same = rebuilt == replay(played, round=1) and reduce(evolve, rebuilt.events, rebuilt.before) == played.state
        honest = audit(log, receipts=[played.entries[-1].receipt]).ok
    say(f"\nThe log has {reopened.seq} entries, the undo and the redo among them. It was closed and reopened.", "bold")
    verdict = "is the same as" if same else "DIFFERS from"
    say(f"  Round 1, rebuilt from its {len(rebuilt.events)} events, {verdict} the round that was played.")
    say(f"  The audit {'passes' if honest else 'FAILS'}, against the receipt {played.entries[-1].receipt}.")
    return same and honest
