"""Commands to and from their dict form, in which an action's arguments sit beside the command's own."""

from collections.abc import Callable, Collection
from typing import Any

from turnlog.engine.model.commands import Act, Adjust, Build, Command, React
from turnlog.engine.play.action import UseSpecial
from turnlog.engine.play.binding import Binding
from turnlog.events.errors import Refused, quoted, suggestion
from turnlog.events.ground import MAX_SEGMENTS
from turnlog.events.intake import plain
from turnlog.events.marks import MAX_VALUES
from turnlog.events.names import folded
from turnlog.events.wording.catalogue import catalogue
from turnlog.events.wording.sources import LANGUAGES

Specials = Callable[[str], Collection[str]]
STAMP = "$prompt"  # the key that ties a button's command to one prompt. It is checked by the writer, and not logged.
_OWN_KEYS = {Act.tag: ("actor", "modifiers", "end", "anyway"), React.tag: ("actor", "modifiers")}


def most_values(tag: object) -> int:
    """How many values a command may hold. A whole map is one `build`."""
    return 16 * MAX_SEGMENTS if tag == Build.tag else MAX_VALUES


def read_command(command: object, game: Binding, specials: Specials | None = None) -> Command:
    """Check a typed command or a dict, and return it typed. `specials` names an actor's own, if it is new."""
    if isinstance(command, Command):
        data = _flat(command.tag, plain(command, command.tag, game.codec.pinned, most_values(command.tag)))
    else:
        most = most_values(command.get("do") if isinstance(command, dict) else None)
        data = plain(command, "command", game.codec.pinned, most)
    if not isinstance(data, dict) or "do" not in data:
        raise Refused("malformed", case="command")
    tag = data.pop("do")
    data.pop(STAMP, None)
    if tag == Adjust.tag and specials is None:
        return game.codec.load(data, Adjust, tag)
    if not isinstance(tag, str) or tag not in game.commands:
        raise Refused("unknown_command", name=quoted(tag), hint=suggestion(tag, game.commands))
    if tag in _OWN_KEYS:
        data = _nested(tag, data, game)
    if specials and not isinstance(command, Command) and isinstance(actor := data.get("actor"), str):
        listed = data.get("actions")
        for action in listed if isinstance(listed, list) else [data.get("action")]:
            _name_special(action, specials, actor, game, reacting=tag == React.tag)
    return game.codec.load(data, game.commands[tag], tag)


def write_command(command: Command, game: Binding) -> dict[str, Any]:
    """A command's dict form, without the arguments that have their default."""
    return _flat(command.tag, game.codec.dump(command))


def _flat(tag: str, data: dict[str, Any]) -> dict[str, Any]:
    if tag not in _OWN_KEYS:
        return {"do": tag, **data}
    action, changes = data.pop("action", None) or {}, data.pop("changes", {})
    if not isinstance(action, dict) or not isinstance(changes, dict):
        raise Refused("malformed", command=tag, case="action")
    return {"do": tag, **action, **changes, **data} | {"do": tag}


def _nested(tag: str, data: dict[str, Any], game: Binding) -> dict[str, Any]:
    nested = {
        key: data.pop(key) for key in _OWN_KEYS[tag] if key in data and key in game.codec.fields(game.commands[tag])
    }
    if data.get("action") is not None:
        nested["action"] = data
    elif tag == Act.tag:
        nested["changes"] = {key: value for key, value in data.items() if key != "action"}
    return nested


def _name_special(action: object, specials: Specials, actor: str, game: Binding, *, reacting: bool) -> None:
    """Read `{"action": "frag"}` as the special of that name. It comes before the game's actions, but not reactions."""
    if not isinstance(action, dict) or not isinstance(name := action.get("action"), str):
        return
    is_the_games = name in game.codec.actions
    if name == UseSpecial.tag or (reacting and is_the_games):
        return
    own = specials(actor)
    if meant := name if name in own else None if is_the_games else _in_any_language(name, own, game):
        action.update(action=UseSpecial.tag, name=meant)
        if "target" in action:
            action["targets"] = [action.pop("target")]


def _in_any_language(word: str, names: Collection[str], game: Binding) -> str | None:
    """The one of those powers that the game's wording calls so."""
    for words in (catalogue(game.rules, lang) for lang in LANGUAGES if names):
        if meant := [name for name in names if folded(words.label(f"power-{name}", "")) == folded(word) != ""]:
            return meant[0]
    return None
