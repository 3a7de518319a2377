import { errorNames } from '../../storage/database';
import Trouble, { Explanation } from './trouble';

export default function LaunchTrouble({ error }: { error: unknown }) {
  if (error === undefined) {
    return (
      <Explanation title="Still waiting">
        This browser’s storage is not answering. Kingless has deleted nothing, and will open as soon
        as it does. If it doesn’t, close Kingless’s other windows, or restart the browser.
      </Explanation>
    );
  }
  if (/MissingAPI|Security/.test(errorNames(error))) {
    return (
      <Explanation title="Nowhere to save">
        This browser gives Kingless no storage, so it can’t keep a campaign. Leave private browsing,
        allow this site to store data, or use another browser.
      </Explanation>
    );
  }
  return <Trouble what="Kingless could not open its saved data." error={error} />;
}
