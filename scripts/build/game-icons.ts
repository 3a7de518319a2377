import svgpath from 'svgpath';
import icons from 'unplugin-icons/vite';

/** Joins an icon's paths into one. The set draws only filled paths, in a 512 × 512 box. */
export function pathData(svg: string, name: string): string {
  const paths = [...svg.matchAll(/<path\b[^>]*\sd="([^"]+)"/g)].map((match) => match[1]);
  if (paths.length === 0) throw new Error(`The icon ${name} has no path to draw.`);
  // Each path starts from the origin, even when its first move is relative.
  return paths.join('M0 0');
}

/** No picture is shown at even a quarter of its 512 units, so whole ones are fine enough. */
const coarse = (path: string) => svgpath(path).abs().round(0).rel().toString();

/** Makes `import wolf from '~icons/game-icons/wolf-head'` give the icon's path data. */
export function gameIcons() {
  return icons({
    compiler: {
      compiler: (svg, _set, name) =>
        `export default ${JSON.stringify(coarse(pathData(svg, name)))}`,
    },
  });
}
