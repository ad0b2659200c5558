// The File menu.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { DESKTOP, PHONE, play } from "./support/fixture.js";
import { eventually } from "./support/player.js";
import { CLASSIC, FUTOSHIKI, SMALL, SMALL_START } from "./support/puzzles.js";

const ONE_MOVE = "12.4..1..1..43.1";

const listed = (player, name) => player.dialog.getByRole("listitem").filter({ hasText: name });

async function downloadFrom(player, button) {
  const [download] = await Promise.all([
    player.page.waitForEvent("download"),
    player.press(button),
  ]);
  return readFileSync(await download.path());
}

play("New makes the puzzle, size and level chosen", {}, async (player) => {
  await player.newGame("Futoshiki", "6×6", "Simple");
  await player.page.getByRole("grid", { name: "6×6 Futoshiki" }).waitFor();
  assert.match(await player.page.title(), /^Simple/);
  await player.newGame("Sudoku", "12×12", "Trivial");
  await eventually(() => player.page.getByRole("gridcell").count(), 144);
  assert.equal(await player.level(), "Trivial");
});

play("a game is saved by name, opened and erased", { puzzle: SMALL }, async (player) => {
  const name = "../<b>Tea</b> & é";
  await player.place(1, 2, 2);
  await player.saveAs(name);
  await player.newGame();
  await player.menu("File", "Open");
  await eventually(() => listed(player, name).textContent(), /Trivial · 11% done.*20\d\d/);
  await player.tap(listed(player, name));
  await eventually(() => player.digits(), ONE_MOVE);

  await player.menu("File", "Erase");
  await player.tap(listed(player, name));
  await player.press("Cancel");
  await player.tap(listed(player, name));
  await player.press("Erase", player.page.getByRole("alertdialog"));
  await player.page.getByRole("alertdialog").waitFor({ state: "detached" });
  await player.reload();
  await player.menu("File", "Open");
  await eventually(() => listed(player, "9×9 Sudoku").count(), 2);
  assert.equal(await listed(player, name).count(), 0);
});

play("Rerun and Clear keep the unfinished game", { puzzle: SMALL }, async (player) => {
  await player.place(1, 2, 2);
  await player.menu("File", "Rerun");
  await eventually(() => player.digits(), SMALL_START);
  await player.menu("File", "Clear");
  await eventually(() => player.digits(), ".".repeat(16));
  assert.equal(await player.level(), "Undefined");
  await player.menu("File", "Open");
  await player.tap(listed(player, "11% done"));
  await eventually(() => player.digits(), ONE_MOVE);
});

play("a Futoshiki is entered, judged and started", {}, async (player) => {
  const verdict = () => player.coach.textContent();
  const turn = (place) =>
    player.tap(player.page.getByRole("button", { name: `Sign between ${place}` }));
  await player.menu("File", "Clear");
  await player.press("Size");
  await player.choose("Futoshiki");
  await player.choose("4×4");
  await player.press("Clear", player.dialog);
  await player.page.getByRole("grid", { name: "4×4 Futoshiki" }).waitFor();
  await player.place(4, 2, 4);
  await eventually(verdict, /^Multiple solutions/);
  await turn("r4c1 and the cell to the right");
  await eventually(verdict, /^Invalid/);
  assert.equal(await player.button("Start").isDisabled(), true);
  await player.press(2);
  for (const place of [
    "r2c3 and the cell to",
    "r2c4 and the cell below",
    "r3c3 and the cell below",
    "r3c3 and the cell below",
  ]) {
    await turn(place);
  }
  await eventually(verdict, /^Ready/);
  await player.press("Start");
  await eventually(() => player.description(4, 2), /given/);
  await eventually(() => player.level(), /Simple|Easy/);
});

play("Recalc rates the position and shows the factors", { puzzle: SMALL }, async (player) => {
  await player.menu("File", "Recalc");
  await player.dialog.getByRole("table").waitFor();
  const points = (await player.dialog.locator("td:last-child").allTextContents()).map(Number);
  assert.equal(
    points.pop(),
    points.reduce((sum, part) => sum + part),
  );
  await player.press("OK");
  await player.place(2, 2, 2);
  await player.menu("File", "Recalc");
  await player.press("OK");
  assert.match(await player.page.title(), /^Invalid/);
});

