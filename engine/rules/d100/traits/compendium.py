"""From the words on a sheet to the traits that they name."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache

from attrs import frozen

from turnlog.engine.rules.d100.other_names import TRAIT_NAMES
from turnlog.engine.rules.d100.sheet import Fighter, Sheet
from turnlog.engine.rules.d100.traits.hooks import Rating, Trait, Traits

Kinds = Sequence[type[Trait]]

_NEAR = 0.83  # one slip in a word of six or seven letters


@lru_cache(maxsize=4096)
def squeezed(text: str) -> str:
    """Only its letters and digits, without case or accents."""
    return re.sub(r"[\W_]+", "", unicodedata.normalize("NFKD", text.casefold().replace("ł", "l")))


def _spellings(kind: type[Trait]) -> list[str]:
    return [squeezed(each) for each in (kind.tag, *kind.also, *TRAIT_NAMES.get(kind.tag, ()))]


def _parts(text: str) -> tuple[str, str | None]:
    """The name, and any rating in it."""
    found = re.fullmatch(r"(\D*)([0-9]{1,3})?(\D*)", squeezed(text))
    return (found[1] + found[3], found[2]) if found else ("", None)


def read(text: str, kinds: Kinds) -> Trait | None:
    """The trait that a text names, whatever its case, spaces, hyphens or brackets. None if it has no rule."""
    return read_plain(text, kinds) or _read_glossed(text, kinds) or _read_qualified(text, kinds)


def _read_qualified(text: str, kinds: Kinds) -> Trait | None:
    """Some names say in brackets what they are about: `Resistance (Fear, Poisons)`."""
    name, _, rest = text.partition("(")
    about = tuple(filter(None, map(squeezed, re.split("[,;/]", rest))))
    for kind in kinds:
        if kind.qualified and about and squeezed(name) in _spellings(kind):
            if not kind.subjects:
                return kind(about=about)
            if all(each in kind.subjects for each in about):
                return kind(about=tuple(kind.subjects[each] for each in about))
    return None


def _read_glossed(text: str, kinds: Kinds) -> Trait | None:
    """A rating may be followed by words in brackets, or given by them: `Fear 2 (Frightening)`, `Fear (Frightening)`."""
    name, number = _parts(text)
    for kind in kinds:
        for rating, gloss in enumerate(kind.glosses, 1):
            if name in (each + gloss for each in _spellings(kind)):
                return kind(int(number or rating))
    rated = re.fullmatch(r"(\D+[0-9]{1,3}\)?) ?\(\D+\)", text.strip())
    return read_plain(rated[1], kinds) if rated else None


def read_plain(text: str, kinds: Kinds) -> Trait | None:
    """The trait that a text names with nothing but its rating."""
    name, number = _parts(text)
    for kind in kinds:
        spellings = _spellings(kind)
        for word, rating in kind.words.items():
            if name in (word, *(each + word for each in spellings)):
                return kind(int(number or rating))
        if name in spellings and not kind.subjects and kind.rating is not (Rating.NONE if number else Rating.NEEDED):
            return kind(int(number or 0))
    return None


def spellings(kinds: Kinds) -> list[str]:
    """A way to write each, that `read` takes."""
    names = []
    for kind in kinds:
        first_words = {rating: word for word, rating in reversed([*kind.words.items()])}
        ratings = [f" ({first_words[n]})" for n in sorted(first_words)] or [
            " (1)" if kind.rating is Rating.NEEDED else ""
        ]
        ratings = [
            f" ({word})" for word in {to: word for word, to in reversed([*kind.subjects.items()])}.values()
        ] or ratings
        names += [kind.tag.replace("_", " ") + rating for rating in ratings]
    return names


@frozen(kw_only=True, eq=False)
class Compendium:
    """All that has a rule, in the order in which the rules apply. A sheet's own order counts for nothing."""

    qualities: Kinds
    talents: Kinds = ()
    traits: Kinds = ()
    conditions: Kinds = ()
    reader: Callable[[str, Kinds], Trait | None] = read
    needs_no_rule: Callable[[str, Sheet], bool] = lambda text, sheet: False
    of_body: Callable[[Fighter], Traits] = lambda fighter: ()

    def of_weapon(self, qualities: tuple[str, ...]) -> Traits:
        """A weapon's qualities."""
        return _named(self, qualities, of_weapon=True)

    def of_sheet(self, names: tuple[str, ...]) -> Traits:
        """Talents and traits. The books disagree on which is which, so either list may name either."""
        return _named(self, names, of_weapon=False)

    def of(self, fighter: Fighter) -> Traits:
        """Their talents and traits, those of a horde, a vehicle or a rider, and their conditions at their worst."""
        sheet = fighter.sheet
        traits = self.of_sheet(sheet.talents + sheet.traits) if sheet.talents or sheet.traits else ()
        if fighter.body or fighter.aboard:
            traits += self.of_body(fighter)
        if fighter.effects:
            traits += _borne(self, tuple([(each.name, each.amount) for each in fighter.effects if each.condition]))
        return traits

    def unapplied(self, names: Iterable[str], *, of_weapon: bool) -> list[str]:
        """The names that have no rule, and are left to the GM."""
        return [name for name in names if not _named(self, (name,), of_weapon=of_weapon)]

    def slips(self, names: Iterable[str], *, of_weapon: bool) -> dict[str, str]:
        """Those of them that lack only a rating or are nearly right, each with how it should be written."""
        left = self.unapplied(names, of_weapon=of_weapon)
        return {name: meant for name in left if (meant := _meant(self, name, of_weapon=of_weapon))}

    def kinds(self, *, of_weapon: bool) -> Kinds:
        """What a weapon's list may name, or else a sheet's."""
        return self.qualities if of_weapon else (*self.talents, *self.traits)


@lru_cache(maxsize=4096)
def _named(compendium: Compendium, names: tuple[str, ...], *, of_weapon: bool) -> Traits:
    kinds = compendium.kinds(of_weapon=of_weapon)
    found: dict[type[Trait], Trait] = {}
    for trait in filter(None, (compendium.reader(name, kinds) for name in names)):
        kind = type(trait)
        found[kind] = kind(trait.n, (*found[kind].about, *trait.about)) if kind in found else trait
    return tuple(found[kind] for kind in kinds if kind in found)


@lru_cache(maxsize=4096)
def _borne(compendium: Compendium, conditions: tuple[tuple[str, int], ...]) -> Traits:
    worst = dict(sorted(conditions))
    return tuple(kind(worst[kind.tag]) for kind in compendium.conditions if kind.tag in worst)


@lru_cache(maxsize=4096)
def _meant(compendium: Compendium, text: str, *, of_weapon: bool) -> str | None:
    from difflib import get_close_matches  # slow to import

    name, number = _parts(text)
    known = {spelling: kind for kind in compendium.kinds(of_weapon=of_weapon) for spelling in _spellings(kind)}
    for kind in (known[close] for close in get_close_matches(name, known, 1, _NEAR)):
        if kind.subjects:
            return f"{kind.tag} ({next(iter(kind.subjects))})"
        rated = kind.rating is Rating.NEEDED or (number and kind.rating is Rating.OPTIONAL)
        return f"{kind.tag} {number or 'N'}" if rated else kind.tag
    return None
