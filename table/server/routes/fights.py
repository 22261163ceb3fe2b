"""Routes for playing one fight and reading it. They call the same methods as `turnlog rpc`."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal, TypedDict

import attrs
from attrs import frozen

from turnlog.engine import Conflict, Feature, Handle, Orders
from turnlog.engine.ruleset import AnyRuleset, Options, cover_by_spot
from turnlog.events.marks import Name, Range, Seq, unwrap
from turnlog.events.sheets import counters
from turnlog.events.wording.catalogue import catalogue
from turnlog.events.wording.phrases import Phrase
from turnlog.replays import replay_page
from turnlog.replays.auditing.checks import audit_data, examine
from turnlog.replays.auditing.report import report
from turnlog.table import MenuOffer, Preview, Updates
from turnlog.table.campaign.denials import Denied
from turnlog.table.importers.games import schemas_of
from turnlog.table.rpc.methods import Methods
from turnlog.table.screens.forms import sheet_form
from turnlog.table.screens.news import earlier
from turnlog.table.screens.parts import before_part
from turnlog.table.screens.shapes import MenuField, StoryEntry
from turnlog.table.scripting.groups import play_group
from turnlog.table.server.routes.people import Waiting
from turnlog.table.server.routes.pictures import picture_for
from turnlog.table.server.routing import Access, Call, Download, Looking, Routes, Worded

routes = Routes()
_methods = Methods(notify=lambda message: None)

PAGE = 200  # entries of the story in one answer

Data = Mapping[str, Any]
Token = Annotated[str, Range(1, 1_000)]


@frozen(kw_only=True)
class Enveloped(Worded):
    """`expect` is the last entry seen or the prompt answered. The same `key` never lands twice."""

    expect: Seq | Token | None = None
    key: Token | None = None


@frozen(kw_only=True)
class Sending(Enveloped):
    """A command. `time` is the sender's Unix milliseconds. `salt` is random text, which is mixed into the dice."""

    command: Data
    time: Seq | None = None
    salt: Token | None = None


@frozen(kw_only=True)
class Playing(Enveloped):
    """A combatant or a group."""

    actor: Name


@frozen(kw_only=True)
class At(Looking):
    """The fight now, or just after entry `at`. With `part`, the GM has it just before that of the entry's `chosen`."""

    at: Seq | None = None
    part: Seq | None = None


@frozen(kw_only=True)
class ForActor(At):
    """Without an `actor`, what may be sent unasked."""

    actor: Name | None = None


@frozen(kw_only=True)
class Trying(At):
    """A command, which is not given."""

    command: Data


@frozen(kw_only=True)
class TryingSeveral(At):
    """Commands, each tried alone."""

    commands: Annotated[tuple[Data, ...], Range(0, 60)]


@frozen(kw_only=True)
class AboutEntry(Looking):
    """Any entry of an action."""

    seq: Seq


@frozen(kw_only=True)
class Since(Waiting):
    """The last entry that the screen has."""

    since: Seq = 0
    seat: Name | None = None


@frozen(kw_only=True)
class Before(Looking):
    """The first entry that the screen has, and the last."""

    before: Seq
    at: Seq | None = None


@frozen(kw_only=True)
class Correcting(Worded):
    """`expect` is the last entry seen, so that a correction that is sent twice lands once."""

    expect: Seq | None = None
    dry_run: bool = False


@frozen(kw_only=True)
class Amending(Correcting):
    """As `Encounter.amend` takes them."""

    seq: Seq
    command: Data
    adjust: bool = False
    part: Seq | None = None


@frozen(kw_only=True)
class Resuming(Correcting):
    """As `Encounter.resume` takes them."""

    skip: bool = False


@frozen(kw_only=True)
class Ground(Worded):
    """The features of a scene."""

    features: tuple[Feature, ...]


