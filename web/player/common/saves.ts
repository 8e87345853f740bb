// Save slots, the autosave and save files. A slot holds exactly the text of a save file.
import { CodexError, type Loss } from "../../runtime/index.js";
import { button, h, type Child } from "./dom.js";
import { download, pickFile } from "./files.js";
import { asNumber, asObject, asText, parseObject, type JsonObject } from "./json.js";
import type { Shell } from "./shell.js";
import type { Store, StorageTrouble } from "./store.js";

/** A larger file is refused unread, so that picking a film by mistake does not hang the page. */
const LARGEST_SAVE_MIB = 256;

/** A file that is no save of ours. One that is, but does not fit the content, gives a CodexError. */
export class BadSave extends Error {
  constructor(readonly problem: "notASave" | "laterSave") {
    super(problem);
  }
}

/** `undefined` if the runtime throws, as it does for a snapshot where none can be taken. */
export function attempt<Result>(call: () => Result): Result | undefined {
  try {
    return call();
  } catch (error) {
    if (error instanceof CodexError) return undefined;
    throw error;
  }
}

/** What is saved: a running story or world. */
export interface Saveable<Restored extends { readonly losses: readonly Loss[]; dispose(): void }> {
  /** `undefined` while there is nothing to save. */
  capture(): JsonObject | undefined;
  /** Throws, or gives what `resume` takes. It leaves the game in play alone. */
  restore(save: JsonObject): Restored;
  resume(restored: Restored): void;
}

const AUTO = "save/auto";
const KEPT = "save/kept-";
const SLOT_COUNT = 6;

export class Saves<Restored extends { readonly losses: readonly Loss[]; dispose(): void }> {
  /** The stored autosave is the only copy of a save that would otherwise be lost, so it must not be replaced. */
  #sparesAutosave = false;
  #hasLookedAtAutosave = false;
  #told?: StorageTrouble;

  constructor(
    readonly shell: Shell,
    readonly store: Store,
    readonly name: string,
    readonly game: Saveable<Restored>,
  ) {
    store.onTrouble = (trouble) => {
      if (this.#told === trouble) return;
      this.#told = trouble;
      shell.notify(
        "storage",
        h("p", {}, shell.words[trouble]),
        button(shell.words.saveAsFile, () => this.#saveAsFile()),
      );
    };
  }

  get canContinue(): boolean {
    return this.store.get(AUTO) !== undefined;
  }

  continue(): void {
    this.#load(this.store.get(AUTO) ?? "");
  }

  autosave(): void {
    const text = this.#capture();
    this.#keepOutdatedAutosave();
    if (text && this.#sparesAutosave) this.store.hold(AUTO, text);
    else if (text) this.store.set(AUTO, text);
  }

  /** For when the game is over. */
  dropAutosave(): void {
    this.#keepOutdatedAutosave();
    if (!this.#sparesAutosave) this.store.remove(AUTO);
  }

  /** An autosave that this version cannot open whole is copied to a slot of its own, before the first new one. */
  #keepOutdatedAutosave(): void {
    const text = this.#hasLookedAtAutosave ? undefined : this.store.get(AUTO);
    this.#hasLookedAtAutosave = true;
    if (text === undefined || this.#opensWhole(text)) return;
    this.#sparesAutosave = !this.store.set(KEPT + Date.now(), text);
  }

  #opensWhole(text: string): boolean {
    try {
      const restored = this.game.restore(parseObject(text));
      const isWhole = !restored.losses.length;
      restored.dispose();
      return isWhole;
    } catch {
      return false;
    }
  }

  #capture(): string | undefined {
    const save = this.game.capture();
    return save && JSON.stringify({ ...save, timestamp: Date.now() });
  }

  #load(text: string): void {
    const { shell } = this;
    let restored: Restored;
    try {
      restored = this.game.restore(parseObject(text));
    } catch (error) {
      if (!(error instanceof BadSave || error instanceof CodexError)) throw error;
      const { words } = shell;
      const why =
        error instanceof BadSave
          ? h("p", {}, words[error.problem])
          : [
              h("p", {}, words.noLongerFits, " ", words.nothingChanged),
              h("p", { class: "detail", lang: "en" }, error.message),
            ];
      shell.dialog(
        words.cannotLoad,
        why,
        h(
          "div",
          { class: "buttons" },
          button(words.download, () => this.#download(text)),
        ),
      );
      return;
    }
    const { losses } = restored;
    this.game.resume(restored);
    if (losses.length) shell.notify("losses", shell.words.losses(losses));
  }

  #download(text: string): void {
    download(`${this.name}.save.json`, text);
  }

  #saveAsFile(): void {
    const text = this.#capture() ?? this.store.get(AUTO);
    if (text) this.#download(text);
  }

