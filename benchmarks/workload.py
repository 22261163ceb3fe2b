"""The two sides of the comparison: turnlog playing real attacks, and `eventsourcing` recording bare facts."""

from eventsourcing.application import Application
from eventsourcing.domain import Aggregate, event

from turnlog.engine import Encounter

FACTS = 8  # that the peer records for each attack
SWORDSMAN = {
    "ws": 45,
    "ag": 35,
    "wounds": 100_000,
    "armour": 3,
    "skills": {"dodge": 0, "parry": 0},
    "weapons": {"sword": {"damage": "1d10+2"}},
}


def melee(combatants=8, store=None):
    """A seeded d100 fight of duelling pairs who defend themselves, at its first turn."""
    fight = Encounter.create("d100", seed="bench", options={"descriptions": False}, store=store)
    for n in range(combatants):
        place = {"at": [n % 2, n // 2 * 5], "orders": {"react": "defend"}}
        fight.submit({"do": "join", "id": f"c{n}", "side": f"side{n % 2}", "sheet": SWORDSMAN, **place})
    fight.submit({"do": "start"})
    return fight


def attack(fight, times=1):
    for _ in range(times):
        actor = fight.state.turn
        target = f"c{int(actor[1:]) ^ 1}"
        fight.submit({"do": "act", "actor": actor, "action": "standard_attack", "target": target, "end": True})
    return fight


class Tally(Aggregate):
    def __init__(self):
        self.totals = {}

    @event("Recorded")
    def record(self, actor, value):
        self.totals[actor] = self.totals.get(actor, 0) + value


class Peer(Application):
    pass


class SnapshottingPeer(Application):
    snapshotting_intervals = {Tally: 100}  # noqa: RUF012


def peer(path=None, kind=Peer):
    """The peer's application, in memory or on an SQLite file, which it keeps in WAL mode and fully synced."""
    app = kind(env={"PERSISTENCE_MODULE": "eventsourcing.sqlite", "SQLITE_DBNAME": str(path)} if path else {})
    if path:
        with app.recorder.datastore.transaction(commit=False) as cursor:
            for pragma, value in (("journal_mode", "wal"), ("synchronous", 2)):
                cursor.execute(f"PRAGMA {pragma}")
                assert cursor.fetchone()[0] == value, pragma
    return app


def record(app, attacks):
    """Save once an attack, and return the aggregate's id."""
    tally = Tally()
    for n in range(attacks):
        for value in range(FACTS):
            tally.record(f"c{n % 8}", value)
        app.save(tally)
    return tally.id
