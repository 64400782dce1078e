import * as v from 'valibot';
import type { FoundryDocument, FoundrySystem } from '../../rules/core/importer/foundry';
import type { BookKind } from '../../rules/core/book/kind';
import {
  given,
  unread,
  valuesIn,
  type ImportedEntry,
  type ImportedField,
  type ImportedFields,
} from '../../rules/core/importer/imported';
import { QUARTERS } from '../../rules/core/sheet/entries';
import { DESCRIPTION_LENGTH, NAME_LENGTH, type Limits } from '../../rules/core/sheet/fields';
import { clamp } from '../../rules/core/sheet/numbers';
import { numberIn } from '../../rules/core/text/numerals';
import { quoted } from '../../rules/core/importer/cells';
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

const effectSchema = v.object({
  name: v.optional(v.string()),
  /** Before Foundry 11, an effect has a `label`, and its one status is in its flags. */
  label: v.optional(v.string()),
  statuses: v.fallback(v.array(v.string()), []),
  flags: v.fallback(v.object({ core: v.object({ statusId: v.string() }) }), { core: { statusId: '' } }),
  disabled: v.optional(v.unknown()),
});

/** The effects that are switched on. Their names are translated, so only their statuses say what they are. */
function effectsIn(effects: unknown): { name: string; statuses: string[] }[] {
  return (Array.isArray(effects) ? effects : []).flatMap((effect) => {
    const { success, output } = v.safeParse(effectSchema, effect);
    if (!success || String(output.disabled) === 'true') return [];
    const statuses = [...output.statuses, output.flags.core.statusId].filter(Boolean);
    return { name: output.name ?? output.label ?? statuses.join(', '), statuses };
  });
}

const NO_PLACE = 'has no place here';
/** Room for what is added to a description that fills an entry's note. */
const ROOM_FOR_REMARKS = 1000;

export class Document implements FoundryDocument {
  readonly id: string;
  readonly name: string;
  readonly type: string;
  readonly version: number | null;
  items: Document[] = [];
  /** It has become an entry, whose note holds whatever else it said. */
  isEntry = false;
  /** The whole of each text that was too long for its place. */
  readonly cutTexts: string[] = [];
  private readonly system: FoundrySystem;
  private readonly leaves: Map<string, string>;
  private readonly effects: ReturnType<typeof effectsIn>;
  private readonly askedPaths = new Set<string>();
  private readonly askedStatuses: Set<string>;
  private readonly unreadFields: ImportedFields = {};

  constructor({ _id: id, name, type, ...rest }: Export, system: FoundrySystem, version: number | null) {
    this.id = typeof id === 'string' ? id : '';
    const whole = name.replaceAll(/\s+/g, ' ').trim() || 'Unnamed';
    this.name = whole.slice(0, NAME_LENGTH);
    this.type = type.trim().toLowerCase();
    this.version = version;
    this.system = system;
    this.leaves = new Map(leavesOf(rest.system ?? rest.data));
    this.effects = effectsIn(rest.effects);
    this.askedStatuses = new Set(system.passingStatuses);
    if (whole !== this.name) this.cutTexts.push(`Its whole name: ${whole}`);
  }

  has(path: string): boolean {
    return this.leaves.has(path);
  }

  keys(path: string): string[] {
    const below = [...this.leaves.keys()].filter((each) => each.startsWith(`${path}.`));
    return [...new Set(below.map((each) => each.slice(path.length + 1).split('.')[0] ?? ''))];
  }

  text(path: string): string {
    this.askedPaths.add(path);
    return this.leaves.get(path)?.trim() ?? '';
  }

  prose(path: string, most: number = Infinity): string {
    const text = plainText(this.text(path));
    if (text.length <= most) return text;
    this.cutTexts.push(`${labelOf(path)}, in full: ${text}`);
    return `${text.slice(0, most - 1)}…`;
  }

  flag(path: string): boolean {
    const text = this.text(path).toLowerCase();
    if (!['', 'true', 'false', '1', '0'].includes(text)) this.report(path, 'is neither true nor false');
    return text === 'true' || text === '1';
  }

  hasStatus(id: string): boolean {
    this.askedStatuses.add(id);
    return this.effects.some(({ statuses }) => statuses.includes(id));
  }

  number(path: string): number | undefined {
    const text = this.text(path);
    if (/^[\p{Pd}−]?$/u.test(text)) return undefined;
    return numberIn(text) ?? void this.report(path, 'is not a number');
  }

  whole(path: string, { min, max }: Limits): number | undefined {
    const value = this.number(path);
    const kept = value === undefined ? undefined : clamp(Math.round(value), min, max) || 0;
    if (kept !== value) this.report(path, `is taken as ${kept}`);
    return kept;
  }

  wholeField(path: string, limits: Limits): ImportedField | undefined {
    return this.fieldAt(path, 1, 1, limits);
  }

  weightField(path: string, times: number = 1): ImportedField | undefined {
    return this.fieldAt(path, times, 4, QUARTERS);
  }

  /** The value at a path, multiplied by `times`, in whole steps of which `steps` make one. */
  private fieldAt(
    path: string,
    times: number,
    steps: number,
    { min, max }: Limits,
  ): ImportedField | undefined {
    const stated = this.number(path);
    if (stated === undefined) return undefined;
    const exact = Number((stated * times).toFixed(6));
    const value = clamp(Math.round(exact * steps), min, max) || 0;
    return value === exact * steps
      ? { source: 'given', value }
      : { source: 'assumed', value, fillsGap: false, why: `it was ${exact}` };
  }

  private report(path: string, problem: string): void {
    const [label, text] = [labelOf(path), this.text(path)];
    Object.assign(this.unreadFields, unread(`${label}: ${text}`, `${label} ${quoted(text)} ${problem}.`));
  }

  leaveUnread(text: string): void {
    Object.assign(this.unreadFields, unread(text, `“${text}” ${NO_PLACE}.`));
  }

  refuse(cause: string): never {
    throw new ImportRefusal(`${this.name} cannot be read from this Foundry file. ${cause}`);
  }

  /** What was asked for and could not be read, and the effects that no status accounts for. */
  unread(): ImportedFields {
    for (const { name, statuses } of this.effects)
      if (name && !statuses.some((id) => this.askedStatuses.has(id)))
        this.leaveUnread(`Active effect: ${name}`);
    return this.unreadFields;
  }

  /** Every value that says something and was never asked for, such as a cost. */
  unasked(): string[] {
    return [...this.leaves].flatMap(([path, value]) => {
      const text = this.askedPaths.has(path) || this.system.bookkeeping.test(path) ? '' : plainText(value);
      if (/^(?:false|\p{Sc}?0*(?:\.0+)?|[\p{Pd}−])$/u.test(text)) return [];
      return text === 'true' ? labelOf(path) : `${labelOf(path)}: ${text}`;
    });
  }

  toEntry(kind: BookKind, fields: Partial<ImportedFields>): ImportedEntry {
    this.isEntry = true;
    const whole = [valuesIn(fields).note, ...this.unasked()].filter(Boolean).join('\n');
    const most = DESCRIPTION_LENGTH - ROOM_FOR_REMARKS;
    if (whole.length > most) this.cutTexts.push(`Its text, in full: ${whole}`);
    const note = whole.length > most ? `${whole.slice(0, most - 1)}…` : whole;
    const present = Object.entries(fields).flatMap(([id, field]) => (field ? [[id, field] as const] : []));
    return {
      kind,
      name: this.name,
      fields: { ...Object.fromEntries(present), ...given({ note: note || undefined }), ...this.unread() },
    };
  }
}
