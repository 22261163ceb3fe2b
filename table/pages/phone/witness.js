// A phone witnesses the rolls of the GM and of bots for as long as its page is in view. Of a browser's tabs only the last
// that was shown does, as it allows only six connections to a host.

import { app } from "../browser/state.js";
import { recall, remember } from "../browser/storage.js";
import { keepSalt } from "../server/salts.js";

/** @import {Fight} from "../server/fight.js" */

const LEASE = "witness";
const tab = Math.random();
/** @type {Worker | undefined} */ let worker;

/** @param {() => Fight | null} onScreen */
export function witness(onScreen) {
  worker = new Worker(new URL("./witness-worker.js", import.meta.url), { type: "module" });
  worker.onmessage = ({ data: { fight, hash, salt } }) => {
    const known = onScreen();
    keepSalt(fight, salt, { seq: known && known.id === fight ? known.view.seq : 0, hash });
  };
  for (const event of ["visibilitychange", "online", "pageshow"]) addEventListener(event, claim);
  addEventListener("pagehide", release);
  addEventListener("storage", ({ key }) => key?.endsWith(` ${LEASE}`) && (recall(LEASE) ? instruct() : claim()));
  claim();
}

const release = () => recall(LEASE) === tab && remember(LEASE, null);

function claim() {
  if (document.hidden) release();
  else remember(LEASE, tab);
  instruct();
}

function instruct() {
  const isOurs = !document.hidden && (recall(LEASE) ?? tab) === tab;
  worker?.postMessage(isOurs && { address: new URL("api/witness", location.href).href, token: app.token });
}
