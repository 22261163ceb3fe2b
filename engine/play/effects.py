"""Effects that the GM gives and takes, and the moments at which all effects end."""

from turnlog.engine.model.phases import Phase
from turnlog.engine.model.state import DOWN, AnyCombatant
from turnlog.engine.play.execution import Execution
from turnlog.engine.play.vintages import revisable
from turnlog.events.combatants import EffectEnded, EffectRetimed
from turnlog.events.errors import Refused
from turnlog.events.frozen import replace
from turnlog.events.marks import MAX_NAME, Mark
from turnlog.events.values import Edge, Effect, Lasting, Moment

MAX_EFFECTS = 100  # as many as one `join` can carry into the next fight


def expire(run: Execution, edge: Edge, actor: str | None = None) -> None:
    """End what is due. A round's end takes all that is left of that round, so nothing can outlast its time."""
    now = run.state.round
    for bearer in [each for each in run.state.combatants.all() if each.effects]:
        for effect in bearer.effects:
            until = effect.until
            if until and until.round <= now and (actor is None or (until.actor == actor and until.edge is edge)):
                run.emit(EffectEnded(bearer.id, effect))
                run.mind_down(bearer.id)


def hand_over(run: Execution, leaver: AnyCombatant) -> None:
    """Keep the moments of a leaver's turns: each becomes the start of the turn that would have come next."""
    if run.next_turn(leaver).round > run.state.round:
        expire(run, Edge.TURN_END, leaver.id)
    order = run.state.order
    follower = next(iter(order[order.index(leaver.id) + 1 :]), None) if leaver.id in order else None
    for bearer in run.state.combatants.all():
        for effect in bearer.effects if bearer.id != leaver.id else ():
            if effect.until and effect.until.actor == leaver.id:
                edge = Edge.TURN_START if follower else Edge.ROUND_END
                run.emit(EffectRetimed(bearer.id, effect, Moment(effect.until.round, edge, follower)))


@revisable
def check_room(run: Execution, bearer: AnyCombatant, lasting: Lasting) -> None:
    """Refuse more effects than one combatant can bear."""
    coming = len(lasting.add) + len(lasting.modifiers) or bool(lasting.each_turn)
    if coming and len(bearer.effects) - len(_removed(run, bearer, lasting)) + coming > MAX_EFFECTS:
        raise Refused("limit", actor=bearer.name, most=MAX_EFFECTS, case="effects")


def called(run: Execution, name: str) -> set[str]:
    """In lower case, the names of the effects that a word in `remove` means: its own, and its condition's."""
    return {name.lower(), run.game.codec.names.meant(Mark.CONDITION, name.lower())}


def _removed(run: Execution, bearer: AnyCombatant, lasting: Lasting) -> list[Effect]:
    names = {name for word in lasting.remove for name in called(run, word)}
    return [effect for effect in bearer.effects if effect.name.lower() in names]


def _until(run: Execution, bearer: AnyCombatant, lasting: Lasting) -> Moment | None:
    state = run.state
    if not lasting.turns:
        return Moment(max(state.round, 1) + lasting.rounds - 1) if lasting.rounds else None
    if lasting.each_turn and state.options.in_passes and state.phase is Phase.RESOLUTION:
        return Moment(state.round + lasting.turns, Edge.TURN_END, bearer.id)  # this round's moment for it is past
    return run.next_turn(bearer, Edge.TURN_END, lasting.turns)


def impose(run: Execution, bearer: AnyCombatant, lasting: Lasting, label: str = "") -> None:
    """Remove and add conditions and modifiers. The first bears any `each_turn`; with none, `label` names it."""
    before, until = run[bearer.id], _until(run, bearer, lasting)
    for effect in _removed(run, before, lasting):
        run.emit(EffectEnded(bearer.id, effect))
    coming = [Effect(name, until=until) for name in lasting.add]
    coming += [Effect(each.label, until=until, condition=False, modifiers=(each,)) for each in lasting.modifiers]
    if lasting.each_turn:
        name = " ".join(label.split())[:MAX_NAME] or "each_turn"
        first = coming[0] if coming else Effect(name, until=until, condition=False)
        coming[:1] = [replace(first, each_turn=lasting.each_turn)]
    for effect in coming:
        run.afflict(bearer, effect)
    if DOWN in lasting.add and not before.down:
        run.rules.dropped_out(run, run[bearer.id])
    run.mind_down(bearer.id)
    run.rules.ruled(run, before)
