import { signal } from '@preact/signals';
import { FACT_CHARTS } from '../../../rules/solo/facts-charts';
import type { Found, Reading } from '../../../tables/import/found';
import { TABLE_LIMITS } from '../../../tables/limits';
import type { RollTable } from '../../../tables/table';
import { complain, notice, toast } from '../../app/notices';
import { drafts } from '../editor/draft';
import { parse } from './parse';
import type { Summary } from './parse.worker';

/** A table found, with the player's choices. Each reading keeps its own fixes. */
export interface Candidate extends Found {
  chosen: number;
  leftOut?: boolean;
}

export interface Preview extends Summary {
  candidates: Candidate[];
  shown: number;
  /** What was read, if not the text in the box. */
  from?: string;
  fixed?: boolean;
}

export const readingOf = ({ readings, chosen }: Candidate): Reading =>
  readings[chosen] ?? readings[0];

const TYPING_PAUSE_MS = 150;
const pastes = drafts<string>('table-pastes');

export const isFactChart = (chart?: RollTable): boolean =>
  FACT_CHARTS.some(({ id }) => id === chart?.id);

export const replacesGrid = (chart: RollTable | undefined, found: readonly Found[]): boolean =>
  isFactChart(chart) && found.length === FACT_CHARTS.length;

/** Gives each table the die of the chart it replaces, so its problems are those that count. */
function fitted(found: Candidate[], chart: RollTable): Candidate[] {
  const grid = replacesGrid(chart, found);
  return found.map((candidate, index) => {
    const { name, die, fromZero, folder } = (grid && FACT_CHARTS[index]) || chart;
    const fit = ({ table, ...reading }: Reading): Reading => ({
      ...reading,
      table: { ...table, name: (grid && table.name) || name, die, fromZero, folder },
    });
    const [first, ...others] = candidate.readings;
    return { ...candidate, readings: [fit(first), ...others.map(fit)] };
  });
}

function createImport(chart: RollTable | undefined) {
  const key = chart?.id ?? 'new';
  const preview = signal<Preview | undefined>(undefined);
  /** From 0 to 1, while reading. */
  const progress = signal<number | undefined>(undefined);
  const folder = signal('');
  const text = () => pastes.get(key) ?? '';
  let stop = () => {};
  let lastRead = '';

  function show(next: Preview | undefined) {
    const [before, pasted] = [preview.peek(), lastRead];
    lastRead = text();
    progress.value = undefined;
    preview.value = next;
    if (!before?.fixed) return;
    const run = () => {
      stop();
      notice.value = progress.value = undefined;
      pastes.set(key, (lastRead = pasted));
      preview.value = before;
    };
    toast('Read afresh, without your fixes.', { label: 'Go back', run });
  }

  function read(sources: (File | string)[], from?: string) {
    stop();
    progress.value = 0;
    if (notice.peek()?.problem) notice.value = undefined;
    const found: Candidate[] = [];
    stop = parse(
      { sources, factGrid: isFactChart(chart) },
      {
        progress: (share) => (progress.value = share),
        found: (each) => found.push({ ...each, chosen: 0 }),
        done: (summary) =>
          show({ ...summary, from, shown: 0, candidates: chart ? fitted(found, chart) : found }),
      },
    );
  }

  function type(typed: string) {
    stop();
    pastes.set(key, typed || undefined);
    if (!typed.trim()) return show(undefined);
    progress.value = 0;
    const timer = setTimeout(() => read([typed]), TYPING_PAUSE_MS);
    stop = () => clearTimeout(timer);
  }

  function pick(files: File[]) {
    const tooBig = files.find(({ size }) => size > TABLE_LIMITS.bytes);
    if (tooBig) complain(`${tooBig.name} is too big: a table file holds at most 10 MB.`);
    else if (files.length > 0)
      read(files, files.length > 1 ? `${files.length} files` : files[0]?.name);
  }

  function clear() {
    preview.value = undefined;
    folder.value = '';
    type('');
  }

  if (text()) read([text()]);
  return { preview, progress, folder, text, type, pick, read, clear };
}

export type Import = ReturnType<typeof createImport>;

const imports = new Map<RollTable | undefined, Import>();

/** The import under way, of new tables or in place of a chart. It outlasts leaving the screen. */
export function importFor(chart: RollTable | undefined): Import {
  const under = imports.get(chart) ?? createImport(chart);
  imports.set(chart, under);
  return under;
}
