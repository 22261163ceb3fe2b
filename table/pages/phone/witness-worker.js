// Answers each hash with a salt. It is a worker, so that a roll never waits for the page to finish drawing.

const WAIT = 25; // seconds
const DEAD = 35000; // ms after which a connection is taken to be one that will never answer
let attending = new AbortController();

/** Give up any earlier job, and do this one. @param {{address: string, token: string} | false} job */
async function attend(job) {
  attending.abort();
  attending = new AbortController();
  const { signal } = attending;
  for (let answer = {}; job && !signal.aborted; ) {
    const headers = { Authorization: `Bearer ${job.token}`, "Content-Type": "application/json" };
    const request = { method: "POST", headers, body: JSON.stringify({ ...answer, wait: WAIT }), signal };
    const timer = setTimeout(attend, DEAD, job);
    const reply = await fetch(job.address, { ...request, cache: "no-store", priority: "high" }).catch(() => null);
    const asked = reply?.ok && (await reply.json().catch(() => null));
    clearTimeout(timer);
    if (reply?.status === 401) return;
    answer = asked?.hash ? { hash: asked.hash, salt: crypto.getRandomValues(new Uint32Array(4)).join("-") } : {};
    if (asked?.fight) postMessage({ fight: asked.fight, ...answer });
    if (!asked) await new Promise((resolve) => setTimeout(resolve, 1000));
  }
}

addEventListener("message", ({ data }) => attend(data));
