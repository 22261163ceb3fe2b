// A Node host of `turnlog rpc`. It plays one attack, then checks the hash chain and a die by itself.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { createHash, createHmac, randomUUID } from "node:crypto";
import { createInterface } from "node:readline";

const server = spawn(process.argv[2] ?? "turnlog", ["rpc"], { stdio: ["pipe", "pipe", "inherit"] });
const answers = createInterface({ input: server.stdout })[Symbol.asyncIterator]();

async function call(method, params) {
  server.stdin.write(JSON.stringify({ jsonrpc: "2.0", id: 1, method, params }) + "\n");
  const { result, error } = JSON.parse((await answers.next()).value);
  if (error) throw new Error(error.message);
  return result;
}

// UTF-8 bytes sort by code point. JavaScript's own order, by UTF-16 unit, does not.
const byCodePoint = (a, b) => Buffer.compare(Buffer.from(a), Buffer.from(b));
function canonical(value) {
  if (Array.isArray(value)) return `[${value.map(canonical)}]`;
  if (value === null || typeof value !== "object") return JSON.stringify(value);
  return `{${Object.keys(value).sort(byCodePoint).map((key) => `${JSON.stringify(key)}:${canonical(value[key])}`)}}`;
}
const sha256 = (text) => createHash("sha256").update(text).digest("hex");

function face(seed, place, sides) {
  const fair = 2n ** 64n - (2n ** 64n % BigInt(sides));
  for (let attempt = 0; ; attempt++) {
    const draw = createHmac("sha256", seed).update(canonical([...place, attempt])).digest().readBigUInt64BE();
    if (draw < fair) return Number(draw % BigInt(sides)) + 1;
  }
}

const { fight } = await call("create", { rules: "d100", seed: "node", options: { descriptions: false } });
const gm = (command) => call("submit", { fight, gm: true, command });
const ann = (command) => call("submit", { fight, seat: "ann", command, salt: randomUUID() });
await gm({ do: "join", id: "żaneta", side: "us", sheet: { ws: 50 }, player: "ann", initiative: 2 });
await gm({ do: "join", id: "orc", side: "them", sheet: {}, initiative: 1, orders: { react: "never" } });
await gm({ do: "cut", text: "my lucky words" });
await gm({ do: "start" });
const entry = await ann({ do: "act", actor: "żaneta", action: "standard_attack", target: "orc" });
const lines = (await call("lines", { fight })).map((line) => JSON.parse(line));
server.stdin.end();

let previous = "";
let mix = "";
for (const { hash, ...body } of lines) {
  assert.equal(hash, sha256(previous + canonical(body)));
  previous = hash;
  if (body.salt) mix = sha256(canonical([mix, "salt", body.salt]));
  if (body.command?.do === "cut") mix = sha256(canonical([mix, body.command.text]));
}
assert.equal(entry.receipt, `${entry.seq}:${previous.slice(0, 32)}`);
console.log(`The chain of ${lines.length} lines holds.`);

const roll = entry.events.find((event) => event.type === "rolled");
assert.equal(roll.faces[0], face(lines[0].seed, [mix, 1, roll.actor, roll.purpose, roll.nth, 0], roll.sides));
console.log(`The attack roll of ${roll.faces[0]} is the seed's.`);
