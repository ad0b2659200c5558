// The page's two seams on a static site. This folder replaces the one that talks to the server.

export { engine } from "./engine.js";
export { store } from "./store.js";

/** A site has no program to stop. */
export const exit = null;
