// A world as a whole game: its title screen, its sessions and their scenes, its language and its saves.
import type { Scene, StoryImage, WorldImage } from "../../runtime/index.js";
import { button, h, select, type Child } from "../common/dom.js";
import { languageName, preferredOf } from "../common/language.js";
import { lookUp, randomSeed, type Media, type Player, type PlayerOptions } from "../common/options.js";
import { Saves } from "../common/saves.js";
import { Shell } from "../common/shell.js";
import { Store } from "../common/store.js";
import { ReadLines } from "../story/read-lines.js";
import { Reader, type Memento } from "../story/reader.js";
import { Settings } from "../story/settings.js";
import { begin, charactersOf, hasIsland, placesOf, type Beginning } from "./beginnings.js";
import { humanise, Names } from "./names.js";
import { readSave, writeSave, type RestoredWorld } from "./save-file.js";
import { Session } from "./session.js";
import { WORLD_STYLES } from "./styles.js";
import { Table } from "./table.js";
import { endingScreen, titleScreen } from "./title.js";
import { WORLD_WORDS } from "./words.js";

export interface WorldOptions extends PlayerOptions {
  /** The stories that its scenes play, by name. Each also has the world's assets. */
  readonly stories?: Readonly<Record<string, Media & { readonly image: Uint8Array }>>;
  /** The type of the place to start in. Without it, the title screen offers those that it can. */
  readonly start?: string;
  /** Called when a game begins. To pass the title screen after an edit, give the latest as `beginning`. */
  readonly onBegin?: (beginning: Beginning) => void;
  readonly beginning?: Beginning;
}

/** A command cannot be interrupted, so one with an absurd duration is stopped long before the runtime's own limit. */
const TICK_LIMIT = 20_000;

export class CardGame implements Player {
  readonly #image: WorldImage;
  readonly #stories: Record<string, StoryImage>;
  readonly #shell: Shell;
  readonly #store: Store;
  readonly #saves: Saves<RestoredWorld>;
  readonly #settings: Settings;
  readonly #readLines: ReadLines;
  #names: Names;
  #table?: Table;
  #reader?: Reader;

