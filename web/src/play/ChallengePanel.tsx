import type { JSX } from "preact";
import { catalog, type GameView } from "../engine/play";
import { gameAt, places } from "../storage/bests";
import { exactTime } from "../ui/format";
import { Stars } from "../ui/Stars";
import { openPuzzle } from "./choose";

export function bestOfLevel(mode: string): { stars: number; score: string | null } {
  const totalMs = gameAt(places.score(mode))?.result?.scoring?.totalMs;
  return {
    stars: gameAt(places.stars(mode))?.result?.scoring?.stars ?? 0,
    score: totalMs === undefined ? null : exactTime(totalMs),
  };
}

export function ChallengePanel({ view, onChosen }: { view: GameView; onChosen(): void }): JSX.Element {
  return (
    <>
      {catalog.levels.map((level) => {
        const { stars, score } = bestOfLevel(level.mode);
        const choose = (): void => {
          openPuzzle(level.opening);
          onChosen();
        };
        return (
          <button
            key={level.mode}
            type="button"
            class="level"
            aria-pressed={level.mode === view.mode}
            onClick={choose}
          >
            <b>{level.title}</b> <Stars count={stars} />
            <small>
              {level.discs} discs, {level.pegs.length} pegs
            </small>
            <small>{score ? `Best ${score}` : `${level.minimum} moves`}</small>
          </button>
        );
      })}
      <p class="aside">
        Your score is your time, plus {catalog.extraMoveMs / 1000} s for each move over the minimum and{" "}
        {catalog.hintMs / 1000} s for each hint. Lower is better. The clock starts at your first move and does
        not stop for a break. Only Easy has undo.
      </p>
    </>
  );
}
