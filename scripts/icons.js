// `npm run icons`: redraws the icons in public/.
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { ensureDependencies } from './dependencies.js';
import { main, ROOT } from './run.js';

const GREEN = '#12211e';
const GOLD = '#e6b858';
const PAPER = '#f8f2e3';
const RED = '#b3261e';

const CARD = 'x="-112" y="-156" width="224" height="312" rx="24"';
const CROWN = 'M-62 30-76-42-36-12 0-62 36-12 76-42 62 30ZM-61 44H61V58H-61Z';
const STRIKE = 'M-66 92 66-92';

/** Two fanned cards. The one that would be the king has its crown struck out. */
const MARK = `<g transform="translate(-50 16) rotate(-15)">
<rect ${CARD} fill="${PAPER}"/>
<path transform="translate(-76 -108)" d="M0 22C-34-2-18-30 0-12 18-30 34-2 0 22Z" fill="${RED}"/>
</g>
<g transform="translate(46 0) rotate(9)" stroke-linejoin="round" stroke-linecap="round">
<rect ${CARD} fill="${GREEN}" stroke="${GREEN}" stroke-width="22"/>
<rect ${CARD} fill="none" stroke="${GOLD}" stroke-width="10"/>
<path d="${CROWN}" fill="${GOLD}" stroke="${GOLD}" stroke-width="6"/>
<g fill="${GOLD}"><circle cx="-76" cy="-46" r="11"/><circle cy="-68" r="12"/><circle cx="76" cy="-46" r="11"/></g>
<path d="${STRIKE}" stroke="${GREEN}" stroke-width="30"/>
<path d="${STRIKE}" stroke="${PAPER}" stroke-width="14"/>
</g>`;

/** @param {{ scale: number, corner: number }} shape */
function iconSvg({ scale, corner }) {
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 512 512">
<rect width="512" height="512" rx="${corner}" fill="#1b332d"/>
<g transform="translate(262 256) scale(${scale})">
${MARK}
</g>
</svg>
`;
}

const PNGS = [
  { file: 'icon-192.png', size: 192, scale: 1.04, corner: 112 },
  { file: 'icon-512.png', size: 512, scale: 1.04, corner: 112 },
  // Android may crop to a circle 80% as wide as the icon.
  { file: 'icon-maskable-512.png', size: 512, scale: 0.82, corner: 0 },
  // iOS rounds the corners itself.
  { file: 'apple-touch-icon.png', size: 180, scale: 1, corner: 0 },
];

await main(async () => {
  ensureDependencies();
  const { default: sharp } = await import('sharp');
  await writeFile(join(ROOT, 'public', 'favicon.svg'), iconSvg({ scale: 1.2, corner: 96 }));
  for (const { file, size, ...shape } of PNGS) {
    await sharp(Buffer.from(iconSvg(shape)))
      .resize(size)
      .png({ palette: true, colours: 16, dither: 0, effort: 10 })
      .toFile(join(ROOT, 'public', file));
  }
});
