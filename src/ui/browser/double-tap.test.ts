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

test('two taps are timed by the finger, however late a slow phone makes their clicks', () => {
  document.body.innerHTML = '<button>Roll the rest</button><button>Use my dice</button>';
  const heard = [];
  const at = (timeStamp, event) => Object.defineProperty(event, 'timeStamp', { value: timeStamp });
  for (const [index, button] of document.querySelectorAll('button').entries()) {
    button.addEventListener('click', () => heard.push(button.textContent));
    for (const type of ['pointerdown', 'pointerup'])
      button.dispatchEvent(at(1e9 + 180 * index, new PointerEvent(type, { pointerType: 'touch' })));
    button.dispatchEvent(at(1e9 + 600 * index, new MouseEvent('click', { bubbles: true })));
  }
  expect(heard).toEqual(['Roll the rest']);
});
