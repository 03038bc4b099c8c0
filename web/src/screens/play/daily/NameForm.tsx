import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { orRefusal, Refusal } from "../../../engine/module";
import { engine } from "../../../engine/play";
import { app } from "../../../state/current";
import { sentence } from "../../../ui/format";
import { t } from "../../../words/words";

/** A name counts as it is typed, and goes to the server when the typing ends. */
export function NameForm(): JSX.Element {
  const { player, outbox, server } = app;
  const [draft, setDraft] = useState<{ text: string; before: string; fault?: string } | null>(null);
  const [isSubmitted, setSubmitted] = useState(false);

  const type = (text: string): void => {
    const before = draft?.before ?? player.name;
    const name = orRefusal(() => engine.playerName(text));
    outbox.isNameHeld = true;
    player.rename(name instanceof Refusal ? before : name);
    setDraft({ text, before, fault: name instanceof Refusal ? name.message : undefined });
    setSubmitted(false);
  };
  const release = (): void => {
    outbox.isNameHeld = false;
    void outbox.sendAfresh();
  };
  const finish = (): void => {
    if (draft && !draft.fault) setSubmitted(true);
    if (!draft?.fault) setDraft(null);
    release();
  };
  const save = (event: Event): void => {
    event.preventDefault();
    // Sent even if it is unchanged here, since another device may have changed it there.
    if (!draft?.fault) player.rename(player.name);
    setSubmitted(true);
    finish();
  };
  useEffect(() => release, []);

  const fault = draft?.fault ?? (isSubmitted ? outbox.nameRefusal.value : "");
  const progress =
    server.reach.value === "here" ? t("Saving…") : t("It will be sent when the leaderboard is back.");
  const state = player.unsentNames().length > 0 ? progress : t("Saved.");
  return (
    <form class="name-form" onSubmit={save}>
      <label>
        {t("Your name (optional)")}
        <input
          type="text"
          dir="auto"
          autocomplete="nickname"
          placeholder={t("Anonymous")}
          value={draft?.text ?? player.name}
          onInput={(event) => type(event.currentTarget.value)}
          onBlur={(event) => event.relatedTarget === event.currentTarget.form?.elements[1] || finish()}
        />
      </label>
      <button type="submit" class="button" onBlur={finish}>
        {t("Save")}
      </button>
      <small role="status">{fault ? sentence(fault) : isSubmitted && state}</small>
    </form>
  );
}
