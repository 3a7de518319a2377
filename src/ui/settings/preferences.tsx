import { capital } from '../../engine/words';
import { THEMES } from '../../storage/settings';
import { Choice } from '../kit/choice';
import { Toggle } from '../kit/fields';
import { WordingToggle } from '../oracle/oracle-help';
import { canKeepAwake } from '../pwa/keep-awake';
import { Section } from '../screen/page';
import { changeSettings } from '../state/options';
import { settings } from '../state/settings';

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