play(
  "Open takes pasted text, a file and a dropped file",
  { devices: [DESKTOP] },
  async (player) => {
    const { page, dialog } = player;
    await player.menu("File", "Open");
    await dialog.getByRole("textbox").fill(CLASSIC.slice(1));
    await player.press("Open", dialog);
    await eventually(() => dialog.getByRole("alert").textContent(), /80/);
    await dialog.getByRole("textbox").fill(CLASSIC);
    await player.press("Open", dialog);
    await eventually(() => player.digits(), CLASSIC);

    await player.menu("File", "Open");
    const buffer = Buffer.from(`\ufeff${SMALL}\r\n${FUTOSHIKI}\r\n`, "utf16le");
    const [chooser] = await Promise.all([
      page.waitForEvent("filechooser"),
      player.press("Choose a file"),
    ]);
    await chooser.setFiles({ name: "two.txt", mimeType: "text/plain", buffer });
    await player.tap(listed(player, "Puzzle 2"));
    await page.getByRole("grid", { name: "4×4 Futoshiki" }).waitFor();

    const dataTransfer = await page.evaluateHandle((text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], "small.txt"));
      return transfer;
    }, SMALL);
    await player.cell(1, 1).dispatchEvent("drop", { dataTransfer });
    await eventually(() => player.digits(), SMALL_START);
  },
);

play("a download holds the moves, and a link the puzzle", { puzzle: SMALL }, async (player) => {
  await player.place(1, 2, 2);
  await player.menu("File", "Share");
  const link = await player.dialog.getByLabel("Link").inputValue();
  const saved = await downloadFrom(player, "Download");
  await player.page.goto("about:blank");
  await player.visit(link);
  await eventually(() => player.digits(), SMALL_START);
  await player.menu("File", "Open");
  await player.dialog.getByRole("textbox").fill(String(saved));
  await player.press("Open", player.dialog);
  await eventually(() => player.digits(), ONE_MOVE);
});

play(
  "Print is black on white on one page, in the dark theme too",
  { puzzle: CLASSIC },
  async (player) => {
    const { page } = player;
    await page.emulateMedia({ colorScheme: "dark" });
    await player.place(1, 1, 4);
    await page.evaluate(() => (window.print = () => (window.printed = true)));
    await player.menu("File", "Print");
    await eventually(() => page.evaluate(() => window.printed), true);
    for (const landscape of [false, true]) {
      const pdf = await page.pdf({ format: "A4", landscape });
      assert.equal(pdf.toString("latin1").match(/\/Type \/Page\b/g).length, 1);
    }
    await page.emulateMedia({ media: "print" });
    assert.deepEqual(await player.colours(), {});
    const inks = (cells) => [...new Set(cells.map((cell) => getComputedStyle(cell).color))];
    assert.deepEqual(await page.getByRole("gridcell").evaluateAll(inks), ["rgb(0, 0, 0)"]);
  },
);

play("Booklet downloads a PDF", { devices: [PHONE] }, async (player) => {
  await player.menu("File", "Booklet");
  await player.dialog.getByLabel("How many").fill("3");
  await player.choose("Trivial");
  await player.choose("1");
  await player.tap(player.dialog.getByLabel("Solutions"));
  const pdf = (await downloadFrom(player, "Make PDF")).toString("latin1");
  assert.match(pdf, /^%PDF.*\/Count 3\b/s);
});

play(
  "Exit saves the position and stops the program",
  { puzzle: SMALL },
  async (player, { host }) => {
    await player.place(1, 2, 2);
    await player.menu("File", "Exit");
    await player.page.getByRole("heading", { name: "Your game is saved" }).waitFor();
    if (host.exited) {
      assert.deepEqual(await host.exited, [0, null]);
      await host.start();
    }
    await player.reload();
    assert.equal(await player.digits(), ONE_MOVE);
  },
);
