"""What `apply` and a sheet's specials mean in this game: their tests and their damage."""

from turnlog.engine.rules.pool import damage, health, rolls
from turnlog.engine.rules.pool.actions.attacks import land
from turnlog.engine.rules.pool.conditions import FRENZIED, sheet_now
from turnlog.engine.rules.pool.sheet import KINDS, Fighter, Play, Weapon
from turnlog.engine.rules.pool.traits import as_formula, check_spelling
from turnlog.engine.ruleset import (
    Check,
    Dealt,
    Refused,
    Special,
    Term,
    formula,
    quoted,
    revisable,
    suggestion,
)

_HURLED = Weapon(ability="firearms")  # what can only be dodged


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


def successes(play: Play, tester: Fighter, test: Check, targets: list[Fighter]) -> int:
    """Roll a test."""
    named = test.difficulty
    difficulty = (
        difficulty_from(play, targets, named)
        if isinstance(named, str)
        else Term("difficulty", named or rolls.STANDARD.value)
    )
    check_spelling(play, tester, test.traits)
    step = play.step if play.acting == tester.id and test.by != "target" else None  # the user's share of a split
    pool = [*rolls.share_of(play, tester, test.traits, step.dice if step else None), Term("bonus", test.bonus)]
    return rolls.attempt(play, tester, "test", pool, [difficulty], test.traits).result


def value_of(play: Play, fighter: Fighter, name: str) -> int:
    """A trait's dots, the generation, or a counter. `willpower` is the rating, and `willpower_left` the points."""
    if name == "sheltered":
        return int(bool(fighter.cover or (play.space.matters and not play.space.is_watched(fighter))))
    status = fighter.status
    counters = {"blood": status.blood, "willpower_left": status.willpower, "damage": status.damage}
    counters |= {"generation": fighter.sheet.generation or 13, "vampire": int(fighter.sheet.kind == "vampire")}
    counters["frenzied"] = int(fighter.has(FRENZIED))
    return counters[name] if name in counters else sheet_now(fighter).dots(name)


@revisable
def difficulty_from(play: Play, targets: list[Fighter], named: str) -> Term:
    """The highest that some traits come to among the targets. The term is its owner's, and so a secret from foes."""

    def of(target: Fighter) -> Term:
        dots = play.reckon(as_formula(named), target)
        # Held to 2 to 10 here, as a term for the limit would tell a foe how far beyond it the trait is.
        return Term(named, max(2, min(10, dots)), target.id)

    return max(map(of, targets), key=lambda term: term.value)


def inflict(play: Play, user: Fighter | None, targets: list[Fighter], harm: Dealt) -> None:
    """Roll damage once, and deal it to each target."""
    dice, _, levels = formula(harm.amount)
    # Where nobody deals it a victim rolls, and what helps them to hurt others must not hurt them.
    roller, tags = (user, ["damage"]) if user else (targets[0], [])
    rolled = rolls.tally(play, roller, "damage", [Term("weapon", dice)], tags, harm.terms or [Term("fixed", levels)])
    for target in targets:
        net = land(play, user, target, _HURLED, harm.successes) if user and harm.hits else 1
        if not net:
            continue
        blow, kind = Term("damage", rolled, roller.id), harm.kind or "lethal"
        if harm.direct:
            health.wound(play, target, [blow], kind)
        else:
            damage.suffer(play, play[target.id], blow, kind, pierce=harm.pen, difficulty=harm.soak, origin=user)
