import * as v from 'valibot';
import { commonMoves } from '../core/engine/common-moves';
import { defineGame } from '../core/engine/define-game';
import { named } from '../core/engine/readings';
import { clocksSchema } from '../core/sheet/clocks';
import { shortText } from '../core/sheet/fields';

const schema = v.object({
  name: shortText,
  /** The id of the game that the table plays. */
  game: shortText,
  clocks: clocksSchema,
});
export type Sheet = v.InferOutput<typeof schema>;

/** The GM's screen, which is stored and changed as a character is. */
export const gm = defineGame({
  id: 'gm',
  schema,
  migrations: [],
  blank: (): Sheet => ({ name: '', game: '', clocks: [] }),
  quickStart: () => ({ type: 'rename', name: 'The table' }),
  counters: {},
  readings: ({ name }) => [named('Name', name)],
  summarize: ({ name }) => ({
    name,
    status: 'GM',
    detail: '',
    vitals: [],
    conditions: [],
    claims: [],
    memorial: false,
    chapter: null,
  }),
  bringing: async () => ({
    shelves: [],
    starters: [],
    paper: { sections: [], finish: () => ({ type: 'rename', name: 'The table' }) },
  }),
  table: async () => ({ rules: { asks: {}, giveable: () => [], deeds: () => [], moves: {} } }),
  moves: commonMoves,
});
