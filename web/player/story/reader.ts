import type { Story, StoryEvent, StoryEventOf } from "../../runtime/index.js";
import { button, h, type Child } from "../common/dom.js";
import { isJapanese } from "../common/language.js";
import { lookUp, type Media } from "../common/options.js";
import type { Shell } from "../common/shell.js";
import type { Command } from "./fields.js";
import { Pace } from "./pace.js";
import type { ReadLines } from "./read-lines.js";
import { answer, type Question, type Replay } from "./route.js";
import type { Settings } from "./settings.js";
import { showsPicture, Stage } from "./stage.js";
import { paragraphElement, Transcript, type Page } from "./transcript.js";
import { View } from "./view.js";

/** What a save holds of the screen, besides what the runtime's snapshot does. */
export interface Memento {
  readonly backlog: readonly Page[];
  readonly lasting: readonly Command[];
}

/** What the novel, or the world around a scene, provides. */
export interface ReaderHost {
  readonly shell: Shell;
  readonly media: Media;
  readonly settings: Settings;
  readonly readLines: ReadLines;
  /** The assets are shared with other things, so they do not show that this story has pictures. */
  readonly startsAsPage?: boolean;
  /** Called where the story waits for the reader, which is where it can be saved. */
  onStop(): void;
  onAnswer?(question: Question, option: number): void;
  onWaitPassed?(): void;
  openSaves(): void;
  /** Further rows for the settings. */
  menu(): Child;
  downloadRoute?: () => void;
}

/** The jumps and calls that a script may make before the clock is looked at. */
const STEPS = 20_000;
/** In milliseconds: how long a script may run without a pause before the page says so, and how often text is typed. */
const SUSPICIOUS_RUN = 3000;
const TYPING_STEP = 16;
const SOUND_FILE = /^data:audio\/|\.(ogg|oga|opus|mp3|m4a|wav|flac)$/i;

/** Plays one story on the screen, from its present event to its end. */
export class Reader {
  readonly view: View;
  readonly #life = new AbortController();
  readonly #pace: Pace;
  readonly #stage: Stage;
  readonly #transcript: Transcript;
  #replay?: Replay;
  #question?: Question;
  #answer?: number;
  /** The voice clip of the next text. */
  #voice?: string;
  /** The text since the reader last went on, which Auto allows time for. */
  #unread = "";
  #isHurried = false;

