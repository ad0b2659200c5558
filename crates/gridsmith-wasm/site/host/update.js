// Installs the service worker, and moves to a new version of the site at the one moment when
// that can lose nothing: as the page starts, before it has read a game.

const SCRIPT = new URL("../service-worker.js", import.meta.url);

/** How long the start waits for a new version to take over, in milliseconds. */
const PATIENCE = 3000;

/** The page takes a shared puzzle out of its address, and a reload must still find it there. */
const address = location.href;

/**
 * Whether `worker` took over. It declines while another tab is running the old version.
 * @param {ServiceWorker} worker
 * @returns {Promise<boolean>}
 */
function takesOver(worker) {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(false);
    navigator.serviceWorker.oncontrollerchange = () => resolve(true);
    setTimeout(resolve, PATIENCE, false);
    worker.postMessage("take over", [port2]);
  });
}

async function update() {
  const { serviceWorker } = navigator;
  const known = serviceWorker.controller && (await serviceWorker.getRegistration());
  if (known?.waiting && (await takesOver(known.waiting))) {
    history.replaceState(history.state, "", address);
    location.reload();
    await new Promise(() => {});
  }
  // With no network, the version that is here goes on.
  const look = () =>
    serviceWorker
      .register(SCRIPT)
      .then((it) => it.update())
      .catch(() => {});
  void look();
  document.addEventListener("visibilitychange", () => document.hidden || look());
}

/**
 * Settles once this page is known to stay. Where service workers are missing or refused, the
 * game still runs, with a network.
 */
export const upToDate = update().catch(() => {});
