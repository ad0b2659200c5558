// Links to puzzles.

/** The puzzle follows the `#`, so it is never sent to whoever hosts the page. */
const MARK = "#puzzle=";

/** @param {string} puzzle Its line. */
export function linkTo(puzzle) {
  const line = encodeURIComponent(puzzle).replaceAll("%2C", ",").replaceAll("%3A", ":");
  // Mail and chat programs take punctuation at the end of a link for part of the sentence.
  const closed = line.replace(/[.,_]$/, (last) => `%${last.charCodeAt(0).toString(16)}`);
  return location.origin + location.pathname + MARK + closed;
}

/**
 * The puzzle in a link from any Gridsmith, or null if `text` is no such link.
 * @param {string} text
 */
export function linkedPuzzle(text) {
  const line = new RegExp(`^\\S*${MARK}(\\S*)$`).exec(text.trim())?.[1];
  try {
    return line === undefined ? null : decodeURIComponent(line);
  } catch {
    throw new Error("This link is damaged, or cut short.");
  }
}
