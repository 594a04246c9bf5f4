// A plain static host for a site, on this machine, whose line can be made to fail.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

/** Not the root, as on most free hosts. */
const BASE = "/games/tabikaze/";
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".png": "image/png",
  ".webp": "image/webp",
  ".webmanifest": "application/manifest+json",
};

export class Server {
  /** Each file that was sent, as { path, size }. */
  sent = [];
  /** Given a path and the response, may wait, and returns true if it has dealt with it. */
  interfere = async () => false;

  static async open(folder) {
    const server = new Server();
    server.folder = folder;
    server.http = createServer((request, response) => server.#answer(request, response));
    await new Promise((resolve) => server.http.listen(0, "127.0.0.1", resolve));
    server.url = `http://127.0.0.1:${server.http.address().port}${BASE}`;
    return server;
  }

  async #answer(request, response) {
    const { pathname } = new URL(request.url, this.url);
    const path = pathname.slice(BASE.length) || "index.html";
    if (await this.interfere(path, response)) return;
    const body = pathname.startsWith(BASE) && (await readFile(join(this.folder, path)).catch(() => null));
    if (!body) return void response.writeHead(404).end();
    this.sent.push({ path, size: body.length });
    const type = TYPES[extname(path)] ?? "application/octet-stream";
    response.writeHead(200, { "Content-Type": type, "Cache-Control": "no-store" }).end(body);
  }

  /** Keeps these files back until the function that it returns is called. */
  hold(pattern) {
    let release;
    const released = new Promise((resolve) => (release = resolve));
    this.interfere = async (path) => pattern.test(path) && released;
    return () => release(false);
  }

  /** Drops the connection for these files. */
  cut(pattern) {
    this.interfere = async (path, response) => pattern.test(path) && Boolean(response.destroy());
  }

  mend() {
    this.interfere = async () => false;
  }

  close() {
    this.http.close();
    this.http.closeAllConnections();
  }
}
