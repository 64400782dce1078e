import { marked } from 'marked';
import { expect, test } from 'vitest';
import { gm } from '../../../../rules/gm/game';
import { Screen } from '../../../../rules/gm/testing/screen';
import { journalText } from './markdown';
import { change, ROLL, written } from './testing/items';

/** What another Markdown reader makes of it. */
async function rendered(title, items, nameOf = (chapter) => `Mission ${chapter}`) {
  const page = document.createElement('div');
  page.innerHTML = marked.parse(await journalText(title, items, nameOf, null));
  return page;
}
const texts = (page, selector) =>
  [...page.querySelectorAll(selector)].map(({ textContent }) => textContent.trim());

test('the journal reads oldest first, by chapter, without what was undone', async () => {
  const page = await rendered(
    'Nightjar',
    written(
      { title: 'Tactics', events: [ROLL], realDice: true },
      { text: 'One line\nand the next.\n\nA new paragraph.' },
      { title: 'Slip', struck: 'undone' },
      { title: 'HP', events: [change('HP', '6', '5')], chapter: 2 },
    ),
  );
  expect(texts(page, 'h1, h2, li, blockquote p')).toEqual([
    'Nightjar',
    'Mission 1',
    'Tactics · real dice · [4] = 4: Failure',
    'One lineand the next.',
    'A new paragraph.',
    'Mission 2',
    'HP · HP: 6 → 5',
  ]);
  expect(page.querySelectorAll('br')).toHaveLength(1);
});

test('what a GM sent in private is left out, title and recipient, unless it is asked for', async () => {
  const screen = new Screen('alien');
  const sent = (title, to) => {
    const outcome = screen.play({ type: 'sendHandout', title, text: 'Words', to });
    return { title: outcome.title, events: outcome.events };
  };
  const items = written(sent('Deck plan', []), sent('Special order', [{ id: 'a', name: 'Ash' }]));
  const [posted, whole] = await Promise.all(
    [gm.privacy, null].map((withheld) => journalText('Friday', items, () => 'One', withheld)),
  );
  expect(posted).toContain('Deck plan');
  expect(posted).not.toMatch(/Special order|Ash/);
  expect(whole).toMatch(/Special order.*Ash/);
});

test('a roll that was kept private is left out, unless it is asked for', async () => {
  const items = written({ title: 'Telepathy', events: [ROLL], secret: true });
  expect(await journalText('Nightjar', items, () => 'One', gm.privacy)).not.toContain('Telepathy');
  expect(await journalText('Nightjar', items, () => 'One', null)).toContain('Telepathy');
});

test.each([
  '# Not a heading',
  '**bold** _and_ `code` ~~struck~~',
  '<img src=x onerror=alert(1)> &amp; <b>',
  '[a link](https://example.org) ![image](x.png) www.example.org',
  '1. first',
  '- item\n---\n===',
  '```\nfence',
  '| a | b |\n|---|---|',
  '> quoted \\',
  '[x]: https://example.org',
  'ends with a star*',
])('%j stays text wherever the player wrote it', async (typed) => {
  const page = await rendered(
    typed,
    written({ title: typed, events: [{ type: 'note', text: typed }] }, { text: typed }),
    () => typed,
  );
  const tags = new Set([...page.querySelectorAll('*')].map(({ tagName }) => tagName));
  tags.delete('BR');
  expect([...tags]).toEqual(['H1', 'H2', 'H3', 'UL', 'LI', 'STRONG', 'BLOCKQUOTE', 'P']);
  const [inLine, joined] = [typed.replaceAll('\n', ' '), typed.replaceAll('\n', '')];
  expect(texts(page, 'h1, h2, li, blockquote')).toEqual([inLine, inLine, `${joined} · ${joined}`, joined]);
});
