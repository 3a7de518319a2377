/** The folder of the build that holds them. Only an install dialog shows them, so it isn't precached. */
export const SCREENSHOT_FOLDER = 'screenshots';

/** In CSS pixels, and the device pixels to each. */
export const SCREENS = {
  narrow: { width: 412, height: 916, scale: 1.5 },
  wide: { width: 1280, height: 800, scale: 1 },
};

/** @type {{ name: string, form: keyof typeof SCREENS, label: string }[]} */
const SHOWN = [
  { name: 'oracle', form: 'narrow', label: 'The oracle answers a question with a card' },
  { name: 'fight', form: 'narrow', label: 'A hero fights a zombie wolf' },
  { name: 'bestiary', form: 'narrow', label: 'A creature in the bestiary' },
  { name: 'journal', form: 'narrow', label: 'The journal keeps draws beside your notes' },
  { name: 'wide', form: 'wide', label: 'A fight, with the journal beside it' },
];

/** The manifest's screenshots, which `npm run pictures` takes. */
export const SCREENSHOTS = SHOWN.map(({ name, form, label }) => {
  const { width, height, scale } = SCREENS[form];
  return {
    src: `${SCREENSHOT_FOLDER}/${name}.png`,
    sizes: `${width * scale}x${height * scale}`,
    type: 'image/png',
    form_factor: form,
    label,
  };
});
