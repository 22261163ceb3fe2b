"""What witnessing costs the chapel's mob, on loopback. It needs the `test` extra, and Chromium on the PATH.

`python benchmarks/witnessing.py [PAIRS]`. Two phones and the GM's screen are open, and the GM presses
*Play Cultist × 12*. The time runs until the last phone has drawn the last cultist. Without witnesses, the same phones
have no worker. The two take turns, with a seed for each pair. Then a whole fight is played through the pages.
"""

import shutil
import sys
import tempfile
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

sys.path.append(str(Path(__file__).parents[1] / "tests"))

from support.screens import LAPTOP, PHONE, Screen, play
from support.serving import Command

# When each entry was first drawn, and when the GM's request left and was answered.
TIMING = """() => {
  window.drawn = {};
  const note = () => document.querySelectorAll("[data-seq]").forEach((each) => drawn[each.dataset.seq] ??= Date.now());
  new MutationObserver(note).observe(document.body, {childList: true, subtree: true});
  const plain = window.fetch;
  window.fetch = (address, request) => {
    if (!address.endsWith("/auto")) return plain(address, request);
    const sent = Date.now();
    return plain(address, request).finally(() => window.pressed ??= [sent, Date.now()]);
  };
}"""


def seated(browser, table, tokens, *, witnessing):
    phones = {name: Screen(browser, f"{table.url}#{token}", PHONE) for name, token in tokens.items()}
    for phone in phones.values():
        if not witnessing:
            phone.page.add_init_script("window.Worker = class { postMessage() {} }")
            phone.page.reload()
        phone.page.wait_for_timeout(500)
    return phones


def mobs_round(table, gm, phones, seed):
    """Milliseconds until the server has answered and until the phones have drawn it, and the entries that rolled."""
    path = table.begin(saved="example:chapel.toml", seed=seed, rolls="seeded")
    for id, each in table.ok(f"{path}/view")["combatants"].items():  # the mob goes first, and then Dan's priest
        first = {"initiative": 90 if each.get("group") else 50 if each["player"] == "dan" else 1}
        table.give(path, {"do": "ruling", "actor": id, "reason": "", "set": first})
    while (view := table.ok(f"{path}/view"))["round"] < 2:
        table.give(path, {"do": "end_turn", "actor": view["turn"]})
    screens = [gm, *phones.values()]
    gm.sees_panel("turn")
    gm.page.wait_for_timeout(1_000)
    for each in screens:
        each.page.evaluate("window.pressed = undefined; window.drawn = {}")
    gm.offer("auto")
    gm.page.wait_for_timeout(2_500)
    (sent, answered), entries = gm.page.evaluate("pressed"), table.ok(f"{path}/updates?since={view['seq']}")["entries"]
    assert len(entries) == 12, len(entries)
    drawn = max(each.page.evaluate(f"drawn[{entries[-1]['seq']}]") for each in phones.values())
    rolled = [{"witness" in line["dice"] for line in each["lines"] if "dice" in line} for each in entries]
    return answered - sent, drawn - sent, sum(map(bool, rolled)), sum(each == {True} for each in rolled)


def measure(browser, table, tokens, gm, pairs):
    rows = {False: [], True: []}
    for number in range(pairs):
        for witnessing in (number % 2 == 0, number % 2 == 1):
            phones = seated(browser, table, tokens, witnessing=witnessing)
            for each in phones.values():
                each.page.evaluate(TIMING)
            rows[witnessing].append(mobs_round(table, gm, phones, f"vespers {number}"))
            for each in phones.values():
                each.context.close()
    print("| witnesses | entries that rolled | witnessed | the GM is answered, ms | the phones have drawn it, ms |")
    print("|---" * 5 + "|")
    for witnessing, runs in rows.items():
        answered, drawn, rolled, witnessed = zip(*runs, strict=True)
        times = [f"{median(each):.0f} ({min(each)} to {max(each)})" for each in (answered, drawn)]
        print(f"| {'two' if witnessing else 'none'} | {sum(rolled)} | {sum(witnessed)} | {' | '.join(times)} |")


def whole_fight(browser, table, tokens, gm):
    phones = seated(browser, table, tokens, witnessing=True)
    table.begin(saved="example:chapel.toml", seed="vespers", rolls="seeded")
    path = play(table, gm, phones, rounds=100)
    table.ok(f"{path}/handover", {})
    verdict = table.ok(f"{path}/audit")
    print(f"\nA whole fight: {verdict['entries']} entries, and {verdict['unwitnessed']} rolls unwitnessed.")
    for name, phone in phones.items():
        phone.sees("Rolls witnessed")
        print(f"{name}: {phone.page.inner_text('.proof')}")


def main():
    with tempfile.TemporaryDirectory() as folder, Command(Path(folder)) as table, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=["--disable-gpu"])
        tokens = {name: table.player(name) for name in ("ann", "ben")}
        gm = Screen(browser, f"{table.url}#{table.gm}", LAPTOP)
        gm.page.evaluate(TIMING)
        if pairs := int(sys.argv[1]) if sys.argv[1:] else 9:
            measure(browser, table, tokens, gm, pairs)
        whole_fight(browser, table, tokens, gm)


if __name__ == "__main__":
    main()
