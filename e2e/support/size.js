import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

/** Bytes of every file of an exported site but the install icons, each gzipped at level 9. */
export function firstLoad(folder) {
  return readdirSync(folder)
    .filter((name) => !name.startsWith("icon-"))
    .map((name) => gzipSync(readFileSync(join(folder, name)), { level: 9 }).length)
    .reduce((sum, bytes) => sum + bytes);
}