class Amended(TypedDict):
    """What a correction did, or would do. Unless it `can_skip`, what it stopped at only waits for somebody."""

    entries: list[int]
    changes: list[Data]
    passed_over: list[int]
    stopped_at: int | None
    reason: str | None
    can_skip: bool


class Counter(TypedDict):
    """A counter of the game: one `number`, a `table` of them by name, or a `list` of names."""

    name: str
    label: str
    kind: Literal["number", "table", "list"]


class Game(TypedDict):
    """What a screen needs to know of a fight's game, in one language.

    `sheet` is a sheet's schema and `form` its fields. `names` are those that have rules, by a field's path.
    """

    words: dict[str, str]
    labels: dict[str, str]
    sheet: Data
    form: list[MenuField]
    names: dict[str, list[str]]
    actions: dict[str, str]
    counters: list[Counter]
    conditions: list[str]
    in_passes: bool
    default_tactics: str | None  # none in a revision that lacks the order
    has_difficulties: bool


@routes.post("/fights/{fight}/commands", Access.SEATED, Sending, Data)
def submit(call: Call, given: Sending) -> Any:
    """Give a command. The answer is its entry, as the asker's feed shows it."""
    return _methods.submit(call.handle(), given.command, given.expect, given.key, given.time, given.salt)


@routes.post("/fights/{fight}/auto", Access.GM, Playing, list[int])
def auto(call: Call, given: Playing) -> list[int]:
    """Play a group by `auto`, one entry a member, until somebody else is needed. The answer is their numbers."""
    assert call.held
    with call.held.playing():
        return [entry.seq for entry in play_group(call.fight, given.actor, expect=given.expect, key=given.key)]


def _moment(call: Call, given: At) -> tuple[Handle, int | None]:
    if given.part is None or given.at is None:
        return call.handle(given.seat), given.at
    if not call.asker.gm:
        raise Denied("gm_only")
    return before_part(call.fight, given.at, given.part), None


@routes.get("/fights/{fight}/view", Access.SEATED, At, Data)
def view(call: Call, given: At) -> Any:
    """The fight as the asker may know it. `turnlog schemas` gives each game's schema of it."""
    return _methods.view(*_moment(call, given))


@routes.get("/fights/{fight}/menu", Access.SEATED, ForActor, list[MenuOffer])
def menu(call: Call, given: ForActor) -> Any:
    """All that could answer a combatant's prompts, open or not."""
    who, at = _moment(call, given)
    return _methods.menu(who, given.actor, given.lang, at)


@routes.post("/fights/{fight}/preview", Access.SEATED, Trying, Preview, writes=False)
def preview(call: Call, given: Trying) -> Any:
    """What a command would do, up to its first die."""
    who, at = _moment(call, given)
    return _methods.preview(who, given.command, given.lang, at)


@routes.post("/fights/{fight}/previews", Access.SEATED, TryingSeveral, list[Preview], writes=False)
def previews(call: Call, given: TryingSeveral) -> Any:
    """The same for several, such as the odds of every attack on one foe."""
    who, at = _moment(call, given)
    return [_methods.preview(who, each, given.lang, at) for each in given.commands]


@routes.post("/cover", Access.SEATED, Ground, dict[str, int], writes=False)
def cover(call: Call, given: Ground) -> dict[str, int]:
    """The cover that those features give, by `x,y`, for each spot that has any."""
    return {f"{x},{y}": value for (x, y), value in cover_by_spot(given.features).items()}


@routes.get("/fights/{fight}/updates", Access.SEATED, Since, Updates)
def updates(call: Call, given: Since) -> Any:
    """All that a screen needs to catch up, 200 entries at a time. With nothing new, it waits."""
    return _methods.updates(call.handle(given.seat), given.since, given.lang, PAGE)


@routes.get("/fights/{fight}/story", Access.SEATED, Before, list[StoryEntry])
def story(call: Call, given: Before) -> list[StoryEntry]:
    """The 200 entries before that one."""
    return earlier(call.handle(given.seat), given.before, given.lang, most=PAGE, at=given.at)


