"""The `turnlog` command."""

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
from turnlog.table.importers import import_file
from turnlog.table.language.spelling import join_line, pairs
from turnlog.table.rpc import stdio as rpc
from turnlog.table.scripting.scripts import run_script


class _Language(StrEnum):
    EN = "en"
    FR = "fr"
    PL = "pl"


Log = Annotated[str, typer.Argument(metavar="LOG", help="A .jsonl file, sqlite:///FILE#NAME or postgresql://…#NAME.")]
Lang = Annotated[
    _Language,
    typer.Option(
        "--lang", metavar="en|fr|pl", case_sensitive=False, help="The language of all that is said, help too."
    ),
]
Player = Annotated[str | None, typer.Option("--as", metavar="PLAYER", help="Show only what that player may know.")]
At = Annotated[int | None, typer.Option("--at", metavar="SEQ", help="As the log stood just after that entry.")]
Json = Annotated[bool, typer.Option("--json", help="Print JSON.")]
Rules = Annotated[str | None, typer.Option("--rules", metavar="NAME", help="The ruleset, where the file does not say.")]

app = typer.Typer(add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False, rich_markup_mode=None)


def _show_version(asked: bool) -> None:
    if asked:
        say(f"turnlog {version('turnlog')}")
        raise typer.Exit


@app.callback()
def _turnlog(
    context: typer.Context,
    lang: Lang = _Language.EN,
    _version: Annotated[bool, typer.Option("--version", callback=_show_version, help="Print the version.")] = False,
) -> None:
    """Run the turns of a tabletop fight, and keep a record that settles any argument about them."""
    context.default_map = {str(context.invoked_subcommand): {"lang": lang.value}}


@app.command()
def demo(lang: Lang = _Language.EN) -> None:
    """Play an example fight, undo and redo an action, reopen the log, and rebuild the round."""
    raise typer.Exit(0 if demonstration.demo(lang.value) else 1)


@app.command()
def run(
    script: Annotated[Path, typer.Argument(metavar="SCRIPT", help="One command a line, as text or as JSON.")],
    output: Annotated[str | None, typer.Option("--output", "-o", metavar="LOG", help="Where to keep the log.")] = None,
    rules: Rules = None,
    lang: Lang = _Language.EN,
) -> None:
    """Play a script. One with no opening line goes on with an existing LOG."""
    run_script(script, output, tell, rules=rules, lang=lang.value)


@app.command()
def play(
    places: Annotated[
        list[str], typer.Argument(metavar="[SCENE] LOG", help="A scene begins LOG; an existing LOG resumes.")
    ],
    rules: Annotated[
        str | None, typer.Option("--rules", metavar="NAME", help="Begin an empty fight, without a scene.")
    ] = None,
    after: Annotated[
        str | None, typer.Option("--after", metavar="LOG", help="Bring the players' characters from that fight.")
    ] = None,
    lang: Lang = _Language.EN,
) -> None:
    """Run a fight at the prompt."""
    from turnlog.table.cli.play import loop, opening  # prompt_toolkit is slow to import

    *scenes, log = places
    if len(scenes) + bool(rules) > 1 or log.lower().endswith(".toml"):
        raise Unreadable(Phrase("error-play_call"))
    with opening.open_fight(log, Path(scenes[0]) if scenes else None, rules, after, lang.value) as fight:
        loop.play(fight, log, lang.value)


@app.command()
def serve(
    folder: Annotated[Path, typer.Argument(metavar="[FOLDER]", help="The campaign. It is made if need be.")] = Path(
        "campaign"
    ),
    lan: Annotated[bool, typer.Option("--lan", help="Let the phones on this network reach it.")] = False,
    port: Annotated[int | None, typer.Option(metavar="N", help="Default: 8642 or the next free. 0 takes any.")] = None,
    store: Annotated[str | None, typer.Option(metavar="URL", help="Keep the campaign in a database.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print its address and the GM's token, once ready.")] = False,
    lang: Lang = _Language.EN,
) -> None:
    """Run the live table, for the GM's laptop and the players' phones."""
    from turnlog.table.server import serving  # slow to import

    serving.serve(folder, lan=lan, port=port, store=store, as_json=as_json, lang=lang.value)


