import { byId } from "./dom.js";
import { onShortcuts } from "./keys.js";
import { Timeline } from "./timeline.js";
import { exact } from "./words.js";

/** Steps a second, for each notch of the slider. */
const RATES = [1, 2, 4, 8, 15, 30, 60, 200, 1000, 5000, 20_000, 100_000, Infinity];
/** The most of each animation frame that goes to the search, so that the page never freezes. */
const SEARCH_MS = 8;
/** A hidden tab gets no animation frames, and should not make up for them. */
const LONGEST_FRAME_MS = 100;

const button = (id: string) => byId(id, HTMLButtonElement);

/** The buttons and keys that move along a timeline. */
export class Player {
  timeline = new Timeline();
  readonly #draw: () => void;
  readonly #speed = byId("speed", HTMLInputElement);
  readonly #stops = byId("stops", HTMLInputElement);
  /** The pending animation frame, while it plays. */
  #request: number | undefined;
  #isSolvable = false;

  constructor(draw: () => void, restart: () => void) {
    this.#draw = draw;
    const toggle = () => (this.#request === undefined ? this.#play() : this.#pause());
    const back = () => this.#pause(() => this.timeline.back());
    const step = () => this.#pause(() => this.timeline.forward());
    const skip = () => this.#skip();
    for (const [id, act] of Object.entries({ play: toggle, back, step, skip, restart })) {
      button(id).addEventListener("click", act);
    }
    // A presenter's clicker sends Page Up and Page Down.
    onShortcuts({
      " ": toggle,
      ArrowLeft: back,
      PageUp: back,
      ArrowRight: step,
      PageDown: step,
      End: skip,
      Home: restart,
    });

    this.#speed.addEventListener("input", () => this.#showRate());
    this.#showRate();
  }

  /** Puts another timeline in the place of this one. With no solution, there is none to skip to. */
  load(timeline: Timeline, isSolvable: boolean): void {
    this.#isSolvable = isSolvable;
    this.timeline.close();
    this.#pause(() => (this.timeline = timeline));
  }

  get #rate(): number {
    return RATES[this.#speed.valueAsNumber]!;
  }

  #showRate(): void {
    const text = this.#rate === Infinity ? "flat out" : `${exact(this.#rate)} / s`;
    byId("rate", HTMLOutputElement).value = this.#speed.ariaValueText = text;
  }

  #show(): void {
    const playing = this.#request !== undefined;
    const { canGoBack, canGoOn } = this.timeline;
    button("play").classList.toggle("playing", playing);
    // A button that is truly disabled would drop the keyboard's focus.
    button("play").ariaDisabled = button("step").ariaDisabled = String(!canGoOn);
    button("skip").ariaDisabled = String(!canGoOn || !this.#isSolvable);
    button("back").ariaDisabled = button("restart").ariaDisabled = String(!canGoBack);
    byId("story", HTMLElement).ariaLive = playing ? "off" : "polite";
    this.#draw();
  }

  #pause(then?: () => void): void {
    if (this.#request !== undefined) cancelAnimationFrame(this.#request);
    this.#request = undefined;
    then?.();
    this.#show();
  }

  /** Plays flat out to the next solution. Like any playing, it can be paused. */
  #skip(): void {
    if (!this.#isSolvable) return;
    this.#pause();
    this.#play(true);
  }

  #play(isSkipping = false): void {
    let [before, owed] = [performance.now(), 1];
    const animate = () => {
      const now = performance.now();
      const rate = isSkipping ? Infinity : this.#rate;
      owed += (rate * Math.min(now - before + 0.01, LONGEST_FRAME_MS)) / 1000;
      before = now;
      const steps = Math.floor(owed);
      owed = Number.isFinite(owed) ? owed - steps : 0;
      const goesOn = this.#advance(steps, now + SEARCH_MS, isSkipping || this.#stops.checked);
      this.#request = goesOn ? requestAnimationFrame(animate) : undefined;
      if (steps > 0) this.#show();
    };
    animate();
  }

  /** Returns whether to play on. */
  #advance(steps: number, deadline: number, stops: boolean): boolean {
    const { timeline } = this;
    for (let step = 1; step <= steps; step++) {
      timeline.forward();
      if (!timeline.canGoOn || (stops && timeline.frame.kind === "solution")) return false;
      if (step % 64 === 0 && performance.now() > deadline) break;
    }
    return true;
  }
}
