import { causeOf, attempt } from '../app/notices';
import { NoticeBar } from '../components/notices';

const saveWhatIsLeft = () =>
  attempt(async () => (await import('../backup/back-up')).rescue(), 'Nothing could be exported.');

export default function Trouble({ what, error }: { what: string; error: unknown }) {
  return (
    <div class="stack padded">
      <h2>Something went wrong</h2>
      <p role="alert">
        {what} {causeOf(error)} Kingless has deleted nothing.
      </p>
      <button class="button primary" onClick={() => location.reload()}>
        Try again
      </button>
      <button class="button" onClick={() => void saveWhatIsLeft()}>
        Export what can be read
      </button>
      <NoticeBar />
    </div>
  );
}
