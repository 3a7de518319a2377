import { readEntity } from '../json/html-text';

const MARKUP = new RegExp(
  [
    String.raw`\\(?<escaped>[!-/:-@[-\x60{-~])`,
    String.raw`(?<reference>\[\[[^[\]\n]{1,600}\]\])`,
    String.raw`&(?<name>#?\w{1,8});`,
    String.raw`(?<lineBreak><br ?/?>)`,
    String.raw`</?(?:b|i|u|em|strong|span|sup|sub|small|mark)>`,
    String.raw`!?\[(?<linked>[^[\]]{0,300})\]\((?:[^()\s]|\([^()\s]{0,99}\)){0,500}(?: "[^"]{0,99}")?\)`,
    String.raw`\x60(?:dice(?:[-+]|-mod)?: ?(?<roller>[^\x60]{1,300})|(?<code>[^\x60]{1,300}))\x60`,
    String.raw`(?<![\d*])(?<stars>\*{1,3})(?![\s*])(?<starred>(?:\\.|[^*\\]){1,300}?)(?<!\s)\k<stars>`,
    String.raw`(?<![\p{L}\d_])(?<fence>_{1,3}|~~|==)(?![\s_~=])(?<fenced>(?:\\.|[^_~=\\]){1,300})(?<!\s)\k<fence>(?![\p{L}\d])`,
  ].join('|'),
  'giu',
);

/** Marks a link that Dice Roller rolls on, until `followLinks` has found its table. */
export const ROLLED = 'dice:';
const DISPLAY_FLAGS =
  /\|(?:no)?(?:dice|render|form|avg|none|paren|round|signed|text\([^()]*\))(?=\||$)/g;

/** A formula of Obsidian's Dice Roller: "2d6|nodice", or "1d4[[Note#^id]]|Column". */
function rolled(formula: string): string {
  const bare = formula.replaceAll('\\|', '|').trim().replace(DISPLAY_FLAGS, '');
  const [, times = '', link, column = ''] =
    /^([^[]*)\[\[([^[\]|]+)(?:\|[^[\]]*)?\]\](\|[^[\]|]+)?$/.exec(bare) ?? [];
  if (!link) return bare;
  // Before a link, "3d" is three and "1d1" one.
  const count = times
    .replaceAll(' ', '')
    .replace(/d1?$/, '')
    .replace(/^1$/, '')
    .replace(/^\d+$/, '$&x');
  return `${count}[[${ROLLED}${link}${column}]]`;
}

/** Markdown's emphasis, links and escapes reduced to their words. `[[Table]]` stays. */
export function plainWords(markdown: string): string {
  let words = '';
  let from = 0;
  for (const found of markdown.matchAll(MARKUP)) {
    const { escaped, reference, name, lineBreak, linked, roller, code, starred, fenced } =
      found.groups ?? {};
    words += markdown.slice(from, found.index);
    from = found.index + found[0].length;
    if (name) words += readEntity(found[0], name);
    else if (lineBreak) words += '\n';
    else if (reference) words += reference.replace(/\\([!-/:-@[-`{-~])/g, '$1');
    else if (roller) words += rolled(roller);
    else words += escaped ?? code ?? plainWords(linked ?? starred ?? fenced ?? '');
  }
  return words + markdown.slice(from);
}
