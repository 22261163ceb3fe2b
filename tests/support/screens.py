"""The live table's pages in a real browser, driven as people drive them, with the taps counted."""

PHONE = {"viewport": {"width": 390, "height": 750}, "has_touch": True, "is_mobile": True}
SIDEWAYS = {**PHONE, "viewport": {"width": 800, "height": 360}}
LAPTOP = {"viewport": {"width": 1366, "height": 768}}

# Requests that are not waiting for news, so that a test can tell when a screen has all that it asked for.
_COUNTING = """
window.asked = window.answered = 0;
const plain = window.fetch;
window.fetch = (address, request) => {
  if (/wait=[1-9]/.test(address)) return plain(address, request);
  window.asked++;
  return plain(address, request).finally(() => setTimeout(() => window.answered++, 50));
};
"""
_COLOUR = """(canvas, [x, y]) => {
  const {left, top, width} = canvas.getBoundingClientRect(), density = canvas.width / width;
  return [...canvas.getContext("2d").getImageData((x - left) * density, (y - top) * density, 1, 1).data];
}"""


class Screen:
    """One device. `trouble` gathers its script errors, its broken policies, and anything fetched from elsewhere."""

    def __init__(self, browser, link, device, **settings):
        self.context = browser.new_context(**{"color_scheme": "dark", "locale": "en"} | device | settings)
        self.page, self.taps, self.trouble = self.context.new_page(), 0, []
        home = link.partition("#")[0]
        self.page.set_default_timeout(30_000)
        self.page.on("pageerror", lambda error: self.trouble.append(error.stack))
        self.page.on("console", lambda said: "Content Security" in said.text and self.trouble.append(said.text))
        self.page.on("request", lambda sent: home in sent.url or "blob:" in sent.url or self.trouble.append(sent.url))
        self.page.add_init_script(_COUNTING)
        self.page.goto(link)

    def tap(self, name, role="button", *, exact=False):
        """Press what has that name, in the dialog if one is open."""
        within = self.page.locator("dialog") if self.page.locator("dialog").count() else self.page
        self._press(within.get_by_role(role, name=name, exact=exact).first)

    def offer(self, name):
        self._press(self.page.locator(f'[data-offer="{name}"]').first)

    def unfold(self, label):
        self._press(self.page.locator("summary", has_text=label).first)

    def token(self, id):
        self.touch(*self.where(id))

    def where(self, id):
        box = self.page.locator(f'.map [data-id="{id}"] .disc').bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def touch(self, x, y):
        self.taps += 1
        self.page.mouse.click(x, y)

    def pixel(self, x, y):
        """Where a place, in metres, is on the screen."""
        drawn = self.page.locator(".map svg")
        box, (left, top, scale) = drawn.bounding_box(), map(float, drawn.get_attribute("data-frame").split())
        return box["x"] + left + x * scale, box["y"] + top + y * scale

    def point(self, *places):
        for place in places:
            self.touch(*self.pixel(*place))

    def drag(self, start, end):
        self.taps += 1
        self.page.mouse.move(*self.pixel(*start))
        self.page.mouse.down()
        self.page.mouse.move(*self.pixel(*end), steps=3)
        self.page.mouse.up()

    def tool(self, name):
        self._press(self.page.locator(f'[data-tool="{name}"]'))

    def colour(self, x, y):
        """Of the ground at a place, as red, green, blue and opacity."""
        return tuple(self.page.locator(".map canvas").evaluate(_COLOUR, self.pixel(x, y)))

    def type_dice(self, *keys):
        self.sees_panel("roll")
        for key in keys:
            self._press(self.page.locator(".pad").get_by_role("button", name=str(key), exact=True))
        self.tap("Send my dice")

    def sees(self, text):
        self.page.get_by_text(text).filter(visible=True).first.wait_for()

    def sees_panel(self, kind):
        self.page.locator(f'.answer[data-kind="{kind}"]:not([disabled]) .foot').wait_for(state="attached")

    def settle(self):
        while not self.page.evaluate("window.asked === window.answered"):
            self.page.wait_for_timeout(30)

    def answer(self, kind, dice=None):
        """Do the likeliest thing. With `dice`, a source of random numbers, real dice are typed in."""
        self.sees_panel(kind)
        panel = self.page.locator(".answer")
        if kind == "roll":
            return self._roll(panel, dice)
        if kind == "react":
            return self._press(panel.locator(".tile.primary:enabled, .foot button").first)
        if kind == "declare":
            if (likely := panel.locator(".tiles .tile:visible")).count():
                self._press(likely.first)
            if panel.get_by_role("button", name="Add", exact=True).count():
                self.tap("Add", exact=True)
            return self._press(panel.locator(".foot button").last)
        self.settle()
        lead, attack = panel.locator(".lead .tile:enabled"), panel.locator(".tiles .tile:has(.figure):visible")
        if lead.count():
            return self._press(lead.first)
        if not attack.count():
            return self.tap("End the turn")
        self._press(attack.first)
        return self.tap("Do it")

    def _roll(self, panel, dice):
        if dice is None:
            return self.tap("Roll for me")
        keys, send = panel.locator(".pad .key"), panel.get_by_role("button", name="Send my dice")
        while send.is_disabled():
            self._press(keys.nth(dice.randrange(keys.count())))
        return self._press(send)

    def violations(self):
        """What axe finds, by rule."""
        from axe_playwright_python.sync_playwright import Axe

        self.settle()
        found = Axe().run(self.page).response["violations"]
        return {each["id"]: [node["html"][:200] for node in each["nodes"]] for each in found}

    def _press(self, locator):
        self.taps += 1
        locator.click()


def play(table, gm, phones, *, rounds, dice=None):
    """Play the fight on the table for so many rounds, or to its end. The engine plays whoever has no phone."""
    path, set_off = f"fights/{table.ok('me')['fight']}", set()
    while (view := table.ok(f"{path}/view"))["waiting"] and view["round"] <= rounds:
        prompt = min(view["waiting"], key=lambda each: each["kind"] == "held")
        who = view["combatants"].get(prompt["actor"], {})
        unit = (view["round"], who.get("group") or prompt["actor"])
        if len({each["side"] for each in view["combatants"].values() if "down" not in each["conditions"]}) < 2:
            gm.tap("End the fight")
        elif not who:
            gm.offer(prompt["kind"])
        elif who["player"] in phones:
            phones[who["player"]].answer(prompt["kind"], dice)
        elif who["player"]:
            gm.sees_panel(prompt["kind"])
            gm.tap("Let the engine play")
        elif unit not in set_off:
            set_off.add(unit)
            gm.sees_panel(prompt["kind"])
            gm.offer("auto")
        while prompt in (later := table.ok(f"{path}/updates?since={view['seq']}&wait=30"))["view"]["waiting"]:
            assert later["seq"] > view["seq"], f"nothing answered {prompt}"
            view = later
    return path
