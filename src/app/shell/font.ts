import file from '@fontsource/alegreya/files/alegreya-latin-700-normal.woff2';

const font = new FontFace('Alegreya', `url("${file}")`, { weight: '700', display: 'swap' });

/** Not in the styles, where a first visit would fetch it alongside the app's code. */
export function fetchFont(): void {
  document.fonts.add(font);
  // Another serif stands in for it.
  font.load().catch(() => {});
}
