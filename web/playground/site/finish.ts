/** Writes the files of the site that are not bundled. Its arguments are the site's folder and esbuild's metafile. */
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { gatherExamples } from "./examples.js";

const [site, metafile] = process.argv.slice(2);

/** The licence of each package that has gone into the bundles, which asks to be passed on with them. */
function licences(): string {
  const inputs = Object.keys(JSON.parse(readFileSync(metafile, "utf8")).inputs);
  const packages = new Set(inputs.flatMap((path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []));
  const texts = [".", ...packages].flatMap((folder) =>
    readdirSync(folder)
      .filter((name) => /^licen[cs]e/i.test(name))
      .map(
        (name) =>
          `==== ${folder === "." ? "codexc" : folder.split("node_modules/").at(-1)} ====\n\n${readFileSync(join(folder, name), "utf8")}`,
      ),
  );
  return texts.join("\n");
}

writeFileSync(join(site, "examples.json"), JSON.stringify(gatherExamples()));
writeFileSync(join(site, "licences.txt"), licences());
