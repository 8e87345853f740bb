export type Mode = "manual" | "auto" | "skip";

type Waking = "advanced" | "elapsed" | "changed";

/** The longest that a script runs before the page gets a turn, in milliseconds. */
const SLICE = 10;
const SKIP_PAUSE = 20;

/** All of a story's waiting: for the reader, for time, and for the page. After an abort, every wait rejects. */
export class Pace {
  #mode: Mode = "manual";
  #wake?: (why: Waking) => void;
  #sliceStart = performance.now();
  #lastPause = performance.now();

  constructor(
    readonly signal: AbortSignal,
    readonly onMode: () => void,
  ) {
    signal.addEventListener("abort", () => this.nudge());
  }

  get mode(): Mode {
    return this.#mode;
  }

  set mode(mode: Mode) {
    if (mode === this.#mode) return;
    this.#mode = mode;
    this.onMode();
    this.nudge();
  }

  /** The reader has clicked. That ends Auto and Skip, or else the present wait. */
  advance(): void {
    if (this.#mode === "manual") this.#wake?.("advanced");
    this.mode = "manual";
  }

  /** Makes the present wait look at its condition again. */
  nudge(): void {
    this.#wake?.("changed");
  }

  async #wait(duration: number): Promise<Waking> {
    this.signal.throwIfAborted();
    let timer: ReturnType<typeof setTimeout> | undefined;
    const why = await new Promise<Waking>((resolve) => {
      this.#wake = resolve;
      if (duration < Infinity) timer = setTimeout(resolve, duration, "elapsed");
    });
    clearTimeout(timer);
    this.#wake = undefined;
    this.#sliceStart = performance.now();
    if (duration) this.#lastPause = this.#sliceStart;
    this.signal.throwIfAborted();
    return why;
  }

  /** Yields to the event loop if the time slice is used up. The result is how long the script has run without a real pause. */
  async breathe(): Promise<number> {
    this.signal.throwIfAborted();
    if (performance.now() - this.#sliceStart > SLICE) await this.#wait(0);
    this.signal.throwIfAborted();
    return performance.now() - this.#lastPause;
  }

  /** False if the reader cut it short. */
  async sleep(duration: number): Promise<boolean> {
    const end = performance.now() + duration;
    for (let why: Waking = "changed"; why === "changed";) {
      why = this.#mode === "skip" ? "advanced" : await this.#wait(Math.max(1, end - performance.now()));
      if (why === "advanced") return false;
    }
    return true;
  }

  /** Waits while something holds. Call `nudge` when it may have ended. */
  async while(holds: () => boolean, canBeCutShort: boolean): Promise<void> {
    while (holds() && !(canBeCutShort && this.#mode === "skip"))
      if ((await this.#wait(Infinity)) === "advanced" && canBeCutShort) return;
  }

  /** Waits for the reader to go on. Auto does so after the reading time, once no voice is speaking. */
  async click(readingTime: number, isSpeaking: () => boolean): Promise<void> {
    const start = performance.now();
    for (;;) {
      const left = Math.max(300, start + readingTime - performance.now());
      const limit = this.#mode === "skip" ? SKIP_PAUSE : this.#mode === "auto" && !isSpeaking() ? left : Infinity;
      if ((await this.#wait(limit)) !== "changed") return;
    }
  }
}
