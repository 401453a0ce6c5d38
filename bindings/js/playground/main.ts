import { load } from "tryback";
import { Board } from "./board.js";
import { byId, html, isInField } from "./dom.js";
import { onUndoKeys } from "./keys.js";
import { drawPanel } from "./panel.js";
import { Player } from "./player.js";
import { Position } from "./position.js";
import type { AnyPuzzle, Cause } from "./puzzle.js";
import { cryptarithm } from "./puzzles/cryptarithm.js";
import { ip } from "./puzzles/ip.js";
import { knight } from "./puzzles/knight.js";
import { maze } from "./puzzles/maze.js";
import { queens } from "./puzzles/queens.js";
import { sudoku } from "./puzzles/sudoku.js";
import { Timeline, onBoard } from "./timeline.js";
import { quoted, refusalOf } from "./words.js";

/** How far back a board may look. */
const RECENT_FRAMES = 400;

const tryback = await load();
const makers = { queens, knight, maze, sudoku, ip, cryptarithm };
const tabs = Object.entries(makers).map(([name, make]) => {
  const puzzle: AnyPuzzle = make(tryback, edit);
  const link = html("a", { href: `#${name}` }, puzzle.tab);
  return { name, puzzle, link, position: new Position(puzzle.settings) };
});

let tab = tabs[0]!;
let error: Cause | undefined;
let obstacle: Cause | undefined;
const board = new Board(byId("board", SVGSVGElement), tab.puzzle, save);
const player = new Player(draw, () => restart());

function draw(): void {
  const { puzzle } = tab;
  const { frame } = player.timeline;
  const recent = player.timeline.recent(RECENT_FRAMES);
  // A dead end before the first move has the same cause as the lack of a solution.
  const explain = () => (frame.top ? undefined : obstacle) ?? puzzle.deadEnd(frame);
  const deadEnd = frame.kind === "dead-end" ? explain() : undefined;
  const isAtRest = frame.kind === "ready" || frame.kind === "finished";
  const cause = isAtRest ? (obstacle ?? error) : deadEnd;
  board.draw(puzzle, { frame: onBoard(frame), recent, cause });
  drawPanel(puzzle, { frame, recent, error, obstacle, deadEnd });
}

/** Starts the search afresh. A `refusal` is reported until the first step. */
function restart(refusal?: string): void {
  const { puzzle } = tab;
  let timeline = new Timeline();
  const fault = refusalOf(() => (timeline = new Timeline(puzzle.trace())));
  const words = refusal ?? fault;
  error = words ? { words, cells: (fault ? puzzle.clashes?.() : undefined) ?? [] } : undefined;
  obstacle = fault ? undefined : puzzle.obstacle();
  player.load(timeline, !obstacle);
}

function edit(change?: () => void): void {
  const refusal = change && refusalOf(change);
  restart(refusal && `${refusal}. The board is unchanged`);
  // A whole drag is one edit.
  if (!board.isDragging) save();
}

/** Records the position for undo, and in the link of its tab. */
function record(): void {
  const { name, link, position } = tab;
  position.record();
  link.href = `#${name}?${position.query}`;
  byId("undo", HTMLElement).ariaDisabled = String(!position.canUndo);
  byId("redo", HTMLElement).ariaDisabled = String(!position.canRedo);
}

/** Records the position, in the page's address too. */
function save(): void {
  record();
  if (location.hash !== tab.link.hash) history.replaceState(null, "", tab.link.hash);
}

/** Opens the puzzle and the position in the address. A damaged address stays there to be mended. */
function open(): void {
  const [, name = "", query = ""] = /^#([^?]*)\??(.*)/.exec(location.hash) ?? [];
  const chosen = name ? tabs.find((it) => it.name === name) : tabs[0];
  tab = chosen ?? tab;
  const { puzzle, position } = tab;
  const damage = chosen ? refusalOf(() => position.load(query)) : `${quoted(name)} is no puzzle`;
  for (const { link } of tabs) link.ariaCurrent = String(link === tab.link);
  for (const part of ["title", "rule", "help"] as const) {
    byId(part, HTMLElement).textContent = puzzle[part];
  }
  byId("controls", HTMLElement).replaceChildren(...puzzle.controls);
  byId("entry", HTMLElement).replaceChildren(...(puzzle.entry ? [puzzle.entry] : []));
  restart(damage && `the link is damaged, and was not loaded: ${damage}`);
  record();
}

const undo = () => edit(() => tab.position.undo());
const redo = () => edit(() => tab.position.redo());
byId("undo", HTMLElement).addEventListener("click", undo);
byId("redo", HTMLElement).addEventListener("click", redo);
onUndoKeys(undo, redo);

byId("tabs", HTMLElement).append(...tabs.map(({ link }) => link));
addEventListener("hashchange", open);
addEventListener("paste", (event) => {
  const text = event.clipboardData?.getData("text");
  if (!text || isInField(event)) return;
  event.preventDefault();
  tab.puzzle.paste?.(text);
});
open();
