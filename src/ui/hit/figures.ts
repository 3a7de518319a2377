import type { Body } from '../../engine/solo/bodies';
import type { Side } from '../../engine/solo/hit-location';
import { completed, mirrored, outline, pointsOf } from './outline';

export interface Piece {
  part: string;
  side?: Side;
  path: string;
}

/** Seen from the front, 240 high. */
export interface Figure {
  width: number;
  /** The farthest first. */
  pieces: Piece[];
  /** What tells the two views apart: a face, a spine. */
  front: Piece[];
  back: Piece[];
}

const single = (part: string, shape: string): Piece[] => [{ part, path: outline(pointsOf(shape)) }];

const middle = (part: string, half: string): Piece[] => [
  { part, path: outline(completed(pointsOf(half))) },
];

/** A figure that faces you has its left on your right. */
const pair = (part: string, left: string): Piece[] => [
  { part, side: 'left', path: outline(pointsOf(left)) },
  { part, side: 'right', path: outline(mirrored(pointsOf(left))) },
];

const spine = (top: number, bones: number): Piece[] =>
  Array.from({ length: bones }, (_, bone) => top + bone * 10).flatMap((y) =>
    middle('spine', `0,${y}! 2.5,${y + 3}! 0,${y + 7}!`),
  );

const humanoid: Figure = {
  width: 130,
  pieces: [
    pair('foot', '10,219! 18,219! 20,229 29,235 28,239! 8,239! 8,228'),
    pair('shin', '8,176! 21,176! 24,195 19,211 18,222! 10,222! 9,210 5,195'),
    pair('thigh', '24,124! 27,148 22,170 21,182 8,183 6,168 2,148 2,130!'),
    pair('hip', '18,104! 23,114 25,130! 14,131 2,139! 0,122!'),
    pair('hand', '44,126! 51,124! 59,131 63,140! 57,137! 60,151 51,155 45,143'),
    pair('forearm', '32,92! 43,88! 49,102 50,117 52,127! 44,130! 40,118 33,105'),
    pair('upper arm', '25,60! 38,58! 42,76 44,93 33,98 26,80'),
    middle('neck', '0,30 7,30! 7,42 20,47! 0,58'),
    middle('belly', '0,74 21,78! 17,96 19,108! 9,121 0,128'),
    middle('chest', '0,53! 8,48 22,47! 27,64 22,85 9,87 0,80!'),
    pair('shoulder', '19,46! 33,46 39,57 39,69! 29,66 22,57'),
    middle('head', '0,1 13,3 15,19 11,34 0,41'),
  ].flat(),
  front: pair('eye', '3,20! 6,17 10,19! 7,22'),
  back: [...spine(55, 6), ...pair('blade', '8,58! 12,70 19,73! 9,73')],
};

const fourLegged: Figure = {
  width: 190,
  pieces: [
    single('tail', '46,222! 78,222 94,192 90,160 74,136! 74,164 66,186 46,196!'),
    pair('hind foot', '30,220! 52,218 67,229 68,238! 30,238!'),
    pair('haunch', '30,160! 52,164 63,190 58,216 46,226! 24,226!'),
    pair('flank', '20,112! 41,112! 50,142 53,172! 34,176 20,200!'),
    middle('belly', '0,140 22,140! 22,210 0,220'),
    pair('forefoot', '10,216! 24,216! 32,230 31,239! 6,239! 5,229'),
    pair('foreleg', '10,148! 34,140! 30,176 25,198 25,220! 10,220! 10,196 8,176'),
    pair('shoulder', '20,92! 36,94 45,118 37,150 24,160 10,148!'),
    middle('chest', '0,96 28,98! 27,122 20,140! 17,135! 10,155! 7,150! 0,168!'),
    middle('neck', '0,56 28,58! 36,76 41,98! 31,94! 28,109! 19,104! 12,116! 7,113! 0,123!'),
    middle('head', '0,21 11,23! 20,8 31,1! 34,18 30,36! 35,48 42,62! 34,62! 35,71! 18,79 0,86'),
    middle('muzzle', '0,48 6,50 9,62 15,74 10,89 0,92'),
  ].flat(),
  front: [
    pair('eye', '9,51! 13,43 22,42! 19,50'),
    pair('ear', '18,24! 28,11! 26,30!'),
    middle('nose', '0,70 9,70 4,78 0,81!'),
  ].flat(),
  back: spine(92, 12),
};

