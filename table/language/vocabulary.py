"""The verbs of the language: commands, actions by their names in every language, and a combatant's specials."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from turnlog.engine.ruleset import LANGUAGES, AnyRuleset
from turnlog.events.wording.catalogue import catalogue
from turnlog.table.language.words import Item, cut, fold

_SYNONYMS = {"done": "end_turn", "pass": "end_turn", "no": "decline", "rule": "ruling"}
_LONGEST = 5


class Verb(NamedTuple):
    """A command or an action, with any arguments that its name implies. A `translated` command yields to any name."""

    tag: str
    is_action: bool
    implied: Sequence[Item] = ()
    translated: bool = False


@lru_cache(maxsize=64)
def verbs(rules: AnyRuleset) -> dict[str, Verb]:
    """All the verbs of a ruleset, by their folded names."""
    found = {
        fold(name): Verb(tag, False, translated=True)
        for lang in LANGUAGES[1:]
        for tag, name in catalogue(rules, lang).labels("command-").items()
        if tag in rules.commands
    }
    for lang in reversed(LANGUAGES):
        for tag, name in catalogue(rules, lang).labels("short-").items():
            found |= {fold(name): Verb(tag, True, translated=True)} if tag in rules.codec.actions else {}
    for lang in reversed(LANGUAGES):
        for tag in (*rules.codec.actions, "delay"):
            for alias in catalogue(rules, lang).aliases(tag):
                name, _, implied = alias.partition(":")
                found[fold(name)] = Verb(tag, tag != "delay", cut(implied))
    found |= {word: Verb(tag, False) for word, tag in _SYNONYMS.items()}
    found |= {fold(tag): Verb(tag, True) for tag in rules.codec.actions}
    return found | {fold(tag): Verb(tag, False) for tag in rules.commands}


def leading_verb(items: Sequence[Item], rules: AnyRuleset, specials: Sequence[str]) -> tuple[Verb | None, list[Item]]:
    """The verb that the longest run of leading words spells, and the items after it."""
    own = {fold(name): Verb("special", True, [Item("name", name, quoted=True)]) for name in specials}
    for count in range(min(_LONGEST, len(items)), 0, -1):
        if all(item.key is None and isinstance(item.value, str) for item in items[:count]):
            spelt = fold("".join(str(item.value) for item in items[:count]))
            verb = verbs(rules).get(spelt)
            if spelt in own and (verb is None or verb.translated or verb.is_action):
                verb = own[spelt]
            if verb:
                return verb, [*verb.implied, *items[count:]]
    return None, list(items)


def short_names(rules: AnyRuleset) -> dict[str, str]:
    """The one-word English names that stand for other verbs, such as `attack` and `done`, with those verbs."""
    words = catalogue(rules, "en")
    names = {alias: tag for tag in rules.codec.actions for alias in words.aliases(tag) if alias.isalpha()}
    names |= {name: tag for tag, name in words.labels("short-").items() if tag in rules.codec.actions}
    return {name: tag for name, tag in (names | _SYNONYMS).items() if name != tag}
