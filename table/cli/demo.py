"""`turnlog demo`: a fight is played from a script, its log is reopened, and its round is rebuilt."""

from functools import reduce
from importlib.resources import as_file, files
from pathlib import Path
from tempfile import TemporaryDirectory

from turnlog.engine import Encounter, evolve
from turnlog.events.wording.catalogue import own_words
from turnlog.replays import audit, replay
from turnlog.table.cli.terminal import say, tell
from turnlog.table.scenes.reading import Settings
from turnlog.table.scripting.scripts import run_script


def demo(lang: str) -> bool:
    """Show it, and say whether the rebuilt round is the one that was played."""
    with TemporaryDirectory() as folder, as_file(files("turnlog.replays") / "examples" / "jaeger.txt") as script:
        log = Path(folder) / "jaeger.jsonl"
        words = own_words(lang)
        say(words.say("demo-title") + "\n", "bold")
        played = run_script(script, str(log), tell, settings=Settings(lang=lang))
        with Encounter.open(log) as reopened:
            rebuilt = replay(reopened, round=1)
        same = rebuilt == replay(played, round=1) and reduce(evolve, rebuilt.events, rebuilt.before) == played.state
        honest = audit(log, receipts=[played.entries[-1].receipt]).ok
    say("\n" + words.say("demo-reopened", entries=reopened.seq), "bold")
    say("  " + words.say("demo-rebuilt", events=len(rebuilt.events), same="yes" if same else "no"))
    say("  " + words.say("demo-audited", ok="yes" if honest else "no", receipt=played.entries[-1].receipt))
    return same and honest
