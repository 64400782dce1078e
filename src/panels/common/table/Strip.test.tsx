import { expect, test } from 'vitest';
import { whyAlone } from './Strip';

test.each([
  ['connecting', false, 'connecting'],
  ['unreachable', false, 'not connected'],
  ['room full', true, 'not connected'],
  ['listening', false, 'nobody else is here yet'],
  ['live', true, 'no other player is here yet'],
])('an empty strip, with the connection %s and a GM %s, says "%s"', (connection, hasGm, text) => {
  expect(whyAlone(connection, hasGm)).toBe(text);
});
