"""What a bot would do: by the game's plain policy, or by its prospects and gambits, weighed by temperament."""

from collections.abc import Iterator
from itertools import takewhile

from turnlog.engine.bots import crowds
from turnlog.engine.bots.gambits import Gambit, gambits
from turnlog.engine.bots.morale import is_beaten
from turnlog.engine.bots.sight import as_known_to
from turnlog.engine.bots.vigilance import awaited_spot, searches
from turnlog.engine.deciding.autopilot import temperament
from turnlog.engine.model.commands import Act, Command, Declare, React
from turnlog.engine.model.state import FLEEING, AnyCombatant
from turnlog.engine.play import keeping
from turnlog.engine.play.action import KEPT, Action, Drop, UseSpecial
from turnlog.engine.play.execution import Dilemma, Execution, by_default
from turnlog.engine.play.prospect import Prospect
from turnlog.events.combatants import EffectStarted
from turnlog.events.flow import Rolled
from turnlog.events.ground import Balked, LostToSight, Sighted
from turnlog.events.mentions import mentioned
from turnlog.events.values import Ask, Deed

# What a point of gain weighs, and by temperament a point of risk.
GAIN, RISK = 4, {"cautious": 10, "steady": 3, "reckless": 1}
_SURPRISES = frozenset([Rolled, Sighted, LostToSight, Balked])


def bot(run: Execution, dilemma: Dilemma) -> Iterator[Command]:
    """The chooser of a new `auto`."""
    actor = dilemma.actor
    if actor.is_bystander:
        yield from crowds.bystander(run, dilemma)
    elif temperament(run, actor) != "plain":
        yield from _with_wits(run, dilemma)
    elif dilemma.kind is not Ask.REACT:
        play = as_known_to(run, actor) if run.state.ground.matters else run  # there, even weighing a move is logged
        yield from run.rules.declarations(play, actor) if dilemma.kind is Ask.DECLARE else _by_policy(play, actor)
    yield from by_default(run, dilemma)


def _with_wits(run: Execution, dilemma: Dilemma) -> Iterator[Command]:
    actor = run[dilemma.actor.id]
    if dilemma.kind is Ask.REACT:
        yield from _reactions(run, actor, dilemma) if run.rules.has_wits else ()
        return
    if actor.plan and not actor.tentative:  # what a person declared stands
        yield Act(actor.id)
    if is_beaten(run.rules, run.state, actor):
        yield from crowds.flight(run, dilemma)
    yield from _followed_through(run, actor)
    play = as_known_to(run, actor)
    own = play[actor.id]
    yield from _declarations(play, own) if dilemma.kind is Ask.DECLARE else _acts(run, play, own)


def _followed_through(run: Execution, actor: AnyCombatant) -> Iterator[Act]:
    """The rest of a turn is not weighed again, if its beginning brought no surprise."""
    (meant, since), run.meant = run.meant, ((), 0)
    if meant[1:] and actor.taken and actor.taken[-1].action is meant[0] and not actor.plan:
        yield from [Act(actor.id, meant[1])] * _SURPRISES.isdisjoint(map(type, run.events[since:]))


def _reactions(run: Execution, actor: AnyCombatant, dilemma: Dilemma) -> Iterator[React]:
    """Where there is no usual defence: what the game thinks wise, or else any power that answers."""
    if dilemma.usual is not None:
        return
    latest = next((each for each in reversed(run.events) if isinstance(each, Rolled)), None)
    wise = run.rules.wise_reactions(run, actor, dilemma.purpose or "", latest)
    powers = [UseSpecial(name) for name in dilemma.choices if name in actor.sheet.specials]
    yield from (React(actor.id, each) for each in (*(each for each in wise if each.tag in dilemma.choices), *powers))


def _by_policy(play: Execution, actor: AnyCombatant) -> Iterator[Act]:
    to = getattr(actor.plan[0].action, "to", None) if actor.plan else None
    declared = [Act(actor.id)] * bool(actor.plan and to not in play.space.taken(actor) - {actor.at})
    is_stale = to and actor.tentative and play.rules.has_wits  # others have moved since that place was chosen
    yield from [] if is_stale else declared
    yield from (Act(actor.id, action) for action in play.rules.policy(play, actor))
    yield from declared if is_stale else []


