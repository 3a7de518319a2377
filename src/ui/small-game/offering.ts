import type { Shapes } from '../../engine/party/party';
import type { MoveChoice } from '../party/game-view';

/** A short way to write a game's moves. `modifiers` are laid over each as it is made. */
export function offering<S extends Shapes>(modifiers: () => Partial<S['move']>) {
  return (
    label: string,
    hint: string,
    verb: string,
    aim: MoveChoice['aim'],
    move: S['move'],
  ): MoveChoice<S> => ({
    key: `${move.type}:${label}`,
    label,
    hint,
    verb,
    aim,
    move: (target) => ({ ...move, ...modifiers(), target }),
  });
}
