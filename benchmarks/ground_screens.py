"""The ground's screens in Chromium, on loopback. It needs the `test` extra, and Chromium on the PATH.

`python benchmarks/ground_screens.py [MAP.dd2vtt]`. Without a map it makes one: 2,000 walls on a picture 6,000 px wide.
"""

import base64
import json
import shutil
import sys
import tempfile
from io import BytesIO
from pathlib import Path
from statistics import median
from time import perf_counter

from PIL import Image
from playwright.sync_api import sync_playwright

sys.path.append(str(Path(__file__).parents[1] / "tests"))

from support.screens import LAPTOP, PHONE, Screen
from support.serving import Command

PARTY = "Name,Player,WS,BS,T,Wounds\nAda,ann,40,45,35,12\nBrandt,ben,48,32,42,15\n"
# One move of a held pointer in each frame, to and fro across most of the map.
PAN = """async (map) => {
  const {left, top, width, height} = map.getBoundingClientRect();
  const frame = () => new Promise(requestAnimationFrame);
  const start = await frame();
  for (let n = 1; n <= 300; n++) {
    const [clientX, clientY] = [left + width * (0.5 + 0.3 * Math.sin(n / 20)), top + height * (0.1 + n / 1000)];
    map.dispatchEvent(new PointerEvent("pointermove", {pointerId: 1, clientX, clientY}));
    await frame();
  }
  return 300000 / (await frame() - start);
}"""
# From the press until the picture has come, and is painted.
OPEN = """async (tile) => {
  const [start, pen] = [performance.now(), CanvasRenderingContext2D.prototype];
  const [plain, unpack] = [pen.drawImage, window.createImageBitmap];
  let [pending, last] = [new Set(), 0];
  window.createImageBitmap = async (blob) => { const image = await unpack(blob); pending.add(image); return image; };
  pen.drawImage = function (image, ...rest) {
    plain.call(this, image, ...rest);
    if (pending.delete(image)) last = performance.now();
  };
  tile.click();
  await new Promise((resolve) => setTimeout(resolve, 2000));
  [pen.drawImage, window.createImageBitmap] = [plain, unpack];
  return last - start;
}"""


def warren(path):
    """25 by 20 cells, each with two walls, a door and a stub. Every twentieth has a lamp."""
    cells, picture = [(3 * x, 3 * y) for x in range(25) for y in range(20)], BytesIO()
    Image.effect_noise((1500, 1200), 40).resize((6000, 4800)).convert("RGB").save(picture, "WEBP")

    def line(*points):
        return [{"x": x, "y": y} for x, y in points]

    walls = [
        each for x, y in cells for each in (((x, y), (x + 2.9, y)), ((x, y), (x, y + 1)), ((x, y + 2), (x, y + 2.9)))
    ]
    data = {
        "format": 0.3,
        "resolution": {"map_origin": {"x": 0, "y": 0}, "map_size": {"x": 75, "y": 60}, "pixels_per_grid": 80},
        "line_of_sight": [line(*each) for each in walls],
        "portals": [{"bounds": line((x, y + 1), (x, y + 2)), "closed": True} for x, y in cells],
        "lights": [{"position": {"x": x + 1.5, "y": y + 1.5}, "range": 4} for x, y in cells[::20]],
        "image": base64.b64encode(picture.getvalue()).decode(),
    }
    path.write_text(json.dumps(data))
    return path


def panning(screen):
    session, drawn = screen.context.new_cdp_session(screen.page), screen.page.locator(".map svg")
    box = drawn.bounding_box()
    screen.page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 10)
    screen.page.mouse.down()
    session.send("Emulation.setCPUThrottlingRate", {"rate": 4})
    rate = drawn.evaluate(PAN)
    session.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    screen.page.mouse.up()
    return f"{rate:.0f} frames a second"


def measures(browser, table, source):
    gm = Screen(browser, f"{table.url}#{table.gm}", LAPTOP)
    gm.tap("Prepare", exact=True)
    gm.page.get_by_label("From a file").first.set_input_files(
        {"name": "party.csv", "mimeType": "text/csv", "buffer": PARTY.encode()}
    )
    gm.tap("Add to the party")
    gm.page.locator('.map [data-id="ada"]').wait_for()
    gm.taps, start = 0, perf_counter()
    gm.page.get_by_label("Import a map").set_input_files(source)
    gm.page.locator(".pictured").wait_for()
    gm.tap("+ Hound")
    gm.tap("Start the fight")
    gm.page.locator(".ground .pictured").wait_for()
    path = f"fights/{table.ok('me')['fight']}"
    if table.ok(f"{path}/view")["phase"] == "setup":
        gm.offer("start")
    yield "from the file to a started fight", f"{gm.taps} taps, {perf_counter() - start:.1f} s"
    walls = table.ok(f"{path}/ground")["walls"]
    gm.settle()
    yield f"the GM pans {sum(len(each['cm']) - 1 for each in walls):,} walls, CPU slowed 4 times", panning(gm)
    gm.context.close()

    table.until(path, "ada", "turn")
    ann = Screen(browser, f"{table.url}#{table.player('ann')}", PHONE | {"device_scale_factor": 3})
    ann.sees_panel("turn")
    ann.settle()
    sizes = ann.page.evaluate("performance.getEntries().map((each) => [each.name, each.transferSize ?? 0])")
    loaded = sum(size for name, size in sizes if "/tile?" not in name)
    yield "a phone's first load, without the picture", f"{loaded / 1000:.0f} kB, with headers"
    yield "a phone pans, CPU slowed 4 times", panning(ann)

    times, doors = [], [each for each in walls if each["kind"] == "door"]
    for door in doors[:: max(1, len(doors) // 7)][:7]:
        x, y = (round((a + b) / 200) for a, b in zip(door["cm"][0], door["cm"][-1], strict=True))
        for at in ([x - 1, y], [x, y - 1]):
            ruling = {"do": "ruling", "actor": "ada", "reason": "", "set": {"at": at}}
            if table.ask(table.gm, f"{path}/commands", {"command": ruling})[0] < 300:
                break
        ann.page.wait_for_timeout(1500)
        if (tile := ann.page.locator(".doors [data-offer=open_door]:enabled")).count():
            times.append(tile.first.evaluate(OPEN))
            table.give(path, {"do": "undo"})
    yield (
        f"a door opens, until the room is painted ({len(times)} doors)",
        f"median {median(times):.0f} ms, worst {max(times):.0f}",
    )


def main():
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as folder:
        source = Path(sys.argv[1]) if sys.argv[1:] else warren(Path(folder) / "warren.dd2vtt")
        print(f"| {source.name}, {source.stat().st_size / 1e6:.1f} MB | |\n|---|---|")
        with Command(Path(folder) / "campaign") as table:
            for row in measures(playwright.chromium.launch(executable_path=shutil.which("chromium")), table, source):
                print("| {} | {} |".format(*row), flush=True)


if __name__ == "__main__":
    main()
