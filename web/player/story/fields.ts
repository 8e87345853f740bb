// The fields of an op, as the player reads them.
import type { Datum } from "../../runtime/index.js";
import { asNumber, asText } from "../common/json.js";

export interface Command {
  readonly op: string;
  readonly fields: Readonly<Record<string, Datum>>;
}

/** Positions are in pixels of a screen of this size. */
export const [WIDTH, HEIGHT] = [1280, 720];

export class Fields {
  /** With `instant`, every duration is 0: for skipping, and for setting the stage after a load. */
  constructor(
    readonly raw: Command["fields"],
    readonly instant: boolean,
  ) {}

  text(name: string): string | undefined {
    return asText(this.raw[name]);
  }

  number(name: string): number | undefined {
    return asNumber(this.raw[name]);
  }

  /** Its `fadeMs`, `durationMs` or `ms`. */
  duration(fallback = 0): number {
    const given = this.number("fadeMs") ?? this.number("durationMs") ?? this.number("ms");
    return this.instant ? 0 : Math.min(Math.max(given ?? fallback, 0), 2 ** 31 - 1);
  }

  /** For a property that takes only colours, so that no text here can name a URL. */
  colour(name: string, fallback: string): string {
    const colour = this.text(name)?.replace(/^0x/i, "#");
    return colour && CSS.supports("color", colour) ? colour : fallback;
  }
}

export function across(x: number): string {
  return `${(x / WIDTH) * 100}%`;
}

export function down(y: number): string {
  return `${(y / HEIGHT) * 100}%`;
}
