// A story's save. It is the file of `codexc play --save`, so that an author can open a tester's save at a terminal, with
// one more member, `player`, for what only this player needs.
import type { Datum, Loss, Story, StoryImage } from "../../runtime/index.js";
import { fromHex, toHex } from "../common/files.js";
import { asArray, asNumber, asObject, asText, isObject, type JsonObject } from "../common/json.js";
import { attempt, BadSave } from "../common/saves.js";
import type { Command } from "./fields.js";
import type { Memento } from "./reader.js";
import type { Route } from "./route.js";

const SCHEMA_VERSION = 1;

export interface RestoredStory {
  readonly story: Story;
  readonly memento: Memento;
  /** A save of `codexc play` has none. */
  readonly route?: Route;
  readonly losses: readonly Loss[];
  dispose(): void;
}

/** Values that JSON cannot hold are still whole in the snapshot. */
export function orEmpty(variables: () => Record<string, Datum>): Record<string, Datum> {
  return attempt(variables) ?? {};
}

/** `undefined` where the story cannot be saved. */
export function writeSave(story: Story, player: Memento & { route?: Route; summary: string }): JsonObject | undefined {
  const snapshot = attempt(() => story.snapshot());
  if (!snapshot) return undefined;
  return {
    save_schema_version: SCHEMA_VERSION,
    work_id: story.id,
    scenario_id: story.id,
    node_id: story.label,
    vars: orEmpty(() => story.variables),
    read: {},
    persistent: orEmpty(() => story.persistent),
    resume: { snapshot: toHex(snapshot) },
    player,
  };
}

export function readMemento(player: JsonObject): Memento {
  const backlog = asArray(player.backlog).map((page) =>
    asArray(page)
      .map(asObject)
      .map(({ speaker, text, voice, isAnswer }) => ({
        speaker: asText(speaker),
        text: asText(text) ?? "",
        voice: asText(voice),
        isAnswer: isAnswer === true,
      })),
  );
  const lasting = asArray(player.lasting)
    .map(asObject)
    .map(({ op, fields }) => ({ op: asText(op) ?? "", fields: asObject(fields) }));
  return { backlog, lasting: lasting as Command[] };
}

function readRoute(route: JsonObject): Route {
  return {
    choices: asArray(route.choices).map((it) => asNumber(it) ?? String(it)),
    battles: asArray(route.battles).map(Boolean),
    seed: Math.trunc(asNumber(route.seed) ?? 0),
    persistent: asObject(route.persistent) as Record<string, Datum>,
    states: asArray(route.states).map(String),
  };
}

export function readSave(image: StoryImage, save: JsonObject): RestoredStory {
  const version = asNumber(save.save_schema_version);
  const snapshot = fromHex(asObject(save.resume).snapshot);
  if (version && version > SCHEMA_VERSION) throw new BadSave("laterSave");
  if (version !== SCHEMA_VERSION || !snapshot) throw new BadSave("notASave");
  const story = image.restore(snapshot);
  const player = asObject(save.player);
  const route = isObject(player.route) ? readRoute(player.route) : undefined;
  return { story, memento: readMemento(player), route, losses: story.losses, dispose: () => story.dispose() };
}
