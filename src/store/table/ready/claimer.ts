import * as v from 'valibot';
import { createStore } from 'zustand';
import { CREATED } from '../../../rules/core/career/career';
import { shortText } from '../../../rules/core/sheet/fields';
import { browserLocal, localMap, type Local, type LocalMap } from '../../../storage/local';
import { idSchema, newId } from '../../../storage/records';
import { tableIdOf } from '../../../storage/table-state';
import { nameOnlyCard } from '../../../table/card';
import type { Invite } from '../../../table/protocol/invite';
import { keySchema } from '../../../table/protocol/keys';
import { parcelIn, type ParcelOf } from '../../../table/protocol/parcels';
import { Room } from '../../../table/protocol/room';
import { newSecretKey, publicKeyOf } from '../../../table/protocol/sealing';
import { gmAmong, type GmSeat, type Seat } from '../../../table/protocol/seat';
import { wantSchema, type Offer, type Want } from '../../../table/ready/schemas';
import { emptyTableState } from '../../../table/state';
import type { Connect, ConnectionState } from '../../../table/transport/connection';
import { connect as connectToRelay } from '../../../table/transport/mqtt-connection';
import { Publisher } from '../../../table/transport/publisher';
import { checkBackup } from '../../../transfer/check';
import { backupOf } from '../../../transfer/to-backup';
import type { Characters } from '../../characters';

/** `id` is the visitor's seat, and becomes the id of the character that they are given. */
const visitorSchema = v.object({
  id: idSchema,
  secretKey: keySchema,
  want: v.optional(v.object({ ...wantSchema.entries, name: shortText })),
});
type Visitor = v.InferOutput<typeof visitorSchema>;

export type ClaimState =
  | { kind: 'none' }
  | { kind: 'waiting'; offer: string; name: string; connection: ConnectionState }
  /** Someone else was first, or the GM has withdrawn or released it. */
  | { kind: 'lost'; name: string; isTaken: boolean }
  | { kind: 'failed'; reason: string }
  /** The character is stored on this device, and has yet to join. */
  | { kind: 'won'; id: string };

/** Any claim that the character makes once it exists outranks the visitor's seat. */
const VISITOR_CLAIM = { claim: 0, device: '' };

interface Surroundings {
  connect: Connect;
  local: Local;
  now(): number;
}
const BROWSER: Surroundings = { connect: connectToRelay, local: browserLocal, now: Date.now };

/** Claims a ready character from the invite page. It publishes nothing until one is picked, and takes up an earlier page's claim. */
export class Claimer {
  readonly state = createStore<ClaimState>(() => ({ kind: 'none' }));
  /** Set while the device's storage is being asked, and for good once the character is there. Nothing can be picked or given up meanwhile. */
  storing: Promise<void> | null = null;
  private visitor: Visitor;
  private isClosed = false;
  /** The room is kept across connections, since it numbers the versions of the visitor's seat. */
  private room?: Room;
  private publisher?: Publisher;
  /** By the id of the table. */
  private readonly visitors: LocalMap<Visitor>;
  private readonly characters: Characters;
  private readonly invite: Invite;
  private readonly surroundings: Surroundings;

  constructor(characters: Characters, invite: Invite, surroundings: Surroundings = BROWSER) {
    this.characters = characters;
    this.invite = invite;
    this.surroundings = surroundings;
    this.visitors = localMap(surroundings.local, 'claim', visitorSchema);
    this.visitor = this.storedVisitor();
    if (this.visitor.want) this.storing = this.resume(this.visitor.want);
  }

  claim({ id: offer, table, serial, name }: Offer): void {
    if (this.storing) return;
    // Two tabs are one visitor, and the other may have begun, or finished, since this one last looked.
    const visitor = this.visitor.want ? this.visitor : this.storedVisitor();
    if (visitor.id !== this.visitor.id) {
      this.hangUp();
      this.room = undefined;
    }
    this.visitor = visitor;
    this.ask({ offer, table, serial, name });
  }

  /** Gives up the claim, so that someone else can have the character. */
  cancel(): void {
    if (!this.storing && this.visitor.want) this.end({ kind: 'none' });
  }

  /** Call once the character has joined. The next claim from this device is a new visitor's. */
  finish(): void {
    this.visitors.remove(tableIdOf(this.invite));
  }

  /** For a page that is closing. A claim that is waiting stands, and the next page takes it up. */
  close(): void {
    this.isClosed = true;
    this.hangUp();
  }

  private hangUp(): void {
    this.publisher?.close();
    this.publisher = undefined;
  }

