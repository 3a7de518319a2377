import { expect, test } from 'vitest';
import type { Draw } from '../../src/draw/draw';
import { rollFavored } from '../../src/draw/favor';
import { knowledgeOf } from '../../src/draw/knowledge';
import { countOdds, sampleOdds } from '../../src/draw/odds';
import type { Campaign } from '../../src/engine/campaign';
import { campaignWith, SEED, stacked } from '../support/table';

const known = ({ state, options }: Campaign) => knowledgeOf(state.sources, options);
const oddsOf = (campaign: Campaign, trial: (draw: Draw) => boolean) =>
  countOdds(known(campaign), trial)!;

const eightUp = (draw: Draw) => draw.roll(12, '') >= 8;
const favorableNine = (draw: Draw) => rollFavored(draw, 'favorable', '').value >= 9;
const twentyFour = (draw: Draw) => draw.roll(12, '') + draw.roll(12, '') === 24;

test.each([
  ['deck', eightUp, 5 / 12],
  ['dice', eightUp, 5 / 12],
  ['hand', eightUp, 5 / 12],
  ['table', eightUp, 5 / 11],
  ['deck', favorableNine, 79 / 141],
  ['dice', favorableNine, 5 / 9],
  ['table', favorableNine, 11985 / 20449],
  ['deck', twentyFour, 1 / 188],
  ['dice', twentyFour, 1 / 144],
  ['table', twentyFour, 100 / 20449],
] as const)('%s: %o has chance %d', (source, trial, chance) => {
  const odds = oddsOf(campaignWith({ source }), trial);
  expect(odds.chances.get(true)).toBeCloseTo(chance, 12);
  expect(odds.exact).toBe(true);
});

test('odds allow for a reshuffle in mid-action', () => {
  const odds = oddsOf(stacked(campaignWith(), ['2c'], true), favorableNine);
  expect(odds.chances.get(true)).toBeCloseTo(16 / 47, 12);
});

test('doubles on a d100 come 1 time in 13', () => {
  const odds = oddsOf(campaignWith(), (draw) => (draw.roll(100, '') % 100) % 11 === 0);
  expect(odds.chances.get(true)).toBeCloseTo(1 / 13, 12);
  expect(odds.exact).toBe(true);
});

test('odds know nothing of the order of the pile, or of the next cell', () => {
  expect(known(stacked(campaignWith(), ['Qs']))).toEqual(known(stacked(campaignWith(), ['As'])));
  const inOrder = oddsOf(campaignWith({ source: 'table', reading: 'rows' }), eightUp);
  expect(inOrder.chances.get(true)).toBeCloseTo(5 / 11, 12);
  expect(inOrder.exact).toBe(false);
});

test('a d12 after a die that passes cards over is marked as an estimate', () => {
  expect(oddsOf(campaignWith(), (draw) => draw.roll(10, '') > draw.roll(12, '')).exact).toBe(false);
});

test('too many paths are sampled instead', () => {
  const lastOfFive = (draw: Draw) => [1, 2, 3, 4, 5].map(() => eightUp(draw))[4];
  expect(countOdds(known(campaignWith()), lastOfFive)).toBeUndefined();
  const odds = sampleOdds(known(campaignWith()), lastOfFive, SEED);
  expect(Math.abs(odds.chances.get(true)! - 5 / 12)).toBeLessThan(0.015);
  expect(odds.exact).toBe(false);
});
