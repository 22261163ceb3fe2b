"""`situation`: the scene in words, from one character's place."""

from collections.abc import Iterator
from typing import Any

from turnlog.engine import Handle
from turnlog.events.wording.catalogue import Catalogue, catalogue
from turnlog.events.wording.naming import capitalised, tamed
from turnlog.replays.snapshots import snapshot_of

Data = dict[str, Any]

_MOST = 8  # people of a kind who are told one by one


def situation(who: Handle, actor: str, lang: str = "en", *, at: int | None = None) -> str:
    """Who is in sight, how far off and in what cover; who was last seen where; the nearest cover, doors and dark."""
    now = snapshot_of(who, at)
    return "\n".join(map(capitalised, _sentences(catalogue(now.rules, lang), now.surroundings(actor))))


def _sentences(words: Catalogue, around: Data) -> Iterator[str]:
    def say(message: str, thing: Data) -> str:
        values = {key: "none" if value is None else value for key, value in thing.items()}
        values |= {key: tamed(thing[key]) for key in ("name", "label", "aboard") if thing.get(key)}
        where = "" if thing["metres"] is None else words.say("situation-where", **values)
        message = "rider" if "aboard" in thing and message in ("foe", "friend") else message
        return words.say(f"situation-{message}", **values, where=where)

    if around["light"] != "bright":
        yield words.say("situation-light", light=around["light"])
    standing = [each for each in around["people"] if not each["down"]]
    standing.sort(key=lambda each: (each["metres"] or 0, "aboard" in each))  # a vehicle before its riders
    foes = [each for each in standing if each["foe"]]
    friends = [each for each in standing if not each["foe"]]
    if not any(each["in_sight"] for each in foes):
        yield words.say("situation-no_foe")
    for message, things in (
        ("foe", [each for each in foes if each["in_sight"]]),
        ("reported", [each for each in foes if not each["in_sight"]]),
        ("last_seen", around["last_seen"]),
        ("friend", [each for each in friends if each["in_sight"]]),
        ("apart", [each for each in friends if not each["in_sight"]]),
        ("fallen", [each for each in around["people"] if each["down"] and not each["foe"]]),
        ("cover", around["cover"]),
        ("door", around["doors"]),
        ("stairs", around["stairs"]),
        ("dark", around["dark"]),
    ):
        yield from (say(message, each) for each in things[:_MOST])
        if things[_MOST:]:
            yield words.say("situation-more", count=len(things) - _MOST)
