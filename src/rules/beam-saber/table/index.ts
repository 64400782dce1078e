import * as v from 'valibot';
import { shortText } from '../../core/sheet/fields';
import { plural } from '../../core/sheet/numbers';
import { entryGifts } from '../../core/table/entry-gifts';
import {
  addHelp,
  amountUpTo,
  requestRule,
  sourceOf,
  defineTable,
  freeFavour,
  type Favour,
} from '../../core/table/rules';
import type { Shareable, Sharing } from '../../core/table/shared';
import { fold } from '../../core/text/words';
import { befall, MISFORTUNES } from '../moves/mission/entanglement-effects';
import { handMoves } from '../moves/pilot/by-hand';
import { requireInPlay } from '../moves/pilot/owed';
import { takeStress, tickDrive } from '../moves/pilot/stress';
import { isLeading, leaveGroup, RESULTS } from '../moves/rolls/group-action';
import { heldConditions } from '../readings';
import { CONNECTION_CLOCK, gearSchema, type Sheet, type Turn } from '../sheet';
import { abilitySchema, squadSchema, type Squad } from '../squad-sheet';
import { ACTIONS, SIDES } from '../tables/actions';
import { callGroup, dropGroupResult, inviteToGroup, retraction, takeGroupRoll } from './leading';
import { diff, patched, type SquadPatch } from './squad-patch';
import { brief, gmRequests } from './gm-requests';

const shared: Shareable<Sheet, Squad, SquadPatch> = {
  noun: 'squad',
  schema: squadSchema,
  partOf: ({ squad }) => squad,
  nameOf: ({ name }) => name,
  sharingOf: ({ sharing }) => sharing,
  diff,
  patched,
  command: (squad, sharing) => ({ type: 'shareSquad', squad, sharing, anyway: true }),
};

function shareSquad({ sheet }: Turn, { squad, sharing }: { squad: Squad; sharing?: Sharing }): void {
  const [was, is] = [sheet.squad.mission, squad.mission];
  // What this pilot rolled is void if a squadmate's roll came first. Suspect gear is each pilot's own to settle.
  if (was.entangled === sheet.name && is.entangled !== sheet.name && was.number === is.number)
    sheet.owed = sheet.owed.filter(
      (item) => item.what !== 'trouble' && (item.what !== 'entanglement' || item.name === 'Suspect gear'),
    );
  sheet.squad = structuredClone(squad);
  if (sharing) sheet.sharing = sharing;
  else delete sheet.sharing;
}

/** An Assist draws on the connection that bears the teammate's name. If none does, each is offered, for the player to pick. */
function assists({ connections }: Sheet, teammate: string): Favour[] {
  const friends = connections.filter(({ rival }) => !rival);
  const named = friends.filter(
    ({ name }) => fold(name).includes(fold(teammate)) || fold(teammate).includes(fold(name)),
  );
  return (named.length > 0 ? named : friends).map(({ id, name, ticks }) => ({
    label: named.length === 1 ? 'Assist' : `Assist, as your connection ${name}`,
    detail: `Take ${ticks} stress, and they pick ${plural(ticks, 'benefit')}.`,
    command: { type: 'assist', connection: id },
  }));
}

function oweLetter({ sheet }: Turn): void {
  sheet.owed.unshift({ what: 'entanglement', name: 'Letter From Home' });
}

const GEAR = {
  schema: gearSchema,
  handed: { declared: false },
  holds: () => ['uses', 'spent'],
  unlimitedAtZero: 'uses',
};

