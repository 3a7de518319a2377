import { causeOf } from '../app/notices';

export default function Trouble({ what, error }: { what: string; error: unknown }) {
  return (
    <div class="stack padded">
      <h2>Something went wrong</h2>
      <p role="alert">
        {what} {causeOf(error)} Nothing has been deleted.
      </p>
      <button class="button primary" onClick={() => location.reload()}>
        Try again
      </button>
    </div>
  );
}
