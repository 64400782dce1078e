import { render } from '@testing-library/react';
import { expect, test } from 'vitest';
import { Track } from './Track';

test.each([20, 99, 1_000_000])('a track of %i is drawn to scale, in 14 pips', (total) => {
  const { container } = render(<Track filled={total / 2} total={total} tone="accent" />);
  expect(container.querySelectorAll('i')).toHaveLength(14);
  expect(container.querySelectorAll('[data-state=filled]')).toHaveLength(7);
});
