import { ChartColumn } from 'lucide-preact';
import type { Source } from '../../draw/sources';
import { lazy } from '../kit/lazy';
import { openSheet } from '../kit/sheets';

const FairnessSheet = lazy(() => import('./fairness-sheet'));

const QUESTIONS: Record<Source, string> = {
  deck: 'Is this deck fair?',
  table: 'Is this table fair?',
  dice: 'Are these dice fair?',
  hand: 'Are these dice fair?',
};

export function FairnessButton({ source }: { source: Source }) {
  const question = QUESTIONS[source];
  return (
    <button class="button" onClick={() => openSheet(<FairnessSheet title={question} />)}>
      <ChartColumn size={16} /> {question}
    </button>
  );
}
