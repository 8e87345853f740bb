import type { Files } from "../../compiler/index.js";
import { mountWorld, type Player, type WorldOptions } from "../../player/index.js";
import { unlessCancelled } from "../jobs/lane.js";
import { AssetUrls } from "../story/assets.js";
import { iconButton } from "../ui/buttons.js";
import { h } from "../ui/dom.js";
import { Sheet } from "../ui/sheet.js";
import { Tabs } from "../ui/tabs.js";
import type { Services, Subject, View } from "../view.js";
import { language, words } from "../words/index.js";
import type { Game } from "./jobs.js";

const MAP_WIDTH = 1000;

/** Without the other units, so that a mistake in a story that the world never plays does not stop the game. */
function filesOfGame({ files, others }: Subject): Files {
  const foreign = new Set(others.flatMap((unit) => unit.files));
  return Object.fromEntries(Object.entries(files).filter(([path]) => !foreign.has(path)));
}

/** A world as a card game, and the map of the same island. */
export class WorldView implements View {
  readonly element: HTMLElement;
  private readonly table = h("div", { class: "stage screen" });
  private readonly map = new Sheet();
  private readonly tabs = new Tabs(words.worldTabs, () => this.changeTab());
  private readonly seedInput = h("input", {
    type: "number",
    min: 0,
    max: 2 ** 32 - 1,
    required: true,
    onchange: () => this.changeSeed(),
  });
  private readonly assets = new AssetUrls();
  private shown?: { subject: Subject; game: Game };
  private player?: Player;
  private seed = 1;
  /** The character and the place that were chosen, with which the game starts again after an edit. */
  private beginning: WorldOptions["beginning"];

  constructor(private readonly services: Services) {
    const seed = h("label", { class: "seed" }, words.seed, this.seedInput);
    const toolbar = h(
      "div",
      { class: "toolbar" },
      this.tabs.element,
      seed,
      iconButton("restart", words.restart, () => this.mount()),
    );
    this.element = h("div", { class: "view world" }, toolbar, this.table, this.map.element);
    this.seedInput.valueAsNumber = this.seed;
    this.reset();
  }

  async update(subject: Subject): Promise<void> {
    this.shown = { subject, game: await this.services.quick.run("buildGame", filesOfGame(subject)) };
    this.mount();
    this.drawMap();
  }

  reset(): void {
    this.player?.dispose();
    this.player = this.shown = this.beginning = undefined;
    this.assets.clear();
    this.map.say(words.working);
    this.tabs.select("cards");
  }

  private changeTab(): void {
    this.table.hidden = this.tabs.current !== "cards";
    this.map.element.hidden = !this.table.hidden;
    this.drawMap();
  }

  private changeSeed(): void {
    if (!this.seedInput.reportValidity()) return;
    this.seed = this.seedInput.valueAsNumber;
    this.mount();
    this.drawMap();
  }

  private mount(): void {
    if (!this.shown) return;
    const { subject, game } = this.shown;
    const stories = [...game.stories].map(([name, image]) => [
      name,
      { image, assets: this.assets.of(subject.tree, `${name}/`) },
    ]);
    this.player?.dispose();
    this.player = mountWorld(this.table, {
      runtime: this.services.runtime,
      image: game.image,
      stories: Object.fromEntries(stories),
      language,
      interfaceLanguage: language,
      seed: this.seed,
      storage: null,
      title: subject.name,
      titleScreen: false,
      beginning: this.beginning,
      onBegin: (beginning) => (this.beginning = beginning),
      debug: true,
      onPlace: (place) => this.services.goTo(place, true),
    });
  }

  /** The chart is shown as an image, in which nothing can run or be fetched. */
  private drawMap(): void {
    if (!this.shown || this.map.element.hidden) return;
    const alt = words.mapLabel(this.seed);
    this.services.slow.cancel();
    this.services.slow.run("drawMap", filesOfGame(this.shown.subject), this.seed, language).then(
      (chart) => this.map.show(h("img", { alt, src: `data:image/svg+xml,${encodeURIComponent(chart)}` }), MAP_WIDTH),
      unlessCancelled((error) => this.map.say(error.message)),
    );
  }
}