  private storedVisitor(): Visitor {
    return this.visitors.get(tableIdOf(this.invite)) ?? { id: newId(), secretKey: newSecretKey() };
  }

  /** An earlier page may have stored the character and closed before it joined. That claim can no longer be given up. */
  private async resume(want: NonNullable<Visitor['want']>): Promise<void> {
    const { id } = this.visitor;
    this.state.setState(
      { kind: 'waiting', offer: want.offer, name: want.name, connection: 'connecting' },
      true,
    );
    if (await this.characters.whole(id, {}).catch(() => null))
      return this.state.setState({ kind: 'won', id }, true);
    this.storing = null;
    if (!this.isClosed) this.ask(want);
  }

  private ask(want: NonNullable<Visitor['want']>): void {
    this.visitor = { ...this.visitor, want };
    this.visitors.put(want.table, this.visitor);
    if (!this.publisher) {
      const { connect, now } = this.surroundings;
      this.room ??= new Room(this.visitor.id, { invite: this.invite, isOrganizer: false });
      const update = (): void => this.update();
      // A visitor who wants nothing has no more to say, once the relay has that.
      const echoed = ({ wants }: Seat): void => void (wants || this.visitor.want || this.hangUp());
      const listener = { now, opened: update, echoed, changed: update };
      this.publisher = new Publisher(this.room, this.invite, this.visitor.secretKey, connect, listener);
    }
    this.update();
  }

  private end(state: ClaimState): void {
    this.visitor = { ...this.visitor, want: undefined };
    this.visitors.put(tableIdOf(this.invite), this.visitor);
    this.state.setState(state, true);
    this.update();
  }

  private update(): void {
    const { room, publisher } = this;
    if (!room || !publisher || this.storing) return;
    const { id, secretKey, want } = this.visitor;
    const gm = gmAmong(room.seated.map(({ seat }) => seat));
    publisher.publish(
      {
        role: 'player',
        id,
        game: this.invite.game,
        updatedAt: 0,
        card: nameOnlyCard(''),
        presence: 'left',
        isVisitor: true,
        wants: want && { offer: want.offer, table: want.table, serial: want.serial },
        // Only the GM may free this seat's place at the relay, or a GM who is away would never hear it.
        waitsFor: gm ? [gm.id] : [id],
        publicKey: publicKeyOf(secretKey),
        rolls: [],
        requests: [],
        forgotten: { gifts: {}, others: {} },
      },
      VISITOR_CLAIM,
    );
    if (!want) return;
    this.state.setState(
      { kind: 'waiting', offer: want.offer, name: want.name, connection: publisher.state },
      true,
    );
    if (gm) this.hear(gm, want);
  }

  private hear(gm: GmSeat, { name, ...want }: NonNullable<Visitor['want']>): void {
    const offer = gm.offers?.find(({ id }) => id === want.offer);
    // The relay can hand over a seat from before the offer was made or released.
    if (!offer || offer.serial < want.serial) return;
    const isSame = offer.serial === want.serial;
    if (isSame && offer.claimant === this.visitor.id) {
      const parcel = parcelIn(gm, 'ready');
      if (parcel?.offer === want.offer || offer.isTaken) this.storing = this.store(parcel, want, name);
    } else if (!isSame || offer.claimant || offer.isWithdrawn)
      this.end({ kind: 'lost', name, isTaken: Boolean(offer.claimant) });
  }

  /** The sheet is input, so it goes through the checks and migrations of a backup. Another tab, or an earlier page, may have stored it. */
  private async store(parcel: ParcelOf<'ready'> | undefined, claimed: Want, name: string): Promise<void> {
    const { id } = this.visitor;
    try {
      if (!(await this.characters.whole(id, {}))) {
        const table = { ...emptyTableState(id, 0), claimed };
        const { version, sheet } = parcel ?? {};
        const at = this.surroundings.now();
        const character = {
          id,
          game: this.invite.game,
          version,
          sheet,
          table,
          notes: '',
          portrait: null,
          log: [{ id: newId(), at, chapter: 0, title: CREATED, events: [], struck: null, creating: true }],
        };
        const importer = await this.characters.importer();
        const backup = {
          ...backupOf([]),
          characters: [{ ...character, updatedAt: at }],
        };
        const plan = await importer.plan(checkBackup(backup));
        if (plan.refusals[0]) throw new Error(plan.refusals[0]);
        await importer.apply(plan);
      }
      this.hangUp();
      this.state.setState({ kind: 'won', id }, true);
    } catch (error) {
      this.storing = null;
      this.end({
        kind: 'failed',
        reason: `${name} could not be kept. ${error instanceof Error ? error.message : ''}`,
      });
    }
  }
}
