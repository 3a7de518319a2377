import { route } from '../state/route';
import './situation.css';

/** In the header, for as long as a fight, a check or a rest keeps the player from the map. */
export default function BackToMap() {
  if (route.value[0] === 'explore') return null;
  return (
    <a class="chip back-to-map" href="#/explore" aria-label="Back to the map">
      Map
    </a>
  );
}
