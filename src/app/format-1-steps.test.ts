import { existsSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { seeded } from '../rules/core/testing/dice';
import { upgradeTimeline } from '../storage/migrate';
import { applyChange, latestStep, nextRedo, plan } from '../store/open/history';
import { GAMES } from './games';

const fileOf = (id) => `e2e/releases/format-1/${id}.json`;
const STAMP = { id: 'now', at: 2e12 };

async function released({ id, load }) {
  const { characters, steps } = JSON.parse(readFileSync(fileOf(id), 'utf8')).database.stores;
  const { game } = await load();
  return { game, timeline: upgradeTimeline(game, { record: characters.rows[0], steps: steps.rows }) };
}

test.each(GAMES.filter(({ id }) => existsSync(fileOf(id))))(
  'every step that format 1 stored for $title undoes and redoes, and its offers keep their dice',
  async (listing) => {
    const { game, timeline: stored } = await released(listing);
    const go = (timeline, intent) =>
      applyChange(timeline.steps, plan(game, timeline, intent, seeded(1), STAMP).change);
    let [timeline, taken] = [stored, 0];
    for (
      let step;
      (step = latestStep(timeline));
      timeline = go(timeline, { type: 'undo', stepId: step.id })
    ) {
      for (const { command } of step.offers.flatMap((offer) =>
        offer.kind === 'menu' ? offer.choices : offer,
      )) {
        const amended = latestStep(
          go(timeline, { type: 'amend', stepId: step.id, command, realDice: false }),
        );
        expect(amended.dice.map(({ faces }) => faces)).toEqual(
          expect.arrayContaining(step.dice.slice(0, 1).map(({ faces }) => faces)),
        );
        taken += 1;
      }
    }
    for (const { id } of stored.steps.filter(({ undone }) => !undone)) {
      expect(nextRedo(timeline).id).toBe(id);
      timeline = go(timeline, { type: 'redo', stepId: id });
    }
    expect(timeline.record.sheet).toEqual(stored.record.sheet);
    expect(taken).toBeGreaterThan(0);
  },
);
