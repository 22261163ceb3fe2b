"""Commands to and from their dict form, in which an action's arguments sit beside the command's own."""

from collections.abc import Callable, Container
from typing import Any

from turnlog.engine.model.commands import Act, Adjust, Build, Command, React
from turnlog.engine.play.action import UseSpecial
from turnlog.engine.play.binding import Binding
from turnlog.events.errors import Refused, quoted, suggestion
from turnlog.events.ground import MAX_SEGMENTS
from turnlog.events.intake import plain
from turnlog.events.marks import MAX_VALUES

_OWN_KEYS = {Act.tag: ("actor", "modifiers", "end", "anyway"), React.tag: ("actor", "modifiers")}


def most_values(tag: object) -> int:
    """How many values a command may hold. A whole map is one `build`."""
    return 16 * MAX_SEGMENTS if tag == Build.tag else MAX_VALUES


def read_command(command: object, game: Binding, specials: Callable[[str], Container[str]] | None = None) -> Command:
    """Check a typed command or a dict, and return it typed. `specials` names an actor's own, if it is new."""
    if isinstance(command, Command):
        data = _flat(command.tag, plain(command, command.tag, game.codec.pinned, most_values(command.tag)))
    else:
        most = most_values(command.get("do") if isinstance(command, dict) else None)
        data = plain(command, "command", game.codec.pinned, most)
    if not isinstance(data, dict) or "do" not in data:
        raise Refused("malformed", case="command")
    tag = data.pop("do")
    if tag == Adjust.tag and specials is None:
        return game.codec.load(data, Adjust, tag)
    if not isinstance(tag, str) or tag not in game.commands:
        raise Refused("unknown_command", name=quoted(tag), hint=suggestion(tag, game.commands))
    if tag in _OWN_KEYS:
        data = _nested(tag, data, game)
    if (
        specials
        and not isinstance(command, Command)
        and tag != React.tag
        and isinstance(actor := data.get("actor"), str)
    ):
        listed = data.get("actions")
        for action in listed if isinstance(listed, list) else [data.get("action")]:
            _name_special(action, specials, actor)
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


def _name_special(action: object, specials: Callable[[str], Container[str]], actor: str) -> None:
    """Read `{"action": "frag"}` as the special of that name. It comes before any action of the game's."""
    if not isinstance(action, dict) or not isinstance(name := action.get("action"), str):
        return
    if name != UseSpecial.tag and name in specials(actor):
        action.update(action=UseSpecial.tag, name=name)
        if "target" in action:
            action["targets"] = [action.pop("target")]
