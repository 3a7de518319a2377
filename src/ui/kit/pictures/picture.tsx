import { PICTURE_PATHS } from './picture-paths';
import './pictures.css';

interface Props {
  id: string;
  /** In a pale, cold light. */
  undead?: boolean;
}

/** A round portrait, `--picture` wide. It is decoration: a name always stands beside it. */
export function Picture({ id, undead }: Props) {
  return (
    <svg class={undead ? 'picture undead' : 'picture'} viewBox="-90 -90 692 692" aria-hidden="true">
      <path d={PICTURE_PATHS.get(id) ?? PICTURE_PATHS.get('spectre')} />
    </svg>
  );
}
