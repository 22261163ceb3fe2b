"""What `apply` and a sheet's specials mean in this game: their tests and their damage."""

from turnlog.engine.rules.pool import damage, health, rolls
from turnlog.engine.rules.pool.conditions import sheet_now
from turnlog.engine.rules.pool.sheet import KINDS, Fighter, Play
from turnlog.engine.rules.pool.traits import check_spelling, difficulty_parts
from turnlog.engine.ruleset import (
    Check,
    Harm,
    Refused,
    Special,
    Term,
    formula,
    quoted,
    revisable,
    succeeded,
    suggestion,
)


def check(special: Special) -> None:
    """Refuse a kind or an amount of damage that the game does not have."""
    harm, difficulty = special.damage, special.test and special.test.difficulty
    is_named = isinstance(difficulty, str) and any(map(str.isalpha, difficulty))
    if not is_named and difficulty not in (None, *range(2, 11)):
        raise Refused("malformed", given=quoted(difficulty), case="by_trait")
    for kind in (part.kind for part in (harm, special.healing) if part and part.kind not in (None, *KINDS)):
        raise Refused("malformed", kind=quoted(kind), hint=suggestion(kind, KINDS), case="kind")
    if harm and (formula(harm.amount).sides != 10 or formula(harm.amount).plus < 0):
        raise Refused("malformed", amount=quoted(harm.amount), case="damage")


def passes(play: Play, tester: Fighter, test: Check, difficulty: Term) -> bool:
    """Roll a test."""
    check_spelling(play, tester, test.traits)
    step = play.step if play.acting == tester.id and test.by != "target" else None  # the user's share of a split
    pool = [*rolls.share_of(play, tester, test.traits, step.dice if step else None), Term("bonus", test.bonus)]
    return succeeded(rolls.attempt(play, tester, "test", pool, [difficulty], test.traits))


@revisable
def difficulty_from(play: Play, targets: list[Fighter], named: str) -> Term:
    """The highest that some traits come to among the targets. The term is its owner's, and so a secret from foes."""

    def of(target: Fighter) -> Term:
        dots = sum(int(part) if part.isdecimal() else sheet_now(target).dots(part) for part in difficulty_parts(named))
        # Held to 2 to 10 here, as a term for the limit would tell a foe how far beyond it the trait is.
        return Term(named, max(2, min(10, dots)), target.id)

    return max(map(of, targets), key=lambda term: term.value)


def inflict(play: Play, user: Fighter | None, targets: list[Fighter], harm: Harm) -> None:
    """Roll damage once, and deal it to each target."""
    dice, _, levels = formula(harm.amount)
    # Where nobody deals it a victim rolls, and what helps them to hurt others must not hurt them.
    roller, tags = (user, ["damage"]) if user else (targets[0], [])
    successes = rolls.tally(play, roller, "damage", [Term("weapon", dice)], tags, [Term("fixed", levels)])
    for target in targets:
        blow, kind = Term("damage", successes, roller.id), harm.kind or "lethal"
        if harm.direct:
            health.wound(play, target, [blow], kind)
        else:
            damage.suffer(play, play[target.id], blow, kind, pierce=harm.pen)
