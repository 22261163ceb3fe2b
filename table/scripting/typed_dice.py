"""The dice at the end of a line, which wait for their roller for as long as its action is open."""

from collections.abc import Callable
from typing import Any, NamedTuple

from turnlog.engine import Encounter, Handle, Refused
from turnlog.events.values import Ask
from turnlog.table.language.dice import Dice
from turnlog.table.language.lines import Said

_GOING_BACK = ("undo", "redo", "goto")


class _Kept(NamedTuple):
    sender: Handle
    dice: Dice
    roller: str | None


class TypedDice:
    """Gives a line's command and then its dice. `tell` is given a message for those that are kept or dropped."""

    def __init__(self, fight: Encounter, tell: Callable[[str, Dice], None], *, at_prompt: bool) -> None:
        self._fight, self._tell, self._at_prompt = fight, tell, at_prompt
        self._kept: _Kept | None = None
        self._last_roller: str | None = None

    def forget(self) -> None:
        """Let go of any that are waiting."""
        self._kept = None

    def give(self, sender: Handle, said: Said, submit: Callable[[dict[str, Any]], None]) -> None:
        """Carry out a line. If it is refused, the dice that were waiting still wait."""
        do = said.command["do"] if said.command else None
        rerolls = do == "react" and self._offers_reroll()
        if said.command:
            submit(said.command)
        left = self._roll(_Kept(sender, said.dice, said.roller), insist=do is None)
        if self._kept and rerolls and not said.dice and self._asks_roll_of(said.roller):
            return  # they were typed for what follows the roll that is made again
        earlier, self._kept = self._kept, None
        if earlier and do not in _GOING_BACK:
            self._drop(left.dice)
            left = self._roll(earlier)
        self._keep_or_drop(left)

    def _keep_or_drop(self, left: _Kept) -> None:
        pauses = self._offers_reroll()
        if self._at_prompt and not pauses:
            left = left._replace(roller=left.roller or self._last_roller)
        if left.dice and (left.roller or pauses) and self._fight.state.interrupted:
            self._kept = left
            if pauses:
                self._tell("said-kept", left.dice)
        else:
            self._drop(left.dice)

    def _drop(self, dice: Dice) -> None:
        if dice:
            self._tell("said-unused", dice)

    def _offers_reroll(self) -> bool:
        waiting = self._fight.state.waiting if self._at_prompt else ()
        return any(prompt.kind is Ask.REACT and prompt.purpose == "reroll" for prompt in waiting)

    def _asks_roll_of(self, actor: str | None) -> bool:
        return any(prompt.kind is Ask.ROLL and prompt.actor == actor for prompt in self._fight.state.waiting)

    def _roll(self, typed: _Kept, *, insist: bool = False) -> _Kept:
        """Answer roll prompts, and return the rest. One die takes one number; several take all up to a comma."""
        sender, dice, roller = typed
        while dice:
            state = self._fight.state
            rollers = [member.id for member in state.members(roller)] if roller else None
            prompt = next(
                (p for p in state.waiting if p.kind is Ask.ROLL and (not rollers or p.actor in rollers)), None
            )
            if prompt is None:
                if insist:
                    named = state.combatants[roller].name if roller and roller in state.combatants else roller
                    raise _no_roll(named, self._fight.snapshot().awaited)
                break
            faces, rest = (dice[0][:1], dice[0][1:]) if prompt.count == 1 else (dice[0], [])
            sender.submit({"do": "roll", "actor": prompt.actor, "faces": [face or prompt.sides for face in faces]})
            self._last_roller = prompt.actor
            dice, insist = [rest, *dice[1:]] if rest else dice[1:], False
        return _Kept(sender, dice, roller)


def _no_roll(roller: str | None, waiting: str) -> Refused:
    if not roller:
        return Refused("not_awaited", waiting=waiting, case="dice")
    return Refused("not_awaited", actor=roller, waiting=waiting, case="roll")
