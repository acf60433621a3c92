// Other people's programs that listen on a port.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { expect } from "@playwright/test";

export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Starts a program, waits until `address` answers, and returns the function that stops it. */
export async function startServer(address, program, args, env = {}) {
  // In a group of its own, so that stopping it stops the programs that it started.
  const options = { detached: true, stdio: "ignore", env: { ...process.env, ...env } };
  const child = spawn(program, args, options);
  await once(child, "spawn");
  const exited = once(child, "exit");
  const kill = () => child.exitCode === null && process.kill(-child.pid);
  process.once("exit", kill);
  async function stop() {
    process.off("exit", kill);
    kill();
    await exited;
  }
  try {
    await expect(() => fetch(address), `${program} answers`).toPass({ timeout: 60_000 });
  } catch (error) {
    await stop();
    throw error;
  }
  return stop;
}