export const rules = defineTable<Sheet>({
  shared,
  conditions: heldConditions,
  moves: {
    shareSquad,
    callGroup,
    inviteToGroup,
    dropGroupResult,
  },
  gifts: entryGifts(
    {
      'pilot gear': { ...GEAR, entriesIn: (sheet: Sheet) => sheet.pilot.gear },
      'vehicle gear': { ...GEAR, entriesIn: (sheet) => sheet.vehicle.gear },
      abilities: { schema: abilitySchema, entriesIn: (sheet) => sheet.abilities },
    },
    handMoves.entry,
  ),
  favours: (sheet, teammate) => [
    ...assists(sheet, teammate?.name ?? ''),
    freeFavour('Protect', { kind: 'protect' }, 'You take their consequence, and may resist it.'),
    ...(isLeading(sheet)
      ? [
          {
            label: 'Invite to your group action',
            detail: 'The results so far stay.',
            command: { type: 'inviteToGroup' },
          },
        ]
      : []),
    {
      label: 'Lead a group action',
      detail: 'Their roll comes back to you, with what it costs.',
      choices: ACTIONS.map((action) => ({ label: action, command: { type: 'callGroup', action } })),
    },
  ],
  brief,
  requests: {
    ...gmRequests,
    assist: requestRule(amountUpTo(CONNECTION_CLOCK), {
      offer: () => 'Assist',
      says: ({ amount }) => `assists you, with ${plural(amount, 'benefit')}`,
      apply({ sheet }: Turn, { amount }, from) {
        // An action roll takes one assist, so a new one replaces the last.
        delete sheet.help;
        addHelp(sheet, from, amount);
      },
      refund: (turn: Turn, cost) => takeStress(turn, -cost, 'the assist was not taken'),
    }),
    protect: requestRule(
      {},
      {
        offer: () => 'Protect',
        says: () => 'protects you',
        apply: (turn, _, from) =>
          turn.note(`${from} takes the consequence in your place, so leave it off your sheet.`),
      },
    ),
    group: requestRule(
      // An earlier version named no action.
      { action: v.optional(v.picklist(ACTIONS)) },
      {
        reach: 'several',
        offer: () => 'Join the group action',
        says: ({ action }) => `leads a group action${action ? `, with ${action}` : ''}`,
        apply(turn: Turn, { action }, from) {
          leaveGroup(turn.sheet);
          const leader = sourceOf(turn)?.seat;
          turn.sheet.group = from;
          if (action) turn.sheet.groupAction = { action, results: [], ...(leader && { leader }) };
          turn.note(`Roll ${action ?? 'the action that they name'}. The best result counts for all.`);
        },
      },
    ),
    'group roll': requestRule(
      {
        action: v.optional(v.picklist(ACTIONS)),
        side: v.picklist(SIDES),
        result: v.picklist(RESULTS),
        leader: v.optional(shortText),
        seat: v.optional(shortText),
      },
      {
        offer: () => 'Tell the group’s leader',
        addressee: ({ leader = '', seat }) => seat ?? leader,
        says: ({ result }) => `rolls for the group: ${result.toLowerCase()}`,
        apply: (turn: Turn, { action, side, result }, from) =>
          takeGroupRoll(turn, from, { action, side, band: RESULTS.indexOf(result) }),
        retraction,
      },
    ),
    entanglement: requestRule(
      { what: v.picklist(MISFORTUNES) },
      {
        reach: 'all',
        offer: ({ what }) => `${what}, for every pilot`,
        says: ({ what }) => `rolled the entanglement: ${what}`,
        apply: (turn: Turn, { what }) => befall(turn, what),
      },
    ),
    drive: requestRule(
      {},
      {
        reach: 'all',
        offer: () => 'A Drive tick, for each pilot who furthered theirs',
        says: () => 'took the reward: tick Drive if the mission furthered yours',
        apply(turn: Turn) {
          requireInPlay(turn.sheet);
          tickDrive(turn);
        },
      },
    ),
    'golden streets': requestRule(
      {},
      {
        reach: 'all',
        offer: () => 'Golden Streets: 1 stress from each pilot',
        says: () => 'rolled supply again, for 1 stress from each pilot',
        apply(turn: Turn) {
          requireInPlay(turn.sheet);
          takeStress(turn, 1, 'Golden Streets');
        },
      },
    ),
    letter: requestRule(
      {},
      {
        offer: () => 'The letter from home',
        says: () => 'has a letter from home for you',
        apply: oweLetter,
        // Somebody has to get the letter, so one that is declined is the sender's to settle again.
        refund: oweLetter,
      },
    ),
  },
});
