import { useEffect, useState } from 'preact/hooks';
import { isNote, type Result } from '../../engine/entry';
import { changeText } from '../../engine/words';
import { entriesBefore } from '../../storage/journal';
import { Face } from '../kit/result/draws';
import { paintedCampaign } from '../state/campaign';

const MOST_SHOWN = 12;
/** The foes' blows come faster than this, and the journal is read once for them all. */
const SETTLE_MS = 30;
/** The roster and the outcome's heading already say these. */
const isToldElsewhere = ({ kind, fight }: Result) =>
  fight?.round === 0 || kind === 'fight-start' || kind === 'fight-decided';

/** The rest of what has just happened in a fight, the latest first. */
export function FightLog({ fight, except }: { fight: string; except?: string }) {
  const { id, revision } = paintedCampaign.value;
  const [recent, setRecent] = useState<Result[]>([]);
  useEffect(() => {
    let current = true;
    const read = async () => {
      const entries = await entriesBefore(id, Infinity, MOST_SHOWN).catch(() => []);
      if (current) setRecent(entries.flatMap((entry) => (isNote(entry) ? [] : entry)).toReversed());
    };
    const timer = setTimeout(() => void read(), SETTLE_MS);
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }, [id, revision]);

  const shown = recent.filter(
    (entry) => entry.fight?.id === fight && entry.id !== except && !isToldElsewhere(entry),
  );
  if (shown.length === 0) return null;
  return (
    <ol class="blows" aria-label="Latest blows">
      {shown.map(({ id: key, draws, prompt, headline, tone, changes = [] }) => (
        <li key={key}>
          <span>
            {prompt && `${prompt}: `}
            <b class={tone}>{headline}</b>
            {changes.map((change) => ` · ${changeText(change)}`)}
          </span>
          {draws.slice(0, 5).map((drawn, index) => (
            <Face key={index} drawn={drawn} small />
          ))}
        </li>
      ))}
    </ol>
  );
}
