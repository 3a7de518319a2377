import { SOURCES } from '../../draw/sources';
import { Choice } from '../kit/choice';
import { Toggle } from '../kit/fields';
import { Sheet } from '../kit/sheet';
import { changeOptions, options } from '../state/options';
import { changeSettings, settings } from '../state/settings';
import { DeckPanel } from './deck-panel';
import { FairnessButton } from './fairness-button';
import { SOURCE_NAMES } from './source-button';
import './source-sheet.css';
import { TablePanel } from './table-panel';

export default function SourceSheet() {
  const { source } = options();
  return (
    <Sheet
      title="Draw from"
      footer={
        <Choice
          label="Draw from"
          options={SOURCES.map((value) => ({ value, label: SOURCE_NAMES[value] }))}
          value={source}
          onChange={(chosen) => void changeOptions({ source: chosen })}
        />
      }
    >
      {source === 'deck' && <DeckPanel />}
      {source === 'table' && <TablePanel />}
      {source === 'dice' && (
        <p class="muted">Fair virtual dice. The deck and the table keep their places meanwhile.</p>
      )}
      {source === 'hand' && (
        <p class="muted">
          Use your own cards or dice. Kingless asks for each value as the rules need it, and does
          the rest.
        </p>
      )}
      <Toggle
        label="Show odds"
        value={settings.value.showOdds}
        onChange={(showOdds) => void changeSettings({ showOdds })}
      />
      <FairnessButton source={source} />
    </Sheet>
  );
}
