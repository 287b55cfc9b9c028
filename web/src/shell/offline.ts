/** The page's side of the service worker: whether the app is stored, and whether a newer one is. */

import { Store } from "./store";

export const isReadyOffline = new Store(false);
/** The worker of a new release, once it has all its files. */
export const waitingRelease = new Store<ServiceWorker | null>(null);

/** Lets the new release take over, which reloads every tab. No work is lost, since all is stored. */
export const openNewRelease = (): void => waitingRelease.value?.postMessage("take over");

export function workOffline(): void {
  const workers = navigator.serviceWorker;
  // A browser that refuses a service worker still runs the app, only not offline.
  if (!workers) return;
  isReadyOffline.set(!!workers.controller);
  workers.addEventListener("controllerchange", () => {
    if (isReadyOffline.value) location.reload();
    isReadyOffline.set(true);
  });

  const register = async () => {
    const registration = await workers.register("sw.js");
    const look = () => {
      waitingRelease.set(workers.controller && registration.waiting);
      registration.installing?.addEventListener("statechange", look);
    };
    registration.onupdatefound = look;
    look();
    await registration.update();
  };
  const check = () => document.hidden || register().catch(() => undefined);
  check();
  addEventListener("online", check);
  document.addEventListener("visibilitychange", check);
}
