"""`--help` and a wrong call, in any language. Typer words its own only in English."""

import re
import shutil
import textwrap
from collections.abc import Iterable, Iterator, Sequence
from difflib import get_close_matches
from itertools import pairwise
from typing import Any

import typer

from turnlog.engine.ruleset import LANGUAGES
from turnlog.events.errors import quoted
from turnlog.events.wording.catalogue import Catalogue, own_words
from turnlog.table.cli.terminal import say

# Typer exports neither of these, and takes them from Click in some of its releases only.
_Command = Any
_UsageError: Any = typer.BadParameter.__base__


def language_of(arguments: Sequence[str]) -> str:
    """The last `--lang` of a call, which may be too faulty to parse."""
    words = [part for each in arguments for part in (each.split("=", 1) if each.startswith("--lang=") else [each])]
    asked = [value.lower() for option, value in pairwise(words) if option == "--lang"]
    return asked[-1] if asked and asked[-1] in LANGUAGES else "en"


def answer_for_typer(program: _Command, arguments: Sequence[str], lang: str) -> int | None:
    """Answer a call that asks for help, or is wrong, and give its exit status. Any other is left to Typer."""
    commands: dict[str, _Command] = program.commands
    given = [each for before, each in pairwise(["", *arguments]) if before != "--lang" and not each.startswith("-")]
    command = commands.get(given[0]) if given else None
    if "--help" in arguments or not (given or "--version" in arguments):
        words = own_words(lang)
        say("\n".join(_command_help(words, command) if command else _program_help(words, program, commands)))
        return 0 if "--help" in arguments else 2
    if given and not command:
        words = own_words(lang)
        return _refuse(words, None, words.say("cli-no-command", name=given[0]) + _nearest(words, given[0], commands))
    try:
        if command:
            command.make_context(command.name, list(arguments[arguments.index(command.name) + 1 :]))
            if "--version" not in arguments:
                program.make_context("turnlog", list(arguments))
    except _UsageError as error:
        return _refuse(own_words(lang), command, _fault(own_words(lang), error))
    return None


def _fault(words: Catalogue, error: Any) -> str:
    if parameter := getattr(error, "param", None):
        name = parameter.opts[0] if _is_option(parameter) else _placeholder(words, parameter)
        return words.say("cli-bad-value" if error.message else "cli-missing", name=name)
    if option := getattr(error, "option_name", None):
        if not hasattr(error, "possibilities"):
            return words.say("cli-bad-value", name=option)
        return words.say("cli-no-option", name=option) + _nearest(words, option, error.possibilities or ())
    return words.say("cli-too-many")


def _nearest(words: Catalogue, given: str, known: Iterable[str]) -> str:
    near = get_close_matches(given, list(known), 1)
    return words.say("hint-nearest", name=quoted(near[0])) if near else ""


def _refuse(words: Catalogue, command: _Command, fault: str) -> int:
    call = f"turnlog {command.name}" if command else "turnlog"
    say(f"{_usage(words, command)}\n{words.say('cli-try', call=call)}\n\n{fault}", error=True)
    return 2


def _usage(words: Catalogue, command: _Command) -> str:
    if not command:
        return words.say("cli-usage-turnlog")
    arguments = [_placeholder(words, each) for each in command.params if not _is_option(each)]
    return words.say("cli-usage", command=command.name, arguments=" ".join(arguments)).rstrip()


def _program_help(words: Catalogue, program: _Command, commands: dict[str, _Command]) -> Iterator[str]:
    yield from (_usage(words, None), "", _wrapped(words.say("cli-turnlog"), "  "))
    yield from _options(words, program)
    yield from _table(words.say("cli-commands"), {name: words.say(f"cli-{name}") for name in commands})


def _command_help(words: Catalogue, command: _Command) -> Iterator[str]:
    yield from (_usage(words, command), "", _wrapped(words.say(f"cli-{command.name}"), "  "))
    arguments = [each for each in command.params if not _is_option(each)]
    rows = {_placeholder(words, each): _about(words, command, each) for each in arguments}
    yield from _table(words.say("cli-arguments"), rows)
    yield from _options(words, command)


def _options(words: Catalogue, command: _Command) -> Iterator[str]:
    rows = {
        f"{', '.join(each.opts)} {'' if each.is_flag else _placeholder(words, each)}": _about(words, command, each)
        for each in filter(_is_option, command.params)
    }
    return _table(words.say("cli-options"), rows | {"--help": words.say("cli-any-help")})


def _is_option(parameter: Any) -> bool:
    return bool(parameter.opts[0].startswith("-"))


def _placeholder(words: Catalogue, parameter: Any) -> str:
    return re.sub("[A-Z]+", lambda found: words.label(f"cli-{found[0]}", found[0]), parameter.metavar)


def _about(words: Catalogue, command: _Command, parameter: Any) -> str:
    name = parameter.name.lstrip("_")
    ids = [f"cli-{command.name}-{name}", f"cli-any-{name}"]
    return words.find(ids, {"default": str(parameter.default)}) or ""


def _table(heading: str, rows: dict[str, str]) -> Iterator[str]:
    if rows:
        width = max(map(len, rows))
        yield from ("", heading, *(_wrapped(text, f"  {name:<{width}}  ") for name, text in rows.items()))


def _wrapped(text: str, margin: str) -> str:
    width = max(50, min(100, shutil.get_terminal_size().columns - 2))
    return textwrap.fill(
        text, width, initial_indent=margin, subsequent_indent=" " * len(margin), break_on_hyphens=False
    )
