"""Trying a power out on a dummy, in a fight that is thrown away."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from turnlog.engine import Encounter, Refused
from turnlog.engine.ruleset import Special
from turnlog.events.errors import quoted
from turnlog.events.wording.catalogue import catalogue
from turnlog.replays import narrate
from turnlog.table.campaign.cards import Data
from turnlog.table.campaign.denials import Denied
from turnlog.table.scenes.reading import with_defaults
from turnlog.table.screens.menus import menu

_USER, _DUMMY = "user", "dummy"
_MOST_COMMANDS = 200
_MOST_ROUNDS = 20  # for the dummy to land a blow
_WOUNDS = 2  # for a power to heal


def staged(rules: str, options: Mapping[str, Any], join: Mapping[str, Any], seed: str | None = None) -> Encounter:
    """A fight in setup, with only the power's user in it."""
    given = with_defaults({**options, "descriptions": False}, {}, rules, None)
    fight = Encounter.create(rules, options=given, seed=seed)
    own = {key: join[key] for key in ("sheet", "name") if join.get(key)}
    side = own.get("name", _USER)  # which the story names, if somebody is summoned
    fight.submit({"do": "join", "id": _USER, "side": side, "sheet": {}, "at": [0, 0], "initiative": 2, **own})
    return fight


def power_of(fight: Encounter, name: str) -> Special:
    """The user's power of that name."""
    sheet = fight.state.combatants[_USER].sheet
    powers: dict[str, Special] = {**fight.ruleset.other_specials(sheet), **sheet.specials}
    if name not in powers:
        raise Refused("unknown_special", actor=fight.state.combatants[_USER].name, name=quoted(name), hint="")
    return powers[name]


def tried(fight: Encounter, name: str, lang: str) -> list[str]:
    """The story of its use on a plain character, who stands by and does nothing but provoke a reaction."""
    power, label = power_of(fight, name), catalogue(fight.ruleset, lang).label("plain-dummy", _DUMMY)
    about = {"name": label, "at": [1, 0], "initiative": 1, "orders": {"react": "never"}}
    fight.submit({"do": "join", "id": _DUMMY, "side": _DUMMY, "sheet": {}, **about})
    if any(parts.heal for parts in power.all_parts):
        for id in (_USER, _DUMMY):
            with suppress(Refused):  # a sheet may have no room for it
                fight.submit({"do": "ruling", "actor": id, "reason": "", "set": {"damage": _WOUNDS}})
    fight.submit({"do": "start"})
    since, left = fight.seq, power.steps
    for _ in range(_MOST_COMMANDS):
        prompt = fight.state.waiting[0]
        if not (left or fight.snapshot().action_open):
            break
        if left == power.steps and fight.state.round > (_MOST_ROUNDS if power.reaction else 2):
            raise Denied("never_used", name=fight.state.combatants[_USER].name)
        is_due = prompt.actor == _USER and left and (prompt.kind == "react") == power.reaction
        if is_due and (command := _using(fight, name, power)):
            left -= command["do"] != "declare"
            fight.submit(command)
        else:
            fight.submit(_idling(prompt.kind, prompt.actor, provokes=power.reaction))
    return narrate(fight, since=since, lang=lang).splitlines()


def _using(fight: Encounter, name: str, power: Special) -> Data | None:
    if fight.state.combatants[_USER].plan and not power.reaction:
        return {"do": "act", "actor": _USER}
    for offer in menu(fight, _USER):
        fields, arguments = offer["fields"], dict[str, Any]()
        if offer["name"].removeprefix("special:") != name:
            arguments = {f["name"]: name for f in fields if any(each["value"] == name for each in f["options"])}
            if not arguments or any(f["kind"] == "combatant" and f["name"] in arguments for f in fields):
                continue
        aims = power.is_aimed or power.effect or power.outcomes
        for field in [each for each in fields if each["kind"] == "combatant" and aims][:1]:
            arguments[field["name"]] = [_DUMMY] if field["many"] else _DUMMY
        command = dict(offer["command"])
        return command | ({"actions": [command["actions"][0] | arguments]} if "actions" in command else arguments)
    return None


def _idling(kind: str, actor: str | None, *, provokes: bool) -> Data:
    if actor is None:
        return {"do": "describe"}
    if kind == "roll" or (provokes and actor == _DUMMY):
        return {"do": "auto", "actor": actor}
    if kind == "declare":
        return {"do": "declare", "actor": actor, "actions": []}
    return {"do": "decline" if kind == "react" else "end_turn", "actor": actor}
