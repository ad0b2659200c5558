// Kills the program at random moments of very fast play. KILLS=200 sets how often.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { PHONE, openContext } from "./support/fixture.js";
import { Program, SITE_URL } from "./support/host.js";
import { Player } from "./support/player.js";
import { CLASSIC } from "./support/puzzles.js";

const KILLS = Number(process.env.KILLS ?? 4);

/**
 * Runs in the page: makes a move every few milliseconds, and keeps each board that is shown.
 * It resolves when two moves have shown.
 */
function playWildly() {
  const cells = [...document.querySelectorAll("[role=gridcell]")];
  const open = cells.filter((cell) => cell.ariaReadOnly === "false");
  const keys = [...document.querySelectorAll(".key:not(.reset)")];
  const pick = (items) => items[Math.floor(Math.random() * items.length)];
  const record = () => {
    const board = cells.map((cell) => cell.textContent || ".").join("");
    if (board !== window.boards.at(-1)) window.boards.push(board);
  };
  window.boards = [];
  record();
  new MutationObserver(record).observe(document.body, { childList: true, subtree: true });
  setInterval(() => [pick(open), pick(keys)].forEach((target) => target.click()), 10);
  return new Promise((resolve) => setInterval(() => window.boards.length > 2 && resolve(), 10));
}

if (!SITE_URL) {
  test(`${KILLS} kills lose at most the last move each`, async (t) => {
    const program = await new Program().start(CLASSIC);
    t.after(() => program.remove());
    const player = new Player(await (await openContext(PHONE)).newPage(), PHONE);
    // What a closing tab leaves in the browser must not help: only the folder is to have the game.
    await player.page.addInitScript(() => localStorage.clear());
    await player.visit(program.url);
    let [moves, lost] = [0, 0];
    for (let kills = 1; kills <= KILLS; kills++) {
      await player.page.evaluate(playWildly);
      await sleep(Math.random() * 300);
      await program.kill();
      await player.alert.first().waitFor();
      const shown = await player.page.evaluate(() => window.boards);

      // On another port, the page that is still open cannot save what it holds.
      program.port = 0;
      await player.visit((await program.start()).url);
      const [board, allowed] = [await player.digits(), shown.slice(-2)];
      assert.ok(allowed.includes(board), `after kill ${kills}: ${board}, not ${allowed}`);
      assert.equal(await player.alert.count(), 0);
      moves += shown.length - 1;
      if (board !== shown.at(-1)) lost++;
    }
    t.diagnostic(`${moves} moves were shown; ${lost} of ${KILLS} kills lost the last one`);
  });
}
