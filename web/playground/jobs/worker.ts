/** The worker's program. All that can take long runs here, where the page can end it. */
import { Compiler } from "../../compiler/index.js";
import { buildDownload, buildModel, importStructure, listTargets } from "../building/jobs.js";
import { askServer } from "../editor/jobs.js";
import { buildStory, drawRoutes, verifyStory } from "../story/jobs.js";
import { buildGame, drawMap } from "../world/jobs.js";
import { Commands, Refusal } from "./commands.js";
import type { Answer, Request, Setup } from "./protocol.js";
import { listUnits } from "./units.js";

export const jobs = {
  askServer,
  buildDownload,
  buildGame,
  buildModel,
  buildStory,
  drawMap,
  drawRoutes,
  importStructure,
  listTargets,
  listUnits,
  verifyStory,
};

async function answer(commands: Promise<Commands>, request: Request): Promise<Answer> {
  try {
    const job = jobs[request.job] as (commands: Commands, ...rest: unknown[]) => unknown;
    return { result: job(await commands, ...request.arguments) };
  } catch (error) {
    return { problem: error instanceof Refusal ? error.message : String(error), isRefusal: error instanceof Refusal };
  }
}

onmessage = ({ data: setup }: MessageEvent<Setup>) => {
  const commands = Compiler.load(setup.wasm).then((compiler) => new Commands(compiler, setup.language));
  onmessage = async ({ data: request }: MessageEvent<Request>) => postMessage(await answer(commands, request));
};
