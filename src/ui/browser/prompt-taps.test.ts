import { expect, test } from 'vitest';
import { answerTapsPromptly } from './prompt-taps';

answerTapsPromptly();

const VITAL = '<div data-prompt-tap><button>Decrease HP</button></div>';

/** Gives how often the button was pressed, and whether the browser's own click was called off. */
function touch(html, { slide = 0, fingers = 1, cancelable = true } = {}) {
  document.body.innerHTML = html;
  document.querySelector('input')?.focus();
  const button = document.querySelector('button');
  let presses = 0;
  button.addEventListener('click', () => presses++);
  const send = (type, lists) =>
    button.dispatchEvent(Object.assign(new Event(type, { bubbles: true, cancelable }), lists));
  send('touchstart', { touches: Array.from({ length: fingers }, () => ({ clientX: 20, clientY: 20 })) });
  const calledOff = !send('touchend', { changedTouches: [{ clientX: 20, clientY: 20 + slide }] });
  return { presses, calledOff };
}

test('a vital is pressed as the finger lifts, and not a second time by the browser', () => {
  expect(touch(VITAL, { slide: 4 })).toEqual({ presses: 1, calledOff: true });
});

test.each([
  ['a button elsewhere', '<button>Rest</button>', {}],
  ['a finger that slid away', VITAL, { slide: 30 }],
  ['a pinch', VITAL, { fingers: 2 }],
  ['a touch that stopped a scroll', VITAL, { cancelable: false }],
  ['a tap that leaves a field', `<input type="text">${VITAL}`, {}],
])('%s is left to the browser', (_, html, how) => {
  expect(touch(html, how)).toEqual({ presses: 0, calledOff: false });
});
