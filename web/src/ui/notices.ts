import { signal } from "@preact/signals";

export interface Notice {
  text: string;
  action?: { label: string; run(): void };
}

export const notices = signal<Notice[]>([]);
export const announcement = signal("");

/** Shows a message until it is dismissed. */
export function notify(text: string, action?: Notice["action"]): void {
  if (!notices.peek().some((notice) => notice.text === text))
    notices.value = [...notices.peek(), { text, action }];
}

export function dismiss(notice: Notice): void {
  notices.value = notices.value.filter((other) => other !== notice);
}

/** Has a screen reader say something. */
export function announce(text: string): void {
  // The same words again would not count as a change.
  announcement.value = text === announcement.peek() ? `${text}\u00A0` : text;
}
