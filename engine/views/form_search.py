"""Finding out which ways of filling in a form would be accepted, by trying them."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import islice, product
from typing import Any

from turnlog.engine.play.listing import Listing
from turnlog.engine.space.geometry import Spot
from turnlog.events.errors import Refused
from turnlog.events.forms import Field, Option
from turnlog.events.frozen import copy_with

Arguments = Mapping[str, Any]

ANY_TEXT = "1"  # stands for free text, of which there is no sample
_EXAMPLES = 16
_MOST = 400  # tries for one option, so that a form of many fields still ends


class FormSearch:
    """One form. `attempt` gives the refusal of some arguments, if any, and the `listing` says which need no trying."""

    def __init__(
        self,
        fields: Sequence[Field],
        attempt: Callable[[Arguments], Refused | None],
        listing: Listing,
        spots: Sequence[Spot],
        suggested: Sequence[Arguments],
    ) -> None:
        self._fields, self._attempt, self._listing, self._spots = fields, attempt, listing, spots
        self._borne_out: set[str] = set()
        self._tried: dict[str, Refused | None] = {}
        self._rests: dict[tuple[str, ...], list[Arguments]] = {}  # by the arguments given, what completes them
        self._accepted: list[Arguments] = []
        self._required = {field.name: self._samples(field) for field in fields if field.required}
        self._tries = [*suggested, *(self._each_optional() if listing.tries is None else listing.tries or [{}])]

    def run(self) -> tuple[tuple[Field, ...], list[Arguments], Refused | None]:
        """The fields with their options tried, and a few sets of arguments that are accepted, or else why none are."""
        tried = {field.name: self._options(field) for field in self._fields if field.required and field.options}
        example, why = (self._accepted[0], None) if self._accepted else self._first(self._completions({}))
        for field in self._fields:
            if field.options and not field.required:
                closed = tuple(Option(each.value, why) for each in field.options)
                tried[field.name] = self._options(field) if example is not None else closed
        # What no accepted command can do without is required, whatever its type says.
        needed = [key for key in example or () if all(key in each for each in self._accepted)]
        needed = [key for key in needed if key in self._required or self._without(example or {}, key)]
        fields = tuple(
            copy_with(field, options=tried.get(field.name, ()), required=field.required or field.name in needed)
            if field.name in tried or field.name in needed
            else field
            for field in self._fields
        )
        return fields, self._accepted[:_EXAMPLES], why

    def _options(self, field: Field) -> tuple[Option, ...]:
        options, alike = [], self._listing.alike.get(field.name, ())
        unsaid = {field.name, *self._required}
        model: Arguments | None = None
        found: Arguments | None
        for option in field.options:
            given = {field.name: [option.value] if field.many else option.value}
            if model is not None and option.value in alike:
                found, why = {**model, **given}, None
                self._accepted += [found] * (field.required or model.keys() == given.keys())
            else:
                candidates = self._completions(given) if field.required else self._variations(given, option)
                found, why = self._first(candidates)
                model = found if option.value in alike else model
            if found is None:
                options.append(Option(option.value, why))
            elif unsaid.issuperset(found):
                options.append(option)
            else:
                options.append(Option(option.value, None, {key: found[key] for key in found if key not in unsaid}))
        return tuple(options)

    def _completions(self, given: Arguments) -> list[Arguments]:
        """The given arguments with each of the tries, and each value of the other required fields."""
        if (keys := tuple(given)) not in self._rests:
            free = {key: samples for key, samples in self._required.items() if key not in given}
            rests = (
                {**dict(zip(free, values, strict=True)), **extra}
                for extra in self._tries
                for values in product(*free.values())
            )
            self._rests[keys] = list(islice(rests, _MOST))
        return [{**rest, **given} for rest in self._rests[keys]]

    def _variations(self, given: Arguments, option: Option) -> Iterator[Arguments]:
        """An optional argument added to commands that were accepted, first to those that already name its value."""
        bases = [{key: each[key] for key in self._required} for each in self._accepted]
        bases = sorted(
            {repr(each): each for each in bases}.values(), key=lambda each: option.value not in each.values()
        )
        return ({**base, **extra, **given} for base in bases for extra in self._tries)

    def _without(self, arguments: Arguments, key: str) -> bool:
        return self._refusal({name: value for name, value in arguments.items() if name != key}) is not None

    def _first(self, candidates: Iterable[Arguments]) -> tuple[Arguments | None, Refused | None]:
        """The first that is accepted; or else the first refusal that is about the rules, not about the form."""
        why = None
        for arguments in islice(candidates, _MOST):
            if (refusal := self._refusal(arguments)) is None:
                return arguments, None
            if why is None or (why.code == "malformed" and refusal.code != "malformed"):
                why = refusal
        return None, why or Refused("nothing_to_choose")

    def _refusal(self, arguments: Arguments) -> Refused | None:
        foreseen = self._listing.foreseen(arguments) if self._listing.foreseen else None
        if foreseen and foreseen.code in self._borne_out:
            return foreseen
        key = repr(sorted(arguments.items()))
        if key not in self._tried:
            self._tried[key] = refusal = self._attempt(arguments)
            if refusal is None:
                self._accepted.append(arguments)
            elif foreseen and vars(foreseen) == vars(refusal):
                self._borne_out.add(foreseen.code)
        return self._tried[key]

    def _each_optional(self) -> list[Arguments]:
        optional = [field for field in self._fields if not field.required and field.kind not in ("text", "table")]
        return [{}, *({field.name: value} for field in optional for value in self._samples(field))]

    def _samples(self, field: Field) -> list[Any]:
        values: list[Any] = [option.value for option in field.options]
        if field.kind == "number":
            low, high = field.low or 0, field.high or 0
            values = list(dict.fromkeys(max(low, min(high, each)) for each in (1, 0, 2, 5, 10)))
        elif field.kind == "point":
            values = [list(spot) for spot in self._spots]
        elif field.kind == "flag":
            values = [True, False] if field.required else [not field.default]
        elif field.kind == "text":
            values = [ANY_TEXT]
        elif field.kind == "table":
            inner = {each.name: self._samples(each) for each in field.fields if each.required}
            values = [dict(zip(inner, each, strict=True)) for each in islice(product(*inner.values()), _MOST)]
        return [[value] for value in values] if field.many else values
