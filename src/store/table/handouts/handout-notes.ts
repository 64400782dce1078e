import * as v from 'valibot';
import { NAME_LENGTH } from '../../../rules/core/sheet/fields';
import type { Handout } from '../../../rules/core/sheet/handout';
import { handoutTermsSchema, isHandout, type HandoutTerms } from '../../../table/handouts/terms';
import { tableSpaceOf } from '../../../table/handouts/table-space';
import type { Request } from '../../../table/requests/request';
import { tableStateOf, withRequest, type TableState } from '../../../table/state';
import type { OpenCharacter } from '../../open/open-character';
import { editState, type ChangeTable } from '../table-change';

/** The limit on unread handouts, which is as many as the Play tab could ever offer. */
const MOST_UNREAD = 100;
const unreadSchema = v.array(v.string());

/** Keeps a handout as a note in the journal, and returns whether that note is new. */
export function writeNote(
  character: OpenCharacter,
  terms: HandoutTerms,
  { from, otherSeat }: Pick<Handout, 'from' | 'otherSeat'>,
  { at }: TableState,
): boolean {
  const { kind: _kind, key: id, text, pictureKey, ...fields } = terms;
  const { datedNotes, write } = character.notes.getState();
  if (datedNotes.some((note) => note.id === id)) return false;
  // The address comes from this character's own invite, so no sender can point a phone anywhere else.
  const space = at && tableSpaceOf(at.invite);
  const handout: Handout = {
    ...fields,
    from: from.slice(0, NAME_LENGTH),
    ...(terms.isAnswer && { otherSeat }),
    ...(space && pictureKey && { pictureAt: { ...space, key: pictureKey } }),
  };
  const chapter = character.store.getState().timeline.record.summary.chapter ?? 0;
  const time = Math.max(character.now(), (datedNotes.at(-1)?.at ?? 0) + 1);
  // A dated note with no text counts as deleted.
  write(text || handout.title || 'A picture', { id, at: time, chapter, handout });
  return true;
}

/**
 * Accepts the handouts that have come. Each is written as a dated note before its request is settled, and the seat tells of
 * neither until both are on disk. A note's id is its handout's key, so writing it again changes nothing.
 */
export function keepHandouts(character: OpenCharacter, changeTable: ChangeTable): void {
  const isOpen = (request: Request): boolean => isHandout(request) && request.state === 'open';
  const state = tableStateOf(character.store.getState().timeline.record);
  const answers = new Map<string, 'accepted' | 'declined'>();
  for (const { id, terms, from: otherSeat, fromName: from } of state?.requests.filter(isOpen) ?? []) {
    const read = v.safeParse(handoutTermsSchema, terms);
    answers.set(id, read.success ? 'accepted' : 'declined');
    if (!state || !read.success || !writeNote(character, read.output, { from, otherSeat }, state)) continue;
    const { unreadHandouts: unread } = character.memory.getState();
    const unreadHandouts = [...(v.is(unreadSchema, unread) ? unread : []), read.output.key];
    character.memory.setState({ unreadHandouts: unreadHandouts.slice(-MOST_UNREAD) });
  }
  if (answers.size === 0) return;
  editState(changeTable, (latest) =>
    latest.requests.reduce((each, request) => {
      const answer = answers.get(request.id);
      return answer && request.state === 'open'
        ? withRequest(each, { ...request, state: answer, answers: request.answers + 1 })
        : each;
    }, latest),
  );
}
