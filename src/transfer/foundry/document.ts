import * as v from 'valibot';
import type { FoundryDocument } from '../../rules/core/importer/foundry';
import { QUARTERS, weightText } from '../../rules/core/sheet/entries';
import { NAME_LENGTH, NOTE_LENGTH, type Limits } from '../../rules/core/sheet/fields';
import { clamp } from '../../rules/core/sheet/numbers';
import { numberIn } from '../../rules/core/text/numerals';
import { ImportRefusal } from '../refusal';
import { plainText } from './html';

const record = v.record(v.string(), v.unknown());

/** The oldest exports have `data` for `system`. */
export const exportSchema = v.pipe(
  v.looseObject({ name: v.string(), type: v.string() }),
  v.check(({ system, data }) => v.is(record, system ?? data)),
);
export type Export = v.InferOutput<typeof exportSchema>;

const DEEPEST = 8;

/** Every value that is not an object, by its dotted path. */
function leavesOf(value: unknown, path: string[] = []): [string, string][] {
  if (typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean')
    return [[path.join('.'), String(value)]];
  if (typeof value !== 'object' || value === null || path.length > DEEPEST) return [];
  return Object.entries(value).flatMap(([key, part]) => leavesOf(part, [...path, key]));
}

/** `attributes.armorRating.value` is "Armor rating". */
function labelOf(path: string): string {
  const words = path
    .split('.')
    .filter(
      (key, _, { length }) => length === 1 || !/^(?:value|attributes|general|header|bio|props)$/.test(key),
    )
    .join(' ')
    .replaceAll(/(?<=[a-z])[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
  return words.charAt(0).toUpperCase() + words.slice(1);
}

export class Document implements FoundryDocument {
  readonly id: string;
  readonly name: string;
  readonly type: string;
  readonly version: number | null;
  items: Document[] = [];
  private readonly leaves: Map<string, string>;
  private readonly asked = new Set<string>();
  private readonly left = new Set<string>();

  constructor({ _id: id, name, type, system, data, effects }: Export, version: number | null) {
    this.id = typeof id === 'string' ? id : '';
    const whole = name.replaceAll(/\s+/g, ' ').trim() || 'Unnamed';
    this.name = whole.slice(0, NAME_LENGTH);
    this.type = type.trim().toLowerCase();
    this.version = version;
    this.leaves = new Map(leavesOf(system ?? data));
    if (whole !== this.name) this.leave(`Its whole name: ${whole}`);
    for (const [path, effect] of leavesOf(effects))
      if (/^\d+\.(?:name|label)$/.test(path)) this.leave(`Active effect: ${effect}`);
  }

  has(path: string): boolean {
    return this.leaves.has(path);
  }

  keys(path: string): string[] {
    const below = [...this.leaves.keys()].filter((each) => each.startsWith(`${path}.`));
    return [...new Set(below.map((each) => each.slice(path.length + 1).split('.')[0] ?? ''))];
  }

  text(path: string): string {
    this.asked.add(path);
    return this.leaves.get(path)?.trim() ?? '';
  }

  prose(path: string, most: number = NOTE_LENGTH): string {
    const text = plainText(this.text(path));
    if (text.length <= most) return text;
    this.leave(`${labelOf(path)}, in full: ${text}`);
    return `${text.slice(0, most - 1)}…`;
  }

  flag(path: string): boolean {
    const text = this.text(path).toLowerCase();
    if (!['', 'true', 'false', '1', '0'].includes(text))
      this.leave(`${labelOf(path)} was “${text}”, which is neither true nor false.`);
    return text === 'true' || text === '1';
  }

  whole(path: string, limits: Limits): number | undefined {
    return this.inSteps(path, 1, limits, String);
  }

  quarters(path: string): number | undefined {
    return this.inSteps(path, 4, QUARTERS, weightText);
  }

  private inSteps(
    path: string,
    steps: number,
    { min, max }: Limits,
    show: (value: number) => string,
  ): number | undefined {
    const text = this.text(path);
    if (/^[\p{Pd}−]?$/u.test(text)) return undefined;
    const value = numberIn(text);
    if (value === null) return void this.leave(`${labelOf(path)} was “${text}”, which is not a number.`);
    const kept = clamp(Math.round(value * steps), min, max) || 0;
    if (kept !== value * steps) this.leave(`${labelOf(path)} was ${text}, and is ${show(kept)} here.`);
    return kept;
  }

  leave(line: string): void {
    this.left.add(line);
  }

  refuse(cause: string): never {
    throw new ImportRefusal(`${this.name} cannot be read from this Foundry file. ${cause}`);
  }

  /** All that has no place here: what was set aside, and every value that says something and was never asked for. */
  leftovers(derived: RegExp): string[] {
    const unasked = [...this.leaves].flatMap(([path, value]) => {
      const text = this.asked.has(path) || derived.test(path) ? '' : plainText(value);
      if (/^(?:false|\p{Sc}?0*(?:\.0+)?|[\p{Pd}−])$/u.test(text)) return [];
      return text === 'true' ? labelOf(path) : `${labelOf(path)}: ${text}`;
    });
    return [...this.left, ...unasked];
  }
}
