import type { IconNode } from 'lucide';
import { createElement, memo, type ReactNode } from 'react';

interface IconProps {
  of: IconNode;
  size: number;
  /** For an icon that stands with no words beside it. */
  label?: string;
}

/** Memoised, since icons are most of what a sheet would otherwise draw again on every tap. */
export const Icon = memo(function Icon({ of: strokes, size, label }: IconProps): ReactNode {
  return (
    <svg
      width={size}
      height={size}
      viewBox="0 0 24 24"
      fill="none"
      stroke="currentColor"
      strokeWidth={2}
      strokeLinecap="round"
      strokeLinejoin="round"
      {...(label ? { role: 'img', 'aria-label': label } : { 'aria-hidden': true })}
    >
      {strokes.map(([tag, attributes], key) => createElement(tag, { ...attributes, key }))}
    </svg>
  );
});
