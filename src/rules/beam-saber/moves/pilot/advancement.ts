import { isOneOf } from '../../../core/dice/tables';
import { noteCompany, SESSION_END, type Closing } from '../../../core/career/career';
import type { Moves } from '../../../core/engine/moves';
import { refuse } from '../../../core/engine/turn';
import { addEntry } from '../../../core/sheet/entries';
import { sum } from '../../../core/sheet/numbers';
import { actionCap, ENHANCE_TRACK, sizeOf, type Sheet, type Turn } from '../../sheet';
import {
  ACTIONS_OF,
  ATTRIBUTES,
  VEHICLE_ACTIONS,
  XP_TRACKS,
  type Action,
  type XpTrack,
} from '../../tables/actions';
import { PLAYBOOK_RULES, SQUAD_WORK } from '../../tables/playbooks';

export const ADVANCES = [...XP_TRACKS, 'Enhance', 'Squad'] as const;
export type Advance = (typeof ADVANCES)[number];

export function pilotGoals({ playbook }: Sheet): string[] {
  return [
    `Met a challenge with ${playbook ? PLAYBOOK_RULES[playbook].methods : 'your playbook’s methods'}`,
    'Showed your history, tragedy or opening',
    'Was troubled by a belief, scar or quirk',
  ];
}

export function squadGoals({ squad: { playbook } }: Sheet): string[] {
  return [
    `Succeeded at ${playbook ? SQUAD_WORK[playbook] : 'the squad’s kind of work'}`,
    'Took on a higher tier',
    'Lived up to its reputation, or made a new one',
    'Showed what it wants or what it is',
  ];
}

export function trackOf(sheet: Sheet, track: Advance): { marked: number; size: number } {
  if (track === 'Enhance') return { marked: sheet.vehicle.enhance, size: ENHANCE_TRACK };
  if (track === 'Squad') return { marked: sheet.squad.xp, size: sheet.squad.xpTrack };
  return { marked: sheet.xp[track], size: track === 'Playbook' ? 8 : 6 };
}

/** The actions that a track can buy a dot in. */
export function actionsFor(track: Advance): readonly Action[] {
  if (isOneOf(ATTRIBUTES, track)) return ACTIONS_OF[track];
  return track === 'Enhance' ? VEHICLE_ACTIONS : [];
}

export function advancesDue(sheet: Sheet): Advance[] {
  return ADVANCES.filter((track) => trackOf(sheet, track).marked >= trackOf(sheet, track).size);
}

/** Marks past the end of the track carry over. */
function advance(
  turn: Turn,
  { track, action, name }: { track: Advance; action?: Action; name?: string },
): void {
  const { sheet } = turn;
  const { marked, size } = trackOf(sheet, track);
  turn.title = `${track} advance`;
  if (marked < size) refuse(`That takes ${size} marks, and the track has ${marked}.`);
  if (track === 'Enhance') sheet.vehicle.enhance -= size;
  else if (track === 'Squad') sheet.squad.xp -= size;
  else sheet.xp[track] -= size;

  if (action || isOneOf(ATTRIBUTES, track)) {
    if (!isOneOf(actionsFor(track), action)) refuse(`Choose an action that ${track} covers.`);
    if (sheet.ratings[action] >= actionCap(sheet))
      refuse(`${action} is at its limit of ${actionCap(sheet)}.`);
    sheet.ratings[action] += 1;
  } else if (track === 'Squad' && name === undefined) {
    sheet.squad.picks += 2;
  } else {
    const named = name?.trim() || refuse('Give it a name first.');
    if (track !== 'Enhance')
      return void addEntry((track === 'Squad' ? sheet.squad : sheet).abilities, {
        name: named,
        raises: false,
      });
    if (sheet.vehicle.quirks.length >= sizeOf(sheet, 'Quirk limit'))
      refuse('The vehicle has all the quirks that it can.');
    addEntry(sheet.vehicle.quirks, { name: named, exhausted: false });
  }
}

export const advancementMoves = {
  /** An action's dot, or else the name of an ability or a quirk. With neither, the squad takes two upgrades. */
  advance,
  placeXp(turn, { track }: { track: XpTrack }) {
    const { sheet } = turn;
    turn.title = 'Place XP';
    if (sheet.unplacedXp === 0) refuse('You have no XP to place.');
    sheet.unplacedXp -= 1;
    sheet.xp[track] += 1;
  },
  /** How often each goal was met: 0, 1, or 2 for more than once. */
  endSession(turn, { pilot, squad, ...closing }: { pilot: number[]; squad: number[] } & Closing) {
    const { sheet } = turn;
    turn.title = SESSION_END;
    noteCompany(turn, closing);
    if ([...pilot, ...squad].some((times) => times < 0 || times > 2)) refuse('A goal is worth 2 XP at most.');
    sheet.unplacedXp += sum(pilot.slice(0, pilotGoals(sheet).length));
    sheet.squad.xp += sum(squad.slice(0, squadGoals(sheet).length));
    turn.note(
      'Ask how everyone is, what they liked and what they did not. After a mission, agree the aim, place and target of the next.',
    );
  },
} satisfies Moves<Sheet>;
