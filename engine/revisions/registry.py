"""Finding rulesets by name, and binding a fight to one."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any, Literal, cast

from turnlog.engine.model.state import State
from turnlog.engine.play.binding import Binding
from turnlog.engine.play.hooks import AnyRuleset, Ruleset
from turnlog.engine.play.inspection import inspect_ruleset
from turnlog.engine.play.soundness import check_special
from turnlog.engine.revisions import engine_1, engine_2
from turnlog.events.chain import canonical
from turnlog.events.errors import Refused, quoted, suggestion
from turnlog.events.frozen import EMPTY
from turnlog.events.intake import plain
from turnlog.events.names import folded
from turnlog.events.stored_forms import Defaults
from turnlog.events.wording import sources

Rules = str | AnyRuleset | type[AnyRuleset]

ENGINE = 3
_EARLIER_ENGINES = {2: engine_2.earlier, 1: engine_1.earlier}
_GROUP = "turnlog.rulesets"
_KEPT = 256
_loaded: dict[str, AnyRuleset] = {}
_handed_in: dict[str, AnyRuleset] = {}
_inspected: dict[str, AnyRuleset] = {}
_bound: dict[tuple[int, int, int, bytes], Binding] = {}


def find_ruleset(rules: Rules) -> AnyRuleset:
    """The ruleset of that name: an installed one, or else the last of that name that this process was handed."""
    found = _found(rules)
    sources.add_game(found.name, found)
    return found


def _found(rules: Rules) -> AnyRuleset:
    if isinstance(rules, str):
        return _handed_in.get(rules) or _installed(rules)
    if isinstance(rules, type) and issubclass(rules, Ruleset):
        rules = _instance(cast(Any, rules))  # mypy takes the class's `__hash__` for an instance's
    if not isinstance(rules, Ruleset) or not isinstance(name := getattr(rules, "name", None), str):
        raise Refused("unknown_rules", given=quoted(rules), case="value")
    if rules is _loaded.get(name) or rules is _handed_in.get(name):
        return rules
    if name not in _entry_points().names:
        _handed_in[name] = rules
    return rules


@lru_cache(maxsize=_KEPT)
def _instance(kind: type[AnyRuleset]) -> AnyRuleset:
    """One for each class, or every fight would look its rules over and build their codec anew."""
    return kind()


def _entry_points() -> Any:
    from importlib.metadata import entry_points  # slow to import, and seldom needed

    return entry_points(group=_GROUP)


def _installed(name: str) -> AnyRuleset:
    if name in _loaded:
        return _loaded[name]
    installed = _entry_points()
    if name not in installed.names:
        hint = suggestion(name, sorted(installed.names))
        raise Refused("unknown_rules", name=quoted(name), hint=hint)
    rules: AnyRuleset = installed[name].load()()
    vars(rules)["name"] = name  # logs know it by its entry point
    return _loaded.setdefault(name, rules)


def bind(newest: AnyRuleset, revision: int | None, engine: int | None = None, defaults: Defaults = EMPTY) -> Binding:
    """The rules of a fight, as its header pins them. What is None is what a new fight gets."""
    revision = newest.revision if revision is None else revision
    if type(revision) is not int or not 1 <= revision <= newest.revision:
        raise Refused("unknown_revision", rules=newest.name, revision=quoted(revision), newest=newest.revision)
    engine = engine or newest.at(revision).vintage.engine or ENGINE
    # A binding keeps its ruleset alive, so the id stands for it. Fights share one, as a codec is slow to build.
    key = id(newest), revision, engine, canonical(defaults)
    if (binding := _bound.get(key)) is None:
        if len(_bound) >= _KEPT:
            _bound.clear()
        rules = newest.at(revision)
        for number in range(ENGINE - 1, engine - 1, -1):
            rules = _EARLIER_ENGINES[number](rules)
        binding = _bound[key] = Binding(newest, rules, revision, engine, defaults)
        _bound.setdefault((*key[:3], canonical(header_defaults(binding))), binding)
    return binding


def bind_new(rules: Rules, revision: int | None) -> Binding:
    """The rules of a new fight, looked over first. An old fight is spared that, so that it always opens."""
    newest = find_ruleset(rules)
    if _inspected.get(newest.name) is not newest:
        if type(find_ruleset(newest.name)).__qualname__ != type(newest).__qualname__:
            raise Refused("bad_ruleset", name=quoted(newest.name), case="name")
        inspect_ruleset(newest)
        _inspected[newest.name] = newest
    return bind(newest, revision)


def header_defaults(game: Binding) -> Defaults:
    """The defaults that a header records. The options need none, as it holds them all."""
    return {path: table for path, table in game.codec.defaults.items() if not path.startswith("options")}


def first_state(
    rules: Rules,
    *,
    options: Mapping[str, Any] | None = None,
    rolls: Literal["seeded", "table"] = "seeded",
    revision: int | None = None,
) -> State:
    """The state of a fight before its first entry."""
    game = bind_new(rules, revision)
    kind, given = game.rules.options, plain({} if options is None else options, "options")
    if isinstance(given, dict):
        given = {key: value for key, value in kind.implied(given).items() if key in game.codec.fields(kind)} | given
    if rolls not in ("seeded", "table"):
        raise Refused("malformed", given=quoted(rolls), case="rolls")
    state = State(rules=game.rules.name, options=game.codec.load(given, kind, "options"), rolls=rolls)
    for special in game.rules.optional_specials(state.options):
        check_special(game, special)
    if len({*map(folded, state.options.house_rules)}) < len(state.options.house_rules):
        raise Refused("malformed", case="twice", path="options.house_rules")
    for trigger in (each for rule in state.options.house_rules.values() for each in rule.triggers):
        check_special(game, trigger.as_special(), ("rating", "dealt"), is_aimed=True)
    return state
