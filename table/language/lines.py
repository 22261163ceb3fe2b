"""From a line to a command. Whoever is awaited is the default actor, and the open prompt says what an action means."""

from collections.abc import Mapping, Sequence
from itertools import takewhile
from typing import NamedTuple, get_origin

from turnlog.engine import Act, Phase, React, Refused, State
from turnlog.engine.ruleset import AnyCombatant, AnyRuleset
from turnlog.events.errors import quoted, suggestion
from turnlog.events.marks import fields_of
from turnlog.events.sheets import Sheet, Standing, counters
from turnlog.events.values import Ask, Orders
from turnlog.events.wording.catalogue import Catalogue, catalogue
from turnlog.table.language.building import WORDS, ground_word, read_build
from turnlog.table.language.dice import Dice, before_dice, counted, grouped, is_face
from turnlog.table.language.translations import in_english, local_verb, prompt_word
from turnlog.table.language.values import Data, Reader
from turnlog.table.language.vocabulary import Verb, leading_verb, short_names
from turnlog.table.language.words import Item, match

_AWAITED = {"react": (Ask.REACT,), "decline": (Ask.REACT,), "roll": (Ask.ROLL,), "declare": (Ask.DECLARE,)}
_NEVER_BY_DEFAULT = ("leave", "ruling")


class Said(NamedTuple):
    """What a line says: a command or none, then dice, in the groups that commas made, for `roller` or anybody."""

    command: Data | None
    dice: Dice
    roller: str | None = None


def read_line(items: list[Item], rules: AnyRuleset, state: State, *, careful: bool = False, lang: str = "en") -> Said:
    """Read a line that is not empty. If `careful`, refuse one with two meanings, where a script takes the first."""
    return _Line(rules, state, careful=careful, lang=lang).read(items)


def awaited(state: State, *kinds: Ask) -> str | None:
    """The first combatant who is asked one of those things, or with none anything. A held action comes last."""
    prompts = [prompt for prompt in state.waiting if prompt.actor and (not kinds or prompt.kind in kinds)]
    return min(prompts, key=lambda prompt: prompt.kind is Ask.HELD).actor if prompts else None


