import type { JSX } from 'preact';
import { useStore } from '../ui/hooks.ts';

interface StuckButtonProps {
  open: boolean;
  onToggle: () => void;
}

export function StuckButton({ open, onToggle }: StuckButtonProps): JSX.Element | null {
  const { mode, result } = useStore();
  if (mode.value !== 'compare' || !result.value) {
    return null;
  }
  return (
    <button type="button" class="button" aria-expanded={open} onClick={onToggle}>
      Why am I stuck here?
    </button>
  );
}