  open(): void {
    const { words } = this.shell;
    const dialog = this.shell.dialog(words.saves);
    const now = this.#capture();
    const loadFile = (): void =>
      pickFile((file) => {
        if (file.size > LARGEST_SAVE_MIB * 2 ** 20) this.shell.dialog(words.cannotLoad, words.tooLarge(LARGEST_SAVE_MIB));
        else
          file
            .text()
            .then((text) => this.#load(text))
            .catch((error) => this.shell.report(error));
      });
    const draw = (): void => {
      const kept = this.store.keys().filter((key) => key.startsWith(KEPT));
      const rows = [
        this.canContinue && this.#row(AUTO, words.autosave, undefined, draw),
        kept.map((key) => this.#row(key, words.keptAutosave, undefined, draw)),
        Array.from({ length: SLOT_COUNT }, (_, at) => this.#row(`save/${at + 1}`, words.slot(at + 1), now, draw)),
      ];
      const files = [now && button(words.saveAsFile, () => this.#saveAsFile()), button(words.loadFile, loadFile)];
      this.shell.redraw(dialog.body, [h("ul", { class: "slots" }, rows), h("div", { class: "buttons" }, files)]);
    };
    draw();
  }

  /** `now` is what Save would write there, if anything may be. */
  #row(key: string, name: string, now: string | undefined, redraw: () => void): Child {
    const { shell, store } = this;
    const { words } = shell;
    const text = store.get(key);
    const save = (): void => {
      this.#told = undefined;
      if (store.set(key, now ?? "")) shell.announce(words.saved);
      redraw();
    };
    const remove = (): void => {
      store.remove(key);
      redraw();
    };
    const action = (verb: string, act: () => void, kind = ""): Child =>
      button(verb, act, { class: kind, "aria-label": `${verb}: ${name}`, "data-key": `${verb} ${key}` });
    const actions = [
      now && action(words.save, text ? () => shell.confirm(words.replaceSave(name), words.replace, save) : save),
      text && action(words.load, () => this.#load(text), "primary"),
      text && action(words.download, () => this.#download(text), "quiet"),
      text &&
        key !== AUTO &&
        action(words.remove, () => shell.confirm(words.removeSave(name), words.remove, remove), "quiet"),
    ];
    const about = text ? this.#describe(parseObject(text)) : h("span", { class: "detail" }, words.emptySlot);
    const warning = !store.isStored(key) && h("span", { class: "warning" }, words.onlyInMemory);
    return h(
      "li",
      {},
      h("div", { class: "about" }, h("strong", {}, name), about, warning),
      h("div", { class: "buttons" }, actions),
    );
  }

  #describe(save: JsonObject): Child {
    const time = asNumber(save.timestamp);
    const when =
      time && new Date(time).toLocaleString(this.shell.language, { dateStyle: "medium", timeStyle: "short" });
    return [
      when ? h("span", { class: "detail" }, when) : undefined,
      h("span", { class: "summary" }, asText(asObject(save.player).summary)),
    ];
  }
}
