import type { GameView } from "../engine/game";
import type { Stored } from "../storage/local";
import type { Boards, Settings, Spot } from "../storage/preferences";
import { dayGameOf } from "./day-games";

/** What the board last showed in each mode. This tab's own come first, as other tabs write over the stored ones. */
export class Spots {
  /** The latest last. */
  private readonly here = new Map<string, Spot>();

  constructor(
    readonly stored: Stored<Boards>,
    private readonly settings: Stored<Settings>,
  ) {}

  of(mode: string): Spot | undefined {
    return this.here.get(mode) ?? this.stored.value[mode];
  }

  isHere(mode: string): boolean {
    return this.here.has(mode);
  }

  lastMode(): string | undefined {
    return [...this.here.keys()].at(-1) ?? this.settings.value.mode;
  }

  holds(id: string): boolean {
    return Object.values(this.stored.value).some((spot) => spot.id === id);
  }

  note(view: GameView, spot: Spot): void {
    const { kind } = view;
    // Today's puzzle is a level to the core, and part of the Daily to the player.
    const mode = dayGameOf(view) ? "daily" : view.mode;
    this.here.delete(mode);
    this.here.set(mode, spot);
    const before = this.stored.value[mode];
    if (before?.opening !== spot.opening || before.id !== spot.id)
      this.stored.update((spots) => ({ ...spots, [mode]: spot }));
    if (this.settings.value.mode !== mode)
      this.settings.update((own) => ({
        ...own,
        mode,
        ...((kind === "challenge" || kind === "free") && { level: mode }),
      }));
  }
}
