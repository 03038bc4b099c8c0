import { signal } from "@preact/signals";
import { notify } from "../ui/notices";
import { type Reader, versioned } from "./shape";

/** Of every value in the browser's storage. docs/formats.md describes them. */
export const storageVersion = 1;
export const asidePrefix = "hanoi.aside.";

interface Kind<Value> {
  /** As a message names it. */
  title: string;
  empty: Value;
  read: Reader<Value>;
  /** For an import. Merging the same thing twice must change nothing more. */
  merge(own: Value, other: Value): Value;
}

export function reasonFor(fault: unknown): string {
  return fault instanceof Error && !(fault instanceof SyntaxError) ? fault.message : "it is damaged";
}

/** One value in local storage. Where storage is blocked or full, it lives in memory until the page closes. */
export class Store<Value> {
  private readonly revision = signal(0);
  private known: Value;
  private knownText: string | null = null;
  /** Set when unreadable data could not be copied aside, and so must not be written over. */
  private isSealed = false;

  constructor(
    readonly key: string,
    readonly kind: Kind<Value>,
  ) {
    this.known = kind.empty;
    addEventListener("storage", (event) => event.key === key && this.revision.value++);
  }

  /** As it is stored now, whichever tab wrote it. A component that reads it follows its changes. */
  get value(): Value {
    void this.revision.value;
    const stored = this.storedText();
    if (stored !== this.knownText) {
      this.knownText = stored;
      if (stored !== null) this.load(stored);
    }
    return this.known;
  }

  update(change: (value: Value) => Value): void {
    this.known = change(this.value);
    const text = JSON.stringify({ version: storageVersion, value: this.known });
    try {
      if (this.isSealed) throw new Error("sealed");
      localStorage.setItem(this.key, text);
      this.knownText = text;
    } catch {
      warnOnce();
    }
    this.revision.value++;
  }

  private storedText(): string | null {
    try {
      return localStorage.getItem(this.key);
    } catch {
      return null;
    }
  }

  private load(stored: string): void {
    try {
      this.known = this.kind.read(versioned(JSON.parse(stored), storageVersion).value);
    } catch (fault) {
      try {
        localStorage.setItem(`${asidePrefix}${Date.now()}.${this.key}`, stored);
        localStorage.removeItem(this.key);
      } catch {
        this.isSealed = true;
      }
      const message = `Your ${this.kind.title} could not be read: ${reasonFor(fault)}. The old data is kept aside.`;
      queueMicrotask(() => notify(message));
    }
  }
}

let hasWarned = false;

function warnOnce(): void {
  if (!hasWarned)
    notify("This browser's storage is blocked or full. You can play, but nothing is saved once you leave.");
  hasWarned = true;
}
