// A story as a whole game: its title screen, its playthroughs, its language and its saves.
import type { Datum, Story, StoryEventOf, StoryImage } from "../../runtime/index.js";
import { button, h, select, type Child } from "../common/dom.js";
import { download } from "../common/files.js";
import { parseObject } from "../common/json.js";
import { languageName, preferredOf } from "../common/language.js";
import { lookUp, randomSeed, type Player, type PlayerOptions } from "../common/options.js";
import { Saves } from "../common/saves.js";
import { Shell } from "../common/shell.js";
import { Store } from "../common/store.js";
import { readOpening, type Opening } from "./opening.js";
import { ReadLines } from "./read-lines.js";
import { Reader, type Memento, type ReaderHost } from "./reader.js";
import { extendRoute, Replay, routeTest, startRoute, type Route } from "./route.js";
import { orEmpty, readSave, writeSave, type RestoredStory } from "./save-file.js";
import { Settings } from "./settings.js";
import { STORY_STYLES } from "./styles.js";
import { STORY_WORDS } from "./words.js";

export interface StoryOptions extends PlayerOptions {
  /** What a route test calls the story. The default is its id. */
  readonly name?: string;
  /** It is played at once, and the reader goes on from where it ends or no longer fits. */
  readonly route?: Route;
  /** Called after each answer and each wait. To stay in place after an edit, give the latest as `route`. */
  readonly onRoute?: (route: Route) => void;
}

export class Novel implements Player {
  readonly #image: StoryImage;
  readonly #opening: Opening;
  readonly #shell: Shell;
  readonly #store: Store;
  readonly #saves: Saves<RestoredStory>;
  readonly #host: ReaderHost;
  /** `undefined` is the source's. */
  #language?: string;
  #reader?: Reader;
  #route?: Route;
  /** Those passed since the last answer. */
  #waits = 0;

