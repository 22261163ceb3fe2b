// Answers each hash with a salt. It is a worker, so that a roll never waits for the page to finish drawing.

const WAIT = 25; // seconds
let attending = new AbortController();

/** @param {{address: string, token: string}} job @param {AbortSignal} signal */
async function attend({ address, token }, signal) {
  const headers = { Authorization: `Bearer ${token}`, "Content-Type": "application/json" };
  for (let answer = {}; !signal.aborted; ) {
    const request = { method: "POST", headers, body: JSON.stringify({ ...answer, wait: WAIT }), signal };
    const reply = await fetch(address, request).catch(() => null);
    if (reply && [401, 403, 404].includes(reply.status)) return;
    const asked = reply?.ok && (await reply.json().catch(() => null));
    answer = asked?.hash ? { hash: asked.hash, salt: crypto.getRandomValues(new Uint32Array(4)).join("-") } : {};
    if (asked?.fight) postMessage({ fight: asked.fight, ...answer });
    if (!asked) await new Promise((resolve) => setTimeout(resolve, 1000));
  }
}

addEventListener("message", ({ data: job }) => {
  attending.abort();
  attending = new AbortController();
  if (job) attend(job, attending.signal);
});
