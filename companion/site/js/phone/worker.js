// The referee's thread. It answers one request at a time, and only once what that changed is stored.

import { RELEASE } from "./built.js";
import { Camera } from "./camera.js";
import { DATA, Folder } from "./folder.js";
import { Overtaken, StoredFiles } from "./indexeddb.js";
import { free } from "./memory.js";

/** @import {Answer, Asked} from "./transport.js" */

const ROOT = new URL("../../../", import.meta.url).href;
const PYTHON = `${ROOT}python/`;
const NOT_SAVED = {
  full: "This phone is out of room, so that was not saved or counted. Free some space, or delete old tables and empty the bin.",
  blocked: "This browser will not let Cardside save, so that was not counted. Allow site data, or leave private browsing.",
};

/** @param {string} name */
async function archive(name) {
  const file = await fetch(PYTHON + name);
  if (!file.ok) throw new Error(`${name} did not download`);
  return file.arrayBuffer();
}

async function start() {
  // Pyodide keeps iOS off a path that crashes it. An iPad passes for a Mac, and only its touch points tell them apart.
  Object.defineProperty(navigator, "maxTouchPoints", { value: Number(self.name) });
  const { loadPyodide } = await import(`${PYTHON}pyodide/pyodide.mjs`);
  const [python, referee, pictures] = await Promise.all([loadPyodide(), archive("referee.zip"), archive("pictures.zip")]);
  const camera = new Camera();
  const unpack = (/** @type {ArrayBuffer} */ zip) => {
    python.unpackArchive(zip, "zip", { extractDir: "/app" });
    free(zip);
  };
  unpack(referee);
  python.runPython("import sys; sys.path.insert(0, '/app')");
  const folder = new Folder(python.FS, new StoredFiles(ROOT));
  await folder.catchUp();
  const phone = python.pyimport("companion.site.phone.app").Phone(DATA, RELEASE, () => {
    unpack(pictures);
    return camera;
  });
  // An update's work is saved now, so that it is done once. If it cannot be, the first move will say why.
  if (folder.look()) await folder.save().catch(() => {});
  return { python, folder, phone, camera };
}

/** @param {Asked} asked @returns {Promise<Answer>} */
async function answer(asked) {
  const { python, folder, phone, camera } = await started;
  const { path, method, headers, files } = asked;
  await camera.decode(files);
  const body = new Uint8Array(asked.body);
  const reopen = () => {
    phone.reopen();
    folder.look();
  };
  if (await folder.catchUp()) reopen();
  const sent = [python.toPy(Object.fromEntries(headers)), python.toPy(body)];
  const said = phone.answer(method, path, ...sent);
  const [status, answerHeaders, content] = said.toJs();
  [...sent, said].forEach((proxy) => proxy.destroy());
  try {
    if (folder.look()) await folder.save();
  } catch (error) {
    if (error instanceof Overtaken) return answer(asked);
    if (method !== "GET") {
      folder.restore();
      reopen();
      const cause = error instanceof Error && error.name === "QuotaExceededError" ? "full" : "blocked";
      return refusal(`storage_${cause}`, NOT_SAVED[cause]);
    }
  }
  return { status, headers: answerHeaders, body: content.length ? content : null };
}

/** @param {string} code @param {string} message @returns {Answer} */
function refusal(code, message) {
  const body = new TextEncoder().encode(JSON.stringify({ error: { code, message } }));
  return { status: 503, headers: [["Content-Type", "application/json"]], body };
}

/** Returns the answer for a referee that broke. The last line of a Python error is its message. @param {Error} error */
function failure(error) {
  console.error(error);
  const cause = String(error.message).trim().split("\n").pop()?.replace(/^[\w.]+: /, "");
  const detail = error.name === "RuntimeError" ? "" : ` (${cause})`; // WebAssembly's own errors tell a player nothing
  return refusal("no_referee", `The referee could not do that. Reload the page and try again.${detail}`);
}

const started = start();
/** @type {Promise<unknown>} */
let line = started.then(() => postMessage("awake"), () => postMessage("awake"));

onmessage = ({ data }) => {
  line = line.then(async () => {
    postMessage(await answer(data).catch(failure));
    free(data.body);
  });
};
