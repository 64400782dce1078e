import { expect, test } from 'vitest';
import { fixtureText } from '../store/testing/fixtures';
import { decodeText } from './decode';
import { packLink, payloadIn, unpackLink } from './link';
import { readBackup } from './read';

const text = fixtureText();
const data = JSON.parse(text);
const pretty = JSON.stringify(data, null, 2);
const read = (input) => readBackup(decodeText(typeof input === 'string' ? Buffer.from(input) : input));

const reversedKeys = (_, value) =>
  value?.constructor === Object ? Object.fromEntries(Object.entries(value).toReversed()) : value;
const utf16 = (string) => Buffer.from(string, 'utf16le');

test.each([
  ['as it was written', text],
  ['pretty-printed, with its accents unescaped', pretty],
  ['with a byte-order mark', `\uFEFF${pretty}`],
  ['in UTF-16', utf16(`\uFEFF${pretty}`)],
  ['in big-endian UTF-16', utf16(`\uFEFF${pretty}`).swap16()],
  ['in UTF-16 with no mark', utf16(pretty)],
  ['under a Windows-1252 greeting', Buffer.from(`Voilà:\n${text}`, 'latin1')],
  ['with Windows line ends', pretty.replaceAll('\n', '\r\n')],
  ['with old Mac line ends', pretty.replaceAll('\n', '\r')],
  ['with its keys in another order', JSON.stringify(data, reversedKeys)],
  [
    'in a code fence, between words',
    `Here's "my" guy {see below}:\n\`\`\`json\n${text}\`\`\`\nSent from my phone :-}`,
  ],
  ['after other JSON and a stray brace', `{"from": "Sam"} {"oops\n${text}`],
  ['quoted in a reply', `Sam wrote:\n${pretty.replaceAll(/^/gm, '> > ')}`],
  ['with curled quotes', text.replaceAll(/"(.*?(?<!\\))"/g, '“$1”')],
  ['indented with no-break spaces', pretty.replaceAll(/^ +/gm, (indent) => '\u00a0'.repeat(indent.length))],
  [
    'escaped as HTML',
    `<p>${text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('"', '&quot;').replaceAll('\n', '<br>')}</p>`,
  ],
  ['as quoted-printable', text.replaceAll(/.{1,70}/g, (run) => `${run.replaceAll('=', '=3D')}=\r\n`)],
])('a backup %s reads the same', (_, variant) => {
  expect(read(variant)).toEqual({ backup: data });
});

test.each([
  ['at a fixed column', text.replaceAll(/(.{76})(?=.)/g, '$1\n')],
  ['at spaces', text.replaceAll(/(.{40,70}) /g, '$1\r\n')],
])('a backup whose lines were wrapped %s reads the same, with a caveat', (_, variant) => {
  expect(read(variant)).toEqual({ backup: data, caveat: expect.stringMatching(/re-wrapped/) });
});

const edited = (edit) => {
  const copy = structuredClone(data);
  edit(copy, copy.characters[0]);
  return JSON.stringify(copy);
};

test.each([
  ['empty', ' \n', /empty/],
  ['cut in half', text.slice(0, text.length / 2), /cut short/],
  ['short of its last brace', text.trim().slice(0, -1), /cut short/],
  ['cut after a few bytes', text.slice(0, 9), /cut short/],
  ['missing its start', text.slice(30), /not a whole/],
  ['some other JSON', '{"name": "Bob", "level": 3}', /not a Dogtag backup/],
  ['a picture', Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0xff]), /not a Dogtag backup/],
  ['broken JSON', text.replace('"hp":', '"hp"'), /no longer valid JSON/],
  ['too new', edited((file) => (file.formatVersion = 2)), /newer version/],
  ['without characters', edited((file) => (file.characters = file.teammates = [])), /no characters/],
  ['with one id twice', edited((file, character) => file.characters.push(character)), /same id/],
  ['with a bad log', edited((_, character) => (character.log[2].at = 'noon')), /characters\.0\.log\.2\.at/],
  [
    'with a portrait on the web',
    edited((_, character) => (character.portrait = 'https://example.com/a.png')),
    /characters\.0\.portrait/,
  ],
  [
    'with an SVG portrait',
    edited((_, character) => (character.portrait = 'data:image/svg+xml;base64,AAAA')),
    /characters\.0\.portrait/,
  ],
  ['nested 65 deep', `{"format": "dogtag", "x": ${'['.repeat(64)}${']'.repeat(64)}}`, /nested more than 64/],
])('a file that is %s is refused, naming the cause', (_, variant, cause) => {
  expect(() => read(variant)).toThrow(cause);
});

test('a link is found among words or folded over lines, and unpacks to what was packed', async () => {
  const payload = await packLink(data);
  const link = `https://example.com/dogtag/#/receive/${payload}`;
  expect([`Look: <${link}>.`, `${link}\nSam`, link.replaceAll(/.{72}/g, '$&\r\n')].map(payloadIn)).toEqual([
    payload,
    payload,
    payload,
  ]);
  expect(await unpackLink(payload)).toEqual(data);
  await expect(unpackLink(payload.slice(0, -8))).rejects.toThrow(/cut short or damaged/);
});

test('a link may not unpack to more than 2 MB', async () => {
  const { deflateSync } = await import('node:zlib');
  await expect(unpackLink(deflateSync(Buffer.alloc(50_000_000, ' ')).toString('base64url'))).rejects.toThrow(
    /more than 2 MB/,
  );
  expect(await packLink({ ...data, padding: ' '.repeat(2_000_000) })).toBeNull();
});
