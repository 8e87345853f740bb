// Node.js has no call that locks a file. So a lock is a file in the temporary folder, named after the thing that is
// locked, and holding the id of the process that has it. A lock whose process has ended is broken.
import { createHash } from "node:crypto";
import { linkSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const RETRY_SECONDS = 0.02;

export function sleep(seconds: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, seconds * 1000);
}

/** Gives undefined where the call fails with that code. */
export function unless<Result>(code: string, call: () => Result): Result | undefined {
  try {
    return call();
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== code) throw error;
    return undefined;
  }
}

export function hasEnded(processId: number): boolean {
  try {
    return !process.kill(processId, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "ESRCH";
  }
}

/** Waits for the lock of a real path, and returns the function that lets it go. */
export function lock(realPath: Uint8Array): () => void {
  const name = join(tmpdir(), `codexc-${createHash("sha256").update(realPath).digest("hex")}.lock`);
  // The file is written first and then linked to its name, so that no one finds it empty.
  const own = `${name}.${process.pid}`;
  rmSync(own, { force: true });
  writeFileSync(own, String(process.pid), { flag: "wx" });
  try {
    while (!unless("EEXIST", () => (linkSync(own, name), true))) {
      const holder = unless("ENOENT", () => Number(readFileSync(name, "utf8")));
      if (holder !== undefined && (holder === process.pid || hasEnded(holder))) rmSync(name, { force: true });
      else sleep(RETRY_SECONDS);
    }
  } finally {
    rmSync(own);
  }
  return () => rmSync(name, { force: true });
}
