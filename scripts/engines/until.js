import { setTimeout as pause } from 'node:timers/promises';

const PATIENCE_MS = 45_000;

/**
 * Tries until the answer is truthy. An error counts as "not yet", and the last one is reported.
 * @template T
 * @param {string} awaited
 * @param {() => Promise<T>} attempt
 */
export async function until(awaited, attempt) {
  const deadline = Date.now() + PATIENCE_MS;
  let reason = '';
  while (Date.now() < deadline) {
    try {
      const answer = await attempt();
      if (answer) return answer;
      reason = '';
    } catch (error) {
      reason = ` ${String(error)}`;
    }
    await pause(100);
  }
  throw new Error(`Gave up waiting for ${awaited}.${reason}`);
}
