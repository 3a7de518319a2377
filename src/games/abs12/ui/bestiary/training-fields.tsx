import { TextField } from '../../../../ui/kit/fields';
import type { Training } from '../../rules/build';
import type { Ranks } from '../../rules/levels';
import { LIMITS } from '../../rules/limits';
import { POWER_NOUNS, POWER_VERBS } from '../../rules/power-words';
import { SPECIAL_VERBS, VERB_IDS, type VerbId } from '../../rules/special-verbs';
import { RanksField } from './ranks-field';

export const VERBS = {
  ids: VERB_IDS,
  nameOf: (id: VerbId) => SPECIAL_VERBS[id].name,
  hintOf: (id: VerbId) => SPECIAL_VERBS[id].explanation,
};

type Trainee = Training & { inborn?: Ranks<VerbId>; immuneTo?: string };

interface Props<Value extends Trainee> {
  /** What the special verbs are called here. */
  label?: string;
  least?: Training;
  /** False for what has no harm of its own for immunize to name. */
  namesHarm?: boolean;
  value: Value;
  onChange: (value: Value) => void;
}

/** Ranks in special verbs, power verbs and power nouns, and the harm that immunize names. */
export function TrainingFields<Value extends Trainee>(props: Props<Value>) {
  const { label = 'Special verbs', namesHarm = true, least, value, onChange } = props;
  const field = <Key extends keyof Training>(key: Key) => ({
    least: least?.[key],
    value: value[key],
    onChange: (ranks: Training[Key]) => onChange({ ...value, [key]: ranks }),
  });
  return (
    <>
      <RanksField label={label} {...VERBS} {...field('trained')} />
      {namesHarm && !!(value.inborn?.immunize || value.trained.immunize) && (
        <TextField
          label="Immunize against"
          placeholder="fire"
          maxLength={LIMITS.nameLength}
          value={value.immuneTo ?? ''}
          onChange={(immuneTo) => onChange({ ...value, immuneTo })}
        />
      )}
      <RanksField label="Power verbs" ids={POWER_VERBS} {...field('powerVerbs')} />
      <RanksField label="Power nouns" ids={POWER_NOUNS} {...field('powerNouns')} />
    </>
  );
}
