import type { LucideIcon } from 'lucide-react';
import { memo, type ReactNode } from 'react';

/** Memoised, since icons are most of what a sheet would otherwise draw again on every tap. */
export const Icon = memo(function Icon({ of: Drawing, size }: { of: LucideIcon; size: number }): ReactNode {
  return <Drawing size={size} />;
});
