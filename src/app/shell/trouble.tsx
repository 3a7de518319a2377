import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { NoticeBar } from '../../ui/kit/notice-bar';
import { attempt, causeOf } from '../../ui/kit/notices';
import { ShareFiles } from '../../ui/kit/share-files';

interface Props {
  title: string;
  children: ComponentChildren;
  /** Another way on, besides trying again. */
  offer?: VNode;
}

export function Explanation({ title, children, offer }: Props) {
  return (
    <div class="stack padded">
      <h2>{title}</h2>
      <p role="alert">{children}</p>
      <button class="button primary" onClick={() => location.reload()}>
        Try again
      </button>
      {offer}
      <NoticeBar />
    </div>
  );
}

/** The shell may be what failed, so files to share are offered in place, and not in a sheet. */
function Rescue() {
  const [sharing, setSharing] = useState<VNode>();
  async function rescue() {
    const backups = await import('../../ui/backup/back-up');
    await backups.rescue((files, onHanded) =>
      setSharing(<ShareFiles files={files} onHanded={onHanded} />),
    );
  }
  return (
    sharing ?? (
      <button class="button" onClick={() => void attempt(rescue, 'Nothing could be exported.')}>
        Export what can be read
      </button>
    )
  );
}

export default function Trouble({ what, error }: { what: string; error: unknown }) {
  return (
    <Explanation title="Something went wrong" offer={<Rescue />}>
      {what} {causeOf(error)} Kingless has deleted nothing.
    </Explanation>
  );
}
