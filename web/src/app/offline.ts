import { notify } from "../ui/notices";

/** A new release waits until the player asks for it, or closes every tab, so no game changes under them. */
function offerUpdate(waiting: ServiceWorker | null): void {
  if (!waiting || !navigator.serviceWorker.controller) return;
  const run = (): void => {
    navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
    if (waiting.state === "installed") waiting.postMessage({ type: "SKIP_WAITING" });
    else location.reload();
  };
  notify("A new version is ready. Your game will carry on.", { label: "Update", run });
}

/** Keeps a copy of the whole game for play without a network. Plain HTTP from another machine has no way to. */
export async function keepOffline(): Promise<void> {
  const registration = await navigator.serviceWorker?.register("sw.js").catch(() => undefined);
  if (!registration) return;
  const watch = (): void => {
    const isUpdate = registration.active !== null;
    registration.installing?.addEventListener(
      "statechange",
      () => isUpdate && offerUpdate(registration.waiting),
    );
  };
  offerUpdate(registration.waiting);
  watch();
  registration.addEventListener("updatefound", watch);
}
