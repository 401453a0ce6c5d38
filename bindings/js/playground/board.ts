import type { Cell } from "tryback";
import { isInField } from "./dom.js";
import { isModified, isTabbing } from "./keys.js";
import type { AnyPuzzle, Scene } from "./puzzle.js";
import { UNIT, margin, named, same, square } from "./shapes.js";

const ARROWS: Record<string, Cell> = {
  ArrowUp: [-1, 0],
  ArrowRight: [0, 1],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
};

/** Shows a puzzle, and turns pointers and keys into cells for it. */
export class Board {
  isDragging = false;
  readonly #element: SVGSVGElement;
  #puzzle: AnyPuzzle;
  #cursor: Cell = [0, 0];
  #cursorShape = square(this.#cursor, "cursor");
  /** The cell that the drag was last in, unless it has left the board. */
  #dragged: Cell | undefined;
  /** Whether the latest press began a drag, and so has been handled before its click. */
  #pressedEarly = false;

  /** `dropped` is called at the end of each drag. */
  constructor(element: SVGSVGElement, puzzle: AnyPuzzle, dropped: () => void) {
    this.#element = element;
    this.#puzzle = puzzle;
    // A finger never drags, so that it can scroll the page. A swipe makes no click.
    element.addEventListener("pointerdown", (event) => {
      this.#pressedEarly = "drag" in this.#puzzle && event.pointerType !== "touch";
      if (!this.#pressedEarly || event.button !== 0) return;
      this.#dragged = this.#cellAt(event);
      if (!this.#dragged) return;
      this.isDragging = true;
      element.setPointerCapture(event.pointerId);
      this.#press(event);
    });
    element.addEventListener("click", (event) => {
      if (!this.#pressedEarly) this.#press(event);
    });
    element.addEventListener("pointermove", (event) => this.#drag(event));
    for (const end of ["pointerup", "pointercancel"]) {
      element.addEventListener(end, () => {
        if (!this.isDragging) return;
        this.isDragging = false;
        dropped();
      });
    }
    element.addEventListener("keydown", (event) => this.#steer(event));
    addEventListener("keydown", (event) => this.#type(event));
  }

  get #editable(): boolean {
    return "press" in this.#puzzle || "cursor" in this.#puzzle;
  }

  draw(puzzle: AnyPuzzle, scene: Scene<unknown, object>): void {
    this.#puzzle = puzzle;
    const [element, edge] = [this.#element, margin(puzzle.side())];
    const width = puzzle.side() * UNIT + edge + 4;
    element.setAttribute("viewBox", [-edge, -edge, width, width].join(" "));
    element.classList.toggle("editable", this.#editable);
    element.classList.toggle("selecting", "cursor" in puzzle && scene.frame.kind === "ready");
    element.tabIndex = this.#editable ? 0 : -1;
    element.replaceChildren(...puzzle.draw(scene));
    this.#moveTo(puzzle.cursor ?? this.#cursor);
  }

  #moveTo(cell: Cell): void {
    const within = (n: number) => Math.max(0, Math.min(n, this.#puzzle.side() - 1));
    this.#cursor = [within(cell[0]), within(cell[1])];
    if (this.#puzzle.cursor) this.#puzzle.cursor = this.#cursor;
    this.#cursorShape.remove();
    this.#cursorShape = square(this.#cursor, "cursor", 5);
    if (this.#editable) this.#element.append(this.#cursorShape);
    this.#element.ariaLabel = `The board, at ${named(this.#cursor)}`;
  }

  #cellAt({ clientX, clientY }: MouseEvent): Cell | undefined {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(
      this.#element.getScreenCTM()?.inverse(),
    );
    const cell = [Math.floor(y / UNIT), Math.floor(x / UNIT)] as const;
    return cell.every((n) => n >= 0 && n < this.#puzzle.side()) ? cell : undefined;
  }

  #press(event: MouseEvent): void {
    const cell = this.#cellAt(event);
    if (!cell) return;
    this.#moveTo(cell);
    if (this.#puzzle.cursor) this.#element.classList.add("selecting");
    this.#puzzle.press?.(cell);
  }

  /** A quick drag skips cells, so this walks to the pointer, unless that comes from off the board. */
  #drag(event: PointerEvent): void {
    if (!this.isDragging) return;
    const [from, to] = [this.#dragged, this.#cellAt(event)];
    this.#dragged = to;
    for (let cell = from; to && !(cell && same(cell, to));) {
      const [row, col] = cell ?? to;
      cell = [row + Math.sign(to[0] - row), col + Math.sign(to[1] - col)];
      this.#moveTo(cell);
      this.#puzzle.drag?.(cell);
    }
  }

  /** The arrows move a cursor that the user can see. Otherwise they are left to the page. */
  #steer(event: KeyboardEvent): void {
    const hasCursor = isTabbing() || this.#element.classList.contains("selecting");
    if (!this.#editable || !hasCursor || isModified(event)) return;
    const arrow = ARROWS[event.key];
    if (arrow) this.#moveTo([this.#cursor[0] + arrow[0], this.#cursor[1] + arrow[1]]);
    else if (event.key === "Enter") this.#puzzle.press?.(this.#cursor);
    else return;
    event.preventDefault();
  }

  /** Typing anywhere outside a text field goes to the board. */
  #type(event: KeyboardEvent): void {
    if (isModified(event) || isInField(event) || !this.#puzzle.type?.(event.key)) return;
    event.preventDefault();
    this.#element.focus({ preventScroll: true });
  }
}
