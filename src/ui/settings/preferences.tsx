import { capital } from '../../rules/words';
import { THEMES } from '../../storage/settings';
import { changeSettings, settings } from '../app/settings';
import { Choice } from '../components/choice';
import { Toggle } from '../components/fields';
import { WordingToggle } from '../oracle/oracle-help';
import { canKeepAwake } from '../pwa/keep-awake';
import { Section } from './page';

export function Preferences() {
  const { theme, showOdds, vibrate, keepAwake } = settings.value;
  return (
    <Section title="At the table">
      <Choice
        label="Theme"
        options={THEMES.map((value) => ({ value, label: capital(value) }))}
        value={theme}
        onChange={(chosen) => void changeSettings({ theme: chosen })}
      />
      <Toggle
        label="Show odds"
        hint="Before each draw, from the cards left"
        value={showOdds}
        onChange={(on) => void changeSettings({ showOdds: on })}
      />
      <WordingToggle />
      {'vibrate' in navigator && (
        <Toggle
          label="Vibrate on a draw"
          value={vibrate}
          onChange={(on) => void changeSettings({ vibrate: on })}
        />
      )}
      {canKeepAwake && (
        <Toggle
          label="Keep the screen awake"
          value={keepAwake}
          onChange={(on) => void changeSettings({ keepAwake: on })}
        />
      )}
    </Section>
  );
}
