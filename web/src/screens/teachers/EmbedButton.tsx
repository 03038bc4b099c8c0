import type { JSX } from "preact";
import { CopyButton } from "../../ui/CopyButton";
import { t } from "../../words/words";

/** Copies the HTML that frames the puzzle of a link such as "?level=row-3". */
export function EmbedButton({ link }: { link: string }): JSX.Element {
  const snippet = (): string => {
    const frame = document.createElement("iframe");
    frame.src = new URL(`embed/${link}`, document.baseURI).href;
    Object.assign(frame, { title: t("Tower of Hanoi"), width: 640, height: 440 });
    frame.style.cssText = "max-width: 100%; border: 0";
    return frame.outerHTML;
  };
  return (
    <CopyButton icon="link" text={snippet}>
      {t("Copy code to embed")}
    </CopyButton>
  );
}
