"""Rolling a pool: successes, botches, Willpower and specialties."""

from collections.abc import Sequence
from functools import partial

from turnlog.engine.rules.pool.conditions import FRENZIED, is_under, penalty, sheet_now
from turnlog.engine.rules.pool.events import Contested, NoDice, WillpowerSpent
from turnlog.engine.rules.pool.options import Options
from turnlog.engine.rules.pool.sheet import Fighter, Play
from turnlog.engine.ruleset import BOTCH, FAILURE, SUCCESS, Modifier, Refused, Rolled, Term, Throw, revisable, total

STANDARD = Term("difficulty", 6)
_MOST_DICE = 1_000  # the engine refuses more, and a refusal in the middle of an attack would leave it open
# Quirks of a roll.
SPECIALTY = "specialty"
NO_BOTCH = "no_botch"
ONES_IGNORED = "ones_ignored"


def judge(
    faces: Sequence[int], *, difficulty: int, automatic: int, quirks: Sequence[str], options: Options, extra: int = 0
) -> tuple[int, str]:
    """The net successes and the outcome. No 1 cancels the `automatic` ones; `extra` come of rolling 10s again."""
    hits = extra + sum(face >= difficulty for face in faces)
    if SPECIALTY in quirks and options.specialty == "double":
        hits += faces.count(10)
    ones = 0 if ONES_IGNORED in quirks else faces.count(1)
    if net := max(0, hits - ones) + automatic:
        return net, SUCCESS
    botched = ones > hits if options.botch == "more_ones" else ones > 0 and hits == 0
    return 0, BOTCH if botched and NO_BOTCH not in quirks else FAILURE


def throw(
    play: Play,
    purpose: str,
    pool: Sequence[Term],
    difficulty: Sequence[Term],
    modifiers: Sequence[Modifier],
    *,
    automatic: Sequence[Term] = (),
    quirks: tuple[str, ...] = (),
) -> Throw:
    """A pool at a difficulty, which stays within 2 to 10."""
    dice = [*pool, *(Term(each.label, each.bonus) for each in modifiers)]
    dice.append(Term("limit", min(0, _MOST_DICE - total(dice))))
    terms = [*difficulty, *(Term(each.label, each.difficulty) for each in modifiers)]
    terms.append(Term("limit", max(2, min(10, total(terms))) - total(terms)))
    threshold, bonus = total(terms), nonzero(automatic)
    reading = partial(judge, difficulty=threshold, automatic=total(bonus), quirks=quirks, options=play.options)
    return Throw(
        *(purpose, total(dice), 10, threshold, nonzero(terms), nonzero(dice), bonus, reading, quirks),
        most_successes=total(dice) * (2 if SPECIALTY in quirks else 1),  # a count includes what the 10s bring
        judge_count=partial(_judge_count, automatic=total(bonus), botches=NO_BOTCH not in quirks),
    )


def _judge_count(successes: int, botch: bool, *, automatic: int, botches: bool) -> tuple[int, str]:
    if botch and not botches:
        raise _no_botch()
    return successes + automatic, SUCCESS if successes + automatic else BOTCH if botch else FAILURE


def _no_botch() -> Refused:
    return Refused("no_botch")


def nonzero(terms: Sequence[Term]) -> tuple[Term, ...]:
    """The terms that count for something."""
    return tuple(term for term in terms if term.value)


def own_pool(play: Play, fighter: Fighter, traits: Sequence[str], celerity: int | None = None) -> list[Term]:
    """The dots in some traits, less wounds and armour. Where Celerity adds dice, `celerity` dots are in other use."""
    sheet, status = sheet_now(fighter), fighter.status
    terms = [Term(trait, sheet.dots(trait)) for trait in traits]
    lost = penalty(play, fighter)
    if lost and (spared := spared_by_wounds(play, traits)):
        lost = min(lost, total(term for term in terms if term.label not in spared))
    if play.options.celerity_dice and "dexterity" in traits:
        in_use = celerity if celerity is not None else status.reserve.celerity if status.reserve else 0
        terms.append(Term("celerity", max(0, sheet.dots("celerity") - in_use)))
    if sheet.armour_penalty and "dexterity" in traits:
        terms.append(Term("armour", -sheet.armour_penalty))
    return [*terms, Term("wounds", -lost)]


def added_penalty(play: Play, fighter: Fighter) -> int:
    """The dice lost to wounds taken since declaring. A frenzy that began since then gives dice back."""
    if (reserve := fighter.status.reserve) is None:
        return 0
    return -reserve.penalty if is_under(play, fighter, FRENZIED) else max(0, fighter.status.penalty - reserve.penalty)


