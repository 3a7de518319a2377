import { BODY_CHARTS, type Body } from '../../rules/abs12/bodies';
import { BUILD_BODIES } from '../../rules/abs12/build';
import { drawLocation, type Hit } from '../../rules/abs12/hit-location';
import { loadChart } from '../../storage/charts';
import { act } from '../app/act';
import { among, remembered } from '../app/remembered';
import { Choice } from '../components/choice';
import { Toggle } from '../components/fields';
import { bound } from '../components/form-sheet';
import { NoteOffer } from '../result/note-offer';
import { ResultView, shownOn } from '../result/result';
import { Screen } from '../shell/screen';
import { BodyFigure, BodyIcon } from './body-figure';
import { HitHelp } from './hit-help';

const LABELS: Record<Body, string> = {
  humanoid: 'Humanoid',
  'four-legged': 'Four legs',
  winged: 'Winged',
  serpentine: 'Serpent',
  'many-legged': 'Many legs',
};

const BODY_OPTIONS = BUILD_BODIES.map((value) => ({
  value,
  label: (
    <>
      <BodyIcon body={value} /> {LABELS[value]}
    </>
  ),
}));

const body = remembered<Body>('hit.body', 'humanoid', among(BUILD_BODIES));
const withFacing = remembered('hit.facing', false);
/** The result that was showing when another body was picked. It makes way for that body. */
const setAside = remembered('hit.set-aside', '');

async function draw(on: Body) {
  body.value = on;
  const chosen = { body: on, withFacing: withFacing.value };
  const played = await act(
    drawLocation,
    loadChart(BODY_CHARTS[chosen.body]).then((chart) => ({ ...chosen, chart })),
  );
  if (played) setAside.value = '';
}

export default function HitTab() {
  const result = shownOn<Hit>('hit');
  const hit = result?.id === setAside.value ? undefined : result?.data;
  // Undo can bring back a blow to another body than the one last picked.
  const shown = hit?.body ?? body.value;

  function pick(chosen: Body) {
    body.value = chosen;
    setAside.value = chosen === result?.data?.body ? '' : (result?.id ?? '');
  }

  return (
    <Screen
      help={<HitHelp body={shown} />}
      action={{ label: 'Draw location', run: () => draw(shown), repeats: true }}
      options={
        <>
          <Choice label="Body" look="bodies" options={BODY_OPTIONS} value={shown} onChange={pick} />
          <Toggle label="Also draw front or back" {...bound(withFacing)} />
        </>
      }
    >
      {result && hit ? (
        <ResultView
          result={result}
          figure={<BodyFigure body={hit.body} struck={hit} />}
          offers={<NoteOffer />}
        />
      ) : (
        <div class="result empty">
          <BodyFigure body={shown} />
          <p class="meaning muted">Pick a body, then draw to see where the blow lands.</p>
        </div>
      )}
    </Screen>
  );
}
