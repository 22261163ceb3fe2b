"""A GM and two phones tap anything, on a network that loses answers and brings them late."""

import random
import time

from playwright.sync_api import Error

from support.screens import LAPTOP, PHONE

_CHECK_EVERY = 5  # taps, so that some are made on a screen that is behind
_PATIENCE = 30  # seconds for all screens to catch up
_LONGEST = 250  # entries, after which the next fight begins

# The server does what it is asked, and the page hears of it late or never.
_NETWORK = """(seed) => {
  const sound = window.fetch;
  const chance = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  window.fetch = async (address, request) => {
    const [fate, answer] = [chance(), await sound(address, request)];
    if (answer.status >= 500) reportError(new Error(`${answer.status} from ${address}: ${request.body}`));
    if (fate < 0.04) throw new TypeError("lost");
    if (fate < 0.14) await new Promise((resolve) => setTimeout(resolve, 4000 * fate));
    return answer;
  };
}"""

# Where a tap lands, with its weight. The GM's way to other screens and to the seats is left alone.
_PLACES = {
    ".answer .foot, .answer .lead, .outcomes": 30,
    ".answer": 22,
    ".panel > :not(.answer, .story)": 14,
    ".map": 6,
    ".ground > .opener, .toolbar, .details, .look": 3,
    ".story": 4,
    ".histories": 2,
    ".strip, .roster, .order > .switch": 2,
    ".record > .body, .record > .asks": 5,
    ".phone > header, .notices": 1,
}
_TAP = """([places, first, second]) => {
  const within = (place) => [...document.querySelectorAll(place)]
    .flatMap((each) => [each, ...each.querySelectorAll("*")])
    .filter((each) => each.matches("button:enabled, summary, svg[role]") && each.checkVisibility());
  const open = document.querySelector("dialog") ? {"dialog .head": 2, "dialog .body": 3} : places;
  const bag = Object.entries(open).flatMap(([place, weight]) => Array(weight).fill(within(place)))
    .filter((each) => each.length);
  const all = bag[Math.floor(first * bag.length)] ?? [];
  const target = all[Math.floor(second * all.length)];
  if (target?.matches("svg")) return target.getBoundingClientRect().toJSON();
  target?.click();
  return target ? target.ariaLabel ?? target.textContent : null;
}"""
_SHOWN = """() => {
  document.querySelector(".desk:has(.campaign) .tab")?.click(); // back from choosing the next fight
  const all = (selector, read) => [...document.querySelectorAll(selector)].map(read);
  const wounds = (each) => each.querySelector(".wounds input")?.value ?? each.querySelector(".wounds").textContent;
  return {
    everybody: all(".roster > li, .strip > li", (each) => each.dataset.id).sort(),
    turn: all(".roster > .turn, .strip > .turn", (each) => each.dataset.id)[0] ?? null,
    damage: all(".roster > li, .panel .vitals", (each) => [each.dataset.id, Number(wounds(each).match(/\\d+/))]),
    story: all(":is(.panel, .record) > .story [data-seq]", (each) => Number(each.dataset.seq)),
    asked: document.querySelector(".answer")?.dataset.kind ?? null,
    loading: all("[aria-busy], .offline, .answer:disabled", () => 1).length,
    ways: all(".panel button:enabled:not(.lines)", () => 1).length,
  };
}"""


def _asked(page, script, given=None):
    """None while the page loads again, as it does for another language."""
    try:
        return page.evaluate(script, given)
    except Error as error:
        if "navigation" not in error.message:
            raise
        return None


