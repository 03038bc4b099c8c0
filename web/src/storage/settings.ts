import { fields, oneOf, optional, text } from "./shape";
import { Store } from "./store";

export const themes = ["auto", "light", "dark"] as const;

export interface Settings {
  sound?: boolean;
  theme?: (typeof themes)[number];
  /** The mode last played, and the Challenge level last played. */
  mode?: string;
  level?: string;
}

export const settings = new Store<Settings>("hanoi.settings", {
  title: "settings",
  empty: {},
  read(value) {
    const { sound, theme, mode, level } = fields(value);
    return {
      sound: optional(sound, (given) => oneOf(given, true, false)),
      theme: optional(theme, (given) => oneOf(given, ...themes)),
      mode: optional(mode, text),
      level: optional(level, text),
    };
  },
  merge: (own, other) => ({
    sound: own.sound ?? other.sound,
    theme: own.theme ?? other.theme,
    mode: own.mode ?? other.mode,
    level: own.level ?? other.level,
  }),
});

export function changeSettings(change: Settings): void {
  settings.update((current) => ({ ...current, ...change }));
}
