// Open and Erase, and the other ways in which a puzzle gets in: dropped, pasted or linked.

/** @import { Opened } from "../protocol.js" */
import { ask, patiently } from "../core/engine.js";
import { eraseStored, openStored, startGame } from "../core/games.js";
import { say } from "../ui/coach.js";
import { button, html } from "../ui/dom.js";
import { readText } from "../ui/files.js";
import { Dialog, field } from "./dialog.js";
import { fillWithStoredGames, gameName, gameRow } from "./game-list.js";

/** The dialog that a dropped file takes the place of. @type {Dialog | undefined} */
let opening;

export function showOpen() {
  const dialog = (opening = new Dialog("Open", "tall"));
  const pasted = html("textarea", {
    rows: 2,
    spellcheck: "false",
    autocapitalize: "off",
    wrap: "off",
  });
  const picker = html("input", { type: "file", hidden: true });
  picker.addEventListener("change", () => {
    const [file] = picker.files ?? [];
    if (file) dialog.attempt(() => readText(file).then(openText)).then(() => (picker.value = ""));
  });
  const buttons = html(
    "div",
    { class: "row" },
    button("Choose a file", () => picker.click()),
    dialog.submit("Open", () => openText(pasted.value)),
  );
  const games = html("div");
  dialog.show([field("Paste a puzzle, in any format", pasted), picker, buttons, games]);
  const choose = (/** @type {string} */ id) =>
    dialog.attempt(() => openStored(id).then(dialog.close));
  return dialog.attempt(() => fillWithStoredGames(games, dialog.signal, choose));
}

export function showErase() {
  const dialog = new Dialog("Erase", "tall");
  const games = html("div");
  dialog.show([html("p", { class: "aside" }, "Choose the game to erase."), games]);
  /** @type {() => Promise<void>} */
  const refill = () =>
    fillWithStoredGames(games, dialog.signal, (id, found) => {
      const name = "listed" in found ? gameName(found.listed) : `${id}.json`;
      confirmErase(name, () => eraseStored(id).then(refill));
    });
  return dialog.attempt(refill);
}

/**
 * @param {string} name
 * @param {() => Promise<void>} erase
 */
function confirmErase(name, erase) {
  const dialog = new Dialog("Erase this game?");
  const [cancel, confirm] = [
    dialog.cancel(),
    dialog.submit("Erase", () => erase().then(dialog.close)),
  ];
  cancel.autofocus = true;
  confirm.classList.add("danger");
  dialog.element.role = "alertdialog";
  dialog.show([html("p", {}, `“${name}” will be gone for good.`)], [cancel, confirm]);
}

/** @param {string} text */
async function openText(text) {
  const opened = await patiently(() => ask({ type: "open", text, kind: null }));
  opening?.close();
  const [first, second] = opened.games;
  if (second) return showCollection(opened);
  if (first) await startGame(first.game);
  if (opened.remarks.length > 0) say({ body: opened.remarks.map((it) => html("p", {}, it)) });
}

/** @param {Opened} opened */
function showCollection({ games, remarks }) {
  const dialog = (opening = new Dialog("Choose a puzzle", "tall"));
  const rows = games.map((listed, index) =>
    gameRow(listed, `Puzzle ${index + 1}`, () => (dialog.close(), startGame(listed.game))),
  );
  const notes = remarks.map((remark) => html("p", { class: "aside" }, remark));
  dialog.show([...notes, html("ul", { class: "games" }, ...rows)]);
}

/** The puzzle follows the `#`, so it is never sent to whoever hosts the page. */
export const LINK_PREFIX = "#puzzle=";

async function openLink() {
  const { hash, pathname } = location;
  // Otherwise a reload would start the puzzle again, and a token would stay in sight.
  history.replaceState(null, "", pathname);
  if (hash.startsWith(LINK_PREFIX))
    await openText(decodeURIComponent(hash.slice(LINK_PREFIX.length)));
}

export function acceptImports() {
  addEventListener("hashchange", openLink);
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", async (event) => {
    event.preventDefault();
    const [file] = event.dataTransfer?.files ?? [];
    await importText(file ? await readText(file) : event.dataTransfer?.getData("text"));
  });
  addEventListener("paste", async ({ target, clipboardData }) => {
    if (target instanceof Element && target.closest("dialog")) return;
    await importText(clipboardData?.getData("text"));
  });
  return openLink();
}

/** @param {string | undefined} text */
function importText(text) {
  if (text === undefined) return;
  return opening?.element.open ? opening.attempt(() => openText(text)) : openText(text);
}
