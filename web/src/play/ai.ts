import { computed, effect, signal } from "@preact/signals";
import { announce } from "../ui/notices";
import { act, session } from "./session";

const speeds = [1, 2, 5, 20, 60];
const slowestPaceMs = 700;

export const aiState = signal<"off" | "playing" | "paused">("off");
export const aiSpeed = signal(1);
export const aiPaceMs = computed(() => slowestPaceMs / aiSpeed.value);

function playOneMove(): void {
  act("ai");
  if (session.peek()?.view.result) aiState.value = "off";
}

export function playAi(): void {
  if (aiState.value === "playing") return;
  aiState.value = "playing";
  announce("The AI is playing a shortest way.");
  playOneMove();
}

export function pauseAi(): void {
  if (aiState.value === "playing") aiState.value = "paused";
}

export function stepAi(): void {
  aiState.value = "paused";
  playOneMove();
}

export function nextAiSpeed(): void {
  aiSpeed.value = speeds[(speeds.indexOf(aiSpeed.value) + 1) % speeds.length] ?? 1;
}

effect(() => {
  if (aiState.value !== "playing") return;
  const timer = setInterval(playOneMove, aiPaceMs.value);
  return () => clearInterval(timer);
});

// Any other game on the board, or none, ends it.
const openedGame = computed(() => session.value?.clock);
openedGame.subscribe(() => {
  aiState.value = "off";
});
