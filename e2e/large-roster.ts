import { randomBytes } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { renaming } from '../src/rules/core/engine/common-moves';
import { seeded } from '../src/rules/core/testing/dice';
import { psiops } from '../src/rules/psiops/game';
import { backupOf } from '../src/transfer/to-backup';

export const VETERAN = 'Veteran';

const START = Date.UTC(2026, 0, 1);

/** Writes a backup of PSIOPS operatives. The veteran's log is `entries` long, half rolls and half counter taps. */
export function writeRoster(path, characters, entries, { portraitBytes } = {}) {
  const dice = seeded(1);
  function play(sheet, command) {
    const outcome = psiops.play(sheet, command, dice);
    if (outcome.kind !== 'played') throw new Error(outcome.reason);
    return outcome;
  }
  const filed = (_, index) => {
    const made = play(psiops.blank(), psiops.quickStart('2026-01-01')).sheet;
    const { sheet } = play(made, renaming(index === 0 ? VETERAN : `Operative ${index}`));
    const samples = Array.from({ length: 20 }, (_, each) =>
      play(
        sheet,
        each % 2 ? { type: 'adjust', counter: 'momentum', by: 1 } : { type: 'action', attribute: 'tactics' },
      ),
    );
    const log = Array.from({ length: index === 0 ? entries : 20 }, (_, at) => {
      const { title, events } = samples[at % samples.length];
      return { id: `e${at}`, at: START + at * 1000, chapter: 1, title, events, struck: null };
    });
    return {
      id: `bench-${index}`,
      game: psiops.id,
      version: 1,
      updatedAt: START - index,
      sheet,
      notes: '',
      portrait: portraitBytes
        ? `data:image/jpeg;base64,${randomBytes(portraitBytes).toString('base64')}`
        : null,
      log,
    };
  };
  writeFileSync(path, JSON.stringify(backupOf(Array.from({ length: characters }, filed))));
  return path;
}
