/** The dialog that offers a building in every format. */
import type { Files } from "../../compiler/index.js";
import type { Lane } from "../jobs/lane.js";
import { showDialog } from "../ui/dialogs.js";
import { download, fill, h, setOptions } from "../ui/dom.js";
import { words } from "../words/index.js";
import type { Edition, Format, Order, Viewpoint } from "./jobs.js";

const FORMATS: Record<Edition, Format[]> = {
  java: ["zip", "nbt", "schem", "litematic"],
  bedrock: ["mcpack", "mcstructure"],
};

export function offerDownloads(lane: Lane, files: Files, path: string, viewpoint: Viewpoint): void {
  const sections = h("div", {}, words.working);
  const problem = h("pre", { class: "error", role: "alert" });
  const fail = (error: Error) => (problem.textContent = error.message);

  function buttons(formats: Format[], version: () => Pick<Order, "edition" | "target">): HTMLElement {
    const order = (format: Format) => {
      problem.textContent = "";
      lane
        .run("buildDownload", files, path, { ...viewpoint, ...version(), format })
        .then(({ name, bytes }) => download(name, bytes), fail);
    };
    const button = (format: Format) =>
      h("button", { onclick: () => order(format) }, words.formats[format], h("small", {}, `.${format}`));
    return h("div", { class: "formats" }, ...formats.map(button));
  }

  function section(edition: Edition, targets: string[]): HTMLElement {
    const version = h("select", {
      "aria-label": `${words.editions[edition]}: ${words.version}`,
      hidden: !targets.length,
    });
    setOptions(
      version,
      targets.map((target) => [target, target]),
      targets.at(-1) ?? "",
    );
    const offer = targets.length
      ? buttons(FORMATS[edition], () => ({ edition, target: version.value }))
      : h("p", {}, words.noVersion);
    return h("section", {}, h("header", {}, h("h3", {}, words.editions[edition]), version), offer);
  }

  showDialog(words.download, sections, problem);
  lane.run("listTargets", files, path).then((editions) => {
    const { edition, buildable } = editions.find((it) => it.buildable.length) ?? editions[0];
    const others = buttons(["png", "csv"], () => ({ edition, target: buildable.at(-1) ?? "latest" }));
    fill(
      sections,
      ...editions.map((it) => section(it.edition, it.buildable)),
      h("section", {}, h("header", {}, h("h3", {}, words.otherFormats)), others),
    );
  }, fail);
}
