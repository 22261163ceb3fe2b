"""The fight in the middle of an entry that `auto` played, so that one of its commands can be given anew."""

from contextlib import suppress

from turnlog.engine import Encounter, Refused
from turnlog.events import Ask


def before_part(fight: Encounter, seq: int, part: int) -> Encounter:
    """A copy of the fight, as it stood when command number `part` of that entry was chosen.

    If a later cut has changed the dice so that an earlier command no longer fits, it is played as far as that one.
    """
    entry = fight.snapshot(seq).entry
    if part >= len(chosen := entry.chosen or ()):
        raise Refused("cannot_amend", seq=seq, part=part, count=len(chosen), case="part")
    copy = fight.fork()
    copy.submit({"do": "goto", "seq": entry.parent})
    answer = None if entry.command["do"] == "auto" else entry.command  # after which `auto` played on
    with suppress(Refused):
        for command in (answer, *chosen[:part]):
            if command:
                copy.submit(command)
            while asked := [each.actor for each in copy.state.waiting if each.kind is Ask.ROLL]:
                copy.submit({"do": "roll", "actor": asked[0]})
    return copy
