import type { JSX } from "preact";
import { useCallback, useMemo, useState } from "preact/hooks";
import { Board } from "../board/Board";
import type { BoardState } from "../board/hand";
import { engine, type GameView } from "../engine/play";
import { counted, dayName } from "../ui/format";
import { useMedia } from "../ui/hooks";
import { Icon } from "../ui/Icon";
import { lazy } from "../ui/lazy";
import { Sheet } from "../ui/Sheet";
import { aiPaceMs, aiState, pauseAi } from "./ai";
import { ChallengePanel } from "./ChallengePanel";
import { AiBar, Controls } from "./Controls";
import { FreePanel } from "./FreePanel";
import { Result } from "./Result";
import { Scoreboard } from "./Scoreboard";
import { isJustShelved, ShelvedGame, Status } from "./Status";
import { act, session } from "./session";
import "./play.css";

const DailyPanel = lazy(async () => (await import("../daily/DailyPanel")).DailyPanel);

const panelTitles = {
  free: "Free play",
  practice: "Free play",
  challenge: "Challenge",
  daily: "Daily tower",
};

function boardState(shown: GameView): BoardState {
  const view = session.value?.view ?? shown;
  return { ...view, isLocked: view.result !== null };
}

function PuzzleName({ view }: { view: GameView }): JSX.Element {
  const discs = counted(view.discs, "disc");
  const pegs = `${view.pegs.length} pegs`;
  const [name, detail] = {
    free: [discs, view.isScattered ? "scattered" : pegs],
    practice: [view.title, discs],
    challenge: [view.title, discs],
    daily: [view.title, view.date && dayName(view.date).slice(0, -5)],
  }[view.kind];
  return (
    <span class="puzzle-name">
      <b>{name}</b> <small>{detail}</small>
    </span>
  );
}

function KeyHelp({ pegs }: { pegs: number }): JSX.Element {
  return (
    <p class="keys aside">
      <kbd>1</kbd> to <kbd>{pegs}</kbd> lift and drop
      <br />
      <kbd>←</kbd> <kbd>→</kbd> and <kbd>Space</kbd> do too
      <br />
      <kbd>Esc</kbd> puts a disc back
    </p>
  );
}

function Panel({ opening, onChosen }: { opening: string; onChosen(): void }): JSX.Element {
  // Kept between moves, which change nothing in it.
  return useMemo(() => {
    const view = engine.inspect(opening);
    const Choices = view.kind === "challenge" ? ChallengePanel : FreePanel;
    return view.date ? (
      <DailyPanel key={view.date} playing={view.date} />
    ) : (
      <Choices view={view} onChosen={onChosen} />
    );
  }, [opening, onChosen]);
}

export function PlayScreen(): JSX.Element {
  const isWide = useMedia("(min-width: 980px) and (min-height: 560px)");
  const [isSheetOpen, setSheetOpen] = useState(false);
  const closeSheet = useCallback(() => setSheetOpen(false), []);
  const current = session.value;
  if (!current) return <p class="waiting">Fetching today's tower…</p>;

  const { view } = current;
  const panel = <Panel opening={view.opening} onChosen={closeSheet} />;
  const move = (from: number, to: number): string | null => {
    pauseAi();
    return act("move", from, to);
  };

  return (
    <div class="play">
      <h1 class="unseen">Tower of Hanoi: {panelTitles[view.kind]}</h1>
      <div class="scoreboard">
        {isWide ? (
          <PuzzleName view={view} />
        ) : (
          <button type="button" class="button" aria-haspopup="dialog" onClick={() => setSheetOpen(true)}>
            <PuzzleName view={view} />
            <Icon name="down" />
          </button>
        )}
        <Scoreboard {...current} />
      </div>
      <Board
        state={() => boardState(view)}
        onMove={move}
        onLift={pauseAi}
        paceMs={aiState.value === "playing" ? aiPaceMs.value : undefined}
        isCelebrating={current.isJustWon && view.result?.extraMoves === 0}
      />
      {view.result && (
        <Result
          session={current}
          result={view.result}
          onLeaderboard={isWide ? undefined : () => setSheetOpen(true)}
        />
      )}
      {!view.result && (aiState.value === "off" ? <Status view={view} /> : <AiBar view={view} />)}
      <Controls
        canUndo={view.canUndo}
        canRedo={view.canRedo}
        canRestart={view.canRestart}
        allowsUndo={view.allowsUndo}
        allowsAi={view.allowsAi}
        isScored={view.isScored}
        isOver={view.result !== null}
      />
      {isWide && (
        <section class="panel card stack" aria-label={panelTitles[view.kind]}>
          <h2>{panelTitles[view.kind]}</h2>
          {panel}
          {!isJustShelved(view) && <ShelvedGame mode={view.mode} />}
          {!view.date && <KeyHelp pegs={view.pegs.length} />}
        </section>
      )}
      {!isWide && isSheetOpen && (
        <Sheet title={panelTitles[view.kind]} onClose={closeSheet}>
          {panel}
          <ShelvedGame mode={view.mode} />
        </Sheet>
      )}
    </div>
  );
}
