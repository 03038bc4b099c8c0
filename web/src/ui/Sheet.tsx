import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../words/words";
import { Button } from "./Button";

interface SheetProps {
  title: string;
  onClose(): void;
  children: ComponentChildren;
}

/** A modal panel, open for as long as it is rendered. */
export function Sheet({ title, onClose, children }: SheetProps): JSX.Element {
  const element = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    dialog?.addEventListener("click", (event) => event.target === dialog && dialog.close());
    // Closing, and not just removing it, hands the focus back.
    return () => dialog?.close();
  }, []);
  return (
    <dialog ref={element} class="sheet" aria-label={title} onClose={onClose}>
      <div class="stack">
        <div class="spread">
          <h2>{title}</h2>
          {/* Wrapped, since a sheet may be opened from a row that stretches its buttons. */}
          <div>
            <Button icon="close" label={t("Close")} look="quiet" onClick={onClose} />
          </div>
        </div>
        {children}
      </div>
    </dialog>
  );
}
