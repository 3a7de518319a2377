import { useEffect, useState } from 'preact/hooks';
import { askToPersist } from '../../storage/database';

interface Status {
  /** Undefined where the browser won't say. */
  persisted?: boolean;
  usage?: number;
}

async function readStatus(): Promise<Status> {
  const storage = navigator.storage as Partial<StorageManager> | undefined;
  const [persisted, estimate] = await Promise.all([
    storage?.persisted?.().catch(() => undefined),
    storage?.estimate?.().catch(() => undefined),
  ]);
  return { persisted, usage: estimate?.usage };
}

const megabytes = (bytes: number) => `${Math.max(0.1, bytes / 1e6).toFixed(1)} MB`;

function promise(persisted?: boolean): string {
  if (persisted) return 'Storage is persistent: this browser won’t clear it unless you do.';
  return persisted === undefined
    ? 'This browser won’t say whether storage is persistent, so keep a backup.'
    : 'Storage is not persistent: this browser may clear it when space runs low. Installing the app usually changes its mind. Keep a backup.';
}

export function StorageStatus() {
  const [status, setStatus] = useState<Status>();
  const [refused, setRefused] = useState(false);
  useEffect(() => void readStatus().then(setStatus), []);
  if (!status) return null;

  async function request() {
    await askToPersist();
    setStatus(await readStatus());
    setRefused(true);
  }

  return (
    <>
      <p class={status.persisted ? 'good' : undefined}>{promise(status.persisted)}</p>
      {status.usage !== undefined && (
        <small>Space used: {megabytes(status.usage)}, the app itself included.</small>
      )}
      {status.persisted === false && (
        <>
          <button class="button" onClick={() => void request()}>
            Request persistent storage
          </button>
          <small role="status">{refused && 'The browser said no.'}</small>
        </>
      )}
    </>
  );
}
