// The words, counters and chart beside the board.

import { byId, svg } from "./dom.js";
import type { AnyPuzzle, Cause } from "./puzzle.js";
import type { AnyFrame } from "./timeline.js";
import { counted, exact, sentence } from "./words.js";

/** The steps that the chart has room for. */
const CHART_STEPS = 120;
/** A run is long after this many steps with no solution, which is a minute at the default speed. */
const LONG_RUN = 240;

const KINDS = ["try", "dead-end", "undo", "solution"] as const;

/** All that the panel is drawn from. */
export interface Report {
  frame: AnyFrame;
  recent: AnyFrame[];
  /** Why the position, the latest edit or the link was refused. */
  error: Cause | undefined;
  /** Why the position has no solution. */
  obstacle: Cause | undefined;
  /** Why this frame is a dead end. */
  deadEnd: Cause | undefined;
}

type Story = [tone: string, badge: string, words: string];

const write = (id: string, text: string) => (byId(id, HTMLElement).textContent = text);

function ending(solutions: number): string {
  const total = ["is no solution", "is one solution, which is on the board"][solutions];
  return `There ${total ?? `are ${exact(solutions)} solutions, and the last is on the board`}`;
}

function narrate(puzzle: AnyPuzzle, { frame, error, obstacle, deadEnd }: Report): Story {
  const { kind, top, undone, counts } = frame;
  switch (kind) {
    case "ready":
      if (error) return ["error", "Bad input", error.words];
      if (obstacle) return ["dead-end", "No solution", obstacle.words];
      return [kind, "Ready", "Play the search, or take it step by step"];
    case "try":
      return [kind, "Try", puzzle.describe(top!)];
    case "dead-end":
      return [kind, "Dead end", deadEnd!.words];
    case "undo":
      return [kind, "Undo", `Take back ${puzzle.describe(undone!)}`];
    case "solution":
      return [kind, "Solution", `Number ${exact(counts.solution)}. Go on to look for another`];
    case "finished":
      if (obstacle) return [kind, "Finished", `There is no solution: ${obstacle.words}`];
      return [kind, "Finished", `Nothing is left to try. ${ending(counts.solution)}`];
  }
}

function advise({ frame, obstacle }: Report, canTune: boolean): string {
  if (frame.kind === "ready" || frame.kind === "finished") return "";
  if (obstacle) return `This search will find no solution: ${obstacle.words}.`;
  if (frame.unsolvedSteps < LONG_RUN) return "";
  return `This run is long. Skip to the next solution${canTune ? ", or try the Tuned method" : ""}.`;
}

/** A bar for each step, as tall as the search was deep. */
function drawChart(frames: AnyFrame[]): void {
  const height = Math.max(4, ...frames.map(({ depth }) => depth)) * 1.1;
  const bars = KINDS.map((kind) => {
    const d = frames.map((frame, x) =>
      frame.kind === kind ? `M${x} 0h0.8v${-frame.depth}h-0.8z` : "",
    );
    return svg("path", { class: kind, d: d.join("") });
  });
  const chart = byId("chart", SVGSVGElement);
  chart.setAttribute("viewBox", `0 ${-height} ${CHART_STEPS} ${height}`);
  chart.replaceChildren(...bars);
}

export function drawPanel(puzzle: AnyPuzzle, report: Report): void {
  const { frame, recent } = report;
  const [tone, badge, words] = narrate(puzzle, report);
  byId("story", HTMLElement).className = tone;
  write("badge", badge);
  write("words", sentence(words));
  write("advice", advise(report, puzzle.settings.method?.text === "textbook"));
  for (const kind of KINDS) write(`count-${kind}`, exact(frame.counts[kind]));
  write("depth", `${counted(frame.depth, "move")} in play`);
  drawChart(recent.slice(-CHART_STEPS));
  for (const field of document.querySelectorAll(".wide > *")) {
    field.ariaInvalid = String(tone === "error");
  }
}
