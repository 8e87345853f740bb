/** The worker's side of a world. */
import type { Files } from "../../compiler/index.js";
import { type Commands, Refusal } from "../jobs/commands.js";

export interface Game {
  image: Uint8Array;
  /** The images of the stories that its scenes play, by name. */
  stories: Map<string, Uint8Array>;
}

const PROOF_SECONDS = 5;

export function buildGame(commands: Commands, files: Files): Game {
  const { ok, text, artefacts } = commands.compiler.compile(files, { maxSeconds: PROOF_SECONDS });
  const image = artefacts.get("world.cxb");
  // The library speaks only English, so the program is asked for the errors.
  if (!ok || !image)
    throw new Refusal(
      commands.attempt(files, "codexc", "check", ".", "--max-seconds", `${PROOF_SECONDS}`).stderr || text,
    );
  const stories = [...artefacts].filter(([path]) => path.endsWith(".cxb") && path !== "world.cxb");
  return { image, stories: new Map(stories.map(([path, bytes]) => [path.replace(/\.cxb$/, ""), bytes])) };
}

/** The island as SVG, with names in the language if the world has it, and otherwise with identifiers. */
export function drawMap(commands: Commands, files: Files, seed: number, language: string): string {
  const line = ["codexc", "map", ".", "--seed", `${seed}`, "--format", "svg", "--lang"];
  return commands.attempt(files, ...line, language).stdout || commands.run(files, ...line, "none").stdout;
}
