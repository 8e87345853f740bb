// A world's save: the runtime's snapshot, with who the player is and the journal.
import {
  CodexError,
  type Loss,
  type World,
  type WorldImage,
  type WorldObject,
  type WorldOptions,
} from "../../runtime/index.js";
import { fromHex, toHex } from "../common/files.js";
import { asArray, asNumber, asObject, asText, type JsonObject } from "../common/json.js";
import { attempt, BadSave } from "../common/saves.js";
import type { Memento } from "../story/reader.js";
import { readMemento } from "../story/save-file.js";
import type { Entry, Tone } from "./journal.js";
import type { Session } from "./session.js";

const VERSION = 1;
const TONES: readonly Tone[] = ["plain", "gain", "loss", "alarm"];

export interface RestoredWorld {
  readonly world: World;
  readonly player: WorldObject;
  readonly journal: Entry[];
  /** Of the scene that was playing, if one was. */
  readonly memento: Memento;
  readonly losses: readonly Loss[];
  dispose(): void;
}

/** `undefined` where the scene in play cannot be saved. */
export function writeSave(
  { world, player, place, names, journal }: Session,
  memento?: Memento,
): JsonObject | undefined {
  const snapshot = attempt(() => world.snapshot());
  if (!snapshot) return undefined;
  const summary = [...new Set([names.object(player), names.object(place)]), names.moment(world.now)].join(" · ");
  return {
    world_save_version: VERSION,
    agent: player.id,
    snapshot: toHex(snapshot),
    player: { ...memento, summary, journal: journal.slice(-30) },
  };
}

function readEntry({ time, title, lines }: JsonObject): Entry {
  const read = ({ tone, text }: JsonObject): Entry["lines"][number] => ({
    tone: TONES.find((it) => it === tone) ?? "plain",
    text: asText(text) ?? "",
  });
  return { time: asNumber(time) ?? 0, title: asText(title) ?? "", lines: asArray(lines).map(asObject).map(read) };
}

export function readSave(image: WorldImage, options: WorldOptions, save: JsonObject): RestoredWorld {
  const version = asNumber(save.world_save_version);
  const snapshot = fromHex(save.snapshot);
  if (version && version > VERSION) throw new BadSave("laterSave");
  if (version !== VERSION || !snapshot) throw new BadSave("notASave");
  const world = image.restore(snapshot, options);
  const player = world.object(asNumber(save.agent) ?? 0);
  if (!player || (!player.inWorld && !world.hasScenes)) {
    world.dispose();
    throw new CodexError("unreadable", "its character is no longer in the game");
  }
  const screen = asObject(save.player);
  const journal = asArray(screen.journal).map(asObject).map(readEntry);
  return { world, player, journal, memento: readMemento(screen), losses: world.losses, dispose: () => world.dispose() };
}