@app.command()
def replay(
    log: Log,
    round: Annotated[int | None, typer.Option("--round", metavar="N", help="Only that round.")] = None,
    at: At = None,
    player: Player = None,
    as_json: Json = False,
    html: Annotated[Path | None, typer.Option("--html", metavar="FILE", help="Write a self-contained page.")] = None,
    lang: Lang = _Language.EN,
    brief: Annotated[bool, typer.Option("--brief", help="One line an action, without its rolls.")] = False,
) -> None:
    """Tell a fight again from its log."""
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
    receipts: Annotated[
        list[str] | None, typer.Option("--receipt", metavar="R", help="A receipt to check; repeatable.")
    ] = None,
    feed: Annotated[
        Path | None, typer.Option("--feed", metavar="FILE", help="A feed that a player saved, as JSON.")
    ] = None,
    player: Annotated[str | None, typer.Option("--as", metavar="PLAYER", help="Whose feed that is.")] = None,
    in_full: Annotated[bool, typer.Option("--all", help="List all that was taken on trust, routine too.")] = False,
    as_json: Json = False,
    lang: Lang = _Language.EN,
) -> None:
    """Check a log's chain, dice and rules, and rank what rested on somebody's word."""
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
    log: Log,
    seq: Annotated[int, typer.Argument(metavar="SEQ", help="Any entry of the action.")],
    player: Player = None,
    lang: Lang = _Language.EN,
) -> None:
    """Show the whole arithmetic of an action, with the chance that it had."""
    with Encounter.open(log) as fight:
        say(replays.explain(replaying.seen_by(fight, player, lang.value), seq, lang=lang.value))


@app.command("import")
def import_(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A spreadsheet, stat blocks, or a Foundry VTT export.")],
    as_json: Json = False,
    rules: Rules = None,
    side: Annotated[
        str | None, typer.Option(metavar="NAME", help="The side of those whom the file gives none.")
    ] = None,
    system: Annotated[
        str | None, typer.Option(metavar="NAME", help="The Foundry system, where the export does not say.")
    ] = None,
    lang: Lang = _Language.EN,
) -> None:
    """Print the `join` commands for a file's combatants, and say what could not be carried over."""
    imported = import_file(file, rules=rules, side=side, system=system, lang=lang.value)
    for note in imported.notes:
        caution(note)
    if as_json:
        print_json(imported.joins)
    else:
        say("\n".join([f"rules {imported.rules} {pairs(imported.options)}".strip(), *map(join_line, imported.joins)]))


@app.command()
def simulate(
    source: Annotated[str, typer.Argument(metavar="SCENE", help="A scene in TOML, or a log to play on from.")],
    runs: Annotated[int, typer.Option("--runs", "-n", metavar="RUNS", help="How many times to play it.")] = 1_000,
    at: Annotated[int | None, typer.Option("--at", metavar="SEQ", help="Start from that entry of the log.")] = None,
    seed: Annotated[str, typer.Option(metavar="TEXT", help="Other text gives other runs.")] = "",
    max_rounds: Annotated[int, typer.Option(metavar="N", help="A run that is longer is undecided.")] = 50,
    workers: Annotated[int | None, typer.Option(metavar="N", help="Processes to use. Default: one a core.")] = None,
    run: Annotated[int, typer.Option("--run", metavar="N", help="The run that -o writes.")] = 1,
    output: Annotated[
        str | None, typer.Option("--output", "-o", metavar="LOG", help="Write one run as a log, and no more.")
    ] = None,
    as_json: Json = False,
    lang: Lang = _Language.EN,
) -> None:
    """Play a fight many times by `auto`: who wins, who goes down, and how long it takes."""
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
    """Serve JSON-RPC 2.0 on standard input and output, one message a line."""
    rpc.serve(sys.stdin.buffer, sys.stdout.buffer)


@app.command()
def schemas(
    rules: Annotated[str, typer.Argument(metavar="RULES", help="A ruleset, such as pool or d100.")],
    revision: Annotated[int | None, typer.Option(metavar="N", help="An earlier revision of it.")] = None,
) -> None:
    """Print the JSON Schemas of a ruleset's commands, events, views, sheets and options, and of screens' calls."""
    print_json(json_schemas(rules, revision=revision) | screen_schemas())


@app.command()
def copy(
    log: Log,
    target: Annotated[str, typer.Argument(metavar="NEW", help="A log that does not exist yet.")],
    _lang: Lang = _Language.EN,
) -> None:
    """Copy a fight to another store, with the same hashes."""
    copy_fight(log, target)


def main() -> None:
    """Run the command line. 0 is success, 1 a refusal or a finding, 2 a wrong call or an unreadable file."""
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # An ASCII locale is nearly always an unset one, on a terminal that takes UTF-8.
            stream.reconfigure(encoding="utf-8" if stream.encoding == "ascii" else None, errors="replace")
    lang = usage.language_of(sys.argv[1:])
    if lang != "en" and (status := usage.answer_for_typer(app, sys.argv[1:], lang)) is not None:
        sys.exit(status)
    try:
        app(prog_name="turnlog")
    except TurnlogError as error:
        say(worded(error, lang), "red", error=True)
        sys.exit(1 if isinstance(error, Refused | Conflict) else 2)
