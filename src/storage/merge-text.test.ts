import { expect, test } from 'vitest';
import { mergeText } from './merge-text';

test.each([
  ['edits to different places both apply', 'One. Two. Three.', 'One! Two. Three.', 'One. Two.', 'One! Two.'],
  ['the same correction applies once', 'Teh end.', 'An end.', 'An end.', 'An end.'],
  ['additions that start alike both stay', 'Log: ', 'Log: the', 'Log: the key', 'Log: thethe key'],
  ['the same key in both is two keys', 'xx', 'xxx', 'xxx', 'xxxx'],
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

test('cutting half of a campaign’s notes keeps what the other side added', () => {
  const days = Array.from({ length: 3000 }, (_, day) => `Day ${day}: we marched on.\n`);
  const [base, half] = [days.join(''), days.slice(1500).join('')];
  expect(mergeText(base, half, `${base}Epilogue`)).toBe(`${half}Epilogue`);
});
