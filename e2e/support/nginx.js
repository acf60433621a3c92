import { execSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { userInfo } from "node:os";
import { join } from "node:path";
import { findProgram } from "./programs.js";
import { freePort, startServer } from "./servers.js";

export const nginx = findProgram("nginx");

/** Serves `folder`/www by the installed nginx.conf, changing only where it listens and writes. */
export async function startNginx(folder) {
  const origin = `http://127.0.0.1:${await freePort()}`;
  const stock = /--conf-path=(\S+)/.exec(execSync(`"${nginx}" -V 2>&1`))[1];
  const site = `server { listen ${new URL(origin).host}; root "${join(folder, "www")}"; }`;
  const scratch = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
    .map((use) => `${use}_temp_path "${join(folder, use)}";`)
    .join("");
  const settings = readFileSync(stock, "utf8")
    .replace(/^user .*/m, `user ${userInfo().username};`)
    .replace(/^\s*(pid|error_log|access_log) .*/gm, (_, use) => `${use} "${join(folder, use)}";`)
    .replace(/include \S*(conf\.d|modules-enabled)\S*;/g, "")
    .replace(/include \S*sites-enabled\S*;/, scratch + site);
  if (!settings.includes(site)) throw new Error(`${stock} is not laid out as Debian's is`);

  const file = join(folder, "nginx.conf");
  writeFileSync(file, settings);
  const args = ["-c", file, "-e", join(folder, "error_log"), "-g", "daemon off;"];
  return { origin, stop: await startServer(origin, nginx, args) };
}
