"""The table of methods that hosts in other languages call, over JSON-RPC or HTTP."""

from collections.abc import Callable
from itertools import count
from threading import Lock
from typing import Any

import attrs

from turnlog.engine import Amendment, Encounter, Handle, Witnesses, json_schemas
from turnlog.events import delete_fight
from turnlog.events.errors import quoted
from turnlog.events.wording.catalogue import catalogue
from turnlog.replays import audit, explain, narrate
from turnlog.replays.auditing.checks import audit_data
from turnlog.table import menu, preview, screen_schemas, situation, updates

Data = dict[str, Any]


class BadCall(Exception):
    """A call that breaks the protocol, with its JSON-RPC code."""

    def __init__(self, code: int, message: str) -> None:
        self.error = {"code": code, "message": message}


class Methods:
    """Each public method is one of the protocol. `fight` arrives as an Encounter, and `who` as that or a seat."""

    def __init__(self, notify: Callable[[Data], None]) -> None:
        self.fights: dict[int, Encounter] = {}
        self._subscriptions: dict[int, list[Callable[[], None]]] = {}
        self.witnesses: dict[Encounter, Witnesses] = {}
        self._numbers, self._notify = count(1), notify

    def create(
        self,
        rules: str,
        seed: Any = None,
        rolls: Any = "seeded",
        options: Any = None,
        store: Any = None,
        revision: Any = None,
        commands: Any = (),
        time: Any = None,
    ) -> Data:
        if not isinstance(commands, list | tuple):
            raise BadCall(-32602, "`commands` is a list.")
        settings = {"seed": seed, "rolls": rolls, "options": options, "store": store, "revision": revision}
        return self._keep(Encounter.create(rules, commands=commands, time=time, **settings))

    def delete(self, store: str) -> None:
        delete_fight(store)

    def open(self, store: str) -> Data:
        return self._keep(Encounter.open(store))

    def close(self, fight: Encounter) -> None:
        fight.close()
        self.witnesses.pop(fight, None)
        self.fights = {handle: each for handle, each in self.fights.items() if each is not fight}

    def submit(
        self, who: Handle, command: Any, expect: Any = None, key: Any = None, time: Any = None, salt: Any = None
    ) -> Any:
        entry = who.submit(command, expect=expect, key=key, time=time, salt=salt)
        return entry if isinstance(entry, dict) else who.snapshot(entry.seq).told()

    def witness(self, fight: Encounter, seat: Any, awake: Any = True) -> None:
        fight.seat(seat)  # it refuses what is no name
        witnesses = self._witnesses_of(fight)
        (witnesses.wake if _flags(awake=awake)["awake"] else witnesses.sleep)(seat)

    def give_salt(self, fight: Encounter, seat: Any, hash: Any, salt: Any) -> bool:
        return fight in self.witnesses and self.witnesses[fight].give(seat, hash, salt)

    def view(self, who: Handle, at: Any = None) -> Any:
        return who.view(at)

    def ground(self, who: Handle, at: Any = None) -> Any:
        return who.ground(at)

    def situation(self, who: Handle, actor: str, lang: Any = "en", at: Any = None) -> str:
        return situation(who, actor, lang, at=at)

    def feed(self, who: Handle, since: Any = 0) -> Any:
        return who.feed(since)

    def choices(self, who: Handle, actor: Any) -> Any:
        return who.choices(actor)

    def menu(self, who: Handle, actor: Any = None, lang: Any = "en", at: Any = None) -> Any:
        return menu(who, actor, lang, at=at)

    def preview(self, who: Handle, command: Any, lang: Any = "en", at: Any = None) -> Any:
        return preview(who, command, lang, at=at)

    def updates(self, who: Handle, since: Any = 0, lang: Any = "en", most: Any = None) -> Any:
        if most is not None and (type(most) is not int or most < 1):
            raise BadCall(-32602, "`most` is a number of entries, from 1 up.")
        return updates(who, since, lang, most=most)

    def narrate(self, who: Handle, round: Any = None, at: Any = None, since: Any = 0, lang: Any = "en") -> str:
        return narrate(who, round, at=at, since=since, lang=lang)

    def explain(self, who: Handle, seq: Any, lang: Any = "en") -> str:
        return explain(who, seq, lang=lang)

    def subscribe(self, who: Handle) -> Data:
        number, last, lock = next(self._numbers), who.seq, Lock()

        def tell(entry: Any) -> None:
            nonlocal last
            data = entry if isinstance(entry, dict) else who.snapshot(entry.seq).told()
            with lock:
                if data["seq"] > last:
                    last, params = data["seq"], {"subscription": number, "entry": data}
                    self._notify({"jsonrpc": "2.0", "method": "entry", "params": params})

        # Inline, an entry is told before the answer to its command. Another process's needs a thread.
        self._subscriptions[number] = [who.subscribe(tell, inline=inline) for inline in (True, False)]
        return {"subscription": number}

    def unsubscribe(self, subscription: Any) -> None:
        if type(subscription) is not int or subscription not in self._subscriptions:
            raise BadCall(-32602, f"There is no subscription {quoted(subscription)}.")
        for cancel in self._subscriptions.pop(subscription):
            cancel()

    def refresh(self, fight: Encounter) -> int:
        return fight.refresh()

    def roster(self, fight: Encounter, party: Any = False) -> Any:
        return fight.roster(**_flags(party=party))

    def lines(self, fight: Encounter) -> list[str]:
        return [line.decode() for line in fight.lines()]

    def amend(
        self,
        fight: Encounter,
        seq: Any,
        command: Any,
        dry_run: Any = False,
        adjust: Any = False,
        lang: Any = "en",
        part: Any = None,
    ) -> Data:
        catalogue(fight.snapshot().rules, lang)  # an unknown language is refused before anything is written
        return _amendment(fight.amend(seq, command, part=part, **_flags(dry_run=dry_run, adjust=adjust)), fight, lang)

    def resume(self, fight: Encounter, skip: Any = False, dry_run: Any = False, lang: Any = "en") -> Data:
        catalogue(fight.snapshot().rules, lang)  # an unknown language is refused before anything is written
        return _amendment(fight.resume(**_flags(skip=skip, dry_run=dry_run)), fight, lang)

    def audit(self, store: str, receipts: Any = ()) -> Data:
        if not isinstance(receipts, list | tuple):
            raise BadCall(-32602, "`receipts` is a list.")
        return audit_data(audit(store, receipts=receipts))

    def schemas(self, rules: str, revision: Any = None) -> Any:
        return json_schemas(rules, revision=revision) | screen_schemas()

    def _witnesses_of(self, fight: Encounter) -> Witnesses:
        number = next(number for number, each in self.fights.items() if each is fight)

        def tell(method: str, **params: Any) -> None:
            self._notify({"jsonrpc": "2.0", "method": method, "params": {"fight": number, **params}})

        if fight not in self.witnesses:
            self.witnesses[fight] = Witnesses(
                lambda hash, seats: tell("salt_wanted", hash=hash, seats=seats),
                lambda seats: tell("salt_missed", seats=seats),
            )
            fight.witnessed_by(self.witnesses[fight])
        return self.witnesses[fight]

    def _keep(self, fight: Encounter) -> Data:
        self.fights[handle := next(self._numbers)] = fight
        return {"fight": handle, "seq": fight.seq}


def _flags(**flags: Any) -> dict[str, bool]:
    for name, flag in flags.items():
        if not isinstance(flag, bool):
            raise BadCall(-32602, f"`{name}` is true or false.")
    return flags


def _amendment(done: Amendment, who: Handle, lang: str) -> Data:
    data = attrs.asdict(done, filter=lambda field, _: field.name not in ("state", "entries", "refusal"))
    data["reason"] = done.refusal and catalogue(who.snapshot().rules, lang).error(done.refusal)
    data["can_skip"] = bool(done.refusal and done.stopped_at and done.refusal.details.get("case") != "question")
    return data | {"entries": [entry.seq for entry in done.entries]}
