// Decides whether a key goes to the focused control or to the page.
//
// A click leaves the focus on a control, but the user who clicked does not expect the next key to go
// there. So a control keeps its keys only if it was reached with Tab, or if it takes text.

import { isInField } from "./dom.js";

/** The controls that keep each key, if they were reached with Tab. */
const OWNERS: Record<string, string> = {
  " ": "button, select, [type=checkbox]",
  ArrowLeft: "[type=range]",
  ArrowRight: "[type=range]",
  Home: "[type=range]",
  End: "[type=range]",
};

let wasClicked = false;
addEventListener("pointerdown", () => (wasClicked = true), true);
addEventListener("keydown", ({ key }) => (wasClicked &&= key !== "Tab"), true);

/** Whether the user last moved the focus with the keyboard. */
export const isTabbing = (): boolean => !wasClicked;

export const isModified = (event: KeyboardEvent): boolean =>
  event.ctrlKey || event.metaKey || event.altKey;

function isOwned(event: KeyboardEvent): boolean {
  if (isInField(event)) return !event.key.startsWith("Page");
  const owners = OWNERS[event.key];
  return isTabbing() && owners !== undefined && (event.target as Element).matches(owners);
}

export function onShortcuts(actions: Record<string, () => void>): void {
  addEventListener("keydown", (event) => {
    const action = actions[event.key];
    if (!action || event.defaultPrevented || isModified(event) || isOwned(event)) return;
    event.preventDefault();
    action();
  });
  // A button that has only just been tapped would take the release of Space for another click.
  addEventListener("keyup", (event) => {
    if (event.key === " " && !isOwned(event)) event.preventDefault();
  });
}

/** Ctrl+Z undoes, and Ctrl+Shift+Z or Ctrl+Y redoes. On a Mac, they take Command. */
export function onUndoKeys(undo: () => void, redo: () => void): void {
  addEventListener("keydown", (event) => {
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || event.altKey || !["z", "y"].includes(key)) return;
    event.preventDefault();
    (key === "y" || event.shiftKey ? redo : undo)();
  });
}
