import { expect, test } from 'vitest';
import { count } from '../../src/engine/words';

test.each([
  [1, '1 card'],
  [0, '0 cards'],
  [999, '999 cards'],
  [1000, '1,000 cards'],
  [1_234_567, '1,234,567 cards'],
])('%i is “%s”', (amount, words) => expect(count(amount, 'card')).toBe(words));
