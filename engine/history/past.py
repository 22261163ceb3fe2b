"""The part of a log before its checkpoint, which is read and folded only when somebody asks for it."""

from functools import cached_property
from threading import RLock
from typing import TYPE_CHECKING, Any

from turnlog.engine.history.tree import History, Node, steers
from turnlog.events import chain
from turnlog.events.codec import Codec
from turnlog.events.entries import Entry, read_entry
from turnlog.events.upgrades import upgrade

Key = tuple[str | None, str]  # who sent an entry, and their key for it


class _Unread(Node):
    """A node whose attributes are filled in on first use. It stays the same object, as nodes compare by identity."""

    __slots__ = ("_past", "_seq")

    def __init__(self, past: "Past", seq: int) -> None:
        self._past, self._seq = past, seq

    if not TYPE_CHECKING:  # or any misspelt attribute would pass

        def __getattr__(self, name):
            if name in Node.__slots__:
                self._past.fill(self._seq, name)
            return object.__getattribute__(self, name)


class Past(History):
    """The nodes of some verified lines. `known` has the attributes of the last, which must be on a line."""

    def __init__(self, start: History, lines: list[bytes], codec: Codec, known: dict[str, Any]) -> None:
        super().__init__(start.nodes[0], any_cut_frees=start.any_cut_frees)
        self.nodes += [_Unread(self, seq) for seq in range(1, len(lines))]
        self._lines, self._codec = lines, codec
        self._read: dict[int, Entry] = {}
        self._folded = 0
        self._lock = RLock()  # readers come without the writer's
        # Jumps begin anew here, so that no search for a late round lands in the past.
        for name, value in (known | {"asked_in": None, "jump": None, "moved_to": None, "undone": None}).items():
            setattr(self.tip, name, value)

    @cached_property
    def keys(self) -> dict[Key, Node]:
        """The first entry with each key."""
        keys: dict[Key, Node] = {}
        for seq, line in enumerate(self._lines):
            if "key" in (data := chain.parse(line, seq)):
                keys.setdefault((data["by"], data["key"]), self.nodes[seq])
        return keys

    def fill(self, seq: int, name: str) -> None:
        """Give a node that attribute. Its entry and its parent take one line, and the rest all the lines before."""
        with self._lock:
            node = self.nodes[seq]
            if name == "entry":
                node.entry = self._entry(seq)
            elif name == "parent":
                node.parent = None if steers(node.entry) else self.nodes[node.entry.parent or 0]
            elif name == "asked_in":  # only a shortcut, and not worth a fold
                node.asked_in = None
            else:
                self._fold_to(seq)

    def _entry(self, seq: int) -> Entry:
        if seq not in self._read:
            data = chain.parse(self._lines[seq], seq)
            digest = data.pop("hash")
            self._read[seq] = read_entry(upgrade(data, seq), digest, seq, self._codec)
        return self._read[seq]

    def _fold_to(self, last: int) -> None:
        for seq in range(self._folded + 1, last + 1):
            folded = self.follow(self.nodes[seq - 1], self._entry(seq))
            for name in Node.__slots__:
                setattr(self.nodes[seq], name, getattr(folded, name))
            self._folded = seq
