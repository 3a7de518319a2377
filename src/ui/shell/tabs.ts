import { BookOpen, CloudSun, Crosshair, Skull, Sparkles, Swords } from 'lucide-preact';

export const TABS = [
  { id: 'oracle', label: 'Oracle', Icon: Sparkles, Swords },
  { id: 'situation', label: 'Situation', Icon: CloudSun },
  { id: 'hit', label: 'Hit', Icon: Crosshair },
  { id: 'bestiary', label: 'Bestiary', Icon: Skull },
  { id: 'party', label: 'Party', Icon: Swords },
  { id: 'journal', label: 'Journal', Icon: BookOpen },
] as const;