  constructor(
    element: HTMLElement,
    readonly options: StoryOptions,
  ) {
    const image = (this.#image = options.runtime.loadStory(options.image));
    const opening = (this.#opening = readOpening(image));
    const shell = (this.#shell = new Shell(element, options, STORY_STYLES));
    const store = (this.#store = new Store(options.id ?? opening.id, options.storage));
    this.#saves = new Saves(shell, store, this.#fileName, {
      capture: () => this.#capture(),
      restore: (save) => readSave(image, save),
      resume: ({ story, route, memento }) => {
        story.persistent = this.#persistent;
        this.#play(story, route, memento);
      },
    });
    this.#host = {
      shell,
      media: options,
      settings: new Settings(store),
      readLines: new ReadLines(store),
      onStop: () => {
        this.#keepPersistent();
        this.#saves.autosave();
      },
      onAnswer: (question, option) => {
        if (!this.#route || !this.#reader) return;
        this.#route = extendRoute(this.#route, this.#reader.story, question, option);
        options.onRoute?.({ ...this.#route, waits: (this.#waits = 0) });
      },
      onWaitPassed: () => this.#route && options.onRoute?.({ ...this.#route, waits: ++this.#waits }),
      openSaves: () => this.#saves.open(),
      menu: () => [
        this.#languageList(),
        h(
          "div",
          { class: "buttons" },
          button(shell.words.titleScreen, () => this.#showTitle()),
        ),
      ],
      downloadRoute: options.debug ? () => this.#downloadRoute() : undefined,
    };
    this.#setLanguage(this.#firstLanguage());
    if (options.route || options.titleScreen === false) this.#start(options.route);
    else this.#showTitle();
  }

  get #name(): string {
    return this.options.name ?? this.#opening.id;
  }

  get #fileName(): string {
    return this.#name.replace(/.*\//, "");
  }

  // Languages

  #firstLanguage(): string | undefined {
    const { languages, isJapanese } = this.#opening;
    const wanted = this.#store.get("language") ?? (this.options.language === null ? "" : this.options.language);
    if (wanted !== undefined) return languages.find((it) => it === wanted);
    // A source that is not Japanese is most likely in English, unless it has been translated into that.
    const preferred = preferredOf([...languages, isJapanese ? "ja" : "en"]);
    return languages.find((it) => it === preferred);
  }

  #setLanguage(language: string | undefined): void {
    this.#language = language;
    this.#shell.follow(language ?? (this.#opening.isJapanese ? "ja" : undefined));
  }

  #languageList(): Child {
    const { languages, isJapanese } = this.#opening;
    const source = isJapanese ? languageName("ja") : STORY_WORDS[this.#shell.language].source;
    const list = [[undefined, source], ...languages.map((it) => [it, languageName(it)])] as [
      string | undefined,
      string,
    ][];
    return languages.length > 0 && select(this.#shell.words.language, list, this.#language, (it) => this.#switchTo(it));
  }

  /** A line that is half shown would stay in the old language, so the story is restored, which gives that line anew. */
  #switchTo(language: string | undefined): void {
    this.#store.set("language", language ?? "");
    this.#setLanguage(language);
    const save = this.#capture();
    if (save) {
      const { story, route, memento } = readSave(this.#image, save);
      this.#play(story, route, memento);
      this.#reader?.view.set("stale", true);
    } else {
      this.#showTitle();
    }
  }

  // Saves

  get #persistent(): Record<string, Datum> {
    return parseObject(this.#store.get("persistent")) as Record<string, Datum>;
  }

  #keepPersistent(): void {
    const known = this.#persistent;
    const text = JSON.stringify({ ...known, ...orEmpty(() => this.#reader?.story.persistent ?? {}) });
    if (text !== JSON.stringify(known)) this.#store.set("persistent", text);
  }

  #capture(): ReturnType<typeof writeSave> {
    const reader = this.#reader;
    return reader && writeSave(reader.story, { ...reader.memento, route: this.#route, summary: reader.summary });
  }

  #downloadRoute(): void {
    if (this.#route) download(`${this.#fileName}.scenario`, routeTest(this.#image, this.#name, this.#route));
    else this.#shell.notify("route", STORY_WORDS[this.#shell.language].noRoute);
  }

  // Screens

  #showTitle(): void {
    this.#leave();
    const { words } = this.#shell;
    const { canContinue } = this.#saves;
    const background = lookUp(this.options.assets, this.#opening.background ?? "");
    const title = this.options.title ?? this.#opening.titleIn(this.#language) ?? this.#fileName;
    const menu = h(
      "div",
      { class: "menu" },
      canContinue && button(words.resume, () => this.#saves.continue(), { class: "primary" }),
      button(words.start, () => this.#start(), { class: canContinue ? undefined : "primary" }),
      button(words.load, () => this.#saves.open()),
      this.#languageList(),
    );
    const picture =
      background &&
      h("img", { src: background, alt: "", onerror: (event: Event) => (event.target as Element).remove() });
    this.#shell.show(h("div", { class: "title" }, picture, h("h1", {}, title), menu), menu.querySelector("button"));
  }

  #start(given?: Route): void {
    const seed = given?.seed ?? this.options.seed ?? (given ? 0 : randomSeed());
    const route = { seed, persistent: given?.persistent ?? this.#persistent, states: given?.states, choices: [] };
    const hasAnswers = given && (given.choices.length > 0 || Boolean(given.battles?.length) || "waits" in given);
    this.#play(startRoute(this.#image, route), route, undefined, hasAnswers ? new Replay(given) : undefined);
  }

  #play(story: Story, route: Route | undefined, memento?: Memento, replay?: Replay): void {
    this.#leave();
    story.language = this.#language;
    this.#route = route;
    this.#waits = 0;
    const reader = (this.#reader = new Reader(this.#host, story, memento));
    this.#shell.show(reader.view.element);
    reader.view.focus();
    reader
      .play(replay)
      .then((last) => reader === this.#reader && this.#finish(reader, last))
      .catch((error) => this.#shell.report(error));
  }

  #finish(reader: Reader, last: StoryEventOf<"end" | "error">): void {
    const { words } = reader.view;
    const shell = this.#shell;
    const again = button(words.again, () => this.#start(), { class: "primary" });
    const buttons = h(
      "div",
      { class: "buttons" },
      again,
      button(shell.words.load, () => this.#saves.open()),
      button(shell.words.titleScreen, () => this.#showTitle()),
    );
    if (last.kind === "error") return reader.showError(last, buttons);
    this.#keepPersistent();
    this.#saves.dropAutosave();
    const name = this.options.debug && h("p", { class: "place" }, last.ending);
    reader.view.prompt(words.end, h("div", { class: "ending" }, h("h2", {}, words.end), name, buttons));
    shell.announce(words.end);
  }

  #leave(): void {
    this.#reader?.dispose();
    this.#reader?.story.dispose();
    this.#reader = undefined;
  }

  dispose(): void {
    this.#leave();
    this.#shell.dispose();
    this.#image.dispose();
  }
}
