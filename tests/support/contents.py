"""What a recorded fight holds, as short phrases. A word counts where it was in play, not for being on a sheet."""

import json
import re

from support.recordings import stored
from turnlog.engine import Encounter

# A log leaves out the arguments that have their default.
_DEFAULTS = {
    "overwatch": {"mode": "single"},
    "focus_power": {"strength": "unfettered"},
    "jump": {"direction": "long"},
    "stand": {"how": "up"},
    "aim": {"cost": "half"},
    "use_skill": {"cost": "half"},
    "undo": {"to": "step"},
}
_SECOND_EDITION = {
    "edition": "2e",
    "declare_order": "free",
    "initiative": "successes",
    "botch": "more_ones",
    "soak": "all",
    "specialty": "reroll",
    "celerity_blood": "once",
    "celerity_dice": False,
    "dodge_ability": "dodge",
    "abort_willpower": 0,
    "extra_damage": "firearms",
    "potence": "successes",
    "wounds_on_damage": False,
    "metres_per_die": 3,
    "staking": "successes",
    "ones_on_damage": False,
}


def contents(recorded):
    header, *entries = map(json.loads, recorded["log"])
    fight, rules, options = Encounter.open(stored(recorded)), header["rules"], header["options"]
    yield from (f"{rules} option {name}={value}" for name, value in options.items())
    if (
        rules == "pool"
        and len(other := [name for name in _SECOND_EDITION if options[name] != _SECOND_EDITION[name]]) == 1
    ):
        yield f"the only option of v20 {other[0]}"
    if prompt := fight.state.interrupted:
        yield f"an open action at the end of {rules}_{prompt.kind}"
    for entry in entries:
        before = fight.view(at=entry["parent"])
        yield from _of_command(entry, before, "_".join(filter(None, [rules, options.get("order")])))
        for event in entry["events"]:
            yield f"{rules} event {event['type']}"
            if event.get("actor") in before["combatants"]:
                yield from _of_event(event, entry, before)


def _arguments(subject, name, given):
    yield f"{subject} {name}"
    for key, value in (_DEFAULTS.get(name, {}) | given).items():
        yield f"{subject} {name} {key}"
        if isinstance(value, str | int):
            yield f"{subject} {name} {key}={value}"


def _of_command(entry, before, game):
    command, everybody = entry["command"], before["combatants"]
    do = command["do"]
    yield from _arguments("command", do, command)
    yield from (f"an entry with {extra}" for extra in ("key", "time", "again", "salt", "witness") if extra in entry)
    rolls = [event for event in entry["events"] if event["type"] == "rolled"]
    asks = any(event["type"] == "asked" and event["kind"] == "roll" for event in entry["events"])
    patched = [name for kind in ("skills", "traits") for name in command.get("sheet", {}).get(kind, ())]
    facts = {
        f"auto in {game}": do == "auto" and rolls,
        f"tactics in {game} {_temperament(command, everybody)}": do == "auto" and rolls,
        "an entry with left": "left" in entry,
        "the situation adjustment": do == "ruling" and command["reason"].startswith("Adjustment"),
        f"a cut by {'player' if entry['by'] else 'gm'}": do == "cut",
        f"a command to a group: {do}": "actor" in command and command["actor"] not in everybody,
        "the situation latecomer": do == "join" and before["round"],
        "the situation default_sheet": do == "join" and not command["sheet"],
        "the situation patch_in_another_case": do == "ruling" and any(name != name.lower() for name in patched),
        "the situation apply_to_several_on_table_dice": asks and do == "apply" and len(command["targets"]) > 1,
    }
    yield from (fact for fact, holds in facts.items() if holds)


def _temperament(command, everybody):
    return everybody.get(command.get("actor"), {}).get("orders", {}).get("tactics")


def _of_event(event, entry, before):
    rules, kind, actor = before["rules"], event["type"], before["combatants"][event["actor"]]
    yield from (f"{rules} term {term['label']}" for term in event.get("terms", ()))
    if kind in ("acted", "reacted"):
        yield from _arguments(f"{rules} action", event["action"]["action"], event["action"])
    if kind == "declared":
        yield from (f"{rules} declares {each['action']}" for each in event.get("actions", ()))
    if kind == "closed_in":  # the blow falls later, and is logged without its `approach`
        attack = entry["command"] if "action" in entry["command"] else next(iter(actor.get("plan", ())), {})
        yield from ["pool action attack approach"] if "approach" in attack else ()
    if kind == "acted":
        yield from _of_action(event, entry["events"], rules, actor)
    if kind == "rolled":
        yield from _of_roll(event, entry["command"], rules, actor)
    if kind in ("reacted", "declined") and event["purpose"] == "overwatch" and actor["hidden"]:
        yield f"a hidden watcher who {'fires' if kind == 'reacted' else 'holds_fire'}"


def _of_action(event, events, rules, actor):
    yield from (f"{rules} action under {name}" for name in actor["conditions"])
    if event["action"]["action"] == "special":
        yield f"{rules} special {event['action']['name']}"
    for name in (*actor["sheet"].get("talents", ()), *actor["sheet"].get("traits", ())) if rules == "d100" else ():
        yield f"an action by one with {_bare(name)}"
    weapon = actor["sheet"].get("weapons", {}).get(event.get("using"), {})
    if any(each["type"] == "hit" and each["actor"] == event["actor"] for each in events):
        for quality in weapon.get("qualities", ()):
            yield f"a hit with the word {quality.replace(' ', '_')}"
            if quality not in actor["not_applied"].get(event["using"], ()):
                yield f"a hit with the quality {_bare(quality)}"
    braced = [effect for effect in actor["effects"] if effect["name"] == "braced"]
    shot = event["action"]["action"] != "overwatch" and weapon.get("class") == "heavy"
    if shot and braced and all("modifiers" in effect for effect in braced):
        yield "the situation heavy_shot_with_a_braced_modifier"


def _bare(name):
    """Without its rating."""
    return "_".join(re.findall("[a-z]+", name.lower()))


def _of_roll(event, command, rules, actor):
    yield from (f"a pool of {term['label']}" for term in event.get("pool", ()))
    terms = event.get("terms", ())
    if rules == "d100" and any(term["label"] == "limit" for term in terms):
        yield f"d100 limit {sum(term['value'] for term in terms[1:])}"
    if actor["rolls"] == "table" and "down" in actor["conditions"]:
        yield "the situation downed_roller_on_table_dice"
    if event["purpose"] == "tiebreak":
        yield f"a roll-off by {'hidden' if actor['hidden'] else 'seen'}"
    if event["purpose"] == "pinning" and actor["hidden"] and command.get("action") == "suppressing_fire":
        yield "the situation hidden_foe_suppressed"
