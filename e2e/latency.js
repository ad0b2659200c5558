// Measures how soon a tap shows, in a 16×16 game of 5,000 moves with every note filled in.
// Run it against a release build: GRIDSMITH=target/release/gridsmith node e2e/latency.js

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { PHONE, play } from "./support/fixture.js";
import { NEW_GAME } from "./support/puzzles.js";

const MOVES = 5000;
const TAPS = 200;

/** Runs in the page: times each lifted finger to the end of the first frame that shows its effect. */
function watchTaps() {
  let lifted;
  window.delays = [];
  addEventListener("pointerup", (event) => (lifted = event.timeStamp), { capture: true });
  const observer = new MutationObserver(() => {
    const since = lifted;
    lifted = undefined;
    if (since)
      requestAnimationFrame(() => setTimeout(() => window.delays.push(performance.now() - since)));
  });
  observer.observe(document.querySelector("[role=grid]"), { attributes: true, subtree: true });
}

function longGame() {
  const move = (number) => {
    const at = [(number % 15) + 2, ((number * 7) % 16) + 1, ((number * 5) % 13) + 1];
    return [
      number % 4 === 0
        ? { place: at }
        : number % 4 === 1
          ? { blank: at.slice(0, 2) }
          : { note: at },
    ];
  };
  const moves = Array.from({ length: MOVES }, (_, number) => move(number));
  return JSON.stringify({ ...NEW_GAME, puzzle: "4x4:1zzzzzzzzzu", moves });
}

play(
  "taps in a long game",
  { devices: [PHONE], needsProgram: true },
  async (player, { host, t }) => {
    await player.flip("Fill notes automatically");
    await player.page.goto("about:blank");
    await host.kill();
    writeFileSync(join(host.folder, "long.json"), longGame());
    await player.visit((await host.start()).url);
    await player.page.evaluate(watchTaps);
    for (let pair = 0; pair < TAPS / 2; pair++) {
      for (const target of [
        player.cell((pair % 15) + 2, (pair % 16) + 1),
        player.button((pair % 3) + 14),
      ]) {
        const { x, y } = await target.boundingBox();
        await player.page.touchscreen.tap(x + 8, y + 8);
        await player.page.waitForTimeout(100);
      }
    }
    const delays = (await player.page.evaluate(() => window.delays)).sort((a, b) => a - b);
    const at = (share) => `${delays[Math.floor(share * (delays.length - 1))].toFixed(0)} ms`;
    t.diagnostic(
      `${delays.length} taps: median ${at(0.5)}, 95% within ${at(0.95)}, slowest ${at(1)}`,
    );
  },
);
