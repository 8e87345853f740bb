// `codexc/runtime`: plays compiled stories and worlds, in Node and in browsers. docs/embedding/typescript.md is the guide.
export type { WasmSource } from "../common/wasm.js";
export { CodexError, type ErrorKind, type Place } from "./errors.js";
export type { Loss } from "./losses.js";
export { Runtime } from "./runtime.js";

export type { Datum } from "./story/datum.js";
export type { ChoiceOption, StoryEvent, StoryEventOf } from "./story/events.js";
export type { StoryImage } from "./story/image.js";
export type { Story } from "./story/story.js";

export type { Action, Cause, Gain, Outcome, Position, Refusal } from "./world/actions.js";
export type { Agent } from "./world/agent.js";
export type {
  Alert,
  GaugeEnd,
  Match,
  Need,
  ObjectType,
  Property,
  Range,
  Recipe,
  Stage,
  Step,
} from "./world/declarations.js";
export type { NameList, WorldImage, WorldOptions } from "./world/image.js";
export type { IslandMap, Site } from "./world/island.js";
export type { Change, WorldEvents } from "./world/listeners.js";
export type { Locale } from "./world/locale.js";
export type { Cell, Progress, Slot, WorldObject } from "./world/object.js";
export type { Forecast, Influence, Term, TermKind, Value } from "./world/values.js";
export type { Game, Scene, World } from "./world/world.js";
