// Reaches a referee that runs in this phone, in a worker. No answer is ever lost, so none is given up on.

import { RELEASE } from "./built.js";
import { StoredFiles } from "./indexeddb.js";

/**
 * @typedef {{path: string, method: string, headers: [string, string][], body: ArrayBuffer, files: Blob[]}} Asked
 * @typedef {{status: number, headers: [string, string][], body: Uint8Array<ArrayBuffer> | null}} Answer
 */

const READY_MADE = /^api\/games\/\w+\/(deck|guide)$/;
const JSON_TYPE = { "Content-Type": "application/json" };
const TOO_OLD = "The referee could not start. Reload the page; if that does not help, update this browser.";

/** @param {string} root @param {import("./offline.js").Offline} offline @returns {import("../api.js").Transport} */
export function inThisPhone(root, offline) {
  const storage = new StoredFiles(root);
  let awake = false;
  /** The requests that wait, in the order of their answers. @type {{resolve: (answer: Answer) => void, reject: (reason: Error) => void}[]} */
  const waiting = [];
  let broken = false;
  // A first visit would otherwise download Python twice.
  const started = offline.settled.then(() => {
    // The name carries what Pyodide must know to recognise an iPad, and a worker cannot find out.
    const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module", name: String(navigator.maxTouchPoints) });
    worker.onerror = () => {
      broken = true;
      for (const { reject } of waiting.splice(0)) reject(new Error(TOO_OLD));
    };
    // Its first message says that it is awake, and all the rest are answers.
    worker.onmessage = () => {
      worker.onmessage = ({ data }) => waiting.shift()?.resolve(data);
      awake = true;
      document.documentElement.classList.add("awake");
      document.dispatchEvent(new Event("awake"));
    };
    return worker;
  });

  /** @param {Asked} asked @returns {Promise<Answer>} */
  async function ask(asked) {
    const worker = await started;
    if (broken) throw new Error(TOO_OLD);
    worker.postMessage(asked, [asked.body]);
    return new Promise((resolve, reject) => waiting.push({ resolve, reject }));
  }

  /** Resolves to an answer that needs no Python, or null. @param {string} path */
  async function cached(path) {
    if (READY_MADE.test(path)) return (await fetch(`${root}${path}.json`)).blob();
    if (awake) return null;
    if (path !== "api/tables") return storage.read(`glimpses/${RELEASE}/${path}.json`);
    // Every release lists tables alike, so straight after an update the last one's list will do.
    const list = (await storage.paths()).find((stored) => /^glimpses\/\w+\/api\/tables\.json$/.test(stored));
    return list ? storage.read(list) : null;
  }

  offline.onAsked = (asked) => ask({ ...asked, files: asked.body.byteLength ? [new Blob([asked.body])] : [] });
  return {
    silence: TOO_OLD,
    async send(path, { method = "GET", headers, body }) {
      const kept = method === "GET" && (await cached(path).catch(() => null));
      if (kept) return new Response(kept, { headers: JSON_TYPE });
      if (method === "POST" && /^api\/tables(\/import)?$/.test(path)) navigator.storage?.persist?.().catch(() => {});
      const files = (body instanceof FormData ? [...body.values()] : [body]).filter((part) => part instanceof Blob);
      const answer = await ask({ path, method, files, ...(await asBytes(body, headers)) });
      return new Response(answer.body, answer);
    },
  };
}

/**
 * Resolves to a request's body as bytes, and to its headers. Bytes go as they are, since a copy of every frame would linger.
 * @param {RequestInit["body"]} body @param {HeadersInit} [headers]
 */
async function asBytes(body, headers) {
  if (body instanceof ArrayBuffer) return { body, headers: [...new Headers(headers)] };
  const message = new Response(body instanceof FormData ? multipart(body) : body, { headers });
  return { body: await message.arrayBuffer(), headers: [...message.headers] };
}

/** @param {string} name */
const quoted = (name) => `"${name.replace(/["\r\n]/g, encodeURIComponent)}"`;

/**
 * Returns a form as a browser would send it, with its Content-Type as its type. WebKit cannot read back a request whose form holds a file.
 * @param {FormData} form
 */
function multipart(form) {
  const boundary = crypto.getRandomValues(new Uint32Array(4)).join("-");
  const parts = [...form].flatMap(([name, value]) => {
    const file = value instanceof File ? `; filename=${quoted(value.name)}\r\nContent-Type: ${value.type || "application/octet-stream"}` : "";
    return [`--${boundary}\r\nContent-Disposition: form-data; name=${quoted(name)}${file}\r\n\r\n`, value, "\r\n"];
  });
  return new Blob([...parts, `--${boundary}--\r\n`], { type: `multipart/form-data; boundary=${boundary}` });
}
