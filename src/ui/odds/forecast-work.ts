import type { Seed } from '../../draw/generator';
import { forecast } from '../../engine/party/forecast';
import { findFair, type Meeting } from '../../engine/party/forecast-fair';
import type { Matchup } from '../../engine/party/forecast-fight';
import { Refusal, refuse } from '../../engine/refusal';
import { storedGame } from '../../storage/games';

export interface Job {
  game: string;
  matchup: Matchup;
  /** Looks among these for fair fights, instead of forecasting one. */
  among?: { ladders: Meeting[][]; elsewhere?: Meeting[][]; seed: Seed };
}

/** Each order ends the one before it, so one without a job just stops the work. */
export interface Order {
  ticket: number;
  job?: Job;
}

export interface Progress<Value> {
  value?: Value;
  done: boolean;
  problem?: string;
}

const FAILED = 'This fight couldn’t be played out.';

/** How long the worker goes without looking for a new order, and without reporting. */
const SLICE_MS = 30;
const REPORT_MS = 150;

let latest = 0;

export async function takeOrder({ ticket, job }: Order): Promise<void> {
  latest = ticket;
  if (!job) return;
  const tell = (progress: Progress<unknown>) => postMessage({ ticket, ...progress });
  try {
    const { game, matchup, among } = job;
    const rules = (await storedGame(game).rules?.()) ?? refuse(FAILED);
    const steps = among
      ? findFair(rules, matchup, among.ladders, among.seed, among.elsewhere)
      : forecast(rules, matchup);
    let [pauseAt, reportAt] = [0, performance.now() + SLICE_MS];
    let value: unknown;
    for (value of steps) {
      if (performance.now() < pauseAt) continue;
      if (performance.now() >= reportAt) {
        tell({ value, done: false });
        reportAt = performance.now() + REPORT_MS;
      }
      await new Promise((resume) => setTimeout(resume));
      if (latest !== ticket) return;
      pauseAt = performance.now() + SLICE_MS;
    }
    tell({ value, done: true });
  } catch (error) {
    tell({ done: true, problem: error instanceof Refusal ? error.message : FAILED });
  }
}
