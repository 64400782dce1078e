import { hmac } from '@noble/hashes/hmac.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { base64urlnopad, utf8 } from '@scure/base';
import * as v from 'valibot';
import type { SentHandout } from '../../rules/core/gm/sent';
import { count, description } from '../../rules/core/sheet/fields';
import { handoutSchema, pictureIdSchema } from '../../rules/core/sheet/handout';
import { idSchema } from '../../storage/records';
import { keySchema } from '../protocol/keys';
import type { Request } from '../requests/request';

// A handout travels as a request that its receiver accepts with no tap. So does a player's answer to the GM.

export const HANDOUT = 'handout';

/** Names a handout on every phone. It is also the id of the dated note that the handout becomes. */
export const handoutKeySchema = v.pipe(v.string(), v.regex(/^[\w-]{12}$/));

export const handoutTermsSchema = v.object({
  ...v.omit(handoutSchema, ['from', 'otherSeat', 'pictureAt']).entries,
  kind: v.literal(HANDOUT),
  key: handoutKeySchema,
  text: description,
  /** Finds and opens the picture in the table's space on the host. */
  pictureKey: v.optional(keySchema),
});
export type HandoutTerms = v.InferOutput<typeof handoutTermsSchema>;

/** By key, for each handout on the GM's screen: its id there, and the visit in which it was sent to each player who has yet to list it. */
export const deliveriesSchema = v.record(
  handoutKeySchema,
  v.object({ id: count, visits: v.record(idSchema, idSchema) }),
);
export type Deliveries = v.InferOutput<typeof deliveriesSchema>;

/** A picture that the GM has sent, and that has yet to reach the table's host. */
export const uploadSchema = v.object({ picture: pictureIdSchema, key: keySchema });
export type Upload = v.InferOutput<typeof uploadSchema>;

export const isHandout = ({ terms }: Pick<Request, 'terms'>): boolean => terms.kind === HANDOUT;

export const keyFrom = (...parts: unknown[]): string =>
  base64urlnopad.encode(sha256(utf8.decode(JSON.stringify(parts))).slice(0, 9));

const keys = new Map<number, { owner: string; handout: SentHandout; key: string }>();

/**
 * The same on every device, and after an undo or a restore, so a handout that is sent again still lands once. The latest
 * answers are remembered, since the GM's every tap asks for them all.
 */
export function keyOf(owner: string, handout: SentHandout): string {
  const partsOf = ({ id, title, text, picture, mission, to, isAgenda }: SentHandout): unknown[] => [
    id,
    title,
    text,
    picture,
    mission,
    to.length > 0,
    isAgenda,
  ];
  const [known, parts] = [keys.get(handout.id), partsOf(handout)];
  if (known?.owner === owner && partsOf(known.handout).every((part, index) => part === parts[index]))
    return known.key;
  const key = keyFrom(owner, ...parts);
  keys.set(handout.id, { owner, handout, key });
  return key;
}

/** Only the GM's screen can derive a picture's key, so a picture opens only for those who were sent it. */
export const pictureKeyOf = (secretKey: string, picture: string): string =>
  base64urlnopad.encode(hmac(sha256, base64urlnopad.decode(secretKey), utf8.decode(`picture ${picture}`)));
