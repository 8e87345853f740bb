export type Files = Record<string, string | Uint8Array>;
