import { expect, test } from 'vitest';
import { guardAgainstDoubleTaps } from './double-tap';

guardAgainstDoubleTaps();

function clicksHeard(html) {
  document.body.innerHTML = html;
  const button = document.querySelector('button');
  let heard = 0;
  button.addEventListener('click', () => heard++);
  for (const detail of [1, 2]) button.dispatchEvent(new MouseEvent('click', { bubbles: true, detail }));
  return heard;
}

test('a double tap presses a button once, and a counter’s twice', () => {
  expect(clicksHeard('<button>Next round</button>')).toBe(1);
  expect(clicksHeard('<div data-repeats><button>Increase HP</button></div>')).toBe(2);
});
