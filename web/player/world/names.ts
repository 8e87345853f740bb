import type { IslandMap, Locale, Match, Refusal, World, WorldImage, WorldObject } from "../../runtime/index.js";
import { lookUp } from "../common/options.js";
import type { WorldWords } from "./words.js";

/** `sharp_stone` as "Sharp stone". */
export function humanise(identifier: string): string {
  const words = identifier.replace(/_+/g, " ").trim();
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** What things are called in one language. What has no text there goes by its identifier. */
export class Names {
  readonly #locale: Locale;
  readonly #locales: Locale[];
  /** The island's sites, by the ids of their objects. */
  #sites = new Map<number, IslandMap["sites"][number]>();

  constructor(
    readonly image: WorldImage,
    readonly language: string | undefined,
    readonly words: WorldWords,
  ) {
    this.#locale = image.locale(language ?? "");
    this.#locales = image.names("languages").map((it) => image.locale(it));
  }

  learnSites(world: World, map: IslandMap | undefined): void {
    const { game } = world;
    this.#sites = new Map(game && map?.sites.map((site, index) => [game.site(index).id, site]));
  }

  type(name: string): string {
    const { base, axis, axisValue } = this.image.type(name);
    if (base && axis === "recipe") return this.words.inProgress(this.type(base));
    return (
      this.#locale.typeName(name) ??
      (base ? `${this.type(base)} (${humanise(axisValue ?? "").toLowerCase()})` : humanise(name))
    );
  }

  object(object: WorldObject): string {
    const site = this.#sites.get(object.id) ?? this.#sites.get(object.raw("destination_id"));
    if (!site) return this.type(object.type.name);
    const plain = [humanise(site.type), site.variant && `(${humanise(site.variant).toLowerCase()})`, site.ordinal]
      .filter(Boolean)
      .join(" ");
    const name = this.#locale.siteName(site) ?? plain;
    return this.#sites.has(object.id) ? name : this.words.pathTo(name);
  }

  /** A text below a type, such as `description`, where the language has it. */
  text(type: string, key: string): string | undefined {
    return this.#locale.memberText(type, key);
  }

  /** Icons are no words, so any language's will do. */
  icon(type: string, key = "icon"): string | undefined {
    return [this.#locale, ...this.#locales].map((it) => it.memberText(type, key)).find(Boolean);
  }

  member(type: string, section: "props" | "interactions", name: string): string {
    return this.text(type, `${section}.${name}.display_name`) ?? humanise(name);
  }

  /** Giving a property a name is how an author says that players should see it. Without locales, they see them all. */
  isNamed(type: string, property: string): boolean {
    return !this.#locales.length || this.#locales.some((it) => it.memberText(type, `props.${property}.display_name`));
  }

  isNamedSymbol(symbol: string): boolean {
    return this.#locales.some((it) => it.text(`symbol_texts.${symbol}.display_name`));
  }

  symbol(name: string): string {
    return this.#locale.text(`symbol_texts.${name}.display_name`) ?? this.#locale.typeName(name) ?? humanise(name);
  }

  /** From a section that gives each name a string. */
  word(section: "tag" | "signal" | "reason" | "destroy_reason", name: string): string {
    return this.#locale.text(`${section}_texts.${name}`) ?? humanise(name);
  }

  /** Among the words of another language, a number reads better than an English identifier. */
  stage(name: string): string | undefined {
    const takesEnglish = (this.language ?? "en").startsWith("en") || !this.#locales.length;
    return this.#locale.text(`stage_texts.${name}`) ?? (takesEnglish ? humanise(name) : undefined);
  }

  slot(name: string): string {
    return this.#locale.text(`slot_texts.${name}.display_name`) ?? lookUp(this.words.slots, name) ?? humanise(name);
  }

  slotOf(owner: WorldObject, name: string): string {
    const values = { owner: this.object(owner), slot: this.slot(name) };
    const format = (key: string): string | undefined =>
      this.#locale.text(`slot_texts.${key}.display_name_with_owner`, values);
    return format(name) ?? format("default") ?? this.words.slotOf(values.owner, values.slot);
  }

  /** What putting something into that slot is called, if it has a name of its own. */
  putIn(slot: string): string | undefined {
    return this.#locale.text(`slot_texts.${slot}.put_in.display_name`);
  }

  /** A tag that has no text is explained by the types that have it. */
  match({ tag, type, negated }: Match): string {
    const examples =
      tag && !this.#locale.text(`tag_texts.${tag}`)
        ? this.image.typesMatching({ tag }).filter((it) => !this.image.type(it).base)
        : [];
    const ofTag =
      examples.length && examples.length <= 3
        ? examples.map((it) => this.type(it)).join(" / ")
        : tag && this.words.anyOf(this.word("tag", tag));
    const name = type ? this.type(type) : (ofTag ?? this.words.anything);
    return negated ? this.words.anyBut(name) : name;
  }

  refusal({ reason, cause }: Refusal): string {
    return reason ? this.word("reason", reason) : (this.words.causes[cause] ?? this.words.causes.other);
  }

  /** The time of day, as `09:15`. */
  time(minutes: number): string {
    return [(minutes / 60) % 24, minutes % 60].map((it) => String(Math.floor(it)).padStart(2, "0")).join(":");
  }

  moment(minutes: number): string {
    return `${this.words.day(dayOf(minutes))} ${this.time(minutes)}`;
  }
}

export function dayOf(minutes: number): number {
  return 1 + Math.floor(minutes / (24 * 60));
}

export function rounded(value: number): string {
  return String(Math.abs(value) >= 100 ? Math.round(value) : Number(value.toFixed(1)));
}
