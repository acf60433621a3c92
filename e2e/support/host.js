// A static host for an exported site, whose files and faults a test can change while it runs.
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";

export class Host {
  /** Bodies by path. A promise holds the answer back, and a function writes its own. */
  files = new Map();
  /** Content types by extension. */
  types = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".png": "image/png",
    ".wasm": "application/wasm",
  };
  /** Caching for as long as many hosts allow it, so that a stale copy would show. */
  headers = { "cache-control": "max-age=86400" };
  #server = createServer((request, response) => this.#answer(request, response));

  async start() {
    await once(this.#server.listen(0, "127.0.0.1"), "listening");
    this.origin = `http://127.0.0.1:${this.#server.address().port}`;
    return this;
  }

  stop() {
    this.#server.close();
    this.#server.closeAllConnections();
  }

  /** Serves the site in `folder` under `path`, and returns its address. */
  publish(folder, path = "/") {
    for (const name of readdirSync(folder)) {
      this.files.set(path + name, readFileSync(join(folder, name)));
    }
    return this.origin + path;
  }

  get wasmPath() {
    return [...this.files.keys()].find((path) => path.endsWith(".wasm"));
  }

  /** Replaces the site as a later export would: new stamps, and a new name for the wasm. */
  publishNewVersion() {
    const bump = (text) =>
      text.replace(/(tanchishe-|snake\.)([0-9a-f]{8})/g, (_, label, hash) => {
        return label + ((parseInt(hash, 16) + 1) >>> 0).toString(16).padStart(8, "0");
      });
    const renew = ([path, body]) => [
      bump(path),
      /\.(html|js)$/.test(path) ? bump(`${body}`) : body,
    ];
    this.files = new Map([...this.files].map(renew));
  }

  async #answer(request, response) {
    const path = new URL(request.url, this.origin).pathname.replace(/\/$/, "/index.html");
    const body = await this.files.get(path);
    if (body === undefined) return response.writeHead(404).end("Not found");
    if (typeof body === "function") return body(response);
    response
      .writeHead(200, { ...this.headers, "content-type": this.types[extname(path)] ?? "text/html" })
      .end(body);
  }
}
