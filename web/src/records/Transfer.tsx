import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { sendPending } from "../daily/ranking";
import { reasonFor } from "../storage/store";
import { exportAll, importAll } from "../storage/transfer";
import { Button } from "../ui/Button";
import { download } from "../ui/download";
import { FileButton } from "../ui/FileButton";

export function Transfer(): JSX.Element {
  const [message, setMessage] = useState("");
  const takeFile = async (file: File): Promise<void> => {
    try {
      importAll(await file.text());
      sendPending();
      setMessage("Imported. The better of each record was kept.");
    } catch (fault) {
      setMessage(`${file.name} was refused: ${reasonFor(fault)}. Nothing was changed.`);
    }
  };
  return (
    <section class="card stack" aria-label="Your data">
      <h2>Your data</h2>
      <p class="aside">
        It lives in this browser. Export it to keep a copy or to move to another; an import merges with what
        is here. The file holds the key to your leaderboard entries, so keep it to yourself.
      </p>
      <div class="row">
        <Button
          icon="download"
          onClick={() => download("hanoi-export.json", "application/json", exportAll())}
        >
          Export
        </Button>
        <FileButton onFile={takeFile}>Import</FileButton>
        <p role="status">{message}</p>
      </div>
    </section>
  );
}
