// Plays the page by roles and names alone, as a person with a screen reader would.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";

/** Waits until `read` gives `expected`, or something that matches it if it is a pattern. */
export async function eventually(read, expected, timeout = 15_000) {
  const deadline = Date.now() + timeout;
  for (;;) {
    try {
      const found = await read();
      return expected instanceof RegExp
        ? assert.match(found, expected)
        : assert.deepEqual(found, expected);
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
    await sleep(15);
  }
}

/** The name that a person would give to a colour of the light theme. */
function colourName(css) {
  const [red, green, blue] = css.match(/\d+/g).map(Number);
  if (Math.min(red, green, blue) === 255) return "white";
  if (red > 150 && Math.max(green, blue) < 90) return "red";
  if (blue > red + 30) return green > 180 ? "light blue" : "dark blue";
  return css;
}

export class Player {
  constructor(page, { touch }) {
    this.page = page;
    this.touch = touch;
    this.dialog = page.locator("dialog[open]").last();
    this.coach = page.getByRole("main").getByRole("status");
    this.alert = page.getByRole("alert");
  }

  /** Opens the page, with a puzzle from a link if one is given. */
  async visit(url, puzzle) {
    await this.page.goto(url);
    await this.cell(1, 1).waitFor();
    if (!puzzle) return;
    const before = await this.page.getByRole("grid").ariaSnapshot();
    await this.page.evaluate((line) => (location.hash = `puzzle=${line}`), puzzle);
    await eventually(
      async () => (await this.page.getByRole("grid").ariaSnapshot()) !== before,
      true,
    );
    await eventually(async () => (await this.level()) !== "Rating…", true);
  }

  async reload() {
    await this.page.reload();
    await this.cell(1, 1).waitFor();
  }

  tap(target) {
    return this.touch ? target.tap() : target.click();
  }

  cell(row, column) {
    return this.page.getByRole("gridcell", { name: `Row ${row}, column ${column},` });
  }

  button(name, within = this.page) {
    return within.getByRole("button", { name: String(name), exact: true });
  }

  press(name, within) {
    return this.tap(this.button(name, within));
  }

  async place(row, column, digit) {
    await this.tap(this.cell(row, column));
    await this.press(digit);
  }

  /** A long press, by finger or by mouse. */
  async hold(target) {
    if (!this.touch) return target.click({ delay: 700 });
    const { x, y } = await target.boundingBox();
    const screen = await this.page.context().newCDPSession(this.page);
    const touchPoints = [{ x: x + 9, y: y + 9 }];
    await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
    await sleep(900);
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }

  async menu(menu, name) {
    await this.press(menu);
    const item = (role) => this.page.getByRole(role, { name, exact: true });
    await this.tap(item("menuitem").or(item("menuitemradio")));
  }

  choose(name) {
    return this.tap(this.dialog.getByRole("radio", { name, exact: true }));
  }

  async newGame(...choices) {
    await this.menu("File", "New");
    for (const choice of choices) await this.choose(choice);
    await this.press("Start", this.dialog);
    await this.dialog.waitFor({ state: "detached", timeout: 60_000 });
  }

  async saveAs(name) {
    await this.menu("File", "Save");
    await this.dialog.getByLabel("Name").fill(name);
    await this.press("Save", this.dialog);
    await this.dialog.waitFor({ state: "detached" });
  }

  /** Flips one switch of Settings. */
  async flip(setting) {
    await this.menu("Aids", "Settings");
    await this.tap(this.dialog.getByLabel(setting));
    await this.press("Close");
  }

  level() {
    return this.page.getByRole("heading", { level: 1 }).textContent();
  }

  /** The board in reading order, with a dot for an empty cell. */
  async digits() {
    const cells = this.page.getByRole("gridcell");
    const names = await cells.evaluateAll((all) => all.map((cell) => cell.ariaLabel));
    return names.map((name) => name.split(", ")[2].replace("empty", ".")).join("");
  }

  async digit(row, column) {
    return (await this.cell(row, column).getAttribute("aria-label")).split(", ")[2];
  }

  async description(row, column) {
    return (await this.cell(row, column).getAttribute("aria-description")) ?? "";
  }

  async notes(row, column) {
    return /notes ([\d ]+)/.exec(await this.description(row, column))?.[1] ?? "";
  }

  /** The cells that are not white, such as `{ "dark blue": ["r1c2"] }`. */
  async colours() {
    const read = (all) =>
      all.map((cell) => [cell.ariaLabel, getComputedStyle(cell).backgroundColor]);
    const found = {};
    for (const [name, css] of await this.page.getByRole("gridcell").evaluateAll(read)) {
      const [row, column] = name.match(/\d+/g);
      (found[colourName(css)] ??= []).push(`r${row}c${column}`);
    }
    delete found.white;
    return found;
  }

  activeKeys() {
    const keys = this.page.getByRole("button", { name: /^\d+$/, disabled: false });
    return keys.evaluateAll((all) => all.map((key) => key.ariaLabel).join(" "));
  }
}
