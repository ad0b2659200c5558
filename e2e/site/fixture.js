// Gives each test of the site a file host and a phone of its own.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import { PHONE, openContext } from "../support/fixture.js";
import { BINARY } from "../support/host.js";
import { Player } from "../support/player.js";
import { FileHost } from "./file-host.js";

/** Its first cell is empty. */
export const PUZZLE =
  "..63......98...15.......4.....4.....5..61.39..........64.8...3.8.25.9.1.91..64..2";

/** What the command line answers. */
export function native(...flags) {
  return JSON.parse(spawnSync(BINARY, [...flags, "--json"]).stdout);
}

/** Waits until the site no longer needs the network. */
export function installed({ page }) {
  return page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
}

/** Declares a test that also fails on an uncaught error, or on a request to anywhere else. */
export function visit(name, body) {
  test(name, async (t) => {
    const [host, context] = await Promise.all([new FileHost().start(), openContext(PHONE)]);
    t.after(() => context.close().finally(() => host.stop()));
    const faults = [];
    context.on("weberror", (error) => faults.push(error.error().message));
    context.on("request", (request) => {
      const url = request.url();
      if (!url.startsWith(host.url) && !url.startsWith("blob:")) faults.push(url);
    });
    const open = async (puzzle, path = "") => {
      const player = new Player(await context.newPage(), PHONE);
      await player.visit(host.url + path, puzzle);
      return player;
    };
    await body({ host, context, open, t });
    assert.deepEqual(faults, []);
  });
}

/** Makes a move in the first cell, and waits until it is stored. */
export async function placeAndSave(player, digit) {
  await player.place(1, 1, digit);
  await player.saveAs("Kept");
}
