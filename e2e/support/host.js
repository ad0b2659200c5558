// The thing under test: the binary at GRIDSMITH, or a static site served at GRIDSMITH_URL.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";

export const BINARY =
  process.env.GRIDSMITH ?? join(import.meta.dirname, "../../target/debug/gridsmith");

export const SITE_URL = process.env.GRIDSMITH_URL;

/** `gridsmith play` with a folder of its own. */
export class Program {
  folder = mkdtempSync(join(tmpdir(), "gridsmith-"));
  port = 0;

  /** Starts it, on the same port as before if it has run before. */
  async start(...more) {
    const flags = ["--no-open", "--port", String(this.port), "--data-dir", this.folder];
    this.process = spawn(BINARY, ["play", ...flags, ...more], {
      stdio: ["ignore", "pipe", "ignore"],
    });
    this.exited = once(this.process, "exit");
    this.lines = [];
    const output = createInterface(this.process.stdout).on("line", (line) => this.lines.push(line));
    const failed = this.exited.then(([status]) => [null, status]);
    const [url, status] = await Promise.race([once(output, "line"), failed]);
    if (!url) throw new Error(`gridsmith play ended with status ${status}`);
    this.url = url;
    this.port = Number(new URL(url).port);
    return this;
  }

  async kill() {
    this.process.kill("SIGKILL");
    await this.exited;
  }

  async remove() {
    await this.kill();
    rmSync(this.folder, { recursive: true, force: true });
  }
}

export async function startHost(...more) {
  return SITE_URL ? { url: SITE_URL, remove() {} } : new Program().start(...more);
}
