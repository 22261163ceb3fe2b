"""The JSON Schemas of a game."""

from collections.abc import Callable

from turnlog.engine.model.commands import Act, Command, React
from turnlog.engine.play.binding import Binding
from turnlog.engine.revisions.registry import Rules, bind, find_ruleset
from turnlog.engine.views.view_types import View
from turnlog.events.schemas import Schema, SchemaMaker


def json_schemas(rules: Rules, *, revision: int | None = None) -> dict[str, Schema]:
    """Schemas (draft 2020-12) of a ruleset's `command`, `event`, `view`, `sheet` and `options`.

    Those of events and views allow for what a seat is not told, and for keys that later releases add.
    """
    game = bind(find_ruleset(rules), revision)
    bodies: dict[str, Callable[[SchemaMaker], Schema]] = {
        "command": lambda maker: {
            "anyOf": [form for kind in game.commands.values() for form in _command_forms(maker, kind, game)]
        },
        "event": lambda maker: {"anyOf": [maker.tagged("type", kind) for kind in game.codec.events.values()]},
        "view": lambda maker: _view(maker, game),
        "sheet": lambda maker: maker.record(game.rules.sheet),
        "options": lambda maker: maker.record(game.rules.options),
    }
    schemas = {}
    for name, body in bodies.items():
        maker = SchemaMaker(game.codec, output=name in ("event", "view"))
        schemas[name] = maker.document(f"{game.rules.name} {name}", body(maker))
    return schemas


def _command_forms(maker: SchemaMaker, kind: type[Command], game: Binding) -> list[Schema]:
    """`act` and `react` have one form for each action, whose arguments sit beside their own."""
    own = maker.tagged("do", kind)
    if kind not in (Act, React):
        return [own]
    properties = {key: value for key, value in own["properties"].items() if key not in ("action", "changes")}
    forms = []
    for action in game.codec.actions.values():
        if getattr(action, "reaction", False) == (kind is React):
            form = maker.tagged("action", action)
            forms.append(
                form | {"properties": form["properties"] | properties, "required": ["do", "actor", *form["required"]]}
            )
    if kind is Act:  # the declared action, with changes
        forms.append({**own, "properties": properties | {"action": {"type": "null"}}, "additionalProperties": True})
    return forms


def _view(maker: SchemaMaker, game: Binding) -> Schema:
    """Each combatant also has the game's counters, which are marked so that a screen can show and edit them."""
    schema, fields = maker.of(View), game.codec.fields(game.rules.status)
    for name in game.counters:
        label = {"title": name.replace("_", " ").capitalize(), "x-counter": True}
        maker.definitions["CombatantView"]["properties"][name] = maker.of(fields[name].type) | label
    return schema
