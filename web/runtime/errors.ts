/** Where something was written. Lines and columns count from 1. */
export interface Place {
  readonly file: string;
  readonly line: number;
  readonly column: number;
}

/**
 * - `unreadable`: the bytes are no image of that kind, or no snapshot that fits the image.
 * - `refused`: the call names what is not there, or asks for what the rules do not allow.
 * - `failed`: the content misbehaved, or memory ran out.
 */
export type ErrorKind = "unreadable" | "refused" | "failed";

/** What the runtime throws. The message is a phrase in English. */
export class CodexError extends Error {
  override readonly name = "CodexError";

  constructor(
    readonly kind: ErrorKind,
    message: string,
    readonly place?: Place,
  ) {
    super(message);
  }
}

export function outOfMemory(): never {
  throw new CodexError("failed", "there is not enough memory");
}
