import type { Handle } from "../binding/handle.js";
import { CodexSite } from "../binding/structs.js";
import type { Site } from "./island.js";

/** A world's display text in one language. No language stands in for another, so a missing text is `undefined`. */
export class Locale {
  readonly #image: Handle;

  /** @internal */
  constructor(
    image: Handle,
    readonly language: string,
  ) {
    this.#image = image;
  }

  get keys(): string[] {
    return this.#image.wasm.texts("codex_text_key", this.#image.address, this.language);
  }

  /** By its path in the locale files, such as `reason_texts.no_oil`. Each `{name}` that `values` has is filled in. */
  text(key: string, values: Record<string, string> = {}): string | undefined {
    return this.#image.wasm
      .text("codex_text", this.#image.address, this.language, key)
      ?.replace(/\{([^{}]*)\}/g, (whole, name: string) => (Object.hasOwn(values, name) ? values[name] : whole));
  }

  /** What a type is called, with the format for a generated one filled in. */
  typeName(type: string): string | undefined {
    return this.#image.wasm.printed("codex_type_name", this.#image.address, this.language, type);
  }

  /** A text below a type, such as `description` or `props.oil.display_name`. It falls back on `default`. */
  memberText(type: string, key: string): string | undefined {
    return this.#image.wasm.text("codex_member_text", this.#image.address, this.language, type, key);
  }

  /** What a site of the island is called, by its variant, its type or its object, with its ordinal. */
  siteName(site: Site): string | undefined {
    const { wasm, address } = this.#image;
    const { offsets } = CodexSite;
    return wasm.borrow(CodexSite.size, (at) => {
      const withMember = <T>(member: "type" | "variant" | "objectType", then: () => T): T =>
        wasm.withText(site[member], (text) => {
          wasm.view.setUint32(at + offsets[member], text, true);
          return then();
        });
      const name = (): string | undefined => wasm.printed("codex_site_name", address, this.language, at);
      wasm.view.setUint32(at + offsets.ordinal, site.ordinal, true);
      return withMember("type", () => withMember("variant", () => withMember("objectType", name)));
    });
  }
}
