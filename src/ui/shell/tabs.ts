import { BookOpen, CloudSun, Crosshair, Skull, Sparkles } from 'lucide-preact';

export const TABS = [
  { id: 'oracle', label: 'Oracle', Icon: Sparkles },
  { id: 'situation', label: 'Situation', Icon: CloudSun },
  { id: 'hit', label: 'Hit', Icon: Crosshair },
  { id: 'bestiary', label: 'Bestiary', Icon: Skull },
  { id: 'journal', label: 'Journal', Icon: BookOpen },
] as const;
