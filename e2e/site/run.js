// Runs the test files that it is given, with the game's own tests pointed at the static site.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { FileHost } from "./file-host.js";

const host = await new FileHost().start();
const flags = ["--test", "--test-concurrency=1", ...process.argv.slice(2)];
const env = { ...process.env, GRIDSMITH_URL: host.url };
const [status] = await once(spawn(process.execPath, flags, { env, stdio: "inherit" }), "exit");
host.stop();
process.exitCode = status ?? 1;
