import type { RollTable } from '../../tables/table';
import { houseChart } from '../chart';

const WORDS = {
  Sight: 'Dark Dim Hazy Pale Shadowed Mottled Red Green Golden Flickering Gleaming Blinding',
  Smell: 'Rotten Musty Smoky Acrid Sweaty Oily Animal Earthy Briny Resinous Floral Fresh',
  Taste: 'Foul Bitter Sour Metallic Stale Bland Salty Burnt Spicy Savory Rich Sweet',
  Sound:
    'Silent Whispering Muffled Dripping Creaking Humming Rhythmic Loud Echoing Shrill Singing Thundering',
  Touch: 'Cold Wet Slimy Sticky Gritty Rough Sharp Brittle Hard Smooth Soft Hot',
  Time: 'Ancient Bygone Yesterday Overdue Midnight Dawn Noon Dusk Now Soon Recurring Endless',
  Place: 'Below Behind Inside Between Near Threshold Center Edge Around Ahead Far Above',
  Motion: 'Still Sink Fall Crawl Drift Tremble Move Spin Sway Climb Leap Rush',
  Mood: 'Despairing Afraid Angry Grieving Ashamed Wary Weary Calm Curious Proud Tender Joyful',
  Urge: 'Destroy Flee Hide Steal Feed Rule Seek Guard Trade Confess Help Create',
  Change: 'Vanish Break Wither Split Swap Reverse Close Open Join Mend Grow Awaken',
  Description: 'Empty Crooked Worn False Plain Heavy Small Many Strange Ornate Precious Vast',
};

/** One chart for each row of the grid, in the order the first d12 picks them. */
export const FACT_CHARTS: readonly RollTable[] = Object.entries(WORDS).map(([row, words]) =>
  houseChart(`fact-${row.toLowerCase()}`, row, 'Facts', words.split(' ')),
);
