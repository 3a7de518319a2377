import { afterEach, expect, test, vi } from 'vitest';

afterEach(() => {
  vi.unstubAllGlobals();
  vi.resetModules();
});

async function phone() {
  const locks = new Set<any>();
  const document = Object.assign(new EventTarget(), { hidden: false });
  const request = vi.fn(async () => {
    const lock = {
      get released() {
        return !locks.has(lock);
      },
      release: async () => locks.delete(lock),
    };
    locks.add(lock);
    return lock;
  });
  vi.stubGlobal('document', document);
  vi.stubGlobal('navigator', { wakeLock: { request } });
  const { keepAwake } = await import('../../../src/ui/pwa/keep-awake');
  return {
    keepAwake,
    request,
    tap: () => document.dispatchEvent(new Event('click')),
    takeAway: () => locks.clear(),
    held: () => new Promise((done) => setImmediate(() => done(locks.size))),
    leaveAndReturn: () => {
      locks.clear();
      for (const hidden of [true, false]) {
        document.hidden = hidden;
        document.dispatchEvent(new Event('visibilitychange'));
      }
    },
  };
}

test('the lock is asked for again on return, until it is turned off', async () => {
  const { keepAwake, held, leaveAndReturn } = await phone();
  keepAwake(true);
  expect(await held()).toBe(1);
  leaveAndReturn();
  expect(await held()).toBe(1);
  keepAwake(false);
  expect(await held()).toBe(0);
  leaveAndReturn();
  expect(await held()).toBe(0);
});

test('turning it off before the lock arrives leaves none held', async () => {
  const { keepAwake, held } = await phone();
  keepAwake(true);
  keepAwake(false);
  expect(await held()).toBe(0);
});

test('a refusal is tried again on return', async () => {
  const { keepAwake, held, request, leaveAndReturn } = await phone();
  request.mockRejectedValueOnce(new Error('Battery saver'));
  keepAwake(true);
  expect(await held()).toBe(0);
  leaveAndReturn();
  expect(await held()).toBe(1);
});

test('a lock that was refused or taken away is asked for at the next tap, once', async () => {
  const { keepAwake, held, request, tap, takeAway } = await phone();
  request.mockRejectedValueOnce(new DOMException('Needs a tap', 'NotAllowedError'));
  keepAwake(true);
  expect(await held()).toBe(0);
  tap();
  tap();
  expect(await held()).toBe(1);
  tap();
  expect(request).toHaveBeenCalledTimes(2);
  takeAway();
  tap();
  expect(await held()).toBe(1);
  keepAwake(false);
  tap();
  expect(await held()).toBe(0);
});
