"""All that could answer a combatant's prompts, open or not, with every option tried. It is read off the types."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any

from attrs import evolve, frozen

from turnlog.engine.deciding.dispatch import require_owner
from turnlog.engine.model import commands as c
from turnlog.engine.model.state import AnyCombatant
from turnlog.engine.play.action import KEPT, Action, Alight, AtADoor, Board, Drop, UseSpecial
from turnlog.engine.play.hooks import is_default
from turnlog.engine.play.listing import Listing
from turnlog.engine.space.geometry import Spot
from turnlog.engine.space.visibility import Viewer
from turnlog.engine.views.form_search import Arguments, FormSearch
from turnlog.engine.views.state_view import prompts_by_id
from turnlog.engine.views.trials import Trials
from turnlog.events.errors import Refused, quoted
from turnlog.events.flow import Asked
from turnlog.events.forms import Field, Option, as_options, form_of
from turnlog.events.frozen import copy_with
from turnlog.events.marks import Mark, marked
from turnlog.events.powers import Special
from turnlog.events.values import Ask, Deed

_HALVES = {"free": 0, "half": 1, "full": 2}
_A_MOVE = 15  # metres to a door that may be declared, as a move may come first
_UNPROMPTED: tuple[type[c.Command], ...] = (c.Undo, c.Redo, c.Cut, c.Note, c.Goto, c.Ruling, c.Apply, c.Leave, c.End)


@frozen(kw_only=True)
class Offer:
    """Something that could be sent: `command`, with its required `fields` filled in, as in `example`.

    `tag` is the action's or the command's; `name` differs for a special, and for the action that was declared. `why`
    is None if it is open. `declaration` are the fields of the `declare` that would hold it. A special has its `power`.
    """

    name: str
    tag: str
    summary: str
    command: Mapping[str, Any]
    prompt: str | None
    group: str
    cost: str | None
    fields: tuple[Field, ...]
    example: Mapping[str, Any] | None
    examples: tuple[Mapping[str, Any], ...]
    why: Refused | None
    declaration: tuple[Field, ...] = ()
    power: Special | None = None


def prompts_of(trials: Trials, actor: str | None) -> list[Asked]:
    """The open prompts of a combatant or group, which a player must own; with None, the GM's own."""
    ids: set[str | None] = {None}
    if actor is not None:
        if not isinstance(actor, str):
            raise Refused("malformed", given=quoted(actor), case="actor")
        viewer = Viewer(trials.node.state, trials.player)
        ids = {member.id for member in viewer.find(actor)}
        if trials.player is not None:
            require_owner(viewer, actor)
    return [prompt for prompt in trials.node.state.waiting if prompt.actor in ids]


def offers(trials: Trials, actor: str | None) -> list[Offer]:
    """For a combatant, or the first of a group who is asked. With None, what the GM or the seat may send by itself."""
    prompts = prompts_of(trials, actor)
    ids = {prompt: id for id, prompt in prompts_by_id(trials.node, trials.player).items()}
    if actor is None:
        own = [
            _Forms(trials, None, ids[prompt]).command(c.Start if prompt.kind is Ask.START else c.Describe)
            for prompt in prompts
        ]
        unprompted = [
            _Forms(trials, None, None).command(kind) for kind in _UNPROMPTED if not (trials.player and kind.gm_only)
        ]
        return [*(() if trials.player else own), *unprompted]
    found: list[Offer] = []
    for prompt in [each for each in prompts if each.actor == prompts[0].actor]:
        forms = _Forms(trials, trials.state.combatants[prompt.actor or ""], ids[prompt])
        found += forms.answering(prompt)
        if trials.player is None:
            found.append(forms.command(c.Auto, actor=actor))
    return found


