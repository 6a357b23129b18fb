// Talks to the referee. Every failure becomes a Trouble with a message for players.

/**
 * The one way to the referee, wherever it runs.
 * @typedef {object} Transport
 * @property {(path: string, options: RequestInit) => Promise<Response>} send As `fetch`, for a path such as "api/tables".
 * @property {string} silence What to tell players when no answer comes.
 */

export class Trouble extends Error {
  /** @param {number} status 0 if the referee did not answer. @param {string} message */
  constructor(status, message, code = "") {
    super(message);
    this.status = status;
    this.code = code;
  }
}

/** Returns a caught Trouble. Anything but a Trouble is a bug, and goes on up. @param {unknown} error */
export function asTrouble(error) {
  if (error instanceof Trouble) return error;
  throw error;
}

export class Api {
  #transport;
  #signal;
  #saveFile;

  /** @param {Transport} transport @param {AbortSignal} signal @param {(file: File) => Promise<void>} saveFile */
  constructor(transport, signal, saveFile) {
    this.#transport = transport;
    this.#signal = signal;
    this.#saveFile = saveFile;
  }

  /**
   * Sends a request, and resolves to its answer.
   * The body is JSON unless `raw`, a Blob, or null for "not modified" and "no content". Once the page is left, nothing comes back.
   * @param {string} path @param {RequestInit & {patience?: number, raw?: boolean}} [options]
   * @returns {Promise<{body: any, headers: Headers}>}
   */
  async call(path, { patience = 4000, raw = false, ...options } = {}) {
    const waiting = new AbortController();
    const giveUp = () => waiting.abort();
    const timer = setTimeout(giveUp, patience);
    this.#signal.addEventListener("abort", giveUp);
    let answer;
    let body;
    try {
      answer = await this.#transport.send(path, { ...options, signal: waiting.signal });
      const isJson = answer.headers.get("Content-Type") === "application/json" && !(raw && answer.ok);
      body = [204, 304].includes(answer.status) ? null : await (isJson ? answer.json() : answer.blob());
    } catch {
      answer = null;
    } finally {
      clearTimeout(timer);
      this.#signal.removeEventListener("abort", giveUp);
    }
    if (this.#signal.aborted) return new Promise(() => {});
    if (!answer) throw new Trouble(0, this.#transport.silence);
    if (answer.status < 400) return { body, headers: answer.headers };
    throw new Trouble(answer.status, body.error?.message ?? "The referee refused that.", body.error?.code);
  }

  /** @param {string} path */
  async get(path) {
    return (await this.call(path)).body;
  }

  /** @param {string} path @param {object} sent */
  async post(path, sent, method = "POST") {
    const options = { method, headers: { "Content-Type": "application/json" }, body: JSON.stringify(sent) };
    return (await this.call(path, options)).body;
  }

  /** Hands a file to the browser, under the name that the referee gives it. @param {string} path */
  async save(path) {
    const { body, headers } = await this.call(path, { patience: 180_000, raw: true });
    const offered = headers.get("Content-Disposition") ?? "";
    const [, encoded] = /filename\*=UTF-8''([^;]+)/.exec(offered) ?? [];
    const name = encoded ? decodeURIComponent(encoded) : (/filename="?([^";]+)/.exec(offered)?.[1] ?? "");
    this.#saveFile(new File([body], name, { type: body.type }));
  }
}
