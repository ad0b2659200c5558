// Plays the page by roles and names alone, as a person with a screen reader would.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";

/** How long anything may take, in milliseconds. Only a test that fails waits this long. */
export const PATIENCE = 30_000;

/** Waits until `read` gives `expected`, or something that matches it if it is a pattern. */
export async function eventually(read, expected) {
  const deadline = Date.now() + PATIENCE;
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
    // An address that differs only after the # would not load the page anew.
    if (this.page.url() !== "about:blank") await this.page.goto("about:blank");
    await this.page.goto(puzzle ? `${url}#puzzle=${puzzle}` : url);
    await this.cell(1, 1).waitFor();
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

  /** Presses a cell, by finger or by mouse, until it is highlighted. */
  async hold(row, column) {
    const box = await this.cell(row, column).boundingBox();
    const point = { x: box.x + 9, y: box.y + 9 };
    const screen = await this.page.context().newCDPSession(this.page);
    const touch = (type, ...touchPoints) =>
      screen.send("Input.dispatchTouchEvent", { type, touchPoints });
    const { mouse } = this.page;
    if (this.touch) await touch("touchStart", point);
    else await mouse.move(point.x, point.y).then(() => mouse.down());
    await eventually(() => this.description(row, column), /highlighted/);
    // Long enough for the browser to send the context menu of a finger.
    await sleep(600);
    await (this.touch ? touch("touchEnd") : mouse.up());
  }

  async menu(menu, name) {
    await this.press(menu);
    const item = (role) => this.page.getByRole(role, { name, exact: true });
    await this.tap(item("menuitem").or(item("menuitemradio")));
  }

  async choose(name) {
    await this.tap(this.dialog.getByRole("radio", { name, exact: true }));
    await this.dialog.getByRole("radio", { name, exact: true, checked: true }).waitFor();
  }

  async newGame(...choices) {
    await this.menu("File", "New");
    for (const choice of choices) await this.choose(choice);
    await this.press("Start", this.dialog);
    await this.dialog.waitFor({ state: "detached", timeout: 3 * PATIENCE });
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
    await this.close();
  }

  /** Closes the one dialog that is open. */
  async close() {
    await this.press("Close");
    await this.dialog.waitFor({ state: "detached" });
  }

  /** Shows File → Open, and gives its list of games when that is complete. */
  async storedGames() {
    await this.menu("File", "Open");
    await this.dialog.locator("[aria-busy=false]").waitFor();
    return this.dialog.getByRole("listitem");
  }

  /** Opens a text through File → Open. */
  async paste(text) {
    await this.menu("File", "Open");
    await this.dialog.getByRole("textbox").fill(text);
    await this.press("Open", this.dialog);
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
