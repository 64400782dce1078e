import { deflateSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { fixtureText } from '../store/testing/fixtures';
import { packLink, payloadIn, unpackLink } from './link';

const data = JSON.parse(fixtureText());
const payload = deflateSync(JSON.stringify(data)).toString('base64url');
const link = `https://example.com/dogtag/#/receive/${payload}`;
const folded = (width, fold) => link.replaceAll(new RegExp(`.{${width}}(?=.)`, 'g'), `$&${fold}`);

test('a link unpacks to what was packed', async () => {
  expect(await unpackLink(await packLink(data))).toEqual(data);
  expect(await unpackLink(payload)).toEqual(data);
});

test.each([
  ['among words', `Look: <${link}>.`],
  ['followed by words', `${link} is me\nSam`],
  ['folded', `${folded(72, '\r\n')}\r\nSent from my phone`],
  ['folded with a space before each break', folded(72, ' \r\n')],
  ['folded with a space after each break', folded(76, '\n ')],
  ['folded inside its route', folded(31, '\n')],
  ['quoted', `Sam wrote:\n> ${folded(70, '\n> ')}\n> \n> Sam\nThanks`],
  ['quoted twice, and pasted into one line', `>> ${folded(70, ' >> ')} thanks`],
  ['after a cut copy of itself', `${link.slice(0, 300)}\n${link}`],
  ['escaped by a link shortener', link.replace('#', '%23')],
])('a link that is %s is found', async (_, text) => {
  expect(await payloadIn(text)).toBe(payload);
});

test.each([
  ['cut at 1,000 characters', link.slice(0, 1000)],
  ['short of a line', folded(72, '\n').replace(/\n.*/, '')],
  ['short of its checksum', link.slice(0, -4)],
])('a link that is %s is refused, with the advice to ask for a file', async (_, text) => {
  await expect(payloadIn(text)).rejects.toThrow(/cut short or damaged.*as a file/);
});

test('a link may not unpack to more than 2 MB', async () => {
  await expect(unpackLink(deflateSync(Buffer.alloc(50_000_000, ' ')).toString('base64url'))).rejects.toThrow(
    /more than 2 MB/,
  );
  expect(await packLink({ ...data, padding: ' '.repeat(2_000_000) })).toBeNull();
});
