"""Effects that the GM gives and takes, and the moments at which all effects end."""

from collections.abc import Sequence

from turnlog.engine.model.phases import Phase
from turnlog.engine.model.state import DOWN, AnyCombatant
from turnlog.engine.play.execution import Execution
from turnlog.engine.play.grants import as_kept, granted, undoing, ungranted, with_implied
from turnlog.engine.play.reckoning import Scope
from turnlog.engine.play.vintages import revisable
from turnlog.events.bodies import Alighted
from turnlog.events.combatants import EffectEnded, EffectRetimed, Left
from turnlog.events.errors import Refused
from turnlog.events.flow import Closed
from turnlog.events.frozen import replace
from turnlog.events.ground import Built
from turnlog.events.marks import MAX_NAME, Mark
from turnlog.events.values import Edge, Effect, Healing, Lasting, Moment, Recurring

CONJURED = "conjured"  # an effect whose `item` is a thing on the ground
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
    coming = len(lasting.add) + len(lasting.modifiers) or bool(lasting.each_turn or lasting.grants)
    if coming and len(bearer.effects) - len(_removed(run, bearer, lasting)) + coming > MAX_EFFECTS:
        raise Refused("limit", actor=bearer.name, most=MAX_EFFECTS, case="effects")


def called(run: Execution, name: str) -> set[str]:
    """In lower case, the names of the effects that a word in `remove` means: its own, and its condition's."""
    return {name.lower(), run.game.codec.names.meant(Mark.CONDITION, name.lower())}


def _removed(run: Execution, bearer: AnyCombatant, lasting: Lasting) -> list[Effect]:
    names = {name for word in lasting.remove for name in called(run, word)}
    return [effect for effect in bearer.effects if effect.name.lower() in names]


def until_of(run: Execution, bearer: AnyCombatant, lasting: Lasting, scope: Scope) -> Moment | None:
    """When it ends for them."""
    state = run.state
    if not lasting.turns:
        return Moment(max(state.round, 1) + scope.number(lasting.rounds, 1) - 1) if lasting.rounds else None
    turns = scope.number(lasting.turns, 1)
    if lasting.each_turn and state.options.in_passes and state.phase is Phase.RESOLUTION:
        return Moment(state.round + turns, Edge.TURN_END, bearer.id)  # this round's moment for it is past
    return run.next_turn(bearer, Edge.TURN_END, turns)


def impose(
    run: Execution,
    bearer: AnyCombatant,
    lasting: Lasting,
    label: str = "",
    scope: Scope | None = None,
    *,
    tied: bool = False,
) -> None:
    """Remove and add conditions and modifiers. The first, or else one named `label`, bears the rest of it."""
    before, scope = run[bearer.id], scope or Scope(run, bearer)
    until, name = until_of(run, bearer, lasting, scope), " ".join(label.split())[:MAX_NAME] or "each_turn"
    for effect in _removed(run, before, lasting):
        run.emit(EffectEnded(bearer.id, effect))
    times = scope.number(lasting.times) if lasting.times else 1
    modifiers = [each.times(times) for each in lasting.modifiers if times]
    coming = [Effect(each, until=until) for each in lasting.add]
    coming += [Effect(each.label, until=until, condition=False, modifiers=(each,)) for each in modifiers]
    if lasting.each_turn or lasting.grants:
        first = coming[0] if coming else Effect(name, until=until, condition=False)
        first = replace(first, each_turn=lasting.each_turn and _settled(lasting.each_turn, scope))
        if lasting.grants:
            base = run.game.codec.dump_whole(ungranted(run.game, run.options, before))
            grants = as_kept(run.game, base, scope.filled(lasting.grants))
            first = replace(first, grants=grants, reverts=undoing(base, grants))
        coming[:1] = [first]
    for effect in coming:
        has_a_source = tied or (scope.user.id != bearer.id and effect.name in run.rules.common_conditions)
        run.afflict(bearer, replace(effect, by=scope.user.id, tied=name if tied else None) if has_a_source else effect)
    if lasting.grants:
        regrant(run, run[bearer.id])
    if not before.down and DOWN in lasting.add:
        run.rules.dropped_out(run, run[bearer.id])
    run.mind_down(bearer.id)
    run.rules.ruled(run, before)


def _settled(recurring: Recurring, scope: Scope) -> Recurring:
    """With its formulas worked out, as the user and the successes will be long past when it recurs."""
    harm, heal = recurring.damage, recurring.heal
    if harm:
        dealt = scope.harm(harm)
        harm = replace(harm, amount=dealt.amount, pen=min(100, dealt.pen), soak=dealt.soak)
    if isinstance(heal, Healing):
        heal = replace(heal, amount=scope.dice(heal.amount)[0])
    return replace(recurring, damage=harm, heal=scope.dice(heal)[0] if isinstance(heal, str) else heal)


def regrant(run: Execution, bearer: AnyCombatant, ended: Sequence[Effect] = ()) -> None:
    """Give them the sheet that their effects make, now that some have begun or `ended`."""
    game, old = run.game, bearer.status
    sheet = granted(game, ungranted(game, run.options, bearer, ended), [each for each in bearer.effects if each.grants])
    if (sheet := with_implied(game, run.options, sheet)) == bearer.sheet:
        return
    status = run.rules.reconcile(bearer.sheet, old, sheet, old)
    was, now = game.fresh(bearer.sheet), game.fresh(sheet)
    for name in run.rules.spendable:  # points move by as many as the sheet has, or each use would refill them
        if step := getattr(now, name) - getattr(was, name):
            status = replace(status, **{name: max(0, getattr(old, name) + step)})
    run.adjust(bearer, status, sheet)


def dismiss(run: Execution, leaver: AnyCombatant) -> None:
    """Take somebody out of the fight."""
    for prompt in run.state.waiting:
        if prompt.actor == leaver.id:
            run.emit(Closed(prompt.kind, leaver.id))
    conjured = [each.item for each in leaver.effects if each.name == CONJURED and each.tied and each.item]
    if conjured := list(filter(run.state.ground.has, conjured)):
        run.emit(Built(remove=tuple(conjured), conjured=True))
    for rider in run.state.riders(run[leaver.id]):
        run.emit(Alighted(rider.id, leaver.id))
    run.rules.dropped_out(run, run[leaver.id])
    hand_over(run, leaver)
    run.emit(Left(leaver.id))
