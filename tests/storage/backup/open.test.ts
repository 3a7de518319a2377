import { afterEach, expect, test, vi } from 'vitest';
import { CHUNK } from '../../../src/storage/backup/format';
import { openBackup } from '../../../src/storage/backup/open';
import { readBackup } from '../../../src/storage/backup/read';
import { readBackups } from '../../../src/storage/backup/read-work';
import { handWorkers } from '../../../src/storage/workers';
import { rowsOf } from '../../../src/tables/table';
import { edited, fileOf, job } from './support';

afterEach(() => vi.unstubAllGlobals());

/** Runs the worker's listener here. Gives the messages that it sends to the page. */
function listenToWorker() {
  const replies: any[] = [];
  const worker = Object.assign(new EventTarget(), {
    postMessage: (data) => readBackups(new MessageEvent('message', { data })),
    terminate() {},
  });
  vi.stubGlobal('postMessage', (reply) => {
    replies.push(reply);
    worker.dispatchEvent(new MessageEvent('message', { data: structuredClone(reply) }));
  });
  handWorkers({ backup: () => worker } as any);
  return replies;
}

const withTables = (count: number) =>
  edited((backup) => {
    backup.library = Array.from({ length: count }, (_, at) => {
      const value = { id: `t${at}`, folder: '', name: `T${at}`, die: 'd1', rows: rowsOf(['Fog']) };
      return { kind: 'table', id: value.id, value };
    });
  });

test.each([0, 1, CHUNK.rows, CHUNK.rows * 2 + 1])(
  'a library of %i tables reaches the page whole, at most a chunk to a message',
  async (count) => {
    const replies = listenToWorker();
    const files = [fileOf(withTables(count))];
    const { contents } = await openBackup(files, job);
    expect(contents.library).toHaveLength(count);
    expect(contents).toEqual((await readBackup(files)).contents);
    const tablesIn = (reply) => JSON.stringify(reply).split('"kind":"table"').length - 1;
    expect(Math.max(...replies.map(tablesIn))).toBe(Math.min(count, CHUNK.rows));
  },
);
