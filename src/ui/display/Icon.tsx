import type { IconNode } from 'lucide';
import { createElement, memo, type ReactNode } from 'react';
import styles from './Icon.module.css';

interface IconProps {
  of: IconNode;
  size: number;
  /** For an icon that stands with no words beside it. */
  label?: string;
}

/** Memoised, since icons are most of what a sheet would otherwise draw again on every tap. */
export const Icon = memo(function Icon({ of: strokes, size, label }: IconProps): ReactNode {
  // All the paths are joined into one element. `M0 0` resets the pen, since a path may start with a relative move.
  const paths = strokes.map(([tag, { d }]) => (tag === 'path' ? `M0 0${d}` : '')).join('');
  return (
    <svg
      className={styles.icon}
      width={size}
      height={size}
      viewBox="0 0 24 24"
      {...(label ? { role: 'img', 'aria-label': label } : { 'aria-hidden': true })}
    >
      {paths && <path d={paths} />}
      {strokes.map(([tag, attributes], key) => tag !== 'path' && createElement(tag, { ...attributes, key }))}
    </svg>
  );
});