  constructor(
    element: HTMLElement,
    readonly options: WorldOptions,
  ) {
    const { runtime, id = "world" } = options;
    this.#image = runtime.loadWorld(options.image);
    this.#stories = Object.fromEntries(
      Object.entries(options.stories ?? {}).map(([name, it]) => [name, runtime.loadStory(it.image)]),
    );
    this.#shell = new Shell(element, options, WORLD_STYLES);
    const store = (this.#store = new Store(id, options.storage));
    this.#settings = new Settings(store);
    this.#readLines = new ReadLines(store);
    this.#saves = new Saves(this.#shell, store, id, {
      capture: () => this.#capture(),
      restore: (save) => readSave(this.#image, { stories: this.#stories, tickLimit: TICK_LIMIT }, save),
      resume: ({ world, player, journal, memento }) =>
        this.#guarded(() => this.#play(new Session(world, player, this.#names, journal), memento)),
    });
    this.#names = this.#namesIn(this.#firstLanguage());
    this.#guarded(() => this.#showTitle(options.titleScreen === false));
  }

  /** Even looking at a world can fail, where a value depends on itself. */
  #guarded(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.#shell.report(error);
    }
  }

  // Languages

  /** Those of the world's locales, and then those that only its stories have. */
  get #languages(): string[] {
    const ofStories = Object.values(this.#stories).flatMap((image) => {
      const story = image.start();
      const { languages } = story;
      story.dispose();
      return languages;
    });
    return [...new Set([...this.#image.names("languages"), ...ofStories])];
  }

  #firstLanguage(): string | undefined {
    const languages = this.#languages;
    const wanted = this.#store.get("language") ?? (this.options.language === null ? "" : this.options.language);
    if (wanted !== undefined) return languages.find((it) => it === wanted);
    return preferredOf(languages) ?? this.#image.names("languages").sort().at(0);
  }

  #namesIn(language: string | undefined): Names {
    this.#shell.follow(language ?? (this.#languages.length ? undefined : navigator.language));
    return new Names(this.#image, language, WORLD_WORDS[this.#shell.language]);
  }

  /** Identifiers are English words, so they stand in for that language where the world has no text in it. */
  #languageList(): Child {
    const languages = this.#languages;
    const list: [string | undefined, string][] = languages.map((it) => [it, languageName(it)]);
    if (!languages.includes("en")) list.push([undefined, languageName("en")]);
    return (
      list.length > 1 && select(this.#shell.words.language, list, this.#names.language, (it) => this.#switchTo(it))
    );
  }

  #switchTo(language: string | undefined): void {
    this.#store.set("language", language ?? "");
    this.#names = this.#namesIn(language);
    this.#shell.closeDialogs();
    if (this.#table?.session.state !== "playing" && !this.#reader) return this.#showTitle();
    if (this.#table) this.#table.session.names = this.#names;
    if (!this.#reader) return this.#table?.draw();
    this.#translate(this.#reader.story);
    this.#reader.translate();
  }

  #translate(story: Reader["story"]): void {
    story.language = story.languages.find((it) => it === this.#names.language);
  }

  // Screens

  #capture(): ReturnType<typeof writeSave> {
    const session = this.#table?.session;
    return session && (this.#reader || session.state === "playing")
      ? writeSave(session, this.#reader?.memento)
      : undefined;
  }

  #menu(): Child {
    const toTitle = button(this.#shell.words.titleScreen, () => this.#guarded(() => this.#showTitle()));
    return [this.#languageList(), h("div", { class: "buttons" }, toTitle)];
  }

  #showTitle(mayBeSkipped = false): void {
    this.#leave();
    const { options } = this;
    const { words } = this.#shell;
    const characters = charactersOf(this.#image);
    const places = options.start ? [options.start] : placesOf(this.#image);
    const { beginning } = options;
    if (
      mayBeSkipped &&
      beginning?.character &&
      characters.includes(beginning.character) &&
      places.includes(beginning.place)
    )
      return this.#begin(beginning, options.seed ?? randomSeed());
    if (mayBeSkipped && characters.length <= 1 && places.length === 1)
      return this.#begin({ character: characters.at(0), place: places[0] }, options.seed ?? randomSeed());
    const resume = this.#saves.canContinue && button(words.resume, () => this.#saves.continue(), { class: "primary" });
    const screen = titleScreen(this.#shell, this.#names, {
      title: options.title ?? humanise(options.id ?? "world"),
      characters,
      places,
      hasIsland: hasIsland(this.#image),
      resume,
      menu: [this.#languageList(), button(words.load, () => this.#saves.open())],
      begin: (beginning, seed) => this.#guarded(() => this.#begin(beginning, seed)),
    });
    this.#shell.show(screen, screen.querySelector("button"));
  }

  #begin(beginning: Beginning, seed: number): void {
    const [world, player] = begin(this.#image, beginning, { seed, stories: this.#stories, tickLimit: TICK_LIMIT });
    this.options.onBegin?.(beginning);
    this.#play(new Session(world, player, this.#names));
  }

  #play(session: Session, memento?: Memento): void {
    this.#leave();
    this.#table = new Table(this.#shell, session, {
      afterCommand: () => this.#guarded(() => this.#goOn()),
      openSaves: () => this.#saves.open(),
      openMenu: () =>
        this.#shell.dialog(
          session.names.words.menu,
          this.#menu(),
          h("p", { class: "detail" }, session.names.words.help, " ", session.names.words.touchHelp),
        ),
    });
    this.#goOn(memento);
  }

  /** Shows what is due: a scene, the ending or the table. */
  #goOn(memento?: Memento): void {
    const table = this.#table;
    if (!table) return;
    const { session } = table;
    const scene = session.world.nextScene();
    if (scene) {
      this.#playScene(table, scene, memento).catch((error) => this.#shell.report(error));
    } else if (session.state !== "playing") {
      const { words } = this.#shell;
      const buttons = [
        button(session.names.words.again, () => this.#showTitle(), { class: "primary" }),
        button(words.load, () => this.#saves.open()),
      ];
      const screen = endingScreen(session, buttons);
      this.#shell.show(screen, screen.querySelector("button"));
    } else {
      table.draw();
      if (!table.element.isConnected) this.#shell.show(table.element, table.home);
      this.#saves.autosave();
    }
  }

  async #playScene(table: Table, { name, story, dropped }: Scene, memento?: Memento): Promise<void> {
    const { session } = table;
    const shell = this.#shell;
    session.watch();
    if (story) {
      const own = lookUp(this.options.stories, name);
      this.#translate(story);
      const host = {
        shell,
        startsAsPage: true,
        media: { ...own, assets: { ...this.options.assets, ...own?.assets } },
        settings: this.#settings,
        readLines: this.#readLines,
        onStop: () => this.#saves.autosave(),
        openSaves: () => this.#saves.open(),
        menu: () => this.#menu(),
      };
      const reader = (this.#reader = new Reader(host, story, memento));
      shell.show(reader.view.element);
      reader.view.focus();
      const last = await reader.play();
      if (last.kind === "error") {
        await new Promise((resolve) =>
          reader.showError(last, button(reader.view.words.goOn, resolve, { class: "primary" })),
        );
        session.world.cancelScenes();
      }
      reader.dispose();
    } else if (this.options.debug) {
      shell.notify("dropped", `${session.names.words.dropped(name)}: ${dropped}`);
    }
    // A scene may queue itself, and show nothing. The page gets a turn all the same.
    await new Promise((resolve) => setTimeout(resolve));
    if (table !== this.#table) return;
    this.#reader = undefined;
    table.tell(session.record(""));
    this.#goOn();
  }

  #leave(): void {
    this.#reader?.dispose();
    this.#table?.session.world.dispose();
    this.#reader = this.#table = undefined;
  }

  dispose(): void {
    this.#leave();
    this.#shell.dispose();
    for (const image of [this.#image, ...Object.values(this.#stories)]) image.dispose();
  }
}
