import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../words/words";
import { Button } from "./Button";

interface StepperProps {
  at: number;
  last: number;
  /** What one step is called. */
  noun: "move" | "step";
  /** Each new one stops the playing. */
  cue?: object;
  /** Whether the screen's main action is elsewhere. */
  isQuiet?: boolean;
  onGo(at: number): void;
}

const playPaceMs = 800;

/** Steps, plays and scrubs through a sequence. */
export function Stepper({ at, last, noun, cue, isQuiet, onGo }: StepperProps): JSX.Element {
  const [isPlaying, setPlaying] = useState(false);
  useEffect(() => setPlaying(false), [cue]);
  useEffect(() => {
    if (at === last) setPlaying(false);
    if (!isPlaying || at === last) return;
    const timer = setTimeout(() => onGo(at + 1), playPaceMs);
    return () => clearTimeout(timer);
  }, [isPlaying, at, last, onGo]);

  const go = (to: number): void => {
    setPlaying(false);
    onGo(to);
  };
  const togglePlay = (): void => {
    if (at === last) onGo(0);
    setPlaying(!isPlaying);
  };
  const [previous, next, scrub] =
    noun === "move"
      ? [t("Previous move"), t("Next move"), t("Choose a move")]
      : [t("Previous step"), t("Next step"), t("Choose a step")];
  return (
    <div class="stepper" dir="ltr">
      <Button icon="previous" label={previous} isDisabled={at === 0} onClick={() => go(at - 1)} />
      <Button
        look={isQuiet ? undefined : "primary"}
        icon={isPlaying ? "pause" : "play"}
        label={isPlaying ? t("Pause") : t("button that starts playback::Watch")}
        onClick={togglePlay}
      />
      <Button icon="next" label={next} isDisabled={at === last} onClick={() => go(at + 1)} />
      <input
        type="range"
        min={0}
        max={last}
        value={at}
        aria-label={scrub}
        aria-valuetext={t("{count} of {total}", { count: at, total: last })}
        onInput={(event) => go(event.currentTarget.valueAsNumber)}
      />
      <small aria-hidden="true">
        {at}/{last}
      </small>
    </div>
  );
}
