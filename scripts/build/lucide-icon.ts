import { h } from 'preact';

interface Shapes {
  node: [tag: string, attributes: Record<string, string>][];
}

/** Stands in for Lucide's factory of icons. It takes `size` and any attribute of an `<svg>`. */
export default function createIcon({ node }: Shapes) {
  // The same elements each time, which Preact then has no need to compare.
  const shapes = node.map(([tag, shape]) => h(tag, shape));
  return ({ size = 24, ...attributes }: Record<string, unknown>) =>
    h<Record<string, unknown>>(
      'svg',
      {
        width: size,
        height: size,
        viewBox: '0 0 24 24',
        fill: 'none',
        stroke: 'currentColor',
        'stroke-width': 2,
        'stroke-linecap': 'round',
        'stroke-linejoin': 'round',
        'aria-hidden': attributes['aria-label'] ? undefined : true,
        ...attributes,
      },
      shapes,
    );
}