def _acts(run: Execution, play: Execution, actor: AnyCombatant) -> Iterator[Act]:
    """What `auto` declared is weighed again, as the fight has moved; but a gambit stands while it can be made."""
    if actor.plan and not play.rules.is_weighed(meant := actor.plan[0].action) and not _is_too_late(play, actor, meant):
        yield Act(actor.id)
    yield from (Act(actor.id, each) for each in _releases(play, actor))
    ranked = _ranked(play, actor)
    if not (actor.plan and play.rules.is_weighed(actor.plan[0].action)):
        found = ((Act(actor.id, each.action), each.is_free) for each in _gambits(play, actor, ranked))
        yield from (act for act, is_free in found if not (is_free and act in run.chosen))  # once a turn will do
    for prospect in takewhile(lambda each: each.actions, ranked):
        run.meant = prospect.actions, len(run.events)
        yield Act(actor.id, prospect.actions[0])
    if not ranked or (play.rules.has_wits and all(each.actions for each in ranked)):  # all were refused
        yield from (Act(actor.id, action) for action in _unsighted(play, actor))
        yield from _by_policy(play, actor)


def _is_too_late(play: Execution, actor: AnyCombatant, meant: Deed) -> bool:
    """Whether it is a power, and the foes whom it was meant for have all fallen."""
    ids = (
        [id for id in mentioned(meant) if id in play.state.combatants]
        if play.rules.has_wits and isinstance(meant, UseSpecial)
        else []
    )
    return bool(ids) and all(play[id].down and play[id].side != actor.side for id in ids)


def _declarations(play: Execution, actor: AnyCombatant) -> Iterator[Declare]:
    rules, ranked = play.rules, _ranked(play, actor)
    yield from (rules.declare(actor.id, (each,)) for each in _releases(play, actor))
    for gambit in _gambits(play, actor, ranked):
        for best in ranked[:1]:
            plan = rules.blended(best, gambit.action, is_free=gambit.is_free)
            yield rules.declare(actor.id, plan.actions, **plan.declaring)
        yield from [] if gambit.is_free else [rules.declare(actor.id, (gambit.action,))]
    yield from (rules.declare(actor.id, each.actions, **each.declaring) for each in ranked)
    yield from (rules.declare(actor.id, (action,)) for action in _unsighted(play, actor))
    yield from rules.declarations(play, actor)


def _ranked(play: Execution, actor: AnyCombatant) -> list[Prospect]:
    """Their prospects, the best first. Of equals, the one that the ruleset gave first."""
    weight, found = RISK[temperament(play, actor)], play.rules.prospects(play, actor)
    return sorted(found, key=lambda prospect: weight * prospect.risk - GAIN * prospect.gain)


def _gambits(play: Execution, actor: AnyCombatant, ranked: list[Prospect]) -> list[Gambit]:
    if actor.down or play.rules.is_under(actor, FLEEING) or not play.rules.has_wits:
        return []
    can_attack = not ranked or any(each.attack for each in ranked[0].actions)
    return gambits(play, actor, can_attack=can_attack, thrift=100 * RISK[temperament(play, actor)] // GAIN)


def _unsighted(play: Execution, actor: AnyCombatant) -> Iterator[Action]:
    """With no foe in their own sight: a search, a step to where they can strike, lying in wait, a careful advance."""
    yield from searches(play, actor) if play.rules.has_wits else ()
    if play.space.matters and play.rules.has_wits and not play.priorities(actor):
        yield from play.rules.approaches(play, actor, at_once=True)
        if spot := awaited_spot(play, actor):
            yield from play.rules.watches(play, actor, spot)
        yield from play.rules.approaches(play, actor, at_once=False)


def _releases(play: Execution, actor: AnyCombatant) -> Iterator[Drop]:
    """A power that keeps them from fighting is dropped."""
    kept = [each.name for each in actor.effects if each.item == KEPT]
    for foe in play.foes(actor)[:1] if kept else ():
        for name in [] if play.rules.threat(play, actor, foe) else kept:
            trial = play.trial(play.state)
            Drop(name).perform(trial, actor)
            keeping.tidy(trial)
            # A foe is not seen to keep a power up, so tidying has ended what it does.
            for each in actor.effects:
                if each.by not in (None, actor.id) and each not in trial[actor.id].effects:
                    trial.record(EffectStarted(actor.id, each))
            is_gone = foe.id not in trial.state.combatants  # one who is controlled may face their own summons
            yield from [Drop(name)] * bool(is_gone or play.rules.threat(trial, trial[actor.id], foe))
