"""`read_line`: from what somebody typed to its commands."""

from typing import Any

from attrs import evolve

from turnlog.engine import Handle, Refused, Snapshot, State
from turnlog.events import Ask, Asked
from turnlog.events.errors import quoted
from turnlog.events.wording.catalogue import catalogue
from turnlog.replays.snapshots import snapshot_of
from turnlog.table.language import lines
from turnlog.table.language.words import cut

_TEN = 10  # what the 0 of a die stands for, unless the roll is known to have another


def read_line(who: Handle, text: str, lang: str = "en") -> list[dict[str, Any]]:
    """The commands of a typed line, to submit in order: its own, and a `roll` for any dice after it."""
    now = snapshot_of(who)
    if not isinstance(text, str):
        raise Refused("malformed", given=quoted(text), case="typed_line")
    if not (items := cut(text)):
        return []
    said = lines.read_line(items, now.rules, _own_prompts(now), careful=True, lang=catalogue(now.rules, lang).lang)
    return [*filter(None, [said.command]), *(_rolls(now, said) if said.dice else ())]


def _own_prompts(now: Snapshot) -> State:
    """A player's line is for their own combatant, whoever else is awaited."""
    state = now.state
    if now.player is None:
        return state
    own = [each.id for each in state.combatants.all() if state.player_of(each) == now.player]
    if not own:
        raise Refused("spectator")
    asked = tuple(prompt for prompt in state.waiting if prompt.actor in own)
    return evolve(state, waiting=asked or (Asked(Ask.TURN, own[0]),))


def _rolls(now: Snapshot, said: lines.Said) -> list[dict[str, Any]]:
    """Only the first roll can be foreseen. If it is of one die it takes one number, and the others go by commas."""
    roller, count, sides = _first_roll(now, said)
    first, *later = said.dice
    if count == 1 and first[1:]:
        first, later = first[:1], [first[1:], *later]
    groups = [[face or sides for face in first], *([face or _TEN for face in group] for group in later)]
    return [{"do": "roll", "actor": roller, "faces": faces} for faces in groups]


def _first_roll(now: Snapshot, said: lines.Said) -> tuple[str, int, int]:
    if said.command:
        trial = now.trial(said.command)
        if trial.refusal:
            raise trial.refusal
        if (throw := trial.throw) and now.state.combatants[throw.actor].rolls == "table":
            return throw.actor, throw.count, throw.sides
        raise Refused("not_awaited", case="typed_dice")
    rollers = [each.id for each in now.state.members(said.roller or "")]
    for prompt in _own_prompts(now).waiting:
        if prompt.kind is Ask.ROLL and prompt.actor and (not rollers or prompt.actor in rollers):
            return prompt.actor, prompt.count or 1, prompt.sides or _TEN
    raise Refused("not_awaited", waiting=now.awaited, case="dice")
