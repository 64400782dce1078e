import { distance } from './measures';

export const AREAS = ['Radius', 'Narrow Arc', 'Medium Arc', 'Wide Arc', 'Line'] as const;
export type Area = (typeof AREAS)[number];
export const GRIDS = ['Square', 'Hex'] as const;
export type Grid = (typeof GRIDS)[number];

/** Degrees, with both edges inside. They give the counts that the rules state for a reach of 1. */
const ANGLES: Record<Area, Record<Grid, number>> = {
  Radius: { Square: 360, Hex: 360 },
  'Narrow Arc': { Square: 45, Hex: 60 },
  'Medium Arc': { Square: 90, Hex: 120 },
  'Wide Arc': { Square: 180, Hex: 180 },
  Line: { Square: 0, Hex: 0 },
};

export interface Cell {
  /** Its centre, in Spaces from the origin. */
  x: number;
  y: number;
  origin: boolean;
  affected: boolean;
}

function place(grid: Grid, column: number, row: number): { x: number; y: number; away: number } {
  if (grid === 'Square') return { x: column, y: row, away: distance(Math.abs(column), Math.abs(row)) };
  const away = Math.max(Math.abs(column), Math.abs(row), Math.abs(column + row));
  return { x: column + row / 2, y: (row * Math.sqrt(3)) / 2, away };
}

/** The cells out to `extent` from the origin, marked where an area of this reach falls. */
export function areaCells(grid: Grid, area: Area, reach: number, extent: number = reach): Cell[] {
  const steps = Array.from({ length: 2 * extent + 1 }, (_, index) => index - extent);
  return steps.flatMap((row) =>
    steps.flatMap((column) => {
      const { x, y, away } = place(grid, column, row);
      if (grid === 'Hex' && away > extent) return [];
      const angle = Math.round((Math.atan2(y, x) * 180) / Math.PI + 360) % 360;
      const affected = away === 0 ? area === 'Radius' : away <= reach && angle <= ANGLES[area][grid];
      return { x, y, origin: away === 0, affected };
    }),
  );
}
