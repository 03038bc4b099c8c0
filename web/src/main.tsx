import "./app/theme.css";
import "./app/app.css";
import "./ui/ui.css";
import { effect } from "@preact/signals";
import { render } from "preact";
import { App } from "./app/App";
import { keepOffline } from "./app/offline";
import { followLocation } from "./app/route";
import { sendPending } from "./daily/ranking";
import { loadEngine } from "./engine/play";
import { settings } from "./storage/settings";

async function start(root: HTMLElement): Promise<void> {
  effect(() => {
    document.documentElement.dataset.theme = settings.value.theme ?? "auto";
  });
  try {
    await loadEngine();
  } catch {
    render(
      <p class="waiting" role="alert">
        The game could not be loaded. Check the connection and reload the page.
      </p>,
      root,
    );
    return;
  }
  // A held Enter would press its button again and again.
  addEventListener(
    "keydown",
    (event) =>
      event.repeat &&
      event.key === "Enter" &&
      !(event.target instanceof HTMLTextAreaElement) &&
      event.preventDefault(),
  );
  followLocation();
  render(<App />, root);
  sendPending();
  // Only once the board is playable: the offline copy must not compete with it.
  if (import.meta.env.PROD) setTimeout(keepOffline, 1500);
}

const root = document.getElementById("app");
if (root) void start(root);
