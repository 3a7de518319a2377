import { isNote, type Entry, type Result } from '../../campaign/entry';
import { changeText } from '../../rules/changes';
import { Face } from '../result/draws';

const ASIDES = ['shuffle', 'session', 'source'];

function ResultLine({ result }: { result: Result }) {
  const { draws, prompt, headline, tone, sum, lines = [], changes = [], meaning } = result;
  return (
    <div class="entry-result">
      {draws.length > 0 && (
        <span class="entry-cards">
          {draws.map((drawn, index) => (
            <Face key={index} drawn={drawn} small />
          ))}
        </span>
      )}
      <div class="words">
        {prompt && <small>{prompt}</small>}
        <b class={tone}>{headline}</b>
        {[meaning, sum, ...lines, ...changes.map(changeText)].map(
          (line, index) => line && <small key={index}>{line}</small>,
        )}
      </div>
    </div>
  );
}

function Body({ entry }: { entry: Entry }) {
  if (isNote(entry)) return <p class="entry-note">{entry.text}</p>;
  if (entry.kind === 'scene') return <h2>{entry.headline}</h2>;
  if (!ASIDES.includes(entry.kind)) return <ResultLine result={entry} />;
  return <small class="entry-aside">{entry.meaning ?? entry.headline}</small>;
}

export function EntryView({ entry }: { entry: Entry }) {
  return (
    <div data-entry={entry.id}>
      <Body entry={entry} />
    </div>
  );
}
