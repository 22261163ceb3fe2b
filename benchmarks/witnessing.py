"""What witnessing costs the chapel's mob, on loopback. It needs the `test` extra, and Chromium on the PATH.

`python benchmarks/witnessing.py [RUNS]`. The GM presses *Play Cultist × 12*, with two phones awake. With `bare`
screens, as in table.py, the time runs until the last has the news. With `pages`, three of Chromium's share the
server's cores, and it runs until both phones have drawn the last cultist. Runs with and without witnesses take turns,
on the same seeds. Then a whole fight is played through the pages.
"""

import json
import secrets
import shutil
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from http.client import HTTPConnection
from pathlib import Path
from statistics import median
from threading import Event
from time import perf_counter, sleep
from urllib.parse import urlsplit

from playwright.sync_api import sync_playwright

sys.path.append(str(Path(__file__).parents[1] / "tests"))

from support.screens import LAPTOP, PHONE, Screen, play
from support.serving import Command

MOB = 12
# When each entry was first drawn, and when the GM's request left.
DRAWN = """() => {
  window.drawn = {};
  const note = () => document.querySelectorAll("[data-seq]").forEach((each) => drawn[each.dataset.seq] ??= Date.now());
  new MutationObserver(note).observe(document.body, {childList: true, subtree: true});
}"""
PRESSED = """() => {
  const plain = window.fetch;
  window.fetch = (address, request) => {
    if (address.endsWith("/auto")) window.pressed = Date.now();
    return plain(address, request);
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


def mob_first(table, seed):
    """A fight in which the twelve cultists are next: its path, and its last entry."""
    path = table.begin(saved="example:chapel.toml", seed=seed, rolls="seeded")
    for id, each in table.ok(f"{path}/view")["combatants"].items():
        first = {"initiative": 90 if each.get("group") else 50 if each["player"] == "dan" else 1}
        table.give(path, {"do": "ruling", "actor": id, "reason": "", "set": first})
    while (view := table.ok(f"{path}/view"))["round"] < 2:
        table.give(path, {"do": "end_turn", "actor": view["turn"]})
    return path, view["seq"]


def witnessed(table, path, since):
    """How many of the mob's twelve entries have only witnessed rolls."""
    entries = table.ok(f"{path}/updates?since={since}")["entries"]
    assert len(entries) == MOB, len(entries)
    marks = [{"witness" in line["dice"] for line in each["lines"] if "dice" in line} for each in entries]
    return marks.count({True})


def answer_barely(url, token, stop):
    """A witness that takes next to nothing of this machine's cores, as a real phone has its own."""
    link, answer = HTTPConnection(urlsplit(url).netloc), {}
    while not stop.is_set():
        link.request("POST", "/api/witness", json.dumps(answer | {"wait": 1}), {"Authorization": f"Bearer {token}"})
        hash = json.loads(link.getresponse().read())["hash"]
        answer = {"hash": hash, "salt": secrets.token_hex(16)} if hash else {}
    link.request("POST", "/api/witness", "{}", {"Authorization": f"Bearer {token}"})
    link.getresponse()
    link.close()


def on_bare_screens(table, tokens, seed, witnessing):
    (path, since), stop = mob_first(table, seed), Event()

    def follow(token):
        seq = since
        while seq < since + MOB:
            seq = table.ok(f"{path}/updates?since={seq}&wait=30", token=token)["seq"]
        return perf_counter()

    with ThreadPoolExecutor(5) as pool:
        for token in tokens.values() if witnessing else ():
            pool.submit(answer_barely, table.url, token, stop)
        screens = [pool.submit(follow, token) for token in (table.gm, *tokens.values())]
        try:
            sleep(0.3)
            start = perf_counter()
            table.ok(f"{path}/auto", {"actor": "cultist"})
            return 1_000 * (max(each.result() for each in screens) - start), witnessed(table, path, since)
        finally:
            stop.set()


def on_pages(browser, gm, table, tokens, seed, witnessing):
    phones, (path, since) = seated(browser, table, tokens, witnessing=witnessing), mob_first(table, seed)
    gm.sees_panel("turn")
    gm.page.wait_for_timeout(1_500)
    for each in phones.values():
        each.page.evaluate(DRAWN)
    gm.offer("auto")
    gm.page.wait_for_timeout(1_500)
    drawn = max(each.page.evaluate(f"drawn[{since + MOB}]") for each in phones.values())
    for each in phones.values():
        each.context.close()
    return drawn - gm.page.evaluate("pressed"), witnessed(table, path, since)


def measure(name, run, runs):
    results = {False: [], True: []}
    for number in range(runs):
        for witnessing in (number % 2 == 0, number % 2 == 1):
            results[witnessing].append(run(f"vespers {number}", witnessing))
    plain, asked = ([time for time, _ in each] for each in results.values())
    times = " | ".join(f"{median(each):.0f} ({min(each):.0f} to {max(each):.0f})" for each in (plain, asked))
    count = f"{sum(count for _, count in results[True])} of {runs * MOB}"
    print(f"| {name} | {times} | {median(asked) / median(plain) - 1:.0%} | {count} |", flush=True)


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
        tokens, runs = {name: table.player(name) for name in ("ann", "ben")}, int(sys.argv[1]) if sys.argv[1:] else 9
        print("| screens | unwitnessed, ms | witnessed, ms | longer | entries witnessed |\n" + "|---" * 5 + "|")
        measure("bare", partial(on_bare_screens, table, tokens), runs)
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=["--disable-gpu"])
        gm = Screen(browser, f"{table.url}#{table.gm}", LAPTOP)
        gm.page.evaluate(PRESSED)
        measure("pages", partial(on_pages, browser, gm, table, tokens), runs)
        whole_fight(browser, table, tokens, gm)


if __name__ == "__main__":
    main()
