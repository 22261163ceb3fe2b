"""What `apply` and a sheet's specials mean in this game: their tests and their damage."""

from turnlog.engine.rules.pool import damage, health, rolls
from turnlog.engine.rules.pool.conditions import sheet_now
from turnlog.engine.rules.pool.sheet import KINDS, Fighter, Play
from turnlog.engine.ruleset import Check, Harm, Refused, Special, Term, formula, quoted, succeeded, suggestion


def check(special: Special) -> None:
    """Refuse a kind or an amount of damage that the game does not have."""
    harm, difficulty = special.damage, special.test and special.test.difficulty
    if isinstance(difficulty, str) and not any(map(str.isalpha, difficulty)):
        raise Refused("malformed", given=quoted(difficulty), case="by_trait")
    for kind in (part.kind for part in (harm, special.healing) if part and part.kind not in (None, *KINDS)):
        raise Refused("malformed", kind=quoted(kind), hint=suggestion(kind, KINDS), case="kind")
    if harm and (formula(harm.amount).sides != 10 or formula(harm.amount).plus < 0):
        raise Refused("malformed", amount=quoted(harm.amount), case="damage")


def passes(play: Play, tester: Fighter, test: Check, difficulty: Term) -> bool:
    """Roll a test."""
    step = play.step if play.acting == tester.id and test.by != "target" else None  # the user's share of a split
    pool = [*rolls.share_of(play, tester, test.traits, step.dice if step else None), Term("bonus", test.bonus)]
    return succeeded(rolls.attempt(play, tester, "test", pool, [difficulty], test.traits))


def difficulty_from(targets: list[Fighter], trait: str) -> Term:
    """The highest of the targets' dots in a trait. The term is its owner's, and so a secret from their foes."""
    # Held to 2 to 10 here, as a term for the limit would tell a foe how far beyond it the trait is.
    terms = (Term(trait, max(2, min(10, sheet_now(each).dots(trait))), each.id) for each in targets)
    return max(terms, key=lambda term: term.value)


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
