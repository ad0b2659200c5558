// The row of tools above the keys.

/** @import { IconName } from "./icons.js" */
import { changes, send, session } from "../core/session.js";
import { chooseBlankBoard } from "../dialogs/new-game.js";
import { askForHint } from "./aids.js";
import { html, part, setAttribute } from "./dom.js";
import { startEntered, verdicts } from "./entering.js";
import { icon } from "./icons.js";
import { onPress } from "./press.js";

/**
 * @param {IconName} name
 * @param {string} label
 */
function tool(name, label) {
  return html("button", { type: "button", class: "tool" }, icon(name), html("span", {}, label));
}

export function mountTools() {
  const undo = onPress(tool("undo", "Undo"), () => send({ type: "undo" }));
  const redo = onPress(tool("redo", "Redo"), () => send({ type: "redo" }));
  const notes = onPress(tool("notes", "Notes"), () => send({ type: "notes" }));
  const [hint, size, start] = [tool("hint", "Hint"), tool("grid", "Size"), tool("play", "Start")];
  hint.addEventListener("click", askForHint);
  size.addEventListener("click", chooseBlankBoard);
  start.addEventListener("click", startEntered);
  start.classList.add("go");
  part("tools").append(undo, redo, notes, hint, size, start);

  verdicts.listen((verdict) => setAttribute(start, "aria-disabled", !verdict.ready));
  changes.listen(() => {
    const { view, game } = session;
    setAttribute(undo, "aria-disabled", !view.canUndo);
    setAttribute(redo, "aria-disabled", !view.canRedo);
    setAttribute(notes, "aria-pressed", view.noting);
    notes.hidden = hint.hidden = game.entering;
    size.hidden = start.hidden = !game.entering;
  });
}
