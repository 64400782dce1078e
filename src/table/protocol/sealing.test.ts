import { describe, expect, test } from 'vitest';
import { psiops } from '../../rules/psiops/game';
import { operative } from '../../rules/psiops/testing/table';
import { cardOf } from '../card';
import { inviteIn, newInvite, packInvite, unpackInvite } from './invite';
import { newSecretKey, publicKeyOf, sealOf } from './sealing';

const invite = newInvite({ name: 'Friday', game: 'psiops', relay: 'wss://example.org/mqtt' });
const seat = (more) => ({
  format: 2,
  role: 'player',
  id: 'ann',
  version: { claim: 1, device: 'phone', sequence: 1 },
  visit: 'v',
  at: 0,
  updatedAt: 0,
  game: 'psiops',
  card: cardOf(psiops.summarize(operative())),
  presence: 'here',
  seen: {},
  gone: {},
  rolls: [],
  requests: [],
  forgotten: { gifts: {}, others: {} },
  ...more,
});

describe('an invite', () => {
  test('fits 300 characters at its longest, and comes back as it went', () => {
    const longest = newInvite({
      name: '🎲'.repeat(40),
      game: 'beam-saber',
      relay: `wss://${'a'.repeat(74)}`,
    });
    expect(longest.name).toBe('🎲'.repeat(8));
    expect(`${'x'.repeat(75)}#/join/${packInvite(longest)}`.length).toBeLessThan(300);
    expect(unpackInvite(packInvite(longest))).toEqual(longest);
  });

  test('is found in a message, though mail has folded it', () => {
    const payload = packInvite(invite);
    expect(
      inviteIn(
        `Come!\n> https://a.example/#/join/${payload.slice(0, 40)}\n> ${payload.slice(40)} see you at 8.`,
      ),
    ).toBe(payload);
  });

  test('is found when the fold lies in its route, and after a cut copy of itself', () => {
    const payload = packInvite(invite);
    const link = `https://a.example/#/join/${payload}`;
    expect(inviteIn(link.replace('/jo', '/jo\r\n> '))).toBe(payload);
    expect(inviteIn(`${link.slice(0, 60)}…\n${link}`)).toBe(payload);
  });

  test('is damaged if any part is cut or changed', () => {
    const payload = packInvite(invite);
    const changed = payload.slice(0, 9) + (payload[9] === 'A' ? 'B' : 'A') + payload.slice(10);
    expect([payload.slice(0, -4), changed, '', '%%'].map(unpackInvite)).toEqual(Array(4).fill('damaged'));
  });
});

describe('a sealed seat', () => {
  const [annKey, boKey, cyKey] = [1, 2, 3].map(newSecretKey);
  const seal = sealOf(invite.secret, annKey);
  const { topic, payload } = seal.close(seat());

  test('opens for the table, and shows nothing to the relay', () => {
    expect(sealOf(invite.secret, boKey).open({ topic, payload })).toMatchObject({
      id: 'ann',
      version: { sequence: 1 },
    });
    expect(topic).toMatch(/^dogtag\/[\da-f]{32}\/[\da-f]{16}$/);
    expect(new TextDecoder().decode(payload)).not.toContain('psiops');
  });

  test('shows a request to its receiver and to its sender’s other devices, and to nobody else at the table', () => {
    const names = { from: 'ann', fromName: 'Ann', to: 'bo', toName: 'Bo' };
    const request = {
      id: 'r',
      side: 'sent',
      state: 'waiting',
      table: null,
      ...names,
      at: 1,
      answers: 0,
      terms: { kind: 'assist' },
    };
    const envelope = seal.close(seat({ publicKey: publicKeyOf(annKey), requests: [request] }), () =>
      publicKeyOf(boKey),
    );
    const read = [annKey, boKey, cyKey].map((key) => sealOf(invite.secret, key).open(envelope).requests);
    expect(read).toEqual([[request], [request], []]);
  });

  test.each([
    ['garbage', { topic, payload: new TextEncoder().encode('{"format":1}') }],
    ['empty', { topic, payload: new Uint8Array() }],
    ['tampered with', { topic, payload: payload.with(40, payload[40] ^ 1) }],
    ['in another seat’s place', { topic: seal.close(seat({ id: 'bo' })).topic, payload }],
    ['under another key', { topic, payload: sealOf(newInvite(invite).secret, annKey).close(seat()).payload }],
    ['oversized', seal.close(seat({ padding: 'x'.repeat(64_000) }))],
    ['of the wrong shape', seal.close(seat({ rolls: 'none' }))],
  ])('is ignored if it is %s', (_, envelope) => expect(seal.open(envelope)).toBeNull());

  test('is named if it is from a newer version', () =>
    expect(seal.open(seal.close(seat({ format: 3 })))).toBe('too new'));
});