const winged: Figure = {
  width: 260,
  pieces: [
    middle('tail', '0,150 12,156! 18,190 33,222! 20,220! 17,233! 8,227! 0,239!'),
    pair(
      'wingtip',
      '82,38! 104,26 122,4! 122,28 113,42! 128,36! 123,56 111,65! 127,66! 116,82 102,86! 88,68',
    ),
    pair(
      'outer wing',
      '56,56! 66,38 86,35! 92,66 118,96! 106,103 94,100! 103,119! 90,119 81,111! 83,133! 72,129 64,118! 56,90',
    ),
    pair('inner wing', '24,76! 44,74 58,52! 60,86 68,118! 63,139! 52,125! 45,141! 38,126! 24,132!'),
    pair(
      'talon',
      '33,178! 41,174! 48,190! 62,189 67,200! 53,196! 60,204 57,215! 48,200! 45,210 36,213! 41,194!',
    ),
    pair('leg', '10,146! 25,132! 40,152 46,180! 38,177! 33,186! 18,170'),
    pair('flank', '10,96! 29,94! 31,122 24,146! 10,156!'),
    middle('belly', '0,100 17,106! 20,138 12,162 0,174!'),
    pair('shoulder', '14,70! 30,70 42,68! 42,88 28,104! 14,96!'),
    middle('chest', '0,68 17,70! 26,90 20,114 8,120 0,128!'),
    middle('neck', '0,36 12,40! 13,58 20,76! 11,74! 8,83! 4,81! 0,88!'),
    middle('head', '0,14 9,15! 22,5! 18,22! 20,38 11,49 0,62!'),
  ].flat(),
  front: [pair('eye', '4,33! 8,28 15,26! 13,34'), middle('beak', '0,35! 5,41! 0,55!')].flat(),
  back: spine(62, 11),
};

const serpentine: Figure = {
  width: 210,
  pieces: [
    single('tail tip', '84,172! 83,156 90,142 102,134! 96,150 98,168!'),
    single('tail', '56,232! 88,228 103,198 98,165! 83,169! 84,194 74,208 56,210!'),
    single('lower coil', '-86,200 -50,194 40,196 76,200 74,232 30,240 -50,240 -90,232'),
    single('middle coil', '-72,176 -40,170 36,170 66,176 64,204 24,214 -40,214 -76,204'),
    single('upper coil', '-54,152 -26,146 28,146 52,154 50,180 18,188 -28,188 -58,178'),
    single('belly', '-15,104! 15,104! 16,126 27,146 22,168 -4,168 -2,148 -14,128'),
    pair('ribs', '10,22! 34,26 52,52 46,82 24,102 15,120! 8,100!'),
    middle('heart', '0,78 16,78! 16,110! 0,117'),
    middle('neck', '0,40 15,40! 18,62 16,83! 0,90'),
    middle('jaw', '0,30 19,32! 16,54 7,66 0,67'),
    middle('head', '0,2 15,4 27,22 20,38 10,46 0,47'),
    pair('eye', '7,28! 10,19 20,16! 19,27'),
  ].flat(),
  front: [pair('fang', '5,46! 11,44! 7,59!'), pair('nostril', '3,36! 6,35! 4,40!')].flat(),
  back: [...spine(10, 11), ...pair('hood', '32,44! 41,60! 30,78! 25,60!')],
};

const manyLegged: Figure = {
  width: 230,
  pieces: [
    pair('hind leg', '14,104! 60,126! 80,172! 74,236! 71,174! 54,135! 12,116!'),
    pair('third leg', '16,92! 72,96! 104,130! 112,184! 96,134! 68,106! 16,104!'),
    pair('second leg', '16,80! 66,58! 100,66! 113,104! 94,74! 68,68! 18,92!'),
    pair('foreleg', '12,70! 42,34! 66,16! 84,2! 69,25! 49,41! 18,82!'),
    middle('stinger', '0,196 11,200! 8,218 0,239!'),
    pair('flank', '8,126! 32,130 47,162 38,194 10,210!'),
    middle('abdomen', '0,122 17,126 28,162 20,200 0,216'),
    middle('waist', '0,106 13,108! 10,120 14,131! 0,134'),
    middle('thorax', '0,60 18,62 28,88 19,112 0,118'),
    pair('mandible', '4,38! 11,24 4,8! 21,17 22,32 15,44!'),
    middle('head', '0,30 15,32 22,52 14,70 0,73'),
    pair('eye', '4,42 12,37 19,46 14,55 5,52'),
  ].flat(),
  front: middle('hourglass', '0,150 10,148! 2,166! 10,184! 0,182'),
  back: [...spine(78, 3), ...spine(142, 6)],
};

export const FIGURES: Record<Body, Figure> = {
  humanoid,
  'four-legged': fourLegged,
  winged,
  serpentine,
  'many-legged': manyLegged,
};