@routes.get("/fights/{fight}/explain", Access.SEATED, AboutEntry, str)
def explain(call: Call, given: AboutEntry) -> str:
    """The whole arithmetic of an action."""
    return _methods.explain(call.handle(given.seat), given.seq, given.lang)


@routes.get("/fights/{fight}/game", Access.SEATED, Worded, Game)
def game(call: Call, given: Worded) -> Game:
    """The game's words and counters."""
    now = call.handle().snapshot()
    return game_of(now.rules, now.options, given.lang, call.handle().view()["revision"])


def game_of(rules: AnyRuleset, options: Options, lang: str, revision: int | None = None) -> Game:
    """The same, outside any fight."""
    words, fields = catalogue(rules, lang), rules.codec.fields(rules.status)

    def kind(name: str) -> Literal["number", "table", "list"]:
        bare = unwrap(fields[name].type)[0]
        return "number" if bare is int else "table" if getattr(bare, "__origin__", None) is Mapping else "list"

    known = words.labels("word-")
    return {
        "words": known,
        "labels": words.labels("sheet-"),
        "sheet": schemas_of(rules.name, revision)["sheet"],
        "form": sheet_form(rules, words),
        "names": {path: list(names) for path, names in rules.sheet_completions().items()},
        "actions": words.labels("name-"),
        "counters": [
            {"name": name, "label": words.plain(name), "kind": kind(name)}
            for name in counters(rules.status)
            if name in fields
        ],
        "conditions": sorted({*words.labels("gains-"), *rules.common_conditions} & known.keys()),
        "in_passes": options.in_passes,
        "default_tactics": options.default_tactics if "tactics" in rules.codec.fields(Orders) else None,
        "has_difficulties": rules.has_difficulties,
    }


@routes.post("/fights/{fight}/amend", Access.GM, Amending, Amended)
def amend(call: Call, given: Amending) -> Any:
    """Put a command in the place of an earlier one, and replay from there or only `adjust` the present."""
    _check_unmoved(call, given)
    return _methods.amend(call.fight, given.seq, given.command, given.dry_run, given.adjust, given.lang, given.part)


@routes.post("/fights/{fight}/resume", Access.GM, Resuming, Amended)
def resume(call: Call, given: Resuming) -> Any:
    """Go on with an amendment that stopped."""
    _check_unmoved(call, given)
    return _methods.resume(call.fight, given.skip, given.dry_run, given.lang)


def _check_unmoved(call: Call, given: Correcting) -> None:
    if given.expect not in (None, call.fight.seq):
        raise Conflict(Phrase("error-moved_on", seq=str(call.fight.seq), expected=str(given.expect)))


@routes.get("/fights/{fight}/log", Access.SEATED, Worded, "application/jsonl")
def log(call: Call, given: Worded) -> Download:
    """The whole log. Players may have it once it is handed over."""
    if not (call.asker.gm or (call.asker.player and call.campaign.ledger.books.fights[call.fight_id].handed_over)):
        raise Denied("gm_only", "log")
    return Download(b"".join(line + b"\n" for line in call.fight.lines()), "application/jsonl")


@routes.get("/fights/{fight}/replay", Access.GM, Looking, "text/html")
def replay(call: Call, given: Looking) -> Download:
    """The replay page, as one file: the GM's copy, or with `seat` a player's."""
    title = call.campaign.ledger.books.fights[call.fight_id].title
    who = call.handle(given.seat)
    return Download(
        replay_page(who, title=title, lang=given.lang, picture=picture_for(call, who)).encode(), "text/html"
    )


@routes.get("/fights/{fight}/audit", Access.GM, Worded, Data)
def audit_(call: Call, given: Worded) -> Data:
    """The audit of the log, as `turnlog audit --json` prints it, with its `report`: ranked, and in words."""
    examined = examine(call.fight)
    return audit_data(examined.audit) | {"report": attrs.asdict(report(examined, given.lang))}
