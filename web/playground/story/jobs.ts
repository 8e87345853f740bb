/** The worker's side of a story. */
import type { Files } from "../../compiler/index.js";
import { type Commands, operand, Refusal } from "../jobs/commands.js";
import type { Place } from "../project/files.js";
import type { Drawing } from "./drawing.js";
import { type Glossary, translate } from "./glossary.js";
import { layOut } from "./layout.js";

/** What a witness needs besides its picks. */
export interface Needs {
  battle?: string | string[];
  persist?: Record<string, string | number | boolean>;
}

/** What `codexc verify --format json` prints: docs/stories/routes.md and docs/lattice/reference.md have the keys. */
export interface Report {
  verdict: "sound" | "fails" | "locked" | "no_exit" | "invalid" | "unknown";
  endings: string[] | null;
  witnesses?: Record<string, number[]> | null;
  needs?: Record<string, Needs> | null;
  never_shown?: Place[] | null;
  never_eligible?: string[] | null;
  witness: number[] | null;
  witness_needs?: Needs | null;
  world?: string[];
}

const PROOF_SECONDS = "20";
const GRAPH_SECONDS = "1";

export function buildStory(commands: Commands, files: Files, path: string): Uint8Array {
  return commands.output(files, "codexc", "image", operand(path));
}

export function verifyStory(commands: Commands, files: Files, path: string): Report {
  const { stdout, stderr } = commands.attempt(
    files,
    "codexc",
    "verify",
    operand(path),
    "--format",
    "json",
    "--max-seconds",
    PROOF_SECONDS,
  );
  if (!stdout) throw new Refusal(stderr);
  return JSON.parse(stdout);
}

export function drawRoutes(commands: Commands, files: Files, path: string, glossary: Glossary): Drawing | undefined {
  const { stdout } = commands.run(
    files,
    "codexc",
    "graph",
    operand(path),
    "--format",
    "json",
    "--max-seconds",
    GRAPH_SECONDS,
  );
  return layOut(translate(JSON.parse(stdout), glossary));
}