  constructor(
    readonly host: ReaderHost,
    readonly story: Story,
    memento?: Memento,
  ) {
    const { shell, media, settings } = host;
    const pace = (this.#pace = new Pace(this.#life.signal, () => this.view.label(pace.mode)));
    this.view = new View(shell, {
      advance: () => {
        this.#stage.sound.refresh();
        pace.advance();
      },
      toggle: (mode) => (pace.mode = pace.mode === mode ? "manual" : mode),
      openBacklog: () => this.#openBacklog(),
      openSaves: () => host.openSaves(),
      openSettings: () => this.openSettings(),
      downloadRoute: host.downloadRoute,
    });
    this.#stage = new Stage(media, settings, this.view.element);
    this.#stage.sound.onVoiceEnd = () => pace.nudge();
    this.#transcript = new Transcript(memento?.backlog ?? []);
    shell.onDialog = () => (pace.mode = "manual");
    this.view.assemble(this.#stage.element, this.#transcript.element);
    this.view.setLanguage(story.language);
    this.view.set(
      "staged",
      !host.startsAsPage && Object.values(media.assets ?? {}).some((url) => !SOUND_FILE.test(url)),
    );
    this.view.set("blank", !memento?.backlog.length);
    for (const event of story.stage()) if (event.kind === "command") this.#command(event, true);
    for (const command of memento?.lasting ?? []) this.#command(command, true);
    this.#fillWindow();
  }

  get memento(): Memento {
    return { backlog: this.#transcript.turnedPages.slice(-50), lasting: this.#stage.lasting.commands };
  }

  /** The latest words, by which to know a save. */
  get summary(): string {
    const said = this.#transcript.pages
      .at(-1)
      ?.filter((it) => !it.isAnswer)
      .at(-1);
    return [...(said?.text ?? "")].slice(0, 80).join("");
  }

  /** With a replay, it runs without a pause up to the first question that the route does not answer. */
  async play(replay?: Replay): Promise<StoryEventOf<"end" | "error">> {
    const { shell } = this.host;
    this.#replay = replay;
    for (let isSuspect = false; ;) {
      const hasRunLong = (await this.#pace.breathe()) > SUSPICIOUS_RUN;
      this.#life.signal.throwIfAborted();
      if (hasRunLong && !isSuspect)
        shell.notify("stuck", h("p", {}, this.view.words.stuck), shell.place(this.story.place));
      if (isSuspect && !hasRunLong) shell.withdraw("stuck");
      isSuspect = hasRunLong;
      const event = this.story.next(STEPS);
      if (event?.kind === "end" || event?.kind === "error") {
        shell.withdraw("stuck");
        this.host.readLines.flush();
        this.#pace.mode = "manual";
        this.view.showPlace(event.place);
        return event;
      }
      if (event) await this.#handle(event);
    }
  }

  get #isInstant(): boolean {
    return this.#replay !== undefined || this.#pace.mode === "skip";
  }

  async #handle(event: Exclude<StoryEvent, { kind: "end" | "error" }>): Promise<void> {
    switch (event.kind) {
      case "text":
        return this.#say(event);
      case "newline":
        return this.#transcript.addBreak();
      case "clear":
        return this.#transcript.turn();
      case "click":
        if (!this.#replay?.passesWait()) await this.#waitForReader();
        return this.host.onWaitPassed?.();
      case "command":
        return this.#perform(event);
      case "choice":
      case "battle":
        return this.#ask(event);
    }
  }

  async #say({ text, speaker, place }: StoryEventOf<"text">): Promise<void> {
    const { shell, settings, readLines } = this.host;
    const isNew = !readLines.mark(speaker, text);
    if (isNew && this.#pace.mode === "skip" && !settings.values.skipsUnread) {
      this.#pace.mode = "manual";
      this.#stage.sound.speak(this.#voice); // It was passed over, before the line was known to be new.
    }
    this.#transcript.add(text, speaker, this.#voice);
    this.#voice = undefined;
    this.#unread = (this.#unread + text).slice(-2000);
    this.view.set("blank", false);
    this.view.set("stale", false);
    this.view.showPlace(place);
    this.view.scrollToEnd();
    if (!this.#isInstant)
      shell.announce(speaker ? `${speaker}: ${text}` : text, isJapanese(text) ? "ja" : this.story.language);
    // Latin letters carry less than kana and kanji do, so they come twice as fast.
    const rate = (settings.charactersPerSecond * (isJapanese(text) ? 1 : 2)) / 1000;
    const start = performance.now();
    for (let typed = 0; !this.#isInstant && !this.#isHurried && rate < Infinity;) {
      const due = Math.ceil((performance.now() - start) * rate) - typed;
      typed += due;
      if (!this.#transcript.type(due)) break;
      this.#isHurried = !(await this.#pace.sleep(TYPING_STEP));
    }
    this.#transcript.type(Infinity);
  }

  #stop(): void {
    this.host.readLines.flush();
    this.host.onStop();
  }

  async #waitForReader(): Promise<void> {
    this.#replay = undefined;
    const readingTime = this.host.settings.readingTime(this.#unread.length, isJapanese(this.#unread));
    if (this.#pace.mode !== "skip") this.#stop();
    this.view.set("waiting", true);
    await this.#pace.click(readingTime, () => this.#stage.sound.isSpeaking);
    this.view.set("waiting", false);
    this.#unread = "";
    this.#isHurried = false;
  }

  #command(command: Command, instant: boolean): number {
    if (showsPicture(command)) this.view.set("staged", true);
    return this.#stage.perform(command, instant);
  }

  async #perform(command: StoryEventOf<"command">): Promise<void> {
    const { op, fields } = command;
    const { sound, effects } = this.#stage;
    if (op === "VOICE_PLAY" && lookUp(this.host.media.assets, String(fields.id))) this.#voice = String(fields.id);
    if (op === "WAIT_VOICE_END") return this.#pace.while(() => sound.isSpeaking, true);
    const duration = this.#command(command, this.#isInstant);
    if (!duration) return;
    if (op === "SCROLL_TEXT") this.host.shell.announce(String(fields.text));
    this.view.set("blank", this.#transcript.isTurned);
    this.view.showPlace(command.place);
    if (!(await this.#pace.sleep(duration)))
      for (const it of this.view.element.getAnimations({ subtree: true }))
        if (!(it instanceof CSSAnimation)) it.finish();
    effects.endCredits();
  }

  #labelsOf(question: Question): string[] {
    const { words } = this.view;
    return question.kind === "choice" ? question.options.map(({ label }) => label) : [words.win, words.lose];
  }

  #showQuestion(question: Question): void {
    const { pool } = question.kind === "choice" ? question : { pool: undefined };
    const heading =
      question.kind === "battle"
        ? this.view.words.battle(question.troop)
        : pool && (this.story.text(`pool/${pool}`) ?? pool);
    this.#question = question;
    this.view.showPlace(question.place);
    this.view.ask(heading, this.#labelsOf(question), (option) => {
      this.#answer = option;
      this.#pace.nudge();
    });
  }

  async #ask(question: Question): Promise<void> {
    this.#answer = this.#replay?.answer(this.story, question);
    if (this.#answer === undefined) {
      this.#replay = undefined;
      if (this.#pace.mode === "skip") this.#pace.mode = "manual";
      this.#showQuestion(question);
      this.#stop();
      await this.#pace.while(() => this.#answer === undefined, false);
      this.view.endPrompt();
    }
    const option = this.#answer ?? 0;
    this.#transcript.addAnswer(this.#labelsOf(this.#question ?? question)[option]);
    this.#question = undefined;
    this.#isHurried = false;
    this.host.onAnswer?.(question, option);
    answer(this.story, question, option);
  }

  #fillWindow(): void {
    this.#transcript.retract();
    for (const event of this.story.stage()) {
      if (event.kind === "newline") this.#transcript.addBreak();
      if (event.kind !== "text") continue;
      this.#transcript.add(event.text, event.speaker);
      this.#transcript.type(Infinity);
      this.view.set("blank", false);
    }
    this.view.scrollToEnd();
  }

  /** Shows the window, a waiting choice and the controls again, after the story's language has changed. */
  translate(): void {
    this.view.setLanguage(this.story.language);
    this.view.label(this.#pace.mode);
    this.#fillWindow();
    this.view.set("stale", this.#transcript.isTurned);
    const again = this.#question && this.story.next();
    if (again?.kind === "choice" || again?.kind === "battle") this.#showQuestion(again);
  }

  #openBacklog(): void {
    const { words } = this.view;
    const entries = this.#transcript.pages.flat().map((it) => {
      const replay =
        it.voice &&
        button("▶", () => this.#stage.sound.speak(it.voice), { class: "quiet", "aria-label": words.playVoice });
      return paragraphElement(it, [it.text, replay]);
    });
    const { body } = this.host.shell.dialog(
      words.backlog,
      h("div", { class: "backlog", lang: this.story.language ?? "" }, entries),
    );
    body.scrollTop = body.scrollHeight;
  }

  openSettings(): void {
    const { shell, settings, media } = this.host;
    const { words } = this.view;
    const hasSound = Object.values(media.assets ?? {}).some((url) => SOUND_FILE.test(url) || url.startsWith("blob:"));
    const controls = settings.controls(words, hasSound, () => this.#stage.sound.refresh());
    shell.dialog(words.settings, controls, this.host.menu(), h("p", { class: "detail keys" }, words.keys));
  }

  /** Shows why the story stopped, with what can be done now. */
  showError({ error, message, suggestions, place }: StoryEventOf<"error">, buttons: Child): void {
    const { words } = this.view;
    const detail = [
      h("p", {}, `${error}: ${message}`),
      suggestions.length > 0 && h("p", {}, words.didYouMean(suggestions)),
    ];
    this.view.prompt(
      words.stopped,
      h(
        "div",
        { class: "ending", role: "alert" },
        h("h2", {}, words.stopped),
        detail,
        this.host.shell.place(place),
        buttons,
      ),
    );
  }

  /** The story itself belongs to the caller. */
  dispose(): void {
    this.#life.abort();
    this.#stage.sound.stop();
    this.host.shell.withdraw("stuck");
    this.host.shell.onDialog = undefined;
  }
}
