"""A checkpoint: the fight at one entry, sealed to the bytes of the log and to the code that folded them."""

import sys
from hashlib import sha256
from pathlib import Path
from typing import Any

import orjson

from turnlog.engine.history.shuffling import NONE_FALLEN, Fall, Shuffle, Slot
from turnlog.engine.history.tree import Node
from turnlog.engine.log import state_data
from turnlog.engine.play.binding import Binding
from turnlog.events.chain import canonical

_KEPT = ("depth", "left", "played", "skipped", "went_back")
_SHUFFLES = ("shuffle", "rolled_under")
_SUFFIX = Path(__file__).suffix  # an installation may hold only compiled files


class Trail:
    """A running digest of a log's lines, byte for byte. Lines that match it are the very ones that were verified."""

    def __init__(self) -> None:
        self.count, self._hash = 0, sha256()

    def extend(self, lines: list[bytes]) -> None:
        """Take in the next lines."""
        for line in lines:
            self._hash.update(line)
            self._hash.update(b"\0")  # no sound line holds one
        self.count += len(lines)

    def digest(self) -> bytes:
        """The digest so far."""
        return self._hash.digest()


class Checkpoints:
    """Writes and reads those of one game. Making it raises OSError if the game's code cannot be found."""

    def __init__(self, game: Binding) -> None:
        self._kinds = state_data.vocabulary(game)
        self._code = _code_digest([Node, type(game.rules), *self._kinds, *game.codec.events.values()])

    def write(self, node: Node, trail: Trail) -> bytes:
        """The checkpoint of a node that is on a line, and among the trail's lines."""
        body = orjson.dumps(
            {
                "lines": trail.count,
                "seq": node.entry.seq,
                "hash": node.entry.hash,
                "node": {name: getattr(node, name) for name in _KEPT}
                | {name: [*getattr(node, name)] for name in _SHUFFLES},
                "fallen": [[[*slot], [*fall]] for slot, fall in node.fallen.items()],
                "state": state_data.to_rows(node.state, self._kinds),
            }
        )
        return self._seal(body, trail) + b"\n" + body

    def read(self, checkpoint: bytes, lines: list[bytes]) -> tuple[int, dict[str, Any], Trail]:
        """The entry's number, its node's attributes, and the trail. Unless it is of these lines, it raises."""
        seal, _, body = checkpoint.partition(b"\n")
        data, trail = orjson.loads(body), Trail()
        trail.extend(lines[: data["lines"]])
        if seal != self._seal(body, trail) or orjson.loads(lines[data["seq"]])["hash"] != data["hash"]:
            raise ValueError("it is damaged, or of another log or another version")
        known = {name: data["node"][name] for name in _KEPT}
        known |= {name: tuple(known[name]) for name in ("left", "skipped")}
        known |= {name: Shuffle(*data["node"][name]) for name in _SHUFFLES}
        known |= {"fallen": NONE_FALLEN.including((Slot(*slot), Fall(*fall)) for slot, fall in data["fallen"])}
        known |= {"state": state_data.from_rows(data["state"], self._kinds)}
        return data["seq"], known, trail

    def _seal(self, body: bytes, trail: Trail) -> bytes:
        return sha256(self._code + trail.digest() + body).hexdigest().encode()


def _code_digest(kinds: list[type]) -> bytes:
    """The library's version is not enough: a checkout, or a plug-in that is being written, changes under one number."""
    from importlib.metadata import distributions  # slow to import

    versions = [each.version for each in distributions(name="turnlog")][:1]
    digest = sha256(canonical([versions, [f"{kind.__module__}.{kind.__qualname__}" for kind in kinds]]))
    for path in _sources({base.__module__ for kind in kinds for base in kind.__mro__}):
        digest.update(sha256(path.read_bytes()).digest())
    return digest.digest()


def _sources(modules: set[str]) -> list[Path]:
    """The files of those modules, and of the others in their packages, which they may call."""
    places: dict[str, Path] = {}
    for name in modules:
        if name.partition(".")[0] not in sys.stdlib_module_names:
            module = sys.modules.get(name)
            file = Path(getattr(module, "__file__", None) or "")
            if not file.is_file():
                raise FileNotFoundError(f"the module {name} has no file")
            package = getattr(module, "__package__", None)
            places[package or name] = file.parent if package else file
    in_order = [places[name] for name in sorted(places)]
    return [path for place in in_order for path in (sorted(place.glob(f"*{_SUFFIX}")) if place.is_dir() else [place])]
