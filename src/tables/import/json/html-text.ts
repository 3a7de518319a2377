const ACCENTS = new Map(
  Object.entries({
    grave: '\u0300',
    acute: '\u0301',
    circ: '\u0302',
    tilde: '\u0303',
    uml: '\u0308',
    ring: '\u030A',
    caron: '\u030C',
    cedil: '\u0327',
  }),
);

const NAMED = new Map(
  (
    'amp& lt< gt> quot" apos\' ndash– mdash— hellip… lsquo‘ rsquo’ ldquo“ rdquo” bdquo„ sbquo‚ ' +
    'laquo« raquo» times× divide÷ minus− plusmn± deg° bull• middot· copy© reg® trade™ pound£ ' +
    'euro€ cent¢ yen¥ sect§ dagger† prime′ Prime″ rarr→ larr← le≤ ge≥ iexcl¡ iquest¿ szligß ' +
    'aeligæ AEligÆ oeligœ OEligŒ oslashø OslashØ ethð ETHÐ thornþ THORNÞ frac12½ frac14¼ frac34¾'
  )
    .split(' ')
    .map((pair) => [pair.slice(0, -1), pair.slice(-1)]),
);

/** The character that `&name;` stands for, or else what was written. */
export function readEntity(written: string, name: string): string {
  if (name.startsWith('#')) {
    const code = Number(name.replace('#', '0'));
    const surrogate = code >= 0xd800 && code <= 0xdfff;
    return code > 0 && code <= 0x10ffff && !surrogate ? String.fromCodePoint(code) : written;
  }
  if (/^(?:nb|en|em|thin)sp$/.test(name)) return ' ';
  if (name === 'shy') return '';
  const accent = ACCENTS.get(name.slice(1));
  return accent ? (name.charAt(0) + accent).normalize() : (NAMED.get(name) ?? written);
}

const BLOCK = /^(?:p|br|hr|div|li|tr|h[1-6]|blockquote|section|ul|ol|table)$/i;
const HIDDEN = /<(script|style)\b[^<>]*>[^<]*<\/\1>|<!--[^<>]*-->/gi;
const TAG = /<\/?([a-z][a-z\d-]*)(?:[\s/][^<>]*)?>/gi;

/** The words of some HTML, a line for each paragraph. */
export function htmlText(html: string): string {
  return html
    .replaceAll(HIDDEN, '')
    .replaceAll(TAG, (_, tag: string) => (BLOCK.test(tag) ? '\n' : /^t[dh]$/i.test(tag) ? ' ' : ''))
    .replaceAll(/&(#?\w{1,10});/g, readEntity)
    .split('\n')
    .map((line) => line.replaceAll(/\s+/g, ' ').trim())
    .filter(Boolean)
    .join('\n');
}
