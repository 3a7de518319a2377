import type { Result } from '../../engine/entry';
import type { List } from '../../engine/lists';
import { wordsOf } from '../../engine/world/parts';
import type { Kind } from '../kit/result/kind';
import { keepOffer } from '../lists/offers';

const KEPT_IN = {
  person: 'people',
  place: 'places',
  opposition: 'people',
  thread: 'threads',
} satisfies Record<string, List>;

export const TWIST: Kind<Result<'twist'>> = {
  line: ({ data }) => ({ look: data?.scene === 'planned' ? 'aside' : 'with-meaning' }),
  offers({ id, data }) {
    const { what, name = '', made } = data?.touches ?? {};
    return [
      what &&
        made &&
        keepOffer({ id, list: KEPT_IN[what], name, notes: wordsOf(made).lines.join('\n') }),
    ];
  },
};
