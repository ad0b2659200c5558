// Files to and from the player's device.

import { html } from "./dom.js";

/** More than any saved game. Of a longer collection only the start is shown anyway. */
const LONGEST_READ = 2 ** 21;

/**
 * @param {Blob} contents
 * @param {string} name Without its ending.
 * @param {string} ending
 */
export function download(contents, name, ending) {
  const href = URL.createObjectURL(contents);
  html("a", { href, download: `${name.replace(/[^\p{L}\p{N} ×-]+/gu, "_")}.${ending}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * Windows programs save UTF-16, and mark it so.
 * @param {Blob} file
 */
export async function readText(file) {
  const bytes = new Uint8Array(await file.slice(0, LONGEST_READ).arrayBuffer());
  const encodings = new Map([
    ["255,254", "utf-16le"],
    ["254,255", "utf-16be"],
  ]);
  return new TextDecoder(encodings.get(String(bytes.slice(0, 2)))).decode(bytes);
}
