import { linkTo, LONGEST_LINK } from "../project/link.js";
import type { Project } from "../project/project.js";
import { words } from "../words/index.js";
import { showDialog } from "./dialogs.js";
import { h } from "./dom.js";

/** Shows a link that holds the project. It is selected, for where the page may not use the clipboard. */
export function offerLink(project: Project): void {
  const link = linkTo(location.origin + location.pathname, project.summary, project.files);
  if (!link) {
    showDialog(words.share, h("p", {}, words.tooLargeToShare(LONGEST_LINK)));
    return;
  }
  const field = h("input", {
    type: "text",
    readonly: true,
    value: link,
    "aria-label": words.share,
    onfocus: () => field.select(),
  });
  const onclick = () =>
    navigator.clipboard.writeText(link).then(
      () => (copy.textContent = words.copied),
      () => field.select(),
    );
  const copy = h("button", { class: "primary", autofocus: true, hidden: !navigator.clipboard, onclick }, words.copy);
  showDialog(words.share, h("p", {}, words.shareHint), field, h("footer", {}, copy));
}
