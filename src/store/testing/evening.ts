import { expect } from 'vitest';
import { Phone } from './phone';

/** Two tabs on one operative. Every tap, word and photo is numbered, so that it can be looked for later. */
export class Evening {
  phone = new Phone();
  /** For each tab: the tab, its open character if it could open it, and what it has done since it last showed Saved. */
  seats = [];
  saved = [];
  count = 0;

  async start() {
    this.id = (await this.phone.openTab().create()).id;
    this.phone.tabs[0].kill();
    for (const index of [0, 1]) await this.restart({ which: index });
  }

  async restart({ which }) {
    this.seats[which]?.tab.kill();
    const tab = this.phone.openTab();
    const playing = await tab.open(this.id);
    const seat = (this.seats[which] = { tab, playing: playing.problem ? null : playing, done: [] });
    const look = () => tab.alive && playing.shownAsSaved && this.saved.push(...seat.done.splice(0));
    if (seat.playing) for (const store of [playing.open.safety, tab.characters.status]) store.subscribe(look);
  }

  act({ which }, work) {
    const { playing, done } = this.seats[which];
    if (playing) done.push(work(playing, ++this.count));
  }

  tap(move) {
    this.act(move, (playing) => ({ entry: playing.adjust('momentum', 1).change.entry.id }));
  }

  type(move) {
    this.act(move, ({ notes }, number) => {
      // One letter of its own a word, so that no word is the start of another.
      const word = String.fromCodePoint(0x4e00 + number).repeat(3);
      notes.write(move.atStart ? word + notes.notes : notes.notes + word);
      return { word };
    });
  }

  photo(move) {
    this.act(
      move,
      ({ notes }, number) => (notes.setPortrait(`data:image/png;base64,${number}`), { photo: number }),
    );
  }

  async wait({ turns }) {
    for (let turn = 0; turn < turns; turn++) await new Promise(setImmediate);
  }

  settle = () => this.phone.settled();
  fault = ({ fault }) => (this.phone.fault = fault);
  room = ({ room }) => (this.phone.room = room);
  messages = ({ on }) => (this.phone.messages = on);
  clock = ({ by }) => (this.phone.time += by);

  async 'back up'({ which }) {
    const saved = [...this.saved];
    const { data, gaps } = await this.seats[which].tab.backUp();
    if (gaps.length === 0) this.expectAllOf(saved, data.characters);
  }

  async onDisk() {
    const { db } = this.phone;
    return db.reading(async () =>
      Promise.all(
        (await db.characters.toArray()).map(async ({ id, sheet }) => ({
          id,
          sheet,
          log: await db.log.filter(({ characterId }) => characterId === id).toArray(),
          notes: (await db.notes.get(id))?.text ?? '',
          portrait: (await db.portraits.get(id))?.image ?? null,
        })),
      ),
    );
  }

  /** A tap may be in a recovered copy. A word is in the notes exactly once. */
  expectAllOf(done, characters) {
    const { notes, portrait } = characters.find(({ id }) => id === this.id);
    const entries = characters.flatMap(({ log }) => log.map(({ id }) => id));
    expect(done.filter(({ entry }) => entry && !entries.includes(entry))).toEqual([]);
    expect(done.filter(({ word }) => word && !notes.includes(word))).toEqual([]);
    const letters = notes.replaceAll('\n', '');
    expect(letters).toHaveLength(3 * new Set(letters).size);
    expect(portrait !== null || !done.some(({ photo }) => photo)).toBe(true);
    // An operative starts with 2 momentum.
    for (const { sheet, log } of characters)
      expect(sheet.momentum).toBe(2 + log.filter(({ title }) => title === 'Momentum').length);
  }
}
