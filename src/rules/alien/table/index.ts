import { refuse } from '../../core/engine/turn';
import { NAME_LENGTH, whole } from '../../core/sheet/fields';
import { plural } from '../../core/sheet/numbers';
import { entryGifts } from '../../core/table/entry-gifts';
import { requestRule, defineTable, type RequestRule } from '../../core/table/rules';
import { HELP, helpRule, SUCCESSES } from '../../year-zero/requests';
import { requireAlive } from '../../year-zero/life';
import { handMoves } from '../moves/by-hand';
import { firstAid, isDeadly } from '../moves/harm/harm';
import { gainStress, stressMoves } from '../moves/stress';
import { asShown } from '../privacy';
import { heldConditions, vitalsOf } from '../readings';
import { ENTRY_SCHEMAS, isBroken, isBrokenBy, playsAsAndroid, type Sheet, type Turn } from '../sheet';
import { SPANS } from '../tables';
import { brief, gmRequests, rounds, moves, panicIfAble } from './gm-requests';

function raising(offer: string, says: string): RequestRule<Sheet> {
  return requestRule(SUCCESSES, {
    offer: ({ successes }) => `${offer}: ${successes} Health`,
    says: () => says,
    apply(turn: Turn, { successes }) {
      const { sheet } = turn;
      requireAlive(sheet);
      if (!isBroken(sheet)) turn.forbid('That gives Health only to the broken.');
      else if (playsAsAndroid(sheet)) turn.forbid('An android needs repairs instead.');
      else if (isBrokenBy(sheet, 'hardship', 'lack of sleep'))
        turn.forbid('Broken by hardship, you stay down until its cause is removed.');
      sheet.damage = Math.max(0, sheet.damage - successes);
    },
  });
}

function disguise(turn: Turn): void {
  handMoves.flag(turn, { flag: 'passing', on: true });
  turn.title = 'Passing as human';
  turn.note(
    'So that the table cannot tell you from a human, you now follow the human rules, with stress, pushing and panic. To stop, turn off Passing as human, under Edit on the Dossier tab.',
  );
}

export const rules = defineTable<Sheet>({
  gifts: entryGifts(
    {
      weapons: {
        schema: ENTRY_SCHEMAS.weapons,
        entriesIn: (sheet: Sheet) => sheet.weapons,
        handed: { stored: false },
        // A weapon that is fed nothing keeps these figures, unused, in case its kind is changed.
        holds: ({ feed }) => (feed === 'nothing' ? [] : ['ammo', 'reloads']),
      },
      gear: {
        schema: ENTRY_SCHEMAS.gear,
        entriesIn: (sheet) => sheet.gear,
        handed: { worn: false, stored: false },
      },
      supplies: {
        schema: ENTRY_SCHEMAS.supplies,
        entriesIn: (sheet) => sheet.supplies,
        handed: { breathing: false },
        holds: () => ['rating'],
      },
      talents: { schema: ENTRY_SCHEMAS.talents, entriesIn: (sheet) => sheet.talents },
    },
    handMoves.entry,
  ),
  conditions: heldConditions,
  favours: () => [HELP],
  brief,
  rounds,
  shownVitals: (sheet) => vitalsOf(asShown(sheet)),
  disguise: ({ android, passing }) =>
    android && passing === undefined ? { type: 'disguise', secret: true } : undefined,
  moves: { ...moves, disguise },
  requests: {
    ...gmRequests,
    help: helpRule((turn: Turn) => {
      if (turn.sheet.panics.includes('Paranoid')) turn.forbid('You are paranoid, and accept no help.');
    }),
    'first aid': raising('First aid', 'gives you first aid'),
    rally: raising('Rally', 'rallies you'),
    calm: requestRule(
      {},
      {
        offer: () => 'End their panic',
        says: () => 'talks you out of your panic',
        apply: stressMoves.endPanic,
      },
    ),
    orders: requestRule(
      { successes: whole({ min: 1, max: 99 }) },
      {
        offer: ({ successes }) => `Orders: +${plural(successes, 'die', 'dice')}`,
        says: ({ successes }) => `gives you orders, for +${plural(successes, 'die', 'dice')} this round`,
        apply({ sheet }: Turn, { successes }, from) {
          requireAlive(sheet);
          sheet.orders = { from: from.slice(0, NAME_LENGTH), dice: successes };
        },
      },
    ),
    stabilise: requestRule(SUCCESSES, {
      offer: ({ successes }) => (successes ? 'Stabilise a lethal injury' : 'Worsen a lethal injury'),
      says: ({ successes }) => (successes ? 'stabilises your injury' : 'fails to stabilise your injury'),
      apply(turn: Turn, { successes }) {
        requireAlive(turn.sheet);
        const [worst] = SPANS.flatMap((span) =>
          turn.sheet.injuries.filter((each) => isDeadly(each) && each.limit === span),
        );
        firstAid(turn, worst ?? refuse('You have no lethal injury.'), successes > 0);
      },
    }),
    stress: requestRule(
      {},
      {
        reach: 'several',
        offer: () => '1 stress to those left behind',
        says: () => 'leaves you behind',
        apply: (turn: Turn, _, from) => gainStress(turn, 1, `${from} fled`),
      },
    ),
    panic: requestRule(
      {},
      {
        reach: 'several',
        offer: () => 'A panic roll for those in your zone',
        says: () => 'panics, so roll for panic',
        // An android that is not passing makes no panic roll, and the gap in the feed would point it out.
        secret: true,
        apply: panicIfAble,
      },
    ),
    broken: requestRule(
      {},
      {
        reach: 'table',
        offer: () => 'A panic roll for those who see you broken',
        says: () => 'is broken. If you see it, roll for panic',
        secret: true,
        apply: panicIfAble,
      },
    ),
  },
  // A slip of the finger on Health is mended by another tap, and not always by Undo.
  isMoot: (sheet, { kind, byHand }) => kind === 'broken' && byHand === true && !isBroken(sheet),
});