class _Forms:
    """The offers of one prompt."""

    def __init__(self, trials: Trials, actor: AnyCombatant | None, prompt: str | None) -> None:
        self._trials, self._actor, self._prompt = trials, actor, prompt
        self._game, self._state = trials.journal.game, trials.state
        self._play = trials.journal.execution(trials.state, trials.player)

    def answering(self, prompt: Asked) -> Iterator[Offer]:
        actor = self._state.combatants[prompt.actor or ""]
        kinds: dict[str, Any] = {tag: kind for tag, kind in self._game.codec.actions.items() if kind is not UseSpecial}
        if prompt.kind is Ask.ROLL:
            yield self._roll(actor, prompt)
        elif prompt.kind is Ask.REACT:
            yield from self._listed(actor, "react", [kinds[tag] for tag in prompt.choices if tag in kinds])
            for name in prompt.choices:
                if name not in kinds and name in actor.sheet.specials:
                    listing = Listing(group="defence", without=("targets", "at"), tries=[{}])
                    yield self._special(self._action(actor, "react", UseSpecial, listing, {"name": name}), name)
            yield self.command(c.Decline, actor=actor.id)
        elif prompt.kind is Ask.DECLARE:
            rules = self._game.rules
            own = tuple(self._form(rules.declare, Listing(without={"actor", *rules.cannot_declare(actor)})))
            for offer in (*self._listed(actor, "declare", list(kinds.values())), *self._specials(actor, "declare")):
                if not (offer.why and offer.why.code == "reaction_only"):
                    yield evolve(offer, declaration=own)
        else:
            yield from [self._declared(actor)] if actor.plan else []
            yield from self._listed(actor, "act", [kind for kind in kinds.values() if not kind.reaction])
            yield from self._specials(actor, "act")
            yield from (self.command(kind, actor=actor.id) for kind in (c.Delay, c.EndTurn))

    def command(self, kind: type[c.Command], **given: Any) -> Offer:
        """A command that holds no action."""
        trials, base = self._trials, {"do": kind.tag, **given}
        fields = [each for each in self._form(kind) if each.name not in given]

        def attempt(arguments: Arguments) -> Refused | None:
            return trials.refusal(self._game.codec.load({**given, **arguments}, kind, kind.tag))

        return self._offer(kind, base, fields, attempt, Listing(group="command", tries=[{}]), lambda each: base | each)

    def _roll(self, actor: AnyCombatant, prompt: Asked) -> Offer:
        offer = self.command(c.Roll, actor=actor.id)
        faces = Field(name="faces", kind="faces", many=True, low=1, high=prompt.sides)
        successes = Field(name="successes", kind="number", low=0, high=prompt.most_successes)
        counts = () if prompt.most_successes is None else (successes, Field(name="botch", kind="flag", default=False))
        return evolve(offer, fields=(faces, *counts))

    def _listed(self, actor: AnyCombatant, do: str, kinds: Sequence[type[Action]]) -> Iterator[Offer]:
        for kind in kinds:
            if kind.tag in actor.sheet.specials and do != "react":  # that name means the special
                continue
            listing = self._game.rules.listing(self._play, actor, kind)
            if kind is Drop:
                kept = [each.name for each in actor.effects if each.item == KEPT and do == "act"]
                listing = Listing(options={"name": kept}, tries=[{}], group="special", cost="free") if kept else None
            if listing and issubclass(kind, Board | Alight):
                listing = self._riding(actor, kind, listing)
            if listing and issubclass(kind, AtADoor):
                near = self._play.doors.near(actor, _A_MOVE) if do == "declare" else self._play.doors.near(actor)
                doors = [id for id, state in near.items() if (state == "open") != kind.opens]
                listing = copy_with(listing, options={"door": doors}, tries=[{}], group="move") if doors else None
            if listing is not None or do == "react":
                offer = self._action(actor, do, kind, listing or Listing(), {})
                is_alone = offer.why and offer.why.code == "bad_target" and len(self._state.combatants) == 1
                yield evolve(offer, why=Refused("bad_target", case="nobody")) if is_alone else offer

    def _riding(self, actor: AnyCombatant, kind: type[Action], listing: Listing) -> Listing | None:
        """Getting on is listed only where there is something to ride, and getting off only for a rider."""
        if issubclass(kind, Alight):
            return copy_with(listing, tries=[{}]) if actor.aboard else None
        vehicles = [each.id for each in self._state.combatants.all() if each.seats and not actor.body]
        tries = [{"target": id, **seat} for id in vehicles for seat in ({}, {"seat": "passenger"}, {"seat": "gunner"})]
        return copy_with(listing, options={"target": vehicles}, tries=tries, alike={}) if vehicles else None

    def _specials(self, actor: AnyCombatant, do: str) -> Iterator[Offer]:
        rules = self._game.rules
        for name, special in actor.sheet.specials.items():
            if special.reaction:
                continue
            # Somebody may have no room for another effect, so the targets of one are never alike.
            own = None if special.effect else rules.listing(self._play, actor, UseSpecial)
            group = "attack" if special.attack else "special"
            cost = rules.cost_name(_HALVES[special.takes]) if special.takes in _HALVES else special.takes
            listing = copy_with(own or Listing(), group=group, cost=cost)
            is_placed = special.ground or (special.area and not special.area.around)
            is_fussy = special.range is not None or special.eyes
            listing = copy_with(listing, without=[*listing.without, *["at"] * (not (is_placed and actor.at))])
            listing = copy_with(listing, alike={} if is_fussy else self._in_sight(actor, listing.alike))
            if (special.attack or special.range is not None) and do == "declare":  # it is checked only as it is used
                listing = copy_with(listing, tries=[*({"targets": [foe.id]} for foe in self._play.foes(actor)[:1]), {}])
            yield self._special(self._action(actor, do, UseSpecial, listing, {"name": name}), name)

    def _in_sight(self, actor: AnyCombatant, alike: Mapping[str, Collection[str]]) -> dict[str, Collection[str]]:
        """Of targets who are alike, those whom the ground and the vehicles leave so."""
        space, everybody = self._play.space, self._state.combatants
        seen = {each.id for each in everybody.all() if space.sees(actor, each) and not space.is_enclosed(each)}
        return {name: seen.intersection(values) if name == "targets" else values for name, values in alike.items()}

    def _special(self, offer: Offer, name: str) -> Offer:
        taken = name in (UseSpecial.tag, *self._game.commands)
        power = self._actor.sheet.specials[name] if self._actor else None
        return evolve(offer, name=f"special:{name}" if taken else name, summary="", power=power)

    def _declared(self, actor: AnyCombatant) -> Offer:
        """The next declared action, whose arguments stand unless they are given anew."""
        action, codec, base = actor.plan[0].action, self._game.codec, {"do": "act", "actor": actor.id}
        kind: Any = type(action)
        declared, listing = (
            codec.dump(action),
            self._game.rules.listing(self._play, actor, kind) if kind is not UseSpecial else None,
        )
        listing = listing or Listing()
        fields = [
            copy_with(each, required=False, default=declared.get(each.name, each.default))
            for each in self._form(kind, listing)
            if kind is not UseSpecial or each.name != "name"
        ]

        def attempt(arguments: Arguments) -> Refused | None:
            return self._trials.refusal(c.Act(actor.id, changes=arguments), admitted=True)

        tries = None
        if listing.tries is not None and attempt({}) is None:
            # As it is accepted, only its options are in doubt, and the listing's tries settle those far sooner.
            kept = {"action", *(each.name for each in self._form(kind) if each.required), *marked(kind, Mark.GM)}
            afresh = dict.fromkeys(key for key in declared if key not in kept)
            others = [{f.name: o.value} for f in fields if f.kind == "combatant" and not f.many for o in f.options]
            tries = [{}, *listing.tries, *({**afresh, **each} for each in listing.tries), *others]
        offer = self._offer(
            kind,
            base,
            fields,
            attempt,
            copy_with(listing, group="declared", tries=tries, foreseen=None),
            lambda each: base | each,
        )
        return evolve(offer, name="act")

    def _action(self, actor: AnyCombatant, do: str, kind: type[Action], listing: Listing, given: Arguments) -> Offer:
        codec, tagged = self._game.codec, {"action": kind.tag, **given}
        fields = [each for each in self._form(kind, listing) if each.name not in given]

        def attempt(arguments: Arguments) -> Refused | None:
            action = codec.load({**tagged, **arguments}, Deed, kind.tag)
            if do == "declare":
                return self._trials.refusal(self._game.rules.declare(actor.id, (action,)), admitted=True)
            return self._trials.refusal((c.Act if do == "act" else c.React)(actor.id, action), admitted=True)

        def filled(arguments: dict[str, Any]) -> dict[str, Any]:
            action = tagged | arguments
            return {"do": do, "actor": actor.id, **({"actions": [action]} if do == "declare" else action)}

        group = listing.group or ("defence" if kind.reaction else "attack" if kind.attack else "other")
        cost = listing.cost or ("reaction" if do == "react" else None)
        listing = copy_with(listing, group=group, cost=cost, foreseen=listing.foreseen if do == "act" else None)
        return self._offer(kind, filled({}), fields, attempt, listing, filled)

    def _offer(
        self,
        kind: Any,
        command: dict[str, Any],
        fields: Sequence[Field],
        attempt: Callable[[Arguments], Refused | None],
        listing: Listing,
        filled: Callable[[dict[str, Any]], dict[str, Any]],
    ) -> Offer:
        def guarded(arguments: Arguments) -> Refused | None:
            try:
                return attempt(arguments)
            except Refused as malformed:
                return malformed

        search = FormSearch(fields, guarded, listing, self._spots, self._suggested.get(kind, ()))
        tried, examples, why = search.run()
        commands = tuple(filled(dict(each)) for each in examples)
        return Offer(
            name=kind.tag,
            tag=kind.tag,
            summary=(kind.__doc__ or "").partition("\n")[0],
            command=command,
            prompt=self._prompt,
            group=listing.group or "other",
            cost=listing.cost,
            fields=tried,
            example=commands[0] if commands else None,
            examples=commands,
            why=why,
        )

    def _form(self, kind: type, listing: Listing | None = None) -> list[Field]:
        listing = listing or Listing()
        without = {*listing.without, *(marked(kind, Mark.GM) if self._trials.player else ())}
        form = form_of(kind, self._game.codec)
        return [self._with_options(each, listing) for each in form if each.name not in without]

    def _with_options(self, field: Field, listing: Listing) -> Field:
        """Everybody in sight for a combatant; for a `weapon`, the sheet's `weapons`, and so on."""
        if field.name in listing.options:
            kind = "combatant" if field.kind == "combatant" else "choice"
            return copy_with(field, kind=kind, options=as_options(listing.options[field.name]))  # type: ignore[arg-type]
        if field.kind == "combatant":
            return copy_with(field, options=self._everybody_as_options)
        owned = getattr(self._actor.sheet, f"{field.name}s", None) if self._actor and field.kind == "text" else None
        if isinstance(owned, Mapping):
            return copy_with(field, kind="choice", options=as_options(list(owned)))
        if field.kind == "table":
            return copy_with(field, fields=tuple(self._with_options(each, listing) for each in field.fields))
        return field

    @cached_property
    def _suggested(self) -> dict[type, list[Arguments]]:
        """By kind, the arguments of the actions that the ruleset's `offers` yields."""
        found: dict[type, list[Arguments]] = {}
        rules = self._game.rules
        for action in rules.offers(self._play, self._actor) if self._actor and not is_default(rules, "offers") else ():
            arguments = {key: value for key, value in self._game.codec.dump(action).items() if key != "action"}
            found.setdefault(type(action), []).append(arguments)
        return found

    @cached_property
    def _everybody(self) -> list[str]:
        """The likeliest first: foes who stand, by the actor's preference and then by distance."""
        foes = [each.id for each in self._play.foes(self._actor)] if self._actor else []
        others = sorted(self._state.combatants, key=lambda id: self._actor is not None and id == self._actor.id)
        return list(dict.fromkeys([*foes, *others]))

    @cached_property
    def _everybody_as_options(self) -> tuple[Option, ...]:
        return as_options(self._everybody)

    @cached_property
    def _spots(self) -> list[Spot]:
        """Points worth trying: beside the actor, and where the nearest others stand."""
        x, y = (self._actor.at if self._actor else None) or (0, 0)
        others = (self._state.combatants[id].at for id in self._everybody[:3])
        return list(dict.fromkeys([(x + 1, y), (x - 1, y), *filter(None, others), (x, y)]))
