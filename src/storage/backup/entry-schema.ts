import * as v from 'valibot';
import { CARDS } from '../../draw/card';
import { whole } from '../../engine/party/schema';
import { STAGES, TONES, type Stage } from '../../engine/rule';
import { BODIES } from '../../engine/solo/bodies';
import { byLens } from '../../engine/solo/situation-charts';

export const time = v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15));
export const cell = v.strictTuple([whole(1, 12), whole(1, 12)]);
export const scene = v.object({ number: whole(1), title: v.string(), goal: v.string() });

const words = v.optional(v.string());
const lines = v.optional(v.array(v.string()));
const amount = v.union([v.pipe(v.number(), v.finite()), v.string()]);

const drawn = v.object({
  value: whole(0),
  sides: whole(1),
  purpose: v.string(),
  card: v.optional(v.picklist(CARDS)),
  cell: v.optional(cell),
  unused: v.optional(v.literal(true)),
});

const placed = {
  id: v.string(),
  campaign: v.string(),
  position: v.pipe(v.number(), v.minValue(0), v.maxValue(1e9 - 1)),
  scene: whole(1),
  session: whole(1),
  time,
  starred: v.optional(v.literal(1)),
  fight: v.optional(v.object({ id: v.string(), round: whole(0) })),
};

const note = v.object({ ...placed, kind: v.literal('note'), text: v.string() });

const result = v.object({
  ...placed,
  kind: v.pipe(v.string(), v.notValue('note')),
  headline: v.string(),
  prompt: words,
  actor: words,
  flourish: words,
  meaning: words,
  sum: words,
  tone: v.optional(v.picklist(TONES)),
  lines,
  shuffles: lines,
  draws: v.array(drawn),
  changes: v.optional(
    v.array(
      v.object({
        who: words,
        foe: v.optional(v.literal(true)),
        what: v.string(),
        from: amount,
        to: amount,
      }),
    ),
  ),
});

const withData = (data: v.ObjectEntries) =>
  v.object({ ...result.entries, data: v.optional(v.object(data)) });

const prompts = v.object(byLens(() => v.string()));
const situation = withData({ value: whole(), prompts });
const hit = withData({
  body: v.picklist(BODIES),
  part: v.string(),
  side: words,
  facing: words,
});
const checkResult = withData({
  outcome: v.picklist(['fumble', 'failure', 'success', 'spectacular']),
  reading: v.optional(v.object({ adjective: v.string(), prompts })),
});

/** The kinds whose `data` a screen or an export reads. */
const BY_KIND = new Map<unknown, typeof note | typeof situation>([
  ['note', note],
  ['scene', withData(scene.entries)],
  ['oracle', withData({ rolled: whole(), bonus: whole(), total: whole() })],
  ['situation', situation],
  ['hit', hit],
  ['check', checkResult],
]);

const kindOf = (entry: unknown) => entry instanceof Object && 'kind' in entry && entry.kind;

export const entrySchema = v.lazy((entry) => BY_KIND.get(kindOf(entry)) ?? result);

/** These stages read their result's `data` whatever its kind. */
const BY_STAGE: Partial<Record<Stage, v.GenericSchema>> = {
  situation: v.lazy((entry) => (kindOf(entry) === 'check' ? checkResult : situation)),
  hit,
  bestiary: withData({ speciesId: v.string(), el: whole(0), number: v.optional(whole(1)) }),
  foes: withData({ number: v.optional(whole(1)) }),
  inspire: withData({ participants: lines, name: words, unfilled: lines }),
};

const anyResult = v.lazy((entry) => (kindOf(entry) === 'note' ? result : entrySchema));

export const shownSchema = v.strictObject(
  Object.fromEntries(STAGES.map((stage) => [stage, v.optional(BY_STAGE[stage] ?? anyResult)])),
);
