import { useState } from 'preact/hooks';
import { FIXED_PARTICIPANTS, HOUSE_SLOTS } from '../../rules/solo/story-charts';
import { changeOptions, options } from '../app/options';
import { closeSheet } from '../app/sheets';
import { Select, TextField } from '../components/fields';
import { Sheet } from '../components/sheet';

const CHOICES = [
  ...FIXED_PARTICIPANTS.map((value) => ({ value, label: value })),
  { value: '', label: 'Something new…' },
];

function Slot(props: { card: string; value: string; onChange: (text: string) => void }) {
  const [own, setOwn] = useState(!FIXED_PARTICIPANTS.includes(props.value));
  function choose(value: string) {
    setOwn(!value);
    props.onChange(value);
  }
  return (
    <>
      <Select
        label={props.card}
        options={CHOICES}
        value={own ? '' : props.value}
        onChange={choose}
      />
      {own && (
        <TextField
          label={`Who is ${props.card}?`}
          maxLength={60}
          value={props.value}
          onChange={props.onChange}
        />
      )}
    </>
  );
}

export function SlotsSheet() {
  const [[eleven, twelve], setSlots] = useState(options().participants ?? HOUSE_SLOTS);
  const save = () =>
    changeOptions({ participants: [eleven.trim(), twelve.trim()] }).then(closeSheet);
  return (
    <Sheet
      title="Your two participants"
      footer={
        <button class="button primary" onClick={() => void save()}>
          Save
        </button>
      }
    >
      <p class="muted">
        In this campaign, 11 and 12 are yours: repeat one of the ten to meet it more often, or add
        something new.
      </p>
      <Slot card="11" value={eleven} onChange={(text) => setSlots([text, twelve])} />
      <Slot card="12" value={twelve} onChange={(text) => setSlots([eleven, text])} />
    </Sheet>
  );
}
