"""The `turnlog` command. What each part of it is for is said in `wording/usage.en.ftl`."""

import io
import sys
from enum import StrEnum
from importlib.metadata import version
from pathlib import Path
from typing import Annotated, Any

import attrs
import typer

from turnlog import replays
from turnlog.engine import Conflict, Encounter, Refused, TurnlogError, json_schemas
from turnlog.events import copy_fight
from turnlog.events.wording.catalogue import catalogue, worded
from turnlog.events.wording.phrases import Phrase
from turnlog.replays.auditing.checks import RECEIPT, audit_data, examine
from turnlog.replays.story.narration import story
from turnlog.replays.story.summaries import passages
from turnlog.table import screen_schemas
from turnlog.table.cli import auditing, replaying, simulating, usage
from turnlog.table.cli import demo as demonstration
from turnlog.table.cli.terminal import caution, print_json, say, tell
from turnlog.table.files import Unreadable
from turnlog.table.importers import import_file, import_map
from turnlog.table.language.spelling import join_line, pairs
from turnlog.table.rpc import stdio as rpc
from turnlog.table.scenes.grounds import plan_text
from turnlog.table.scenes.reading import Settings
from turnlog.table.scripting.scripts import run_script


class _Language(StrEnum):
    EN = "en"
    FR = "fr"
    PL = "pl"


Log = Annotated[str, typer.Argument(metavar="LOG")]
Lang = Annotated[_Language, typer.Option("--lang", metavar="en|fr|pl", case_sensitive=False)]
Player = Annotated[str | None, typer.Option("--as", metavar="PLAYER")]
At = Annotated[int | None, typer.Option("--at", metavar="SEQ")]
Json = Annotated[bool, typer.Option("--json")]
Rules = Annotated[str | None, typer.Option("--rules", metavar="NAME")]

app = typer.Typer(add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False, rich_markup_mode=None)


def _show_version(asked: bool) -> None:
    if asked:
        say(f"turnlog {version('turnlog')}")
        raise typer.Exit


@app.callback()
def _turnlog(
    context: typer.Context,
    lang: Lang = _Language.EN,
    _version: Annotated[bool, typer.Option("--version", callback=_show_version)] = False,
) -> None:
    context.default_map = {str(context.invoked_subcommand): {"lang": lang.value}}


@app.command()
def demo(lang: Lang = _Language.EN) -> None:
    raise typer.Exit(0 if demonstration.demo(lang.value) else 1)


@app.command()
def run(
    script: Annotated[Path, typer.Argument(metavar="SCRIPT")],
    output: Annotated[str | None, typer.Option("--output", "-o", metavar="LOG")] = None,
    rules: Rules = None,
    lang: Lang = _Language.EN,
) -> None:
    run_script(script, output, tell, rules=rules, settings=Settings(lang=lang.value, tell=caution))


@app.command()
def play(
    places: Annotated[list[str], typer.Argument(metavar="[SCENE] LOG")],
    rules: Annotated[str | None, typer.Option("--rules", metavar="NAME")] = None,
    after: Annotated[str | None, typer.Option("--after", metavar="LOG")] = None,
    lang: Lang = _Language.EN,
) -> None:
    from turnlog.table.cli.play import loop, opening  # prompt_toolkit is slow to import

    *scenes, log = places
    if len(scenes) + bool(rules) > 1 or log.lower().endswith(".toml"):
        raise Unreadable(Phrase("error-play_call"))
    with opening.open_fight(log, Path(scenes[0]) if scenes else None, rules, after, lang.value) as fight:
        loop.play(fight, log, lang.value)


@app.command()
def serve(
    folder: Annotated[Path, typer.Argument(metavar="[FOLDER]")] = Path("campaign"),
    lan: Annotated[bool, typer.Option("--lan")] = False,
    port: Annotated[int | None, typer.Option(metavar="N")] = None,
    store: Annotated[str | None, typer.Option(metavar="URL")] = None,
    as_json: Annotated[bool, typer.Option("--json")] = False,
    lang: Lang = _Language.EN,
) -> None:
    from turnlog.table.server import serving  # slow to import

    serving.serve(folder, lan=lan, port=port, store=store, as_json=as_json, lang=lang.value)


@app.command()
def replay(
    log: Log,
    round: Annotated[int | None, typer.Option("--round", metavar="N")] = None,
    at: At = None,
    player: Player = None,
    as_json: Json = False,
    html: Annotated[Path | None, typer.Option("--html", metavar="FILE")] = None,
    lang: Lang = _Language.EN,
    brief: Annotated[bool, typer.Option("--brief")] = False,
) -> None:
    with Encounter.open(log) as fight:
        window, words = replaying.seen_by(fight, player, lang.value), catalogue(fight.ruleset, lang.value)
        for size in fight.torn():
            caution(words.say("audit-trust-torn", bytes=size))
        if html:
            page = replays.replay_page(window, title=replaying.title_of(log), round=round, at=at, lang=lang.value)
            replaying.write_page(html, page)
            say(words.say("replay-written", file=str(html)), error=True)
        if as_json:
            print_json(replaying.round_data(window, round, at))
        elif not html:
            lines = story(window, round, at, 0, lang.value)
            tell((passage.summary for passage in passages(words, lines)) if brief else lines)


