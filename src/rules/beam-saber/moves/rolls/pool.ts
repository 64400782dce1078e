import { UNTOLD } from '../../../core/dice/dice';
import type { Chance } from '../../../core/dice/odds';
import { GRADES, type Grade, type ShownModifier } from '../../../core/engine/events';
import { refuse, type Turn } from '../../../core/engine/turn';
import type { Modifier } from '../../../core/sheet/entries';
import { clamp, signed, sum } from '../../../core/sheet/numbers';

// Every roll of the game: a pool of D6, of which the highest counts.

const MOST_DICE = 20;

/** Something for each result: 1–3, 4/5, 6 and a critical. */
export type Bands<T> = readonly [T, T, T, T];
export type Band = 0 | 1 | 2 | 3;
const BANDS = [0, 1, 2, 3] as const;
export const CRITICAL = 3;

export const TICK_LADDER: Bands<number> = [1, 2, 3, 5];
const FACES: Bands<string> = ['on 1–3', 'on 4/5', 'on a 6', 'Critical'];

export function raised(band: Band, levels: number): Band {
  return BANDS[clamp(band + levels, 0, CRITICAL)] ?? band;
}

export function chancesOf(dice: number): Bands<number> {
  if (dice < 1) return [27 / 36, 8 / 36, 1 / 36, 0];
  const [low, noSix, oneSix] = [0.5 ** dice, (5 / 6) ** dice, (dice / 6) * (5 / 6) ** (dice - 1)];
  return [low, noSix - low, oneSix, dice < 2 ? 0 : 1 - noSix - oneSix];
}

export interface Pool {
  /** Only a move's further rolls need one. */
  id?: string;
  label: string;
  /** Where its dice come from. The first is shown even at 0. */
  dice: readonly Modifier[];
  /** What each result is called. */
  names?: Bands<string>;
  /** Modifiers that are not dice. */
  others?: ShownModifier[];
  /** Said after the number of dice. */
  terms?: string;
  /** A high result is the bad one. */
  ungraded?: boolean;
  /** It is a step within a larger result, and takes one line of it. */
  minor?: boolean;
  /** More than the deciding die matters. */
  everyFace?: boolean;
  /** A Drive clock makes it a 6. */
  driven?: boolean;
}

export interface Fall {
  faces: number[];
  kept: number;
  band: Band;
}

function bandOf(kept: number, sixes: number): Band {
  if (kept < 6) return kept < 4 ? 0 : 1;
  return sixes > 1 ? CRITICAL : 2;
}

/** With no dice, two are rolled and the lower counts, which is never a critical. */
export function rollPool(turn: Turn<unknown>, pool: Pool): Fall {
  const { id = 'roll', label, names = FACES } = pool;
  const size = clamp(sum(pool.dice.map(({ amount }) => amount)), 0, MOST_DICE);
  const modifiers: ShownModifier[] = [
    ...pool.dice.flatMap(({ source, amount, topic = 'Dice' }, index) =>
      index > 0 && amount === 0
        ? []
        : { source, effect: `${index ? signed(amount) : amount}d`.replace('-', '−'), topic },
    ),
    ...(pool.others ?? []),
  ];
  const odds = BANDS.map((band): Chance => ({
    label: names[band],
    grade: GRADES[band],
    chance: chancesOf(size)[band],
  }));
  const deciding = size ? 'highest' : 'lowest';
  const text = [size ? `${size}d` : '0d: the lower of two dice', pool.terms].filter(Boolean).join(' · ');
  const faces = turn.roll({
    id,
    label,
    sides: 6,
    count: size || 2,
    readAs: pool.everyFace || size === 1 ? undefined : deciding,
    forecast: { modifiers, odds, pool: text },
  });

  const natural = size ? Math.max(...faces) : Math.min(...faces.filter((face) => face !== UNTOLD));
  if (!(natural >= 1 && natural <= 6)) refuse(`${label} needs its deciding die.`);
  const kept = pool.driven ? 6 : natural;
  const band = bandOf(kept, size && faces.filter((face) => face === 6).length);
  const dice = faces.map((face, index) => {
    const counts = band === CRITICAL ? face === 6 : index === faces.indexOf(natural);
    if (!counts) return { sides: 6, face, dropped: true };
    return face === kept ? { sides: 6, face } : { sides: 6, face: kept, was: face };
  });
  const grade: Grade | null = pool.ungraded ? null : GRADES[band];
  const verdict = pool.names || band === CRITICAL ? names[band] : `Rolled ${kept}`;
  if (pool.minor) turn.events.push({ type: 'figure', label, value: verdict, dice });
  else turn.events.push({ type: 'roll', dice, modifiers, bonus: 0, total: null, verdict, grade });
  return { faces, kept, band };
}

/** What a roll for supply points pays. */
export function supplyFrom({ kept, band }: Fall): number {
  return band === CRITICAL ? 9 : kept;
}
