// Fetching the catalogue's files: from the offline store if they are there, and until they come.

/** @typedef {{ path: string, url: string, size: number, deflated: boolean }} Entry */

const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 15000;
const STALL_MS = 20000;

/** The server has moved on to another version of the game. */
export class GoneError extends Error {}

/** @param {number} milliseconds */
function pauseUntilOnline(milliseconds) {
  return new Promise((resolve) => {
    const end = () => {
      clearTimeout(timer);
      window.removeEventListener("online", end);
      resolve(undefined);
    };
    const timer = setTimeout(end, milliseconds);
    window.addEventListener("online", end);
  });
}

/** @param {Uint8Array<ArrayBuffer>} bytes */
async function inflate(bytes) {
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

export class Downloads {
  /** @type {Map<string, number>} */
  received = new Map();
  /** @type {Set<string>} */
  failing = new Set();
  onProgress = () => {};
  /** @type {(error: unknown) => void} called when a file first fails */
  onTrouble = () => {};
  onRecovery = () => {};

  /** @param {string} storeName */
  constructor(storeName) {
    this.storeName = storeName;
  }

  /**
   * How much of these files is here, from 0 to 1.
   * @param {Entry[]} entries
   */
  share(entries) {
    const total = entries.reduce((sum, entry) => sum + entry.size, 0);
    const here = entries.reduce((sum, entry) => sum + (this.received.get(entry.url) ?? 0), 0);
    return total ? here / total : 1;
  }

  /**
   * Tries once, and gives null after waiting out a failure.
   * @param {Entry} entry
   * @param {number} failures how many have come before
   */
  async attempt(entry, failures) {
    try {
      const bytes = (await this.#fromStore(entry)) ?? (await this.#fromServer(entry, failures > 0));
      const contents = entry.deflated ? await inflate(bytes) : bytes;
      this.#count(entry, entry.size);
      await this.#store(entry, bytes);
      if (this.failing.delete(entry.url) && !this.failing.size) this.onRecovery();
      return contents;
    } catch (error) {
      this.#count(entry, 0);
      if (!this.failing.has(entry.url)) this.onTrouble(error);
      this.failing.add(entry.url);
      await pauseUntilOnline(Math.min(FIRST_RETRY_MS * 2 ** failures, LONGEST_RETRY_MS));
      return null;
    }
  }

  /** @param {Entry} entry */
  async get(entry) {
    for (let failures = 0; ; failures++) {
      const bytes = await this.attempt(entry, failures);
      if (bytes) return bytes;
    }
  }

  /**
   * @param {Entry} entry
   * @param {number} bytes
   */
  #count(entry, bytes) {
    this.received.set(entry.url, bytes);
    this.onProgress();
  }

  /** @param {Entry} entry */
  async #fromStore(entry) {
    try {
      const response = await caches.match(entry.url);
      const bytes = response && new Uint8Array(await response.arrayBuffer());
      return bytes?.length === entry.size ? bytes : undefined;
    } catch {
      return undefined; // There is no store over plain HTTP, or where storage is blocked.
    }
  }

  /**
   * @param {Entry} entry
   * @param {Uint8Array<ArrayBuffer>} bytes
   */
  async #store(entry, bytes) {
    try {
      const store = await caches.open(this.storeName);
      if (!(await store.match(entry.url))) await store.put(entry.url, new Response(bytes));
    } catch {
      // It will be fetched again next time.
    }
  }

  /**
   * @param {Entry} entry
   * @param {boolean} afresh whether to pass by a bad answer that the browser may have kept
   */
  async #fromServer(entry, afresh) {
    const stop = new AbortController();
    let stall = setTimeout(() => stop.abort(), STALL_MS);
    try {
      const response = await fetch(entry.url, { signal: stop.signal, cache: afresh ? "reload" : "default" });
      if (response.status === 404) throw new GoneError(entry.url);
      if (!response.ok || !response.body) throw new Error(`${entry.url}: status ${response.status}`);
      const reader = response.body.getReader();
      const bytes = new Uint8Array(entry.size);
      let size = 0;
      for (let part = await reader.read(); !part.done; part = await reader.read()) {
        clearTimeout(stall);
        stall = setTimeout(() => stop.abort(), STALL_MS);
        bytes.set(part.value, size);
        this.#count(entry, (size += part.value.length));
      }
      // A hotel's sign-in page comes with status 200 too.
      if (size !== entry.size) throw new Error(`${entry.url}: ${size} bytes, not ${entry.size}`);
      return bytes;
    } finally {
      clearTimeout(stall);
    }
  }
}