class Walk:
    """`trail` is every tap so far. The first `sound` of them have been checked."""

    def __init__(self, table, screen, scene, seed):
        self._table, self._scene, self._rng, self.trail, self.entries = table, scene, random.Random(seed), [], 0
        self.sound = 0
        self._begin()
        players = [each["name"] for each in table.ok("seats")][:2]
        self._screens = {name: screen(table, table.player(name), PHONE) for name in players}
        self._screens[None] = screen(table, table.gm, LAPTOP)
        for each in self._screens.values():
            network = f"({_NETWORK})({self._rng.randrange(1, 2**31 - 1)})"
            each.page.add_init_script(network)
            each.page.evaluate(network)

    def go(self, steps):
        while len(self.trail) < steps:
            view = self._check()
            if view["seq"] > _LONGEST or (view["phase"] == "ended" and self._rng.random() < 0.5):
                self._close()
                self._begin()
                continue
            asked = [view["combatants"].get(each["actor"], {}).get("player") for each in view["waiting"]]
            asked = [each if each in self._screens else None for each in asked]
            for _ in range(min(_CHECK_EVERY, steps - len(self.trail))):
                self._tap(self._rng.choice(asked if asked and self._rng.random() < 0.6 else list(self._screens)))
        self._check()
        self._close()

    def _begin(self):
        rolls = self._rng.choice(["table", "seeded"])
        self._path = self._table.begin(saved=self._scene, seed=str(self._rng.random()), rolls=rolls)

    def _close(self):
        assert self._table.ok(f"{self._path}/audit")["ok"]
        self.entries += self._table.ok(f"{self._path}/view")["seq"]

    def _tap(self, who):
        page, chance = self._screens[who].page, self._rng.random
        hit = _asked(page, _TAP, [_PLACES, chance(), chance()])
        if isinstance(hit, dict):
            page.mouse.click(hit["x"] + chance() * hit["width"], hit["y"] + chance() * hit["height"])
        if hit is not None:
            self.trail.append((who or "GM", hit[:60] if isinstance(hit, str) else "the map"))

    def _check(self):
        """Wait until all screens agree with the log, and give the GM's view of it."""
        deadline = time.monotonic() + _PATIENCE
        while faults := [fault for who in self._screens for fault in self._faults(who)]:
            assert time.monotonic() < deadline, (faults, len(self.trail), self.trail[-20:])
            time.sleep(0.1)
        trouble = [each for screen in self._screens.values() for each in screen.trouble]
        assert not trouble, (trouble, len(self.trail), self.trail[-20:])
        self.sound = len(self.trail)
        return self._table.ok(f"{self._path}/view")

    def _faults(self, who):
        shown, seat = _asked(self._screens[who].page, _SHOWN), f"&seat={who}" if who else ""
        if not shown or shown["loading"]:
            yield who, "is still waiting for the server"
            return
        view = self._table.ok(f"{self._path}/view?{seat}")
        everybody = view["combatants"]
        if (shown["everybody"], shown["turn"]) != (sorted(everybody), view["turn"]):
            yield who, "shows others, or another's turn", shown
        elif any(everybody[id]["damage"] != damage for id, damage in shown["damage"]):
            yield who, "shows other wounds", shown
        own = [
            each["kind"] for each in view["waiting"] if who and everybody.get(each["actor"], {}).get("player") == who
        ]
        is_due = set(own) - {"held"} or (own and all(each["kind"] == "held" for each in view["waiting"]))
        if who and shown["asked"] not in (own if is_due else [None, *own]):
            yield who, "is asked something else", shown, own
        if (own or (not who and view["waiting"])) and not shown["ways"]:
            yield who, "has no way on", shown
        if (recent := shown["story"][-6:]) and recent[-1] > view["seq"]:
            yield who, "shows another fight", shown
        elif recent:
            yield from self._faults_of_story(
                who, recent, self._table.ok(f"{self._path}/updates?since={recent[0] - 1}{seat}")
            )

    def _faults_of_story(self, who, shown, news):
        entries = news["entries"]
        standing = {each["seq"] for each in entries if each["live"] or each["aside"]}
        begun = {
            each["seq"]
            for each in entries
            if each["live"] and not each["answers"] and any(line["round"] for line in each["lines"])
        }
        if not begun <= set(shown) <= standing:
            yield who, "tells another story", shown, begun, standing
