// The words, counters and chart beside the board.

import { byId, svg } from "./dom.js";
import type { Puzzle, Scene } from "./puzzle.js";
import type { Frame } from "./timeline.js";

/** The steps that the chart has room for. */
const CHART_STEPS = 120;

const KINDS = ["try", "dead-end", "undo", "solution"] as const;
const plain = new Intl.NumberFormat("en");
const compact = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 3 });

export const figure = (count: number): string => (count < 1e5 ? plain : compact).format(count);

const write = (id: string, text: string) => (byId(id, HTMLElement).textContent = text);

function narrate(puzzle: Puzzle, { frame, error }: Scene): [badge: string, words: string] {
  const { kind, top, undone, counts } = frame;
  const sentence = (words: string) => `${words.charAt(0).toUpperCase()}${words.slice(1)}.`;
  if (error) return ["Bad input", sentence(error)];
  switch (kind) {
    case "ready":
      return ["Ready", "Play the search, or take it step by step."];
    case "try":
      return ["Try", sentence(puzzle.describe(top!))];
    case "dead-end":
      return ["Dead end", puzzle.deadEnd];
    case "undo":
      return ["Undo", `Take back ${puzzle.describe(undone!)}.`];
    case "solution":
      return ["Solution", `Number ${figure(counts.solution)}. Go on to look for another.`];
    case "finished": {
      const total = ["is no solution", "is one solution"][counts.solution];
      return [
        "Finished",
        `Nothing is left to try. There ${total ?? `are ${plain.format(counts.solution)} solutions`}.`,
      ];
    }
  }
}

/** A bar for each step, as tall as the search was deep. */
function drawChart(frames: Frame[]): void {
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

export function drawPanel(puzzle: Puzzle, scene: Scene): void {
  const { frame, recent, error } = scene;
  const [badge, words] = narrate(puzzle, scene);
  byId("story", HTMLElement).className = error ? "error" : frame.kind;
  write("badge", badge);
  write("words", words);
  for (const kind of KINDS) write(`count-${kind}`, figure(frame.counts[kind]));
  write("depth", `${frame.depth} ${frame.depth === 1 ? "move" : "moves"} in play`);
  drawChart(recent.slice(-CHART_STEPS));
  for (const input of document.querySelectorAll("input[type=text]")) {
    input.ariaInvalid = String(Boolean(error));
  }
}
