// The page's two seams on a static site. This folder replaces the one that talks to the server.

export { engine } from "./engine.js";
export { store } from "./store.js";

/** A site has no program to stop. */
export const exit = null;

/** Installs the service worker, or has it fetch a new version for the next start. */
async function keepForOffline() {
  try {
    const script = new URL("../service-worker.js", import.meta.url);
    await (await navigator.serviceWorker.register(script)).update();
  } catch {
    // With no network the version that is here goes on, and with no service workers the game
    // runs as any page does.
  }
}

void keepForOffline();
// An installed game may stay open for weeks.
document.addEventListener("visibilitychange", () => document.hidden || keepForOffline());
