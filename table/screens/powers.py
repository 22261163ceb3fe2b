"""A power in plain words."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import islice
from typing import Any

from turnlog.events.house_rules import HouseRule, Trigger
from turnlog.events.powers import Outcome, Parts, Special
from turnlog.events.values import Check, Harm, Lasting, Modifier
from turnlog.events.wording.catalogue import Catalogue
from turnlog.events.wording.naming import tamed

_NAME = re.compile(r"(?<![\w)])(target\.)?(?!d\d|min\(|max\()([^\W\d]\w*)")


@lru_cache(maxsize=1_024)
def in_plain_words(special: Special, words: Catalogue) -> tuple[str, ...]:
    """What it takes, whom it reaches, how it is tested and what it does: a sentence for each."""
    return tuple(filter(None, _Telling(words).sentences(special)))


def rule_in_plain_words(rule: HouseRule, words: Catalogue) -> list[str]:
    """The same for a house rule."""
    return [sentence for each in rule.triggers for sentence in _Telling(words).trigger(each) if sentence]


class _Telling:
    def __init__(self, words: Catalogue) -> None:
        self._words = words

    def _say(self, id: str, **values: Any) -> str:
        return self._words.say(f"plain-{id}", **values)

    def _name(self, name: str) -> str:
        words = self._words
        return words.label(f"plain-name-{name}", words.label(f"word-{name}", tamed(name.replace("_", " "))))

    def _names(self, names: Iterable[str], between: str = ", ") -> str:
        return between.join(map(self._name, names))

    def _sum(self, amount: int | str) -> str:
        def named(found: re.Match[str]) -> str:
            return self._say("of_target", name=self._name(found[2])) if found[1] else self._name(found[2])

        spaced = re.sub(r"\s*([+*/]|(?<=[\w)])-)\s*", r" \1 ", str(amount))
        return _NAME.sub(named, spaced).replace("*", "×").replace("/", "÷").replace("-", "−")

    def _counts(self, counts: Mapping[str, int] | Mapping[str, str]) -> str:
        return ", ".join(f"{self._name(name)} {self._sum(amount)}" for name, amount in counts.items())

    def sentences(self, special: Special) -> Iterator[str | None]:
        yield from self._price(special)
        yield from self._aim(special)
        yield self._test(special.test, by_user=special.user_tests) if special.test else None
        yield special.spares and self._say("spares", sum=self._sum(special.spares))
        yield self._say("hits", hits=special.hits) if special.hits and special.damage else None
        yield self._clause("on_target", special)
        yield self._clause("on_user", special.self_)
        for outcome in special.outcomes:
            yield self._outcome(outcome)
        yield from self._lasting(special)

    def trigger(self, trigger: Trigger) -> Iterator[str | None]:
        what = ", ".join(map(self._modifier, trigger.modifiers))
        standing = self._say("standing", what=what) if what else None
        yield standing if trigger.on != "test" else None
        yield trigger.on and self._say(f"on-{trigger.on}", applies=self._name(trigger.applies))
        yield from islice(self.sentences(trigger.as_special()), 1, None)  # it takes no time
        yield standing if trigger.on == "test" else None

    def _price(self, special: Special) -> Iterator[str | None]:
        takes = self._words.label(f"sheet-value-{special.takes}", tamed(special.takes))
        yield self._say("reaction") if special.reaction else self._say("takes", takes=takes)
        yield self._say("steps", steps=special.steps) if special.steps > 1 else None
        yield self._say("cost", cost=self._counts(special.cost)) if special.cost else None
        yield special.needs and self._say("needs", sum=self._sum(special.needs))
        for span in ("round", "fight"):
            if most := getattr(special.uses, span, None):
                yield self._say(f"uses-{span}", most=most)

    def _aim(self, special: Special) -> Iterator[str | None]:
        if special.range is not None:
            yield self._say("touch") if special.range == 1 else self._say("range", metres=self._sum(special.range))
        yield self._say("eyes") if special.eyes else None
        for shape in ("blast", "cone", "around"):
            if metres := getattr(special.area, shape, None):
                yield self._say(shape, metres=self._sum(metres))
        yield (
            self._say("most", most=self._sum(special.most))
            if special.most not in (None, "1") and special.most
            else None
        )

    def _test(self, test: Check, *, by_user: bool) -> str:
        traits = self._names(test.traits, " + ") + (f" {test.bonus:+}".replace("-", "−") if test.bonus else "")
        difficulty = "none" if test.difficulty is None else self._sum(test.difficulty)
        if isinstance(test.difficulty, str) and by_user:
            difficulty = self._say("of_target", name=difficulty)
        against = self._names(test.against, " + ") or "none"
        return self._say(
            "user_tests" if by_user else "target_tests", traits=traits, difficulty=difficulty, against=against
        )

    def _clause(self, id: str, parts: Parts | None) -> str | None:
        what = self._words.in_turn(self._parts(parts)) if parts else ""
        return self._say(id, what=what) if what else None

    def _outcome(self, outcome: Outcome) -> str:
        span = "from" if outcome.to is None else "just" if outcome.to == outcome.from_ else "between"
        clauses = (self._clause("on_target", outcome), self._clause("on_user", outcome.self_))
        what = " ".join(filter(None, clauses)) or self._say("nothing")
        return self._say(f"outcome-{span}", least=outcome.from_, most=outcome.to or 0, what=what)

    def _parts(self, parts: Parts) -> Iterator[str]:
        if parts.damage:
            yield self._harm(parts.damage)
        if healing := parts.healing:
            yield self._say("heal", sum=self._sum(healing.amount))
        for key, counts in (("drain", parts.drain), ("change", parts.change)):
            yield from [self._say(key, counts=self._counts(counts))] if counts else []
        yield from [self._say("push", metres=self._sum(parts.push))] if parts.push else []
        yield from [self._say("hides")] if parts.hides else []
        if parts.effect and (what := ", ".join(self._effect(parts.effect))):
            span = "turns" if parts.effect.turns else "rounds"
            length = parts.effect.turns or parts.effect.rounds
            yield self._say(f"for-{span}", what=what, sum=self._sum(length)) if length else what

    def _harm(self, harm: Harm) -> str:
        notes = [
            harm.kind and self._name(harm.kind),
            harm.pen and self._say("pen", sum=self._sum(harm.pen)),
            harm.direct and self._say("direct"),
            harm.soak and self._say("soak", sum=self._sum(harm.soak)),
        ]
        told = ", ".join(each for each in notes if isinstance(each, str) and each)
        return self._say("damage", sum=self._sum(harm.amount), notes=told or "none")

    def _effect(self, lasting: Lasting) -> Iterator[str]:
        for key, names in (("add", lasting.add), ("remove", lasting.remove)):
            yield from [self._say(key, names=self._names(names))] if names else []
        for modifier in lasting.modifiers:
            what = self._modifier(modifier)
            yield self._say("times", what=what, sum=self._sum(lasting.times)) if lasting.times else what
        if lasting.grants:
            yield self._say("grants", what=", ".join(self._grants(lasting.grants)))
        if recurring := lasting.each_turn:
            what = ", ".join(self._parts(Parts(damage=recurring.damage, heal=recurring.heal)))
            yield self._say(
                "each_turn", what=what, traits=self._names(recurring.test.traits) if recurring.test else "none"
            )

    def _modifier(self, modifier: Modifier) -> str:
        numbers = {"bonus": modifier.bonus, "difficulty": modifier.difficulty}
        what = ", ".join(self._say(key, number=number) for key, number in numbers.items() if number)
        return self._say(
            "modifier", what=what or "0", applies="all" if modifier.applies == "all" else self._name(modifier.applies)
        )

    def _grants(self, patch: Mapping[str, Any]) -> Iterator[str]:
        for key, value in patch.items():
            label = self._words.label(f"sheet-{key}", self._name(key))
            if isinstance(value, Mapping):
                inner = (f"{self._name(n)} {v}" if isinstance(v, int) else self._name(n) for n, v in value.items())
                yield f"{label} ({', '.join(inner)})"
            elif isinstance(value, list):
                yield f"{label} ({self._names(map(str, value))})"
            else:
                yield f"{label} {self._sum(str(value).removeprefix('='))}"

    def _lasting(self, special: Special) -> Iterator[str | None]:
        if summons := special.summon:
            yield self._say("summon", name=tamed(summons.name), sum=self._sum(summons.count))
        for key in ("bright", "dim", "dark", "ring"):
            if metres := getattr(special.ground, key, None):
                yield self._say(key, metres=self._sum(metres))
        yield self._say("rounds", sum=self._sum(special.rounds)) if special.rounds else None
        if upkeep := special.sustain:
            takes = self._words.label(f"sheet-value-{upkeep.takes}", tamed(upkeep.takes))
            price = [takes] * (upkeep.takes != "free") + [self._counts(upkeep.cost)] * bool(upkeep.cost)
            yield self._say("sustain", price=", ".join(price) or "none")
