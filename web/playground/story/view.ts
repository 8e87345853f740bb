import { mountStory, type Player, type Route } from "../../player/index.js";
import { unlessCancelled } from "../jobs/lane.js";
import { folderOf, type Place } from "../project/files.js";
import { iconButton } from "../ui/buttons.js";
import { h } from "../ui/dom.js";
import { Sheet } from "../ui/sheet.js";
import { Tabs } from "../ui/tabs.js";
import type { Services, Subject, View } from "../view.js";
import { language, words } from "../words/index.js";
import { AssetUrls, defaultExpressions } from "./assets.js";
import { type Drawing, MOST_VERTICES } from "./drawing.js";
import { pictureOf } from "./graph.js";
import { Verdict } from "./verdict.js";

const FROM_THE_TOP: Route = { choices: [], waits: 0 };
const LEAST_READABLE_ZOOM = 0.7;

/** A story in the player, with its route graph and its verdict. */
export class StoryView implements View {
  readonly element: HTMLElement;
  private readonly screen = h("div", { class: "stage screen" });
  private readonly tabs = new Tabs(words.storyTabs, () => this.changeTab());
  private readonly graph = new Sheet();
  private readonly verdict = new Verdict(
    (route) => this.play(route),
    (place) => this.services.goTo(place, true),
  );
  private readonly assets = new AssetUrls();
  private shown?: { subject: Subject; image: Uint8Array };
  private player?: Player;
  /** The reader's way so far. It is replayed after an edit, so that the story stays where it was. */
  private route = FROM_THE_TOP;

  constructor(private readonly services: Services) {
    const toolbar = h(
      "div",
      { class: "toolbar" },
      this.tabs.element,
      iconButton("restart", words.restart, () => this.play(FROM_THE_TOP)),
    );
    this.element = h("div", { class: "view story" }, toolbar, this.screen, this.graph.element, this.verdict.element);
    this.reset();
  }

  async update(subject: Subject): Promise<void> {
    const image = await this.services.quick.run("buildStory", subject.files, subject.unit.path);
    this.shown = { subject, image };
    this.mount();
    this.study();
  }

  reset(): void {
    this.player?.dispose();
    this.player = this.shown = undefined;
    this.route = FROM_THE_TOP;
    this.assets.clear();
    this.graph.say(words.working);
    this.verdict.reset();
    this.tabs.select("play");
  }

  private play(route: Route): void {
    this.route = route;
    this.tabs.select("play");
    this.mount();
  }

  private changeTab(): void {
    this.screen.hidden = this.tabs.current !== "play";
    this.graph.element.hidden = !this.screen.hidden;
    if (this.screen.hidden) this.study();
  }

  private mount(): void {
    if (!this.shown) return;
    const { subject, image } = this.shown;
    const folder = folderOf(subject.unit.path);
    this.player?.dispose();
    this.player = mountStory(this.screen, {
      runtime: this.services.runtime,
      image,
      // A work that is the whole project is called after the project's folder.
      name: subject.unit.path === "." ? subject.name : subject.unit.name,
      assets: this.assets.of(subject.tree, folder),
      defaultExpressions: defaultExpressions(subject.tree, folder),
      language: null,
      interfaceLanguage: language,
      storage: null,
      titleScreen: false,
      debug: true,
      route: this.route,
      onRoute: (route) => (this.route = route),
      onPlace: (place: Place) => this.services.goTo({ ...place, file: folder + place.file }, true),
    });
  }

  private showGraph(drawing: Drawing | undefined): void {
    if (!drawing) return this.graph.say(words.tooManyVertices(MOST_VERTICES));
    const picture = pictureOf(drawing, (place) => this.services.goTo(place, true));
    this.graph.show(picture, drawing.width, LEAST_READABLE_ZOOM, drawing.vertices[0].x);
  }

  /** The graph comes first, if it is in sight, since a hard proof would keep it waiting. */
  private study(): void {
    if (!this.shown) return;
    const { files, unit } = this.shown.subject;
    const lane = this.services.slow;
    lane.cancel();
    if (this.tabs.current === "routes") {
      lane.run("drawRoutes", files, unit.path, words.graphGlossary).then(
        (drawing) => this.showGraph(drawing),
        unlessCancelled((error) => this.graph.say(error.message)),
      );
    }
    this.verdict.showPending();
    lane.run("verifyStory", files, unit.path).then(
      (report) => this.verdict.show(report),
      unlessCancelled((error) => this.verdict.say(error.message)),
    );
  }
}
