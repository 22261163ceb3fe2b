"use strict";
// The timeline is whole without this script. It adds the board, and stepping. Text only ever goes in as text.
(() => {
  const byId = (id) => document.getElementById(id);
  const { boards, parts } = JSON.parse(byId("data").textContent);
  const entries = [...document.querySelectorAll(".entry")];
  if (!entries.length) return;
  const cards = parts.filter((part) => !Array.isArray(part));
  const sides = [...new Set(cards.map((card) => card.side))];
  const points = parts.flat().map((part) => part.at).filter(Boolean);
  const narrow = matchMedia("(max-width: 50rem)");
  let current;

  function add(parent, tag, attributes = {}, text = "") {
    const element = document.createElementNS(parent.namespaceURI, tag);
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
    element.textContent = text;
    return parent.appendChild(element);
  }

  function initials(name) {
    const words = name.trim().split(/\s+/);
    const last = words.length > 1 ? words.at(-1) : "";
    return /^\d+$/.test(last) ? last.slice(-3) : ([...words[0]][0] ?? "") + ([...last][0] ?? "");
  }

  const look = (card, board) => ({
    class: `token${card.id === board.turn ? " turn" : ""}${card.down ? " down" : ""}`,
    style: `--side: var(--side${sides.indexOf(card.side) % 6})`,
  });

  // One frame for the whole fight, so that a token moves only when its combatant does.
  const frame = (() => {
    const extent = (axis) => points.reduce(
      ([low, high], at) => [Math.min(low, at[axis]), Math.max(high, at[axis])], [Infinity, -Infinity]);
    const [[left, right], [bottom, top]] = [extent(0), extent(1)];
    const scale = Math.min(300 / Math.max(right - left, 1), 180 / Math.max(top - bottom, 1), 44);
    const grid = [1, 2, 5, 10, 20, 50, 100, 500, 1000, 10000].find((metres) => metres * scale >= 22) ?? 50000;
    const place = ([x, y]) => [180 + (x - (left + right) / 2) * scale, 120 - (y - (bottom + top) / 2) * scale];
    return { place, grid, step: grid * scale };
  })();

  function drawMap(board) {
    const map = byId("map");
    map.replaceChildren();
    const [x0, y0] = frame.place([0, 0]);
    for (let x = x0 % frame.step; x < 360; x += frame.step) add(map, "line", { x1: x, x2: x, y1: 0, y2: 240 });
    for (let y = y0 % frame.step; y < 240; y += frame.step) add(map, "line", { x1: 0, x2: 360, y1: y, y2: y });
    add(map, "text", { x: 6, y: 233, class: "scale" }, `▫ ${frame.grid} m`);
    for (const feature of parts[board.terrain]) {
      const [x, y] = frame.place(feature.at);
      add(map, "rect", { x: x - 8, y: y - 8, width: 16, height: 16, rx: 3 });
      add(map, "text", { x, y: y + 23 }, feature.label);
    }
    const radius = narrow.matches ? 15 : 10;
    const taken = [];
    for (const card of board.cards.map((index) => parts[index]).filter((each) => each.at)) {
      const [trueX, trueY] = frame.place(card.at);
      let [x, y] = [trueX, trueY];
      // Tokens that would hide each other spiral out from their spot.
      for (let n = 1; n < 60 && taken.some(([a, b]) => Math.hypot(a - x, b - y) < radius * 1.6); n++) {
        [x, y] = [trueX + Math.cos(n * 2.4) * radius * Math.sqrt(n), trueY + Math.sin(n * 2.4) * radius * Math.sqrt(n)];
      }
      taken.push([x, y]);
      const token = add(map, "g", { ...look(card, board), transform: `translate(${x} ${y})` });
      add(token, "title", {}, `${card.name} (${card.at.join(", ")})`);
      add(token, "circle", { r: radius });
      add(token, "text", { y: radius * 0.35 }, initials(card.name));
    }
  }

  function drawOrder(board) {
    const order = byId("order");
    order.replaceChildren();
    for (const card of board.cards.map((index) => parts[index])) {
      const row = add(order, "li", look(card, board));
      add(row, "span", { class: "mark", "aria-hidden": "true" }, initials(card.name));
      const about = add(row, "span");
      add(about, "span", { class: "name" }, card.name);
      if (card.initiative !== null) add(about, "span", { class: "rank" }, card.initiative);
      for (const tag of card.tags) add(about, "span", { class: "tag" }, tag);
      if (card.damage === null) continue;
      const wounds = add(row, "span", { class: "wounds" }, card.damage + (card.capacity ? `/${card.capacity}` : ""));
      if (!card.capacity) continue;
      add(add(wounds, "span", { class: "bar" }), "span", { style: `width: ${100 * card.damage / card.capacity}%` });
    }
    const turn = order.querySelector(".turn");
    if (turn) order.scrollTop = turn.offsetTop - order.clientHeight / 2;
  }

  // Undone entries are stepped through only while their branch is open.
  function neighbour(direction, wanted = () => true) {
    const index = entries.indexOf(current);
    const ahead = direction > 0 ? entries.slice(index + 1) : entries.slice(0, index).reverse();
    return ahead.find((entry) => !entry.closest(".branch:not([open])") && wanted(entry));
  }

  function show(entry, { scroll = true, link = true } = {}) {
    if (!entry) return;
    current?.removeAttribute("aria-current");
    current = entry;
    entry.setAttribute("aria-current", "step");
    const branch = entry.closest(".branch");
    if (branch) branch.open = true;
    const board = boards[entry.dataset.seq];
    byId("when").textContent = board.title;
    byId("which").textContent = entry.dataset.seq;
    byId("abandoned").hidden = !branch;
    byId("previous").disabled = entry === entries[0];
    byId("next").disabled = entry === entries.at(-1);
    if (points.length) drawMap(board);
    drawOrder(board);
    if (scroll) entry.scrollIntoView({ block: "nearest" });
    try {
      if (link) history.replaceState(null, "", `#${entry.id}`);
    } catch {
      // Some chat previews forbid it; the page works without.
    }
  }

  const linked = () => byId(location.hash.slice(1))?.closest(".entry");
  const opensRound = (entry) => entry.querySelector("h2");
  const keys = {
    ArrowRight: () => neighbour(1), j: () => neighbour(1), ArrowLeft: () => neighbour(-1), k: () => neighbour(-1),
    n: () => neighbour(1, opensRound), p: () => neighbour(-1, opensRound),
    Home: () => entries[0], End: () => entries.at(-1),
  };
  addEventListener("keydown", (event) => {
    if (!keys[event.key] || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    show(keys[event.key]());
  });
  addEventListener("hashchange", () => show(linked(), { link: false }));
  for (const entry of entries) {
    entry.addEventListener("click", (event) => event.target.closest("a") || show(entry, { scroll: false }));
  }
  byId("previous").onclick = () => show(neighbour(-1));
  byId("next").onclick = () => show(neighbour(1));
  byId("fold").onclick = () => byId("fold").setAttribute("aria-expanded", !byId("board").classList.toggle("folded"));
  byId("map").toggleAttribute("hidden", !points.length);
  byId("board").hidden = false;
  show(linked() ?? entries.find(opensRound) ?? entries[0], { scroll: Boolean(linked()), link: false });
})();
