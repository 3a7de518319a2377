/**
 * Shapes are written as "x,y" points that pull a smooth closed curve towards them. The curve has a
 * sharp corner at a point marked "!". A figure's middle is at x = 0.
 */
export interface Point {
  x: number;
  y: number;
  sharp: boolean;
}

export const pointsOf = (shape: string): Point[] =>
  shape.split(' ').map((point) => {
    const [x = 0, y = 0] = point.split(',').map(parseFloat);
    return { x, y, sharp: point.endsWith('!') };
  });

export const mirrored = (points: Point[]): Point[] =>
  points.map((point) => ({ ...point, x: -point.x }));

/** A whole shape from its half. */
export const completed = (half: Point[]): Point[] => [
  ...half,
  ...mirrored(half.filter(({ x }) => x !== 0)).toReversed(),
];

/** As SVG path data. */
export function outline(points: Point[]): string {
  const corners = points.map((point, index) => {
    const halfwayTo = ({ x, y, sharp }: Point = point) =>
      sharp ? `${x},${y}` : `${(point.x + x) / 2},${(point.y + y) / 2}`;
    const [before, after] = [points.at(index - 1), points[(index + 1) % points.length]];
    const at = `${point.x},${point.y}`;
    return point.sharp ? at : `${halfwayTo(before)}Q${at} ${halfwayTo(after)}`;
  });
  return `M${corners.join('L')}Z`;
}
