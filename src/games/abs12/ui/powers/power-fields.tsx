import { capital } from '../../../../engine/words';
import { Choice, type Option } from '../../../../ui/kit/choice';
import { Select, Stepper } from '../../../../ui/kit/fields';
import { aspectName } from '../../rules/powers/describe';
import {
  aspectsFor,
  withAspect,
  withIntent,
  type Intent,
  type Power,
  type Word,
} from '../../rules/powers/power';
import { knownWords, readyMade, type Known } from '../../rules/powers/repertoire';
import { ppLeft, type Sheet } from '../../rules/sheet';

const INTENT_OPTIONS: Option<Intent>[] = [
  { value: 'harm', label: 'Harming' },
  { value: 'heal', label: 'Healing' },
  { value: 'neither', label: 'Neither' },
];

interface Props {
  power: Power;
  onChange: (power: Power) => void;
}

interface WordProps<Id> extends Props {
  word: Word;
  known: Known<Id>[];
  onPick: (picked: Known<Id>) => void;
}

/** One word, the aspect that it powers, and how much of its rank goes in. */
function WordFields<Id extends string>({ word, known, power, onChange, onPick }: WordProps<Id>) {
  const chosen = known.find(({ id }) => id === power[word]);
  return (
    <div class="power-word">
      <Select
        label={capital(word)}
        value={chosen}
        options={known.map((each) => ({ value: each, label: capital(each.id) }))}
        onChange={(picked) => picked && onPick(picked)}
      />
      <Select
        label={`Aspect of the ${word}`}
        value={power[`${word}Aspect`]}
        options={aspectsFor(power.intent).map((aspect) => ({
          value: aspect,
          label: aspectName(aspect, power.intent),
        }))}
        onChange={(aspect) => onChange(withAspect(power, word, aspect))}
      />
      <Stepper
        label={`rank of the ${word}`}
        value={power[`${word}Rank`]}
        min={1}
        max={chosen?.rank ?? 1}
        format={(rank) => `Rank ${rank}`}
        onChange={(rank) => onChange({ ...power, [`${word}Rank`]: rank })}
      />
    </div>
  );
}

export function PowerFields({ sheet, power, onChange }: Props & { sheet: Sheet }) {
  const { verbs, nouns } = knownWords(sheet);
  const verb = { id: power.verb, rank: power.verbRank };
  const noun = nouns.find(({ id }) => id === power.noun) ?? { id: power.noun, rank: 1 };
  const pp = ppLeft(sheet);
  return (
    <>
      <div class="power-words">
        <WordFields
          word="verb"
          known={verbs}
          power={power}
          onChange={onChange}
          onPick={(picked) => onChange(readyMade(picked, noun, pp))}
        />
        <WordFields
          word="noun"
          known={nouns}
          power={power}
          onChange={onChange}
          onPick={(picked) =>
            onChange(
              readyMade(verb, picked, pp, power.intent, [power.verbAspect, power.nounAspect]),
            )
          }
        />
      </div>
      <Choice
        label="What it does"
        options={INTENT_OPTIONS}
        value={power.intent}
        onChange={(intent) => onChange(withIntent(power, intent))}
      />
    </>
  );
}
