import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "./Button";
import type { IconName } from "./Icon";
import { announce } from "./notices";
import { Sheet } from "./Sheet";

interface CopyProps {
  text(): string;
  icon: IconName;
  children: string;
}

/** Where there is no clipboard, as on plain HTTP in a classroom, it shows the text to copy by hand. */
export function CopyButton({ text, icon, children }: CopyProps): JSX.Element {
  const [state, setState] = useState<"ready" | "copied" | "by hand">("ready");
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text());
      announce("Copied.");
      setState("copied");
      setTimeout(() => setState("ready"), 2000);
    } catch {
      setState("by hand");
    }
  };
  return (
    <>
      <Button icon={icon} onClick={copy}>
        {state === "copied" ? "Copied" : children}
      </Button>
      {state === "by hand" && (
        <Sheet title="Copy this" onClose={() => setState("ready")}>
          <textarea
            aria-label="Text to copy"
            rows={5}
            readOnly
            value={text()}
            onFocus={(event) => event.currentTarget.select()}
          />
        </Sheet>
      )}
    </>
  );
}
