// One long poll for all of a browser's tabs, as it allows only six connections to a host. The tab that has the lease
// waits at the server and renews the lease after each answer, which wakes the others to ask without waiting.

import { recall, remember } from "../browser/storage.js";

const LEASE = "poll";
const SPARE = 5000; // ms by which a lease outlasts its wait
const UNTOLD = 1500; // ms after which a tab asks anyway, as the one with the lease may be asleep
const tab = Math.random();

addEventListener("pagehide", () => recall(LEASE)?.tab === tab && remember(LEASE, null));

/** The seconds that this tab may wait at the server. If they are none, it has waited here. @param {number} seconds */
export async function turnToWait(seconds) {
  const lease = recall(LEASE);
  if (!lease || lease.tab === tab || lease.until < Date.now()) {
    remember(LEASE, { tab, until: Date.now() + 1000 * seconds + SPARE });
    return seconds;
  }
  const stop = new AbortController();
  await new Promise((resolve) => {
    setTimeout(resolve, UNTOLD);
    addEventListener("storage", (event) => event.key?.endsWith(` ${LEASE}`) && resolve(null), { signal: stop.signal });
  });
  stop.abort();
  return 0;
}
