import { computed } from "@preact/signals";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { openChallenge, openMode } from "../play/choose";
import { session } from "../play/session";
import { changeSettings, settings, themes } from "../storage/settings";
import { Button } from "../ui/Button";
import { Choice } from "../ui/Choice";
import { sentence } from "../ui/format";
import { Sheet } from "../ui/Sheet";
import { Link } from "./Link";
import { goPlay, route } from "./route";

const tabs = [
  { kind: "free", title: "Free play", open: () => openMode("free") },
  { kind: "challenge", title: "Challenge", open: openChallenge },
  { kind: "daily", title: "Daily", open: () => openMode("daily") },
];

export const screenTitles = {
  learn: "Learn",
  records: "Records",
  setup: "Set up a position",
  check: "Check a solution",
};

/** While there is no game on the play screen, the Daily is being fetched. */
const playing = computed(() =>
  route.value.screen === "play" ? (session.value?.view.kind ?? "daily") : null,
);

function ScreenLinks({ onFollow }: { onFollow?(): void }): JSX.Element {
  return (
    <>
      {Object.entries(screenTitles).map(([screen, title]) => (
        <Link
          key={screen}
          href={`?${screen}`}
          class="button quiet"
          isCurrent={route.value.screen === screen}
          onFollow={onFollow}
        >
          {title}
        </Link>
      ))}
    </>
  );
}

function Menu({ onClose }: { onClose(): void }): JSX.Element {
  const { sound = true, theme = "auto" } = settings.value;
  return (
    <Sheet title="Hanoi" onClose={onClose}>
      <nav class="menu" aria-label="Menu">
        <ScreenLinks onFollow={onClose} />
      </nav>
      <Choice
        legend="Sound"
        options={[true, false]}
        value={sound}
        text={(isOn) => (isOn ? "On" : "Off")}
        onChoose={(isOn) => changeSettings({ sound: isOn })}
      />
      <Choice
        legend="Theme"
        options={themes}
        value={theme}
        text={(name) => sentence(name).slice(0, -1)}
        onChoose={(name) => changeSettings({ theme: name })}
      />
    </Sheet>
  );
}

export function Header(): JSX.Element {
  const [isMenuOpen, setMenuOpen] = useState(false);
  return (
    <header class="header">
      <Link href="./" class="brand" label="Hanoi: back to the game">
        <img src="./icon.svg" alt="" width="34" height="34" />
        <span>Hanoi</span>
      </Link>
      <nav class="tabs" aria-label="Modes">
        {tabs.map(({ kind, title, open }) => (
          <button key={kind} type="button" aria-pressed={kind === playing.value} onClick={() => goPlay(open)}>
            {title}
          </button>
        ))}
      </nav>
      <nav class="screens" aria-label="More">
        <ScreenLinks />
      </nav>
      <Button icon="menu" label="Menu" look="quiet" onClick={() => setMenuOpen(true)} />
      {isMenuOpen && <Menu onClose={() => setMenuOpen(false)} />}
    </header>
  );
}
