import { Ellipsis, Star } from 'lucide-preact';
import { sourcesNamed } from '../../draw/draw';
import { isNote, type Entry, type Result } from '../../engine/entry';
import { changeText } from '../../engine/words';
import { Face } from '../kit/result/draws';
import type { Line } from '../kit/result/kind';
import { ProseView } from '../notes/prose-view';
import { kindOf } from '../state/kinds';

const smallLines = (lines: (string | undefined | false)[]) =>
  lines.map((line, index) => line && <small key={index}>{line}</small>);

function ResultLine({ result, line, inFull }: { result: Result; line: Line; inFull: boolean }) {
  const { draws, prompt, tone, sum, changes = [] } = result;
  const { headline, flourish, meaning, lines = [] } = { ...result, ...line.words };
  const source = sourcesNamed(draws);
  return (
    <div class="entry-result">
      {draws.length > 0 && (
        <span class="entry-cards">
          {draws.map((drawn, index) => (
            <Face key={index} drawn={drawn} small />
          ))}
        </span>
      )}
      <div class="entry-words">
        {prompt && <small dir="auto">{prompt}</small>}
        <b class={tone} dir="auto">
          {headline}
        </b>
        {meaning && (inFull || line.look === 'with-meaning') && <span dir="auto">{meaning}</span>}
        {smallLines([...lines, ...changes.map(changeText)])}
        {inFull && smallLines([flourish, sum])}
      </div>
      {source && <small class="entry-source">{source}</small>}
    </div>
  );
}

function Body({ entry, inFull }: { entry: Entry; inFull: boolean }) {
  if (isNote(entry)) return <ProseView text={entry.text} />;
  const line = kindOf(entry)?.line?.(entry) ?? {};
  if (line.look === 'heading') {
    return (
      <div class="entry-scene">
        <h2>{entry.headline}</h2>
        {entry.meaning && <small>{entry.meaning}</small>}
      </div>
    );
  }
  if (line.look !== 'aside') return <ResultLine result={entry} line={line} inFull={inFull} />;
  return <small class="entry-aside">{entry.meaning ?? entry.headline}</small>;
}

interface Props {
  entry: Entry;
  /** With its meaning and sum. */
  inFull: boolean;
  /** What a tap does, for the button that stands in for it on a keyboard or a screen reader. */
  tapLabel: string;
  expanded?: boolean;
  onTap: () => void;
}

export function EntryView({ entry, inFull, tapLabel, expanded, onTap }: Props) {
  function tap({ target }: MouseEvent) {
    const within = (selector: string) => target instanceof Element && target.closest(selector);
    const selecting = getSelection()?.isCollapsed === false;
    if (within('button') || !(within('a') || selecting)) onTap();
  }
  return (
    <div class={entry.starred ? 'entry starred' : 'entry'} data-entry={entry.id} onClick={tap}>
      <Body entry={entry} inFull={inFull} />
      {entry.starred && <Star class="entry-star" size={16} role="img" aria-label="Starred" />}
      <button class="icon-button entry-tap" aria-label={tapLabel} aria-expanded={expanded}>
        <Ellipsis size={18} />
      </button>
    </div>
  );
}
