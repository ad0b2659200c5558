// Kills the program at random moments of very fast play. KILLS=200 sets how often.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { DESKTOP, openContext } from "./support/fixture.js";
import { Program, SITE_URL } from "./support/host.js";
import { Player } from "./support/player.js";
import { CLASSIC } from "./support/puzzles.js";

const KILLS = Number(process.env.KILLS ?? 4);

/** Runs in the page: makes a move every few milliseconds, and keeps each board that is shown. */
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
  setInterval(() => [pick(open), pick(keys)].forEach((target) => target.click()), 4);
}

if (!SITE_URL) {
  test(`${KILLS} kills lose at most the last move each`, async (t) => {
    const program = await new Program().start(CLASSIC);
    t.after(() => program.remove());
    let shown = [CLASSIC];
    let [moves, lost] = [0, 0];
    for (let kills = 0; kills <= KILLS; kills++) {
      // A new profile each time, so that only the program's folder can have the game.
      const context = await openContext(DESKTOP);
      const player = new Player(await context.newPage(), DESKTOP);
      await player.visit(program.url);
      const board = await player.digits();
      assert.ok(
        shown.slice(-2).includes(board),
        `after kill ${kills}: ${board}, not ${shown.slice(-2)}`,
      );
      assert.equal(await player.alert.count(), 0);
      if (board !== shown.at(-1)) lost++;

      if (kills < KILLS) {
        await player.page.evaluate(playWildly);
        await sleep(50 + Math.random() * 400);
        await program.kill();
        await player.alert.first().waitFor();
        shown = await player.page.evaluate(() => window.boards);
        moves += shown.length - 1;
      }
      await context.close();
      if (kills < KILLS) await program.start();
    }
    assert.ok(moves > 0);
    t.diagnostic(`${moves} moves were shown; ${lost} of ${KILLS} kills lost the last one`);
  });
}
