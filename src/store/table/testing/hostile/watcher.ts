import { vi } from 'vitest';
import { tableStateOf } from '../../../../table/state';

const PASSED = 'A round has passed.';

/** Follows every copy of every sheet through the evening, for the faults that leave no trace by its end. */
export class Watcher {
  faults = [];
  secretKeys = new Set();
  /** Each phone's copy: the requests that it has had and dropped, and the fight of each step that passed a round. */
  copies = new Map();

  /** Has each step that applies a round's effects say so, which nothing else on it does. */
  constructor({ rounds }) {
    this.rounds = rounds;
    if (!rounds) return;
    const { pass } = rounds;
    vi.spyOn(rounds, 'pass').mockImplementation((turn) => {
      pass(turn);
      turn.note(PASSED);
    });
  }

  startAfresh(phone) {
    this.copies.delete(phone);
  }

  copyOn(phone) {
    if (!this.copies.has(phone)) this.copies.set(phone, { requests: new Map(), fights: new Map() });
    return this.copies.get(phone);
  }

  follow(page) {
    page.open.store.subscribe(({ timeline }, before) => {
      if (timeline === before.timeline || !page.tab.alive) return;
      const { followed, secretKey } = tableStateOf(timeline.record);
      const { fights } = this.copyOn(page.phone);
      const step = timeline.steps.at(-1);
      if (secretKey) this.secretKeys.add(secretKey);
      if (step && !fights.has(step.id) && followed && !followed.isOver) fights.set(step.id, followed.fight);
    });
  }

  /** To be called while the page's phone is at rest. */
  inspect(page) {
    const { requests, fights } = this.copyOn(page.phone);
    const fault = (text) => this.faults.push(`${page.sheet.name}: ${text}`);
    const stored = new Map(page.stored.map((request) => [request.id, request]));
    for (const [id, known] of requests) known.isDropped ||= !stored.has(id);
    for (const [id, request] of stored) {
      if (requests.get(id)?.isDropped && request.state === 'open') fault(`${id} is asked again`);
      requests.set(id, { request });
    }

    const standing = page.state.timeline.steps.filter(({ undone }) => !undone);
    const passes = standing
      .filter(({ id, events }) => fights.has(id) && events.some(({ text }) => text === PASSED))
      .map(({ id, title }) => `${title} of ${fights.get(id)} ran`);
    const answers = standing.flatMap(({ transition }) =>
      transition?.done ? `${transition.id} was ${transition.done}` : [],
    );
    for (const [index, text] of [...passes, ...answers].entries())
      if ([...passes, ...answers].indexOf(text) < index) fault(`${text} twice`);
  }

  /** Every request that the page's copy has had, as it last stood. */
  requestsOn({ phone }) {
    return [...this.copyOn(phone).requests.values()].map(({ request }) => request);
  }
}
