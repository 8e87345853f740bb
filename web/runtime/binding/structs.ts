// The structs of runtime/codexrt.h, under their own names and with their members in camel case. A test has the C
// compiler check every offset and size here.
import { bool, converted, double, enumeration, optionalText, struct, text, word } from "./layout.js";

export const CodexPlace = struct({ file: text, line: word, column: word });
const place = converted(CodexPlace, (it) => (it.file ? it : undefined));

const alertName = converted(optionalText, (it) => it as "safe" | "watch" | "caution" | "danger" | "fatal" | undefined);
const gaugeEnd = converted(optionalText, (it) => it as "good" | "bad" | "neutral" | undefined);
const termKind = enumeration("modify", "weight", "base", "rate");
const cause = enumeration(
  "other",
  "condition",
  "itself",
  "bound",
  "resists",
  "type",
  "covered",
  "capacity",
  "full",
  "empty",
  "brimming",
  "materials",
  "left",
);

// What a world declares

export const CodexMatch = struct({ tag: optionalText, type: optionalText, negated: bool });
export const CodexTypeInfo = struct({
  name: text,
  base: optionalText,
  axis: optionalText,
  axisValue: optionalText,
  art: text,
  artByStage: optionalText,
  layer: optionalText,
  singleton: bool,
  stackable: bool,
  boundToOwner: bool,
  storage: bool,
  place,
});
export const CodexPropertyInfo = struct({
  isSymbolic: bool,
  hasRange: bool,
  min: double,
  max: double,
  gaugeMin: gaugeEnd,
  gaugeMax: gaugeEnd,
  worsensUp: bool,
  stageCount: word,
  place,
});
export const CodexStageInfo = struct({
  name: text,
  alert: converted(alertName, (it) => it ?? "safe"),
  art: optionalText,
  situation: optionalText,
  from: double,
  below: double,
});
export const CodexStepInfo = struct({ minutes: double, needCount: word });
export const CodexNeed = struct({ match: CodexMatch, count: word, consumed: bool });

// Worlds

export const CodexOutcome = struct({
  status: enumeration("ok", "refused", "failed"),
  minutes: double,
  reason: optionalText,
  message: text,
  place,
  cause,
});
export const CodexChange = struct({
  kind: enumeration("appeared", "moved", "became", "left"),
  object: word,
  from: word,
  to: word,
  oldType: optionalText,
  reason: optionalText,
});
export const CodexChangeDetail = struct({
  fromSlot: optionalText,
  toSlot: optionalText,
  inTick: bool,
  cause: word,
  effects: optionalText,
  place,
});
export const CodexValue = struct({
  effective: double,
  raw: double,
  stage: optionalText,
  alert: alertName,
  hasRange: bool,
  min: double,
  max: double,
  place,
});
export const CodexValueChange = struct({ object: word, property: text, before: CodexValue, after: CodexValue });
export const CodexTerm = struct({
  kind: termKind,
  amount: double,
  source: word,
  property: optionalText,
  stage: optionalText,
  place,
});
export const CodexExplanation = struct({ value: CodexValue, terms: word, termCount: word });
export const CodexAction = struct({
  kind: enumeration("do", "drag", "put", "craft", "work"),
  name: text,
  product: optionalText,
  object: word,
  instrument: word,
  minutes: double,
  possible: bool,
  reason: optionalText,
  message: text,
  place,
  cause,
});
export const CodexActions = struct({ items: word, count: word });
export const CodexSlotInfo = struct({
  cellCount: word,
  fixed: bool,
  automatic: bool,
  manual: bool,
  capacity: double,
  used: double,
  accepts: CodexMatch,
  place,
});
export const CodexCellInfo = struct({ accepts: CodexMatch, max: word, first: word, count: word });
export const CodexPosition = struct({ index: word, isGap: bool });
export const CodexProgress = struct({ product: text, recipe: text, step: word, supplied: word, isSupplied: bool });
export const CodexGain = struct({ object: word, property: optionalText, amount: double });
export const CodexInfluence = struct({
  kind: termKind,
  object: word,
  property: text,
  amount: double,
  stage: optionalText,
  active: bool,
  place,
});
export const CodexInfluences = struct({ items: word, count: word });
export const CodexForecast = struct({ rate: double, bound: double, ticks: double });
export const CodexLoss = struct({
  kind: enumeration("type", "property", "slot", "room", "symbol", "variable", "state", "story"),
  type: text,
  name: optionalText,
  count: word,
});

// Stories and scenes

/** `text` stays an address here, because only a string's is one. */
export const CodexDatum = struct({ type: word, number: double, text: word, container: word });
export const CodexField = struct({ name: optionalText, value: CodexDatum });
export const CodexChoiceOption = struct({ label: text, id: optionalText });
export const CodexEvent = struct({
  kind: enumeration("present", "choice", "battle", "end", "error"),
  op: text,
  place,
  fields: word,
  fieldCount: word,
  options: word,
  optionCount: word,
  pool: optionalText,
  ending: optionalText,
  error: text,
  message: text,
  suggestions: word,
  suggestionCount: word,
  clearsWindow: bool,
});
export const CodexScene = struct({ name: text, label: optionalText, story: word, dropped: text, minutes: double });

// The island game

export const CodexSite = struct({
  type: text,
  variant: optionalText,
  ordinal: word,
  objectType: text,
  x: double,
  y: double,
  onCoast: bool,
  values: word,
});
export const CodexPath = struct({ a: word, b: word, minutes: double });
export const CodexMap = struct({
  sites: word,
  paths: word,
  axes: word,
  siteCount: word,
  pathCount: word,
  axisCount: word,
  start: word,
  diameter: double,
});
