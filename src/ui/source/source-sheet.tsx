import { SOURCES } from '../../draw/sources';
import { changeOptions, options } from '../app/options';
import { changeSettings, settings } from '../app/settings';
import { Choice } from '../components/choice';
import { Toggle } from '../components/fields';
import { Sheet } from '../components/sheet';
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
