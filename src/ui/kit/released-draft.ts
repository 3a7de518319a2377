import { useEffect } from 'preact/hooks';
import { remembered } from './remembered';

/** The first release kept these words under one name for all campaigns. Hands them over, once. */
export function useReleasedDraft(name: string, take: (words: string) => void): void {
  useEffect(() => {
    const left = remembered(name, '');
    if (left.value) take(left.value);
    left.value = '';
  }, []);
}