class _Line:
    def __init__(self, rules: AnyRuleset, state: State, *, careful: bool, lang: str) -> None:
        self.rules, self.state, self.careful = rules, state, careful
        self.reader = Reader(rules, state, lang=lang)
        self.actor: str | None = None

    def read(self, items: list[Item]) -> Said:
        items = self._after_actor(items)
        if items and all(map(is_face, items)):
            return Said(None, grouped(items), self.actor)
        if awaited(self.state, Ask.ROLL) and (count := counted(items, self._is_roll)):
            self._settle_actor([Ask.ROLL])
            return Said({"do": "roll", "actor": self.actor, **count}, [])
        if built := self._build(items):
            return Said(built, [])
        verb, rest = self._verb(items)
        if verb.is_action:
            self._settle_actor(())
            state = self.state
            is_drop = verb.tag == "drop" and not any(item.pause for item in items)  # alone, it needs no turn
            if state.phase is Phase.DECLARATION and state.options.in_passes and not (state.interrupted or is_drop):
                return Said(self._declare(items), [])
            reacts = getattr(self.rules.codec.actions[verb.tag], "reaction", False)
            return self._act("react" if reacts else "act", verb, rest)
        return self._command("end_turn" if verb.tag == "end" and self.actor else verb.tag, rest)

    def _after_actor(self, items: list[Item]) -> list[Item]:
        """A line may open with a name, of up to three words. One that is also a verb counts only before another."""
        first = leading_verb(items, self.rules, ())[0]
        is_verb = first is not None and not first.translated
        for count in (3, 2, 1):
            head, rest = items[:count], items[count:]
            if len(head) == count and all(item.key is None and isinstance(item.value, str) for item in head):
                id = self.reader.who(" ".join(str(item.value) for item in head).removesuffix(":"))
                if id and not (is_verb and leading_verb(rest, self.rules, ())[0] is None) and not is_face(head[0]):
                    self._choose(id)
                    return rest
        return items

    def _build(self, items: list[Item]) -> Data | None:
        """A word such as `wall` needs `build` before it only where it is also somebody's name, special or action."""
        specials = [name for each in self.state.combatants.all() for name in each.sheet.specials]
        verb, rest = leading_verb(items, self.rules, specials)
        if (
            self.actor
            or not rest
            or (verb and verb.tag != "build")
            or not (word := ground_word(self.rules, rest[0].word))
        ):
            return None
        return read_build(word, rest[1:], self.reader)

    def _is_roll(self, item: Item) -> bool:
        """Whether it is the word `roll`. Its translations yield to a name, or a thing on the sheet, spelt alike."""
        verb = leading_verb([item], self.rules, ())[0] if item.word else None
        if verb is None or verb.tag != "roll":
            return False
        is_name = self.reader.who(item.word) or self.reader.holder(item.word)
        return not (verb.translated and is_name)

    def _choose(self, id: str) -> None:
        self.actor, self.reader.actor = id, self.state.members(id)[0]

    def _verb(self, items: Sequence[Item]) -> tuple[Verb, list[Item]]:
        owner = self.reader.actor or self.state.combatants.get(awaited(self.state) or "")
        specials = list(owner.sheet.specials) if owner else []
        verb, rest = leading_verb(items, self.rules, specials)
        if verb and verb.tag == "drop" and owner:
            return verb, _naming_a_power(rest, owner)
        if verb is None and not items:
            raise Refused("syntax", actor=self.actor, case="no_verb")
        if verb is None:
            for other in self.state.combatants.all():
                if leading_verb(items, self.rules, list(other.sheet.specials))[0]:
                    raise Refused("unknown_word", actor=other.name, id=other.id, case="special")
            words = catalogue(self.rules, self.reader.lang)
            known = [
                *(local_verb(words, tag) for tag in self.rules.codec.actions),
                *(short_names(self.rules) if words.lang == "en" else _aliases(words, self.rules)),
                *specials,
                *(local_verb(words, tag) for tag in self.rules.commands),
                *(() if self.actor else self.state.combatants),
                *(() if self.actor else (words.say(f"ground-{word}") for word in WORDS)),
            ]
            word = items[0].word or items[0].source
            raise Refused("unknown_word", name=quoted(word), hint=suggestion(word, known), case="verb")
        return verb, rest

    def _settle_actor(self, kinds: Sequence[Ask]) -> None:
        if self.actor is None:
            if (id := awaited(self.state, *kinds) or awaited(self.state)) is None:
                if self.state.phase is Phase.ENDED:
                    raise Refused("not_awaited", case="nobody")
                next_step = "start" if self.state.phase is Phase.SETUP else "describe"
                raise Refused("not_awaited", command=next_step, case="gm")
            self._choose(id)

    def _command(self, tag: str, items: list[Item]) -> Said:
        kind = self.rules.commands[tag]
        if "actor" in fields_of(kind) and tag != "apply":
            items = self._take_actor(tag, items)
        elif self.actor and tag != "apply":
            raise Refused("syntax", command=tag, case="name_before")
        given: Data = {"actor": self.actor} if self.actor else {}
        if tag == "roll" and items:
            return Said(None, grouped(items), self.actor)
        if tag in ("declare", "post"):
            return Said(self._declare(items, tag), [])
        if tag in ("act", "react"):
            verb, rest = leading_verb(items, self.rules, list(self.state.members(self.actor or "")[0].sheet.specials))
            return self._act(tag, verb if verb and verb.is_action else None, rest if verb and verb.is_action else items)
        items, dice = (
            before_dice(items, None, self._is_roll) if tag in ("apply", "auto", "end_turn", "decline") else (items, [])
        )
        if tag == "orders":
            given["orders"], items = self.reader.record(Orders, items), []
        if tag in ("join", "ruling"):
            items = self._spill(tag, items, given)
        return Said({"do": tag} | self.reader.record(kind, items, given), dice)

    def _take_actor(self, tag: str, items: list[Item]) -> list[Item]:
        """The actor may also follow the verb. After `act`, a name that is not awaited is a new target instead."""
        first = items[0] if items and self.actor is None else Item(None, [])
        id = self.reader.who(first.value) if isinstance(first.value, str) and first.key in (None, "actor") else None
        asked = {prompt.actor for prompt in self.state.waiting}
        if id and (tag != "act" or any(member.id in asked for member in self.state.members(id))):
            if tag == "act" and self.careful and first.key is None:
                self._check_is_actor(first, id)
            self._choose(id)
            return items[1:]
        if self.actor is None and (tag in _NEVER_BY_DEFAULT or (tag == "orders" and self.reader.side(first.word))):
            hint = suggestion(first.word, self.state.combatants)
            raise Refused("unknown_combatant", command=tag, name=quoted(first.word), hint=hint, case="first")
        if self.actor is None and not (tag == "roll" and items):
            self._settle_actor(_AWAITED.get(tag, ()))
            member = self.reader.actor
            if tag == "auto" and member and member.player:
                raise Refused("not_awaited", actor=member.name, player=member.player, id=member.id, case="player")
            if tag == "auto" and member and member.group:
                self.actor = member.group
        return items

    def _check_is_actor(self, item: Item, id: str) -> None:
        """After `act`, a name of the awaited may also be meant as a belonging or the target of whoever has the turn."""
        actor, word = self.state.combatants.get(self.state.turn or ""), str(item.value)
        if actor and actor.plan:
            fields = fields_of(type(actor.plan[0].action))
            if key := Reader(self.rules, self.state, actor).holder(word, fields):
                raise _belonging_or_name(word, key)
            if "target" in fields and self.state.members(id)[0].side != actor.side:
                raise Refused("syntax", given=quoted(word), word=word, case="actor_or_target")

    def _with_belongings(self, items: list[Item], action: type, *, declared: bool) -> list[Item]:
        """A group cannot be the one target, so where one is not wanted, its id is the belonging of that name."""
        if "target" not in fields_of(action):
            return items
        everybody, told = self.state.combatants, list(items)
        free = [key for key in fields_of(action) if all(item.key != key for item in items)]
        singles = [item for item in items if (self.reader.who(item.word) or "") in everybody]
        for place, item in enumerate(items):
            if item.word and self.reader.who(item.word) and (key := self.reader.holder(item.word, free)):
                if item not in singles and (declared or singles) and not any(each in singles for each in items[:place]):
                    told[place] = item._replace(key=key)
                elif self.careful and declared and singles == [item]:
                    raise _belonging_or_name(item.word, key)
        return told

    def _spill(self, tag: str, items: list[Item], given: Data) -> list[Item]:
        """A `join` takes the sheet's keys among its own; a `ruling` takes `damage=3` and `damage+=3`."""
        own, kept = fields_of(self.rules.commands[tag]), []
        given |= {"sheet": {}} if tag == "join" else {}
        settable = [*fields_of(Standing), *counters(self.rules.status)]
        flags = [key for key, field in fields_of(self.rules.sheet).items() if field.type is bool]
        kinds: list[type] = [self.rules.sheet, self.rules.commands[tag]]
        if tag == "ruling":
            kinds += [Standing, self.rules.status]
        for position, item in enumerate(self.reader.translated(items, *kinds)):
            if tag == "join" and position >= 2 and item.word and not match(item.word, [*flags, *own]):
                item = item._replace(
                    value=in_english(self.rules, item.word, [*flags, "hidden", "surprised"]) or item.word
                )
            if tag == "join" and position >= 2 and match(item.word, flags):
                item = item._replace(key=item.word, value="yes")
            key = (item.key or "").rstrip("+-")
            name = key.partition(".")[0]
            if not key or (match(name, own) and match(name, own) != "sheet"):
                kept.append(item)
            elif tag == "ruling" and (counter := match(name, settable)):
                minus = (item.key or "").endswith("-") and isinstance(item.value, str)
                place = f"{'set' if key == item.key else 'change'}.{counter}{key[len(name) :]}"
                kept.append(item._replace(key=place, value=f"-{item.value}" if minus else item.value))
            else:
                self.reader.assign(
                    given, {"sheet": Sheet}, item._replace(key=key if match(name, own) else f"sheet.{key}")
                )
        return kept

    def _declare(self, items: Sequence[Item], tag: str = "declare") -> Data:
        kind = self.rules.commands[tag]
        own = {key: field.type for key, field in fields_of(kind).items() if key not in ("actor", "actions")}
        bare = [key for key in own if get_origin(own[key]) is not Mapping]  # a table's name alone may be a special's
        extras, parts = list[Item](), [list[Item]()]
        arguments = self.reader.arguments
        for item in items:
            name = (item.key or "").partition(".")[0]
            if name and not match(name, [*arguments, *own]):
                [item] = self.reader.translated([item], kind)
            is_own = match(item.key.partition(".")[0], own) if item.key else match(item.word, bare)
            (extras if is_own else parts[-1]).append(item)
            parts += [[]] if item.pause else []
        actions = []
        for part in parts:
            if part and [prompt_word(self.rules, item.word) for item in part] != ["nothing"]:
                verb, rest = self._verb(part)
                if not verb.is_action:
                    raise Refused("syntax", command=verb.tag, case="declare")
                actions.append({"action": verb.tag} | self.reader.record(self.rules.codec.actions[verb.tag], rest))
        return {"do": tag} | self.reader.record(kind, extras, {"actor": self.actor, "actions": actions})

    def _act(self, do: str, verb: Verb | None, items: list[Item]) -> Said:
        plan = self.reader.actor.plan if self.reader.actor and do == "act" else ()
        declared = plan[0].action.tag if plan else None
        tag = verb.tag if verb else declared
        if tag is None:  # the engine knows best why there is nothing to take
            return Said({"do": do, "actor": self.actor}, [])
        action = self.rules.codec.actions[tag]
        items, dice = before_dice(items, action, self._is_roll)
        items = self.reader.translated(items, Act if do == "act" else React, action)
        items = self._with_belongings(items, action, declared=tag == declared)
        unless_its_own = {"anyway"} - fields_of(action).keys()
        own = [
            item
            for item in items
            if match(item.key or item.word, ("modifiers", "end", *unless_its_own)) or item.word[:1] in tuple("+-−")
        ]
        own = [item for item in own if "," not in item.word or ":" in item.word]  # -3,4 is a point
        # Naming the declared action keeps its other arguments.
        command: Data = {"do": do} | ({} if tag == declared and tag != "special" else {"action": tag})
        if verb is None:
            command.pop("action", None)
        command |= self.reader.record(action, [item for item in items if item not in own])
        if "door" in fields_of(action) and tag != declared and (door := self.reader.door(command.get("door"))):
            command["door"] = door
        rest = self.reader.record(Act if do == "act" else React, own, {"actor": self.actor, "action": None})
        return Said(command | {key: value for key, value in rest.items() if key != "action"}, dice, self.actor)


def _naming_a_power(items: list[Item], owner: AnyCombatant) -> list[Item]:
    """The words after `drop` are the name of a power, which the sheet need no longer have."""
    words = list(takewhile(lambda item: item.word and item.word != "end", items))
    if not words:
        return items
    said = " ".join(item.word for item in words)
    name = match(said, [each.name for each in owner.effects]) or said
    return [words[-1]._replace(key="name", value=name, quoted=True), *items[len(words) :]]


def _aliases(words: Catalogue, rules: AnyRuleset) -> list[str]:
    return [alias for tag in rules.codec.actions for alias in words.aliases(tag) if alias.isalpha()]


def _belonging_or_name(word: str, key: str) -> Refused:
    return Refused("syntax", given=quoted(word), word=word, key=key, case="belonging_or_name")
