import { gm } from '../game';
import { gmRulesOf } from '../games';
import { conditionsOf, lineOf } from '../readings';
import { trackOf } from '../../core/gm/gm-rules';

const { rules } = await gm.table();
const atTable = gm.withMoves(rules.moves);

/** A GM's screen whose dice are the faces that a test hands it, all of which must be used. */
export class Screen {
  constructor(game) {
    this.sheet = { ...gm.blank(), name: 'Friday', game };
  }

  try(command, ...faces) {
    const dice = ({ count }) => (faces.length >= count ? faces.splice(0, count) : null);
    const outcome = atTable.play(this.sheet, command, dice);
    if (faces.length > 0) throw new Error(`Left over: ${faces.join()}`);
    return outcome;
  }

  play(command, ...faces) {
    const outcome = this.try(command, ...faces);
    if (outcome.kind !== 'played') throw new Error(outcome.reason ?? `It wants ${outcome.request.label}`);
    this.sheet = outcome.sheet;
    return outcome;
  }

  add(name, figures, more) {
    this.play({ type: 'addFoes', name, figures, hidden: false, ...more });
    return this;
  }

  foe(name) {
    return this.sheet.foes.find((foe) => foe.name === name);
  }

  actOf(name, act, options) {
    return { type: 'act', act, foe: this.foe(name).id, ...options };
  }

  /** The command that applies a player's attack. */
  hitOn(name, blow, seat = 'ann', step = `step ${(this.steps = (this.steps ?? 0) + 1)}`) {
    const terms = { kind: 'hit', foe: this.foe(name)?.id ?? 999, name, blow };
    return { type: 'receive', from: seat, title: 'A hit', terms, source: { seat, step } };
  }

  hit(...terms) {
    return this.play(this.hitOn(...terms));
  }

  numbers(name) {
    const gmRules = gmRulesOf(this.sheet);
    return gmRules.tracks.map((track) => trackOf(gmRules, this.foe(name), track).value);
  }

  line(name) {
    return lineOf(gmRulesOf(this.sheet), this.foe(name));
  }

  conditions(name) {
    return conditionsOf(gmRulesOf(this.sheet), this.foe(name));
  }

  get reminders() {
    return gmRulesOf(this.sheet)
      .reminders(this.sheet)
      .map(({ text }) => text);
  }

  get board() {
    return rules.board(this.sheet);
  }
}

export const [ANN, BO] = [
  { id: 'ann', name: 'Ann' },
  { id: 'bo', name: 'Bo' },
];

export const verdictOf = ({ events }) => events.find(({ type }) => type === 'roll').verdict;
