// What a world declares: its types, with their properties and recipes.
import { findOut } from "../binding/layout.js";
import * as c from "../binding/structs.js";
import { collect, type Wasm } from "../binding/wasm.js";
import type { Place } from "../errors.js";

export type Alert = "safe" | "watch" | "caution" | "danger" | "fatal";
export type GaugeEnd = "good" | "bad" | "neutral";

export interface Range {
  readonly min: number;
  readonly max: number;
}

/** A set of types: those with the tag, that one type, or with neither all of them. If `negated`, it is all the others. */
export interface Match {
  readonly tag?: string;
  readonly type?: string;
  readonly negated?: boolean;
}

/** A number is in a stage if `from <= number < below`. Either may be infinite. */
export interface Stage {
  readonly name: string;
  readonly alert: Alert;
  readonly art?: string;
  readonly situation?: string;
  readonly from: number;
  readonly below: number;
}

export interface Property {
  readonly name: string;
  /** It holds a symbol or a type. */
  readonly isSymbolic: boolean;
  readonly range?: Range;
  readonly gauge?: { readonly min: GaugeEnd; readonly max: GaugeEnd };
  readonly worsensUp: boolean;
  readonly tags: readonly string[];
  readonly stages: readonly Stage[];
  readonly place?: Place;
}

export interface Need {
  readonly match: Match;
  readonly count: number;
  /** Otherwise it is a tool. */
  readonly consumed: boolean;
}

export interface Step {
  /** For an agent who is not deft. */
  readonly minutes: number;
  readonly needs: readonly Need[];
}

export interface Recipe {
  readonly name: string;
  readonly product: string;
  readonly steps: readonly Step[];
}

export interface ObjectType {
  readonly name: string;
  /** A generated type is its `base` at one value of an axis. The axis `recipe` gives an object in progress. */
  readonly base?: string;
  readonly axis?: string;
  readonly axisValue?: string;
  /** The name of its picture, and the property whose stage adds to that name. */
  readonly art: string;
  readonly artByStage?: string;
  /** The layer that it is worn on, and the parts of the body. */
  readonly layer?: string;
  readonly covers: readonly string[];
  readonly singleton: boolean;
  readonly stackable: boolean;
  readonly boundToOwner: boolean;
  readonly storage: boolean;
  readonly tags: readonly string[];
  readonly properties: readonly Property[];
  readonly slots: readonly string[];
  readonly visibleSlots: readonly string[];
  readonly recipes: readonly Recipe[];
  readonly place?: Place;
}

const [TAGS, PROPERTIES, SLOTS, VISIBLE_SLOTS, RECIPES, COVERS] = [0, 1, 2, 3, 4, 5];

function readProperty(wasm: Wasm, image: number, type: string, name: string): Property[] {
  const info = findOut(wasm, c.CodexPropertyInfo, (out) => wasm.test("codex_property_info", image, type, name, out));
  if (!info) return [];
  const { isSymbolic, min, max, gaugeMin, gaugeMax, worsensUp, place } = info;
  const stages = collect((index) =>
    findOut(wasm, c.CodexStageInfo, (out) => wasm.test("codex_stage_info", image, type, name, index, out)),
  );
  const range = info.hasRange ? { min, max } : undefined;
  const gauge = gaugeMin && gaugeMax && { min: gaugeMin, max: gaugeMax };
  const tags = wasm.texts("codex_property_tag", image, type, name);
  return [{ name, isSymbolic, range, gauge, worsensUp, tags, stages, place }];
}

function readRecipe(wasm: Wasm, image: number, product: string, name: string): Recipe {
  const needsOf = (step: number): Need[] =>
    collect((index) =>
      findOut(wasm, c.CodexNeed, (out) => wasm.test("codex_need", image, product, name, step, index, out)),
    );
  const steps = collect((step) =>
    findOut(wasm, c.CodexStepInfo, (out) => wasm.test("codex_step_info", image, product, name, step, out)),
  );
  return { name, product, steps: steps.map(({ minutes }, step) => ({ minutes, needs: needsOf(step) })) };
}

/** @internal */
export function readType(wasm: Wasm, image: number, name: string): ObjectType | undefined {
  const info = findOut(wasm, c.CodexTypeInfo, (out) => wasm.test("codex_type_info", image, name, out));
  const members = (list: number): string[] => wasm.texts("codex_type_member", image, name, list);
  return (
    info && {
      ...info,
      covers: members(COVERS),
      tags: members(TAGS),
      properties: members(PROPERTIES).flatMap((property) => readProperty(wasm, image, name, property)),
      slots: members(SLOTS),
      visibleSlots: members(VISIBLE_SLOTS),
      recipes: members(RECIPES).map((recipe) => readRecipe(wasm, image, name, recipe)),
    }
  );
}
