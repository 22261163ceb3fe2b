"""Reading lines until the GM leaves."""

import shutil
import sys
import unicodedata
from collections.abc import Callable
from pathlib import Path

from prompt_toolkit import PromptSession
from prompt_toolkit.formatted_text import FormattedText
from prompt_toolkit.history import FileHistory, History, InMemoryHistory

from turnlog.engine import Encounter, Refused, TurnlogError
from turnlog.replays.story.narration import story
from turnlog.replays.story.summaries import passages
from turnlog.table.cli.play.columns import Fragment
from turnlog.table.cli.play.completion import Completions
from turnlog.table.cli.play.manual import asks_for_help, manual
from turnlog.table.cli.play.panel import panel
from turnlog.table.cli.terminal import say, tell
from turnlog.table.language.words import Item
from turnlog.table.scripting.session import Session

_RECAP = 20


def play(fight: Encounter, log: str, lang: str) -> None:
    """Play until `quit` or the end of input. Every entry is stored as it lands, so there is nothing to save."""
    session = Session(fight, tell, lang, at_prompt=True)
    words = session.words

    def status() -> list[Fragment]:
        width, height = shutil.get_terminal_size()
        return panel(fight.snapshot().view(), words, fight.state.options.in_passes, width, max(4, height * 2 // 5))

    past = list(passages(words, story(fight, None, None, max(0, fight.seq - 200), lang)))[-_RECAP:]
    tell([*(passage.summary for passage in past[:-1]), *(past[-1].lines if past else ())])
    session.point_out_slips()
    say(words.say("said-welcome"), "dim")
    read = _at_terminal(session, status, log) if sys.stdin.isatty() and sys.stdout.isatty() else _from_pipe(status)
    while True:
        try:
            line = unicodedata.normalize("NFC", read()).lstrip("\ufeff")
        except KeyboardInterrupt:
            say(words.say("said-interrupted"), "dim")
            continue
        except EOFError:
            return
        for each in filter(str.strip, line.split("\n")):
            say(f"> {each}", "bold")
            if each.strip().lower() in ("quit", "exit") or session.own_word([Item(None, each.strip())]) == "quit":
                return
            if not _carry_out(session, each):
                break  # the rest of a pasted block was meant for another state


def _carry_out(session: Session, line: str) -> bool:
    first, _, rest = line.strip().partition(" ")
    try:
        if session.fight.refresh():
            session.catch_up()
            say(session.words.say("said-overtaken"), "red")
            return False
        if asks_for_help(session, first):
            say("\n".join(manual(session.rules, rest.strip(), session.words.lang)))
        else:
            session.do(line)
    except TurnlogError as error:
        overtaking = isinstance(error, Refused) and error.code == "not_your_turn" and session.fight.state.turn
        text = session.words.error(error)
        say(f"{text} {session.words.say('said-done-ends')}" if overtaking else text, "red")
        return False
    return True


def _at_terminal(session: Session, status: Callable[[], list[Fragment]], log: str) -> Callable[[], str]:
    history: History = InMemoryHistory()
    if "://" not in log:
        try:
            Path(f"{log}.history").touch()
            history = FileHistory(f"{log}.history")
        except OSError:
            say(session.words.say("said-no-history"), "dim")
    prompt: PromptSession[str] = PromptSession(
        history=history,
        completer=Completions(session),
        complete_while_typing=False,
        erase_when_done=True,
        reserve_space_for_menu=5,
    )
    return lambda: prompt.prompt(lambda: FormattedText([*status(), ("bold", "> ")]))


def _from_pipe(status: Callable[[], list[Fragment]]) -> Callable[[], str]:
    def read() -> str:
        say("\n".join(line.rstrip() for line in "".join(text for _, text in status()).splitlines()))
        return input()

    return read
