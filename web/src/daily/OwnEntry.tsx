import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { orRefusal, Refusal } from "../engine/module";
import { engine } from "../engine/play";
import { gameAt, places } from "../storage/bests";
import { changeEntry, player } from "../storage/player";
import { Button } from "../ui/Button";
import { exactTime, sentence } from "../ui/format";
import { ask, resultPath } from "./api";
import { sendPending } from "./ranking";

export function NameForm(): JSX.Element {
  const [draft, setDraft] = useState(player.value.name);
  const [message, setMessage] = useState("");
  const save = (event: Event): void => {
    event.preventDefault();
    const name = orRefusal(() => engine.playerName(draft));
    setMessage(name instanceof Refusal ? sentence(name.message) : "Saved.");
    if (name instanceof Refusal) return;
    player.update((current) => ({ ...current, name }));
    sendPending();
  };
  return (
    <form class="name-form" onSubmit={save}>
      <label>
        Your name (optional)
        <input
          type="text"
          dir="auto"
          autocomplete="nickname"
          placeholder="Anonymous"
          value={draft}
          onInput={(event) => setDraft(event.currentTarget.value)}
        />
      </label>
      <button type="submit" class="button">
        Save
      </button>
      <small role="status">{message}</small>
    </form>
  );
}

export function OwnEntry({ date }: { date: string }): JSX.Element | null {
  const [step, setStep] = useState<"ready" | "asking" | "failed">("ready");
  const entry = player.value.entries[date];
  if (entry?.state !== "ranked" || !entry.attempt) return null;
  const path = resultPath(entry.attempt);
  const remove = async (): Promise<void> => {
    const answer = await ask("DELETE", path, { player: entry.secret });
    if (answer.kind === "ok") changeEntry(date, { state: "removed" });
    setStep(answer.kind === "ok" ? "ready" : "failed");
  };
  const ownScoreMs = gameAt(places.daily(date))?.result?.scoring?.totalMs;
  return (
    <>
      {entry.scoreMs !== undefined && entry.scoreMs !== ownScoreMs && (
        <p class="aside">Your ranked score is {exactTime(entry.scoreMs)}, by the server's own clock.</p>
      )}
      <div class="row">
        <Button
          look={step === "asking" ? "primary" : "quiet"}
          onClick={step === "asking" ? remove : () => setStep("asking")}
        >
          {step === "asking" ? "Remove it for good" : "Remove my entry"}
        </Button>
        {step === "asking" && <Button onClick={() => setStep("ready")}>Keep it</Button>}
      </div>
      {step === "failed" && <p role="alert">The entry could not be removed. Try again later.</p>}
    </>
  );
}
