import { setTimeout as pause } from 'node:timers/promises';

/** Only ends a test that would otherwise hang. */
const PATIENCE_MS = 120_000;

/** Asks until the answer is truthy. */
export async function until<Value>(what: string, ask: () => Value | Promise<Value>): Promise<NonNullable<Value>> {
  const deadline = Date.now() + PATIENCE_MS;
  let cause: unknown;
  while (Date.now() < deadline) {
    try {
      const value = await ask();
      if (value) return value;
    } catch (error) {
      cause = error;
    }
    await pause(60);
  }
  throw new Error(`Gave up waiting for ${what}.`, { cause });
}
