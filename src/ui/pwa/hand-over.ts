import { OLD_ASSETS_CACHE } from './old-assets-cache';

/** Lets the waiting worker take over, and settles once it has. */
export async function handOver(registration: ServiceWorkerRegistration | undefined): Promise<void> {
  if (!registration?.waiting) return;
  // A full disk must not hold back the update.
  await keepOldAssets(registration.scope).catch(() => {});
  // Another window may have let it in meanwhile.
  const worker = registration.waiting;
  if (!worker) return;
  await new Promise<void>((resolve) => {
    // Unlike `controllerchange`, this also fires in a window that no worker controls.
    worker.addEventListener('statechange', () => {
      if (worker.state === 'activated' || worker.state === 'redundant') resolve();
    });
    worker.postMessage({ type: 'SKIP_WAITING' });
  });
}

/**
 * The new worker deletes the old version's files, which other open windows still need for screens
 * they have not loaded yet. It falls back on the copies made here.
 */
async function keepOldAssets(scope: string): Promise<void> {
  const names = await caches.keys();
  const name = names.find((each) => each.includes('precache') && each.endsWith(scope));
  if (!name) return;
  const [precache, kept] = await Promise.all([caches.open(name), caches.open(OLD_ASSETS_CACHE)]);
  const assetsIn = async (cache: Cache) =>
    (await cache.keys()).filter(({ url }) => url.startsWith(`${scope}assets/`));

  const current = await assetsIn(precache);
  await Promise.all(
    current.map(async (request) => {
      const response = await precache.match(request);
      if (response) await kept.put(request, response);
    }),
  );
  // Oldest first. Leave room for a window that has sat through a few updates.
  const surplus = (await assetsIn(kept)).slice(0, -2 * current.length);
  await Promise.all(surplus.map((request) => kept.delete(request)));
}
