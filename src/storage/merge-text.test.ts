import { expect, test } from 'vitest';
import { mergeText } from './merge-text';

test.each([
  ['edits to different places both apply', 'One. Two. Three.', 'One! Two. Three.', 'One. Two.', 'One! Two.'],
  ['the same edit applies once', 'One.', 'One. Two.', 'One. Two.', 'One. Two.'],
  [
    'additions at one place both stay, mine first',
    'Log:',
    'Log: the dock',
    'Log: the ferry',
    'Log: the dock the ferry',
  ],
  ['two rewrites of a word are kept as words', 'A cat ran.', 'A cow ran.', 'A crab ran.', 'A cow crab ran.'],
  [
    'what one deleted and the other rewrote is kept',
    'Go to Oslo now',
    'Go to now',
    'Go to Osaka now',
    'Go to Osaka now',
  ],
  [
    'an addition beside what the other deleted stays, alone',
    'Rope. Lamp.',
    'Rope. Lamp. Oil.',
    'Rope.',
    'Rope. Oil.',
  ],
  ['no emoji is split', 'Mood ', 'Mood 😀', 'Mood 😁', 'Mood 😀😁'],
])('%s', (_, base, mine, theirs, merged) => {
  expect(mergeText(base, mine, theirs)).toBe(merged);
});

test('edits at the two ends of a campaign’s notes both apply', () => {
  const base = Array.from({ length: 3000 }, (_, day) => `Day ${day}: we marched on.`).join('\n');
  expect(mergeText(base, `Prologue\n${base}`, `${base}\nEpilogue`)).toBe(`Prologue\n${base}\nEpilogue`);
});
