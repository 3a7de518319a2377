import { count } from '../../engine/words';
import './backup.css';

const MOST_NAMED = 20;

/** The damaged things that a restore or a recovery goes without. */
export function LeftOut({ lines }: { lines: string[] }) {
  return (
    <div class="panel left-out backup-words" role="alert">
      <b>Damaged, and left out</b>
      <ul>
        {lines.slice(0, MOST_NAMED).map((line, index) => (
          <li key={index}>{line}</li>
        ))}
        {lines.length > MOST_NAMED && (
          <li>And {count(lines.length - MOST_NAMED, 'more', 'more')}.</li>
        )}
      </ul>
    </div>
  );
}
