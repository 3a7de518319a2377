import { expect, test } from 'vitest';
import { htmlText } from '../../../src/tables/import/json/html-text';
import { plainWords } from '../../../src/tables/import/text/inline';

test.each([
  ['Rain &amp; wind', 'Rain & wind'],
  ['Caf&eacute;&nbsp;noir', 'Café noir'],
  ['d6&times;10&hellip;', 'd6×10…'],
  ['&#8212;&#x2014;', '——'],
  ['&#xD800; &#0; &constructor; &nothing;', '&#xD800; &#0; &constructor; &nothing;'],
])('Markdown and HTML both read “%s” as “%s”', (written, words) => {
  expect(plainWords(written)).toBe(words);
  expect(htmlText(written)).toBe(words);
});
