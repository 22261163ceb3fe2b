"""The board after each beat, as what differs from the one before, so that a page grows only with its entries."""

from typing import Any

from turnlog.engine import Snapshot
from turnlog.events.wording.catalogue import Catalogue
from turnlog.events.wording.naming import tamed
from turnlog.replays.page.beats import Beat
from turnlog.replays.page.grounds import Grounds

Data = dict[str, Any]

_OF_BODIES = ("body", "facing", "aboard", "seat")


class Boards:
    """Gathers `moments`. What a seat cannot see change leaves no mark on them."""

    def __init__(self, start: Snapshot, words: Catalogue) -> None:
        self._last, self._words = start, words
        self._cards: dict[str, Data] = {}
        self._order: list[str] = []
        self._scenery: Data = {"terrain": [], "clouds": []}
        self.grounds, self.moments = Grounds(), list[Data]()

    def add(self, beat: Beat) -> None:
        """The board just after a beat. An action is dated by when it began, though it may end its round."""
        node, actor, before = beat.entries[-1].node, beat.actor, beat.entries[0].node.parent
        seen, self._last = node.changes(self._last), node
        when = before.changes(before) if actor and before else seen
        moment: Data = {"title": self._title(when, in_passes=node.options.in_passes), "actor": actor}
        moment["cards"] = [
            [id, news] for id, each in seen["combatants"].items() if (news := self._news(id, each)) != {}
        ]
        if "order" in seen:
            moment["order"], self._order = _splice(self._order, seen["order"]), seen["order"]
        if "scene" in seen:
            scene = seen["scene"]
            terrain = [{"label": tamed(each["label"]), "at": each["at"]} for each in scene["features"] if each["at"]]
            scenery = {"terrain": terrain, "clouds": scene.get("clouds", [])}
            moment |= {key: value for key, value in scenery.items() if value != self._scenery[key]}
            self._scenery = scenery
        moment = {key: value for key, value in moment.items() if value or key in self._scenery}
        self.moments.append(moment | self.grounds.news(node, seen))

    def _title(self, seen: Data, *, in_passes: bool) -> str:
        words = self._words
        if not seen["round"]:
            return words.say("page-setup")
        title = words.say("round_started", round=seen["round"])
        if seen["phase"] != "resolution":
            return f"{title} · {words.word(seen['phase'])}"
        return f"{title} · {words.say('pass_started', number=seen['pass'])}" if seen["pass"] and in_passes else title

    def _news(self, id: str, seen: Data | None) -> Data | None:
        """What is new on somebody's card; None if they are gone."""
        old = self._cards.pop(id, {})
        if seen is None:
            return None
        card = self._cards[id] = self._card(seen)
        gone = dict.fromkeys(key for key in old if key not in card)
        return gone | {key: value for key, value in card.items() if key not in old or old[key] != value}

    def _card(self, seen: Data) -> Data:
        words, down = self._words, "down" in seen["conditions"]
        tags = [words.word(each) for each in seen["conditions"] if each != "chasing" or "chase" not in seen]
        tags += [f"{words.word('cover')} {seen['cover']}"] if seen["cover"] else []
        tags += [words.word("hidden")] if seen["hidden"] else []
        tags += [words.word("hurt")] if seen["hurt"] and "damage" not in seen and not down else []
        tags += [words.word(seen["seat"])] if "seat" in seen else []
        card = {key: seen.get(key) for key in ("side", "at", "initiative", "damage", "capacity", "hidden")}
        card |= {key: seen[key] for key in _OF_BODIES if key in seen}
        if "chase" in seen:
            lead = seen["chase"]["lead"]
            tags += [words.say("page-chasing", lead=lead)]
            card["chase"] = {"to": seen["chase"]["quarry"], "label": f"{words.word('lead')} {lead}"}
        return card | {"name": tamed(seen["name"]), "tags": tags, "down": down, "played": bool(seen["player"])}


def _splice(old: list[str], new: list[str]) -> list[int | str]:
    """The arguments of JavaScript's `splice` that turn one list into the other."""
    start = _alike(old, new)
    kept = _alike(old[start:][::-1], new[start:][::-1])
    return [start, len(old) - start - kept, *new[start : len(new) - kept]]


def _alike(one: list[str], other: list[str]) -> int:
    pairs = enumerate(zip(one, other, strict=False))
    return next((place for place, (a, b) in pairs if a != b), min(len(one), len(other)))
