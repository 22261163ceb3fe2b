"""`menu`: every offer, in words."""

from turnlog.engine import Field, Handle, Offer, Option, Refused, Snapshot
from turnlog.engine.ruleset import gap
from turnlog.events.wording.catalogue import Catalogue, catalogue
from turnlog.replays.snapshots import snapshot_of
from turnlog.table.screens.forms import Path, as_json, capital, worded
from turnlog.table.screens.powers import in_plain_words
from turnlog.table.screens.shapes import MenuField, MenuOffer, MenuOption, Reason


def menu(who: Handle, actor: str | None = None, lang: str = "en", *, at: int | None = None) -> list[MenuOffer]:
    """All that could answer a combatant's prompts, open or not; with None, what the GM or the seat may send unasked."""
    now = snapshot_of(who, at)
    wording = _Wording(now, actor, catalogue(now.rules, lang))
    return [wording.offer(offer) for offer in now.offers(actor)]


def reason(words: Catalogue, refusal: Refused) -> Reason:
    """A refusal or a warning as data, in that language."""
    details = {key: words.error(each) if isinstance(each, Refused) else each for key, each in refusal.details.items()}
    return {"code": refusal.code, "message": words.error(refusal), "details": details}


class _Wording:
    def __init__(self, now: Snapshot, actor: str | None, words: Catalogue) -> None:
        self._words, self._names = words, {id: each.name for id, each in now.state.combatants.items()}
        own, state = now.state.combatants.get(actor or ""), now.state
        gaps = {each.id: gap(state, own, each) for each in state.combatants.all()} if own else {}
        self._reasons: dict[Refused, Reason] = {}  # many options are closed by the very same refusal
        self._powers = now.rules.other_specials(own.sheet) if own else {}
        self._planned = getattr(own.plan[0].action, "name", None) if own and own.plan else None
        self._metres = {id: metres for id, metres in gaps.items() if metres is not None}

    def offer(self, offer: Offer) -> MenuOffer:
        words = self._words
        told: MenuOffer = {
            "name": offer.name,
            "label": self._label(offer),
            "help": self._help(offer),
            "group": offer.group,
            "cost": offer.cost and words.word(offer.cost),
            "command": as_json(offer.command),
            "prompt": offer.prompt,
            "open": offer.why is None,
            "why": self._why(offer.why),
            "fields": [self._field(offer.tag, each) for each in offer.fields],
            "example": None if offer.example is None else as_json(offer.example),
        }
        if offer.declaration:
            told["declaration"] = [self._field("declare", each) for each in offer.declaration]
        return told

    def _help(self, offer: Offer) -> str:
        if offer.tag != "special":
            return self._words.label(f"help-{offer.tag}", offer.summary.replace("`", ""))
        return " ".join(in_plain_words(offer.power, self._words)) if offer.power else ""

    def _label(self, offer: Offer) -> str:
        if offer.tag != "special":
            return capital(self._words.label(f"do-{offer.tag}", self._words.action(offer.tag)))
        name = self._planned if offer.group == "declared" else offer.name.removeprefix("special:")
        return capital(self._words.label(f"power-{name}", name) if name else self._words.action("special"))

    def _field(self, tag: str, field: Field) -> MenuField:
        def label(path: Path) -> str:
            words, name = self._words, path[-1]
            return words.label(f"field-{tag}-{name}", words.label(f"field-{name}", words.plain(name)))

        return worded(field, label, self._option)

    def _option(self, field: Field, option: Option) -> MenuOption:
        value = option.value
        if field.kind == "combatant":
            label = self._names.get(value, value)
        else:  # a value may need a word of its own in one field: `full` is a cost, and also a rate of fire
            label = capital(self._words.label(f"word-{field.name}-{value}", self._words.plain(str(value))))
        told: MenuOption = {"value": value, "label": label, "open": option.why is None, "why": self._why(option.why)}
        if field.kind == "combatant" and value in self._metres:
            told["metres"] = self._metres[value]
        if field.name == "power" and (power := self._powers.get(value)):
            told["help"], told["aims"] = " ".join(in_plain_words(power, self._words)), power.is_aimed
        if option.needs:
            told["needs"] = as_json(option.needs)
        return told

    def _why(self, refusal: Refused | None) -> Reason | None:
        if refusal is None:
            return None
        if (told := self._reasons.get(refusal)) is None:
            told = self._reasons[refusal] = reason(self._words, refusal)
        return {"code": told["code"], "message": told["message"], "details": dict(told["details"])}
