// `npm run pictures`: retakes the manifest's screenshots and the README's pictures.
import { writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { ensureDependencies } from './dependencies.js';
import { SCREENSHOT_FOLDER, SCREENSHOTS } from './pictures/screenshots.js';
import { build, main, ROOT } from './run.js';

await main(async () => {
  ensureDependencies();
  build(['--logLevel', 'warn']);
  const { takePictures } = await import('./pictures/camera.js');
  const pictures = await takePictures(resolve(ROOT, process.env.KINGLESS_DIST || 'dist'));
  for (const [name, png] of pictures) {
    // The README links to the manifest's own, so that no picture is kept twice.
    const screenshot = `${SCREENSHOT_FOLDER}/${name}.png`;
    const inManifest = SCREENSHOTS.some(({ src }) => src === screenshot);
    const file = inManifest ? `public/${screenshot}` : `docs/pictures/${name}.png`;
    await writeFile(join(ROOT, file), png);
    console.log(`${file}: ${Math.round(png.length / 1000)} KB`);
  }
});
