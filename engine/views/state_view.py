"""The view: a state as plain data, for the GM or for one player."""

from collections.abc import Callable, Mapping
from hashlib import blake2s
from typing import Any

from turnlog.engine.history.tree import History, Node
from turnlog.engine.log.command_json import STAMP
from turnlog.engine.model.state import AnyCombatant
from turnlog.engine.play.binding import Binding
from turnlog.engine.play.house import rule_for
from turnlog.engine.space.geometry import distance
from turnlog.engine.space.knowledge import known_clouds, known_features
from turnlog.engine.space.visibility import Viewer
from turnlog.engine.views.causes import cause_of
from turnlog.engine.views.ground_view import version
from turnlog.engine.views.redaction import redact
from turnlog.engine.views.slips import slips
from turnlog.events.entries import Entry
from turnlog.events.errors import Refused
from turnlog.events.flow import Asked
from turnlog.events.marks import Audience
from turnlog.events.values import Ask


def view(node: Node, game: Binding, player: str | None) -> dict[str, Any]:
    """The fight just after an entry."""
    state = node.state
    viewer = Viewer(state, player)
    seen = [each for each in state.combatants.all() if viewer.sees(each)]
    return {
        "seq": node.entry.seq,
        "rules": state.rules,
        "revision": game.revision,
        "round": state.round,
        "seconds": None if game.rules.round_seconds is None else game.rules.round_seconds * max(0, state.round - 1),
        "phase": state.phase.value,
        "pass": state.pass_,
        "turn": state.turn if state.turn and viewer.knows(state.turn) else None,
        "order": [id for id in state.order if viewer.knows(id)],
        "waiting": [_prompt(id, prompt, node, viewer, game) for id, prompt in prompts_by_id(node, player).items()],
        "scene": scene_view(viewer, seen, game),
        "combatants": {each.id: combatant_view(each, viewer, game) for each in seen},
        **whereabouts(viewer),
    } | ({"left_behind": len(node.left)} if player is None else {})


def whereabouts(viewer: Viewer) -> dict[str, Any]:
    """The version of the ground, if there is any; and where a player last saw each foe who is out of sight."""
    ground = viewer.state.ground
    if not (ground.matters or ground.lamps):
        return {}
    marks = {} if viewer.player is None else viewer.last_seen()
    last_seen = {id: {"at": list(mark.at), "round": mark.round} for id, mark in marks.items()}
    lost = {id: {"name": mark.name, "side": mark.side} for id, mark in marks.items()}
    return {"ground": version(viewer), "last_seen": last_seen, "lost": lost}


def prompts_by_id(node: Node, player: str | None) -> dict[str, Asked | None]:
    """The open prompts. If the player may know of none of them, they become one, which is None."""
    viewer, opened = Viewer(node.state, player), _opened_at(node.cursor)
    prompts: dict[str, Asked | None] = {}
    unknown = []
    for prompt in node.state.waiting:
        seq = opened.get(prompt, 0)
        if viewer.among(Audience.EVERYBODY, prompt.actor):
            prompts[":".join(filter(None, (str(seq), prompt.kind.value, prompt.actor)))] = prompt
        else:
            unknown.append(seq)
    return {f"{max(unknown)}:gm": None} if unknown and not prompts else prompts


def opener_of(history: History, prompt: str) -> Entry:
    """The entry that opened the prompt of that id."""
    return history.at(int(prompt.partition(":")[0])).entry


def stamps(history: History, node: Node, player: str | None) -> dict[str, str]:
    """By the id of each open prompt, a text that no prompt of another fight, or of another moment, has."""
    ids = prompts_by_id(node, player)
    return {id: blake2s(f"{opener_of(history, id).hash} {id}".encode(), digest_size=8).hexdigest() for id in ids}


def check_stamp(history: History, node: Node, player: str | None, command: object) -> None:
    """Refuse a button's command, unless the prompt that it was made for is open."""
    if (
        isinstance(command, Mapping)
        and STAMP in command
        and command[STAMP] not in stamps(history, node, player).values()
    ):
        raise Refused("stale_button")


def _opened_at(cursor: Node) -> dict[Asked, int]:
    """The entry that opened each open prompt. No other entry has its number, so no id is ever used twice."""
    wanted, opened = set(cursor.state.waiting), dict[Asked, int]()
    node = cursor.asked_in or cursor
    while wanted and node.parent:
        for prompt in [event for event in node.entry.events if isinstance(event, Asked) and event in wanted]:
            opened[prompt] = node.entry.seq
            wanted.discard(prompt)
        node = node.parent.asked_in or node.parent
    return opened