def share_of(play: Play, fighter: Fighter, traits: Sequence[str], dice: int | None, accuracy: int = 0) -> list[Term]:
    """A pool cut down to the dice that were set aside for it."""
    pool = [*own_pool(play, fighter, traits), Term("accuracy", accuracy)]
    if dice is None:
        return pool
    lost = 0 if len(spared_by_wounds(play, traits)) == len(traits) else added_penalty(play, fighter)
    return [*pool, Term("split", min(0, dice - lost - total(pool)))]


def check_willpower(play: Play, fighter: Fighter, *, reacting: bool, beside: int = 0) -> None:
    """Refuse a point that they cannot spend, `beside` any that they owe. The GM's `anyway` is for the actor alone."""
    if fighter.status.willed and (reacting or not play.anyway):
        raise Refused("no_willpower", actor=fighter.name, case="spent")
    if fighter.status.willpower <= beside:
        raise Refused("no_willpower", actor=fighter.name, case="none")


def resist(play: Play, fighter: Fighter, traits: Sequence[str], difficulty: Term = STANDARD) -> Rolled:
    """Roll against somebody else's action, with a whole pool."""
    return attempt(play, fighter, "resist", own_pool(play, fighter, traits), [difficulty], traits)


def contest(play: Play, rolled: Rolled, rival: Fighter, traits: Sequence[str], difficulty: Term = STANDARD) -> int:
    """Let a rival resist a roll, and return by how many successes it wins: below 0 if the rival does."""
    margin = rolled.result - resist(play, rival, traits, difficulty).result
    winner = rolled.actor if margin > 0 else rival.id if margin < 0 else None
    play.emit(Contested(rolled.actor, rival.id, winner, abs(margin)))
    return margin


def attempt(
    play: Play,
    roller: Fighter,
    purpose: str,
    pool: Sequence[Term],
    difficulty: Sequence[Term],
    tags: Sequence[str],
    *,
    carried: Sequence[Modifier] = (),
    willpower: bool = False,
    specialty: bool = False,
) -> Rolled:
    """Roll for an action or a defence. The last roll made holds the result of the whole."""
    tags = ("all", purpose, *tags)
    play.before_test(roller, *tags)
    modifiers = [*(each for each in carried if each.applies in tags), *play.modifiers(roller, *tags)]
    quirks = (SPECIALTY,) if specialty else ()
    first = throw(play, purpose, pool, difficulty, modifiers, quirks=quirks)
    if first.dice <= 0:
        play.emit(NoDice(roller.id, purpose, first.dice, first.pool))
        if play.acting == roller.id:
            play.warn("empty_pool", actor=roller.name)
    elif willpower:
        play.emit(WillpowerSpent(roller.id))
        first = throw(play, purpose, pool, difficulty, modifiers, automatic=[Term("willpower", 1)], quirks=quirks)
    rolled = play.roll(roller, first)
    tens, needed = rolled.faces.count(10), first.threshold or 0
    if not (specialty and tens and play.options.specialty == "reroll"):
        return rolled

    def with_the_first(extra: int) -> tuple[int, str]:
        automatic = total(first.bonus)
        return judge(rolled.faces, difficulty=needed, automatic=automatic, quirks=(), options=play.options, extra=extra)

    def by_count(successes: int, botch: bool) -> tuple[int, str]:
        if botch:
            raise _no_botch()
        return with_the_first(successes)

    again = Throw(
        *(SPECIALTY, tens, 10, needed, first.terms, (Term("tens", tens),)),
        judge=lambda faces: with_the_first(sum(face >= needed for face in faces)),
        most_successes=tens,
        judge_count=by_count,
    )
    return play.roll(roller, again)


def tally(
    play: Play,
    roller: Fighter,
    purpose: str,
    pool: Sequence[Term],
    tags: Sequence[str],
    automatic: Sequence[Term] = (),
    *,
    difficulty: int | None = None,
) -> int:
    """Roll for damage or soak, which never botch. Only the modifiers that `tags` names apply."""
    quirks = (NO_BOTCH,) if play.options.ones_on_damage else (NO_BOTCH, ONES_IGNORED)
    modifiers = play.modifiers(roller, *tags)
    return play.roll(
        roller,
        throw(
            play,
            purpose,
            pool,
            [Term("difficulty", difficulty) if difficulty else STANDARD],
            modifiers,
            automatic=automatic,
            quirks=quirks,
        ),
    ).result


@revisable
def spared_by_wounds(play: Play, traits: Sequence[str]) -> list[str]:
    """Those of the traits whose dice no wound takes."""
    return [trait for trait in traits if trait in ("willpower", "conscience", "self_control", "courage")]
