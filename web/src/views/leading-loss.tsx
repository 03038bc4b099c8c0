import type { ComponentChildren } from "preact";
import { lossInBrief } from "./loss-words";
import { lossesOf } from "./losses";

/** The mistake that a game's review opens on. Null while it is being worked out, or if there is none. */
export function leadingLossInBrief(record: string): ComponentChildren {
  const [loss] = lossesOf(record) ?? [];
  return loss ? lossInBrief(loss) : null;
}
