// Layout and accessibility.

import assert from "node:assert/strict";
import axe from "axe-core";
import { DESKTOP, PHONE, play } from "./support/fixture.js";
import { eventually } from "./support/player.js";
import { CHAIN, FUTOSHIKI, SMALL } from "./support/puzzles.js";

const SCREENS = [
  [320, 568],
  [390, 844],
  [844, 390],
  [568, 320],
  [820, 1180],
  [1440, 900],
];

function measure() {
  const boxes = (selector) =>
    [...document.querySelectorAll(selector)]
      .filter((it) => it.checkVisibility())
      .map((it) => it.getBoundingClientRect());
  const [buttons, [board]] = [boxes("#game button:not(.slot)"), boxes("[role=grid]")];
  const isOff = ({ left, top, right, bottom }) =>
    left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
  const coversBoard = (it) =>
    it.left < board.right &&
    it.right > board.left &&
    it.top < board.bottom &&
    it.bottom > board.top;
  return {
    screen: [innerWidth, innerHeight],
    misplaced: [board, ...buttons].filter(isOff).length + buttons.filter(coversBoard).length,
    smallest: Math.min(...buttons.flatMap(({ width, height }) => [width, height])),
    filled: board.width / Math.min(innerWidth, innerHeight),
  };
}

play(
  "every board fills every screen, with keys of 44 pixels",
  { devices: [DESKTOP] },
  async (player, { host }) => {
    for (const puzzle of [
      SMALL,
      CHAIN,
      "3x4:1zzzzzm",
      "4x4:1zzzzzzzzzu",
      FUTOSHIKI,
      `5:1,${"0,".repeat(24)}`,
    ]) {
      await player.visit(host.url, puzzle);
      for (const [width, height] of SCREENS) {
        await player.page.setViewportSize({ width, height });
        const faults = async () => {
          const { screen, ...found } = await player.page.evaluate(measure);
          const fits = found.misplaced === 0 && found.smallest >= 44 && found.filled > 0.7;
          return { screen, faults: fits ? null : { puzzle, ...found } };
        };
        await eventually(faults, { screen: [width, height], faults: null });
      }
    }
  },
);

for (const [device, colorScheme] of [
  [PHONE, "light"],
  [DESKTOP, "dark"],
]) {
  play(
    `axe finds nothing serious in the ${colorScheme} theme`,
    { puzzle: CHAIN, devices: [device] },
    async (player, { host }) => {
      const { page } = player;
      const audit = async (screen) => {
        await page.evaluate(axe.source);
        const { violations } = await page.evaluate(() =>
          window.axe.run({ resultTypes: ["violations"] }),
        );
        const serious = violations.filter(
          ({ impact }) => impact === "serious" || impact === "critical",
        );
        assert.deepEqual(
          serious.map(({ id, nodes }) => `${screen}: ${id}: ${nodes[0].html}`),
          [],
        );
      };
      await page.emulateMedia({ colorScheme });
      await page.locator(`html[data-theme=${colorScheme}]`).waitFor();
      for (let stage = 1; stage <= 3; stage++) await player.press("Hint");
      await player.button("Apply").waitFor();
      await audit("hint");
      await player.place(1, 1, 5);
      await eventually(() => player.coach.textContent(), /appears twice/);
      await player.press("Aids");
      await page.getByRole("menu", { name: "Aids" }).waitFor();
      await audit("clash and menu");
      await page.keyboard.press("Escape");

      for (const item of ["New", "Open", "Save", "Share", "Recalc", "Booklet"]) {
        await player.menu("File", item);
        await player.dialog.waitFor();
        await player.dialog.locator("[aria-busy=true]").waitFor({ state: "detached" });
        await audit(item);
        await player.close();
      }
      await player.press("Help");
      for (const topic of ["Rules", "Aids", "Techniques"]) {
        await player.press(topic, player.dialog);
        await eventually(() => player.dialog.locator("[aria-current]").textContent(), topic);
        await audit(topic);
      }
      await player.visit(host.url, FUTOSHIKI);
      await player.menu("Aids", "Automatic");
      await player.dialog.waitFor();
      await audit("finish");
      await player.close();
      await player.menu("File", "Clear");
      await eventually(() => player.coach.textContent(), /^Undefined/);
      await audit("entering");
    },
  );
}
