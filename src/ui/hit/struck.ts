import type { HitLocation } from '../../engine/solo/hit-location';
import type { Figure, Piece } from './figures';

/** Words a player's own chart may use, each with the parts it stands for on any of the figures. */
const SYNONYMS: Record<string, string> = {
  'skull, face, scalp, brow, ear, nose, eye, horn, beak': 'head',
  'jaw, mouth, snout, maw, fang, muzzle, mandible': 'muzzle, jaw, mandible',
  'throat, nape, gullet': 'neck',
  'chest, breast, rib, heart, lung, thorax, upper torso, upper body': 'chest, thorax, heart',
  'belly, stomach, gut, abdomen, midriff, waist, underbelly, lower torso': 'belly, abdomen',
  'torso, body, trunk, back, spine': 'chest, belly, thorax, abdomen, heart',
  'side, flank': 'flank, ribs',
  'hip, pelvis, groin, buttock, rump, hindquarter': 'hip, haunch',
  collarbone: 'shoulder',
  arm: 'upper arm, forearm',
  bicep: 'upper arm',
  'lower arm, elbow': 'forearm',
  'wrist, finger, fist, palm, thumb': 'hand',
  leg: 'thigh, shin, foreleg, haunch, second leg, third leg, hind leg',
  'thigh, upper leg': 'thigh, haunch, leg',
  'calf, lower leg, knee': 'shin',
  'foot, feet, ankle, toe, heel, paw, hoof, claw': 'foot, forefoot, hind foot, talon',
  'front leg, fore leg, forelimb': 'foreleg',
  'hind leg, hindleg, rear leg, back leg': 'haunch, hind leg',
  'forepaw, front paw, front foot': 'forefoot',
  'hind paw, rear paw, rear foot': 'hind foot',
  'middle leg': 'second leg, third leg',
  wing: 'wingtip, outer wing, inner wing',
  'wing tip, pinion': 'wingtip',
  coil: 'lower coil, middle coil, upper coil',
  hood: 'ribs',
  'sting, tail, spinneret': 'stinger',
};

const singular = (name: string) => name.replace(/s$/, '');
const includes = (list: string, name: string) => list.split(', ').map(singular).includes(name);

/** The pieces to light. They are found by name, because the chart may be the player's own. */
export function struckPieces({ pieces }: Figure, location: HitLocation): Piece[] {
  const words: string[] = location.part.toLowerCase().match(/\p{L}+/gu) ?? [];
  const sideNamed = words.find((word) => word === 'left' || word === 'right');
  const side = location.side ?? sideNamed;
  const name = singular(words.filter((word) => word !== sideNamed && word !== 'the').join(' '));

  const exact = pieces.filter(({ part }) => singular(part) === name);
  const [, parts = ''] = Object.entries(SYNONYMS).find(([names]) => includes(names, name)) ?? [];
  const found = exact.length ? exact : pieces.filter(({ part }) => includes(parts, singular(part)));
  return found.filter((piece) => !side || !piece.side || piece.side === side);
}
