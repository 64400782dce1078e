import { refuse } from '../../core/engine/turn';
import { entryGifts, withTallies } from '../../core/table/entry-gifts';
import { requestRule, defineTable, fixedCondition, type RequestRule } from '../../core/table/rules';
import { HELP, helpRule, SUCCESSES } from '../../year-zero/requests';
import { requireAlive } from '../../year-zero/life';
import { handMoves } from '../moves/by-hand';
import { lengthenLimit } from '../moves/harm';
import { conditionsOf } from '../readings';
import { ENTRY_SCHEMAS, hitCapacity, incapacityOf, stressCapacity, type Sheet, type Turn } from '../sheet';
import { SPANS } from '../tables';
import { brief, gmRequests, rounds } from './gm-requests';
import { shift, vehicleRequests } from './party';
import { rationRequests } from './shared-rations';

const CAPACITY = { damage: hitCapacity, stress: stressCapacity };

function raising(harm: 'damage' | 'stress', offer: string, says: string): RequestRule<Sheet> {
  return requestRule(SUCCESSES, {
    offer: ({ successes }) => `${offer}: ${successes} less ${harm}`,
    says: () => says,
    apply(turn: Turn, { successes }) {
      const { sheet } = turn;
      requireAlive(sheet);
      if (sheet[harm] < CAPACITY[harm](sheet))
        turn.forbid(`That is only for those whom ${harm} has incapacitated.`);
      sheet[harm] = Math.max(0, Math.min(sheet[harm], CAPACITY[harm](sheet)) - successes);
    },
  });
}

export const rules = defineTable<Sheet>({
  gifts: withTallies(
    entryGifts(
      {
        weapons: {
          schema: ENTRY_SCHEMAS.weapons,
          entriesIn: (sheet: Sheet) => sheet.weapons,
          handed: { packed: false },
          holds: () => ['loaded', 'spare'],
        },
        gear: { schema: ENTRY_SCHEMAS.gear, entriesIn: (sheet) => sheet.gear, handed: { packed: false } },
        vehicles: {
          schema: ENTRY_SCHEMAS.vehicles,
          entriesIn: (sheet) => sheet.vehicles,
          holds: () => ['fuel', 'carrying'],
        },
        specialties: { schema: ENTRY_SCHEMAS.specialties, entriesIn: (sheet) => sheet.specialties },
      },
      handMoves.entry,
    ),
    [
      ['Food', 'food'],
      ['Water', 'water'],
      ['Raw meat', 'rawMeat'],
      ['Wood and grain', 'woodAndGrain'],
    ],
  ),
  conditions: (sheet) => conditionsOf(sheet).map(fixedCondition),
  favours: () => [HELP],
  brief,
  rounds,
  moves: { shift },
  requests: {
    ...gmRequests,
    ...vehicleRequests,
    ...rationRequests,
    help: helpRule(),
    'first aid': raising('damage', 'First aid', 'gives you first aid'),
    rally: raising('stress', 'Rally', 'rallies you'),
    stabilise: requestRule(
      {},
      {
        offer: () => 'Treat a lethal injury',
        says: () => 'treats your injury',
        apply(turn: Turn) {
          requireAlive(turn.sheet);
          const [worst] = SPANS.flatMap((span) => turn.sheet.injuries.filter(({ limit }) => limit === span));
          lengthenLimit(turn, worst ?? refuse('You have no lethal injury.'));
        },
      },
    ),
    coolness: requestRule(
      {},
      {
        reach: 'several',
        offer: () => 'A coolness roll for those in your hex',
        says: () => 'hits the dirt, so roll for coolness',
        apply({ sheet }: Turn) {
          requireAlive(sheet);
          if (incapacityOf(sheet)) refuse('You are incapacitated, and make no such roll.');
          sheet.owed.push({ what: 'coolness', injury: null });
        },
      },
    ),
  },
});
