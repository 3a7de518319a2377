import { X } from 'lucide-preact';
import { clearFacts, dropFact } from '../../engine/solo/facts';
import { count } from '../../engine/words';
import { act } from '../state/act';
import { campaign } from '../state/campaign';
import './facts.css';

/** The facts kept so far, the newest first. */
export function FactPile() {
  const { facts } = campaign().state.story;
  if (facts.length === 0) return null;
  return (
    <div class="fact-pile">
      <div class="row">
        <h2>{count(facts.length, 'fact')} in the pile</h2>
        <button class="text-button" onClick={() => act(clearFacts, null)}>
          Clear all
        </button>
      </div>
      <ul class="chips" aria-label="Pile">
        {facts.toReversed().map(({ id, row, word }) => (
          <li key={id}>
            <button
              class="chip"
              aria-label={`Drop ${row} ${word}`}
              onClick={() => act(dropFact, { id })}
            >
              <span>
                <small>{row}</small> <b>{word}</b>
              </span>
              <X size={16} />
            </button>
          </li>
        ))}
      </ul>
    </div>
  );
}
