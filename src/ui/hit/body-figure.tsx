import type { Body } from '../../engine/solo/bodies';
import { locationName, type HitLocation } from '../../engine/solo/hit-location';
import { FIGURES, type Piece } from './figures';
import './hit.css';
import { struckPieces } from './struck';

const FACE = new Set(['eye', 'muzzle', 'jaw']);

const frame = (body: Body) => `${-FIGURES[body].width / 2} -2 ${FIGURES[body].width} 244`;

const paths = (pieces: Piece[], lit: Piece[] = []) =>
  pieces.map((piece) => (
    <path key={piece.path} d={piece.path} class={lit.includes(piece) ? 'lit' : undefined} />
  ));

export function BodyIcon({ body }: { body: Body }) {
  return (
    <svg viewBox={frame(body)} aria-hidden="true">
      {paths(FIGURES[body].pieces)}
    </svg>
  );
}

/** A body with the struck part lit. It turns round when hit from the back. */
export function BodyFigure({ body, struck }: { body: Body; struck?: HitLocation }) {
  const figure = FIGURES[body];
  const view = struck?.facing ?? 'front';
  const lit = struck ? struckPieces(figure, struck) : [];
  const seen = figure.pieces.filter(
    (piece) => view === 'front' || !FACE.has(piece.part) || lit.includes(piece),
  );
  const marked = struck && lit.length > 0 ? `: ${locationName(struck).toLowerCase()}` : '';
  const leftAt = (figure.width / 2 - 8) * (view === 'front' ? 1 : -1);
  return (
    <svg
      class="body-figure"
      font-size={Math.max(12, figure.width / 16)}
      viewBox={frame(body)}
      role="img"
      aria-label={`A ${body} body from the ${view}${marked}`}
    >
      <g transform={view === 'back' ? 'scale(-1 1)' : undefined}>
        <g class="flesh">{paths(seen, lit)}</g>
        <g class="marks">{paths(figure[view])}</g>
      </g>
      <text x={leftAt} y="240">
        L
      </text>
      <text x={-leftAt} y="240">
        R
      </text>
    </svg>
  );
}