@app.command()
def audit(
    log: Log,
    receipts: Annotated[list[str] | None, typer.Option("--receipt", metavar="R")] = None,
    feed: Annotated[Path | None, typer.Option("--feed", metavar="FILE")] = None,
    player: Annotated[str | None, typer.Option("--as", metavar="PLAYER")] = None,
    in_full: Annotated[bool, typer.Option("--all")] = False,
    as_json: Json = False,
    lang: Lang = _Language.EN,
) -> None:
    if (feed is None) != (player is None):
        raise Unreadable(Phrase("error-feed_call"))
    for receipt in receipts or ():
        if not RECEIPT.fullmatch(receipt.strip().lower()):
            raise Unreadable(Phrase("error-receipt", given=receipt))
    feeds = {player: auditing.saved_feed(feed)} if feed and player else None
    examined = examine(log, receipts=receipts or (), feeds=feeds)
    if as_json:
        print_json(audit_data(examined.audit))
    else:
        auditing.show_audit(examined, lang.value, in_full=in_full)
    raise typer.Exit(0 if examined.audit.ok else 1)


@app.command()
def explain(
    log: Log, seq: Annotated[int, typer.Argument(metavar="SEQ")], player: Player = None, lang: Lang = _Language.EN
) -> None:
    with Encounter.open(log) as fight:
        say(replays.explain(replaying.seen_by(fight, player, lang.value), seq, lang=lang.value))


@app.command("import")
def import_(
    file: Annotated[Path, typer.Argument(metavar="FILE")],
    as_json: Json = False,
    rules: Rules = None,
    side: Annotated[str | None, typer.Option(metavar="NAME")] = None,
    system: Annotated[str | None, typer.Option(metavar="NAME")] = None,
    square: Annotated[str | None, typer.Option(metavar="METRES")] = None,
    lang: Lang = _Language.EN,
) -> None:
    if found := import_map(file, square=square, lang=lang.value):
        for note in found.notes:
            caution(note)
        return print_json([{"do": "build", **found.ground}]) if as_json else say(plan_text(found.ground).strip())
    imported = import_file(file, rules=rules, side=side, system=system, lang=lang.value)
    for note in imported.notes:
        caution(note)
    lines = [f"rules {imported.rules} {pairs(imported.options)}".strip(), *map(join_line, imported.joins)]
    return print_json(imported.joins) if as_json else say("\n".join(lines))


@app.command()
def simulate(
    source: Annotated[str, typer.Argument(metavar="SCENE")],
    runs: Annotated[int, typer.Option("--runs", "-n", metavar="RUNS")] = 1_000,
    at: Annotated[int | None, typer.Option("--at", metavar="SEQ")] = None,
    seed: Annotated[str, typer.Option(metavar="TEXT")] = "",
    max_rounds: Annotated[int, typer.Option(metavar="N")] = 50,
    workers: Annotated[int | None, typer.Option(metavar="N")] = None,
    run: Annotated[int, typer.Option("--run", metavar="N")] = 1,
    output: Annotated[str | None, typer.Option("--output", "-o", metavar="LOG")] = None,
    as_json: Json = False,
    lang: Lang = _Language.EN,
) -> None:
    fight, opening = simulating.starting_point(source, lang.value)
    words = catalogue(fight.ruleset, lang.value)
    settings: dict[str, Any] = {"at": at, "opening": opening, "seed": seed, "max_rounds": max_rounds}
    with fight:
        if output:
            replays.simulate_one(fight, run, output, **settings)
            return say(words.say("forecast-written", run=str(run)), error=True)
        forecast = simulating.with_progress(words, fight, runs, workers=workers, **settings)
    return print_json(attrs.asdict(forecast)) if as_json else simulating.show_forecast(words, forecast, fight.state)


@app.command("rpc")
def rpc_() -> None:
    rpc.serve(sys.stdin.buffer, sys.stdout.buffer)


@app.command()
def schemas(
    rules: Annotated[str, typer.Argument(metavar="RULES")],
    revision: Annotated[int | None, typer.Option(metavar="N")] = None,
) -> None:
    print_json(json_schemas(rules, revision=revision) | screen_schemas())


@app.command()
def copy(log: Log, target: Annotated[str, typer.Argument(metavar="NEW")], _lang: Lang = _Language.EN) -> None:
    copy_fight(log, target)


def main() -> None:
    """Run the command line. 0 is success, 1 a refusal or a finding, 2 a wrong call or an unreadable file."""
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # An ASCII locale is nearly always an unset one, on a terminal that takes UTF-8.
            stream.reconfigure(encoding="utf-8" if stream.encoding == "ascii" else None, errors="replace")
    lang, program = usage.language_of(sys.argv[1:]), typer.main.get_command(app)
    if (status := usage.answer_for_typer(program, sys.argv[1:], lang)) is not None:
        sys.exit(status)
    try:
        program(prog_name="turnlog")
    except TurnlogError as error:
        say(worded(error, lang), "red", error=True)
        sys.exit(1 if isinstance(error, Refused | Conflict) else 2)