def _prompt(id: str, prompt: Asked | None, node: Node, viewer: Viewer, game: Binding) -> dict[str, Any]:
    if prompt is None:
        return {"id": id, "kind": "gm", "actor": None}
    actor = prompt.actor
    data: dict[str, Any] = {"id": id, "kind": prompt.kind.value, "actor": actor}
    if prompt.kind is Ask.ROLL:
        purpose = game.purpose_for(viewer, actor, prompt.purpose)
        data |= {"purpose": purpose, "count": prompt.count, "sides": prompt.sides, "threshold": prompt.threshold}
        data |= {} if prompt.most_successes is None else {"most_successes": prompt.most_successes}
    elif prompt.kind is Ask.REACT:
        data |= {
            "purpose": prompt.purpose,
            "choices": list(prompt.choices if _is_asked(viewer, actor) else ()),
            "cause": cause_of(prompt, node.cursor, viewer, game),
        }
    return data


def _is_asked(viewer: Viewer, actor: str | None) -> bool:
    return (
        viewer.among(Audience.OWNER, actor)
        or viewer.state.player_of(viewer.state.combatants[actor or ""]) == viewer.player
    )


def scene_view(viewer: Viewer, seen: list[AnyCombatant], game: Binding) -> dict[str, Any]:
    """The scene, with each feature's distance from those who are `seen`."""
    scene = viewer.state.scene
    features = [
        {
            "label": feature.label,
            "at": game.codec.dump(feature.at),
            "cover": feature.cover,
            "distances": {each.id: distance(each.at, feature.at) for each in seen if each.at and feature.at},
        }
        for feature in known_features(viewer)
    ]
    data = {"text": "\n".join(scene.text), "features": features, "modifiers": game.codec.dump(scene.modifiers)}
    if scene.clouds and (clouds := known_clouds(viewer)):
        data["clouds"] = [{"at": list(cloud.at), "radius": cloud.radius} for cloud in clouds]
    return data | ({"notes": "\n".join(scene.notes)} if viewer.player is None else {})


def combatant_view(each: AnyCombatant, viewer: Viewer, game: Binding) -> dict[str, Any]:
    """Somebody whom the viewer sees."""

    def told(value: object) -> Any:
        return redact(value, game.codec.dump(value), viewer, each.id)

    data = {
        "name": each.name,
        "side": each.side,
        "player": each.player,
        "at": each.at and list(each.at),
        "cover": each.cover,
        "initiative": each.initiative,
        "hidden": each.hidden,
        "hurt": each.status.damage > 0,
        "conditions": list(each.conditions),
        **game.rules.in_the_open(each, lambda id: id in viewer.state.combatants and viewer.knows(id)),
    }
    if each.body:
        data |= {"body": game.codec.dump(each.body)} | ({} if each.facing is None else {"facing": each.facing})
    if each.aboard and viewer.knows(each.aboard):
        data |= {"aboard": each.aboard, "seat": each.seat}
    if each.is_bystander:
        data["bystander"] = True
    if each.effects and (master := viewer.state.controller(each)):
        data["controller"] = master.id if viewer.sees(master) else None
    if each.down and game.rules.is_dying(each) and viewer.among(Audience.SIDE, each.id):
        data["dying"] = True
    if each.declared is not None and (not each.secret or viewer.among(Audience.OWNER, each.id)):
        data["declared"] = told(each.declared)
        data["plan"] = told(tuple(step.action for step in each.plan))
    if viewer.among(Audience.SIDE, each.id):
        data |= {"group": each.group, "rolls": each.rolls, **game.rules.shown(each)}
        data |= {"orders": told(each.orders), "effects": told(each.effects), "sheet": told(each.sheet)}
        data |= {"posted": told(each.posted)} if each.posted else {}
        data |= {"warnings": [*data.get("warnings", ()), *slips(each, game.codec.names)]} if game.codec.names else {}
        if game.rules.house_traits or viewer.state.options.house_rules:
            data |= _without_house_rules(data, lambda name: bool(rule_for(game.rules, viewer.state.options, name)))
    return data


def _without_house_rules(data: dict[str, Any], has_a_rule: Callable[[str], bool]) -> dict[str, Any]:
    """The lists of names that lack a rule, less those that the table has given one."""
    found: dict[str, Any] = {"warnings": [each for each in data.get("warnings", ()) if not has_a_rule(each["name"])]}
    for key in data.keys() & {"not_applied", "needs_no_rule"}:
        left = {owner: [name for name in names if not has_a_rule(name)] for owner, names in data[key].items()}
        found[key] = {owner: names for owner, names in left.items() if names}
    return found
