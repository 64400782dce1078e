import type { ReactNode } from 'react';
import { plural } from '../../../rules/core/sheet/numbers';
import { areaCells, AREAS, GRIDS, type Area, type Grid } from '../../../rules/sojourner/moves/use/areas';
import { useForm } from '../../../ui/controls/form';
import { optionsOf, Segmented } from '../../../ui/controls/Segmented';
import { Stepper } from '../../../ui/controls/Stepper';
import { SheetTray } from '../../common/frame/trays';
import styles from './AreasTray.module.css';

const OUTLINES: Record<Grid, string> = {
  Square: '-.5,-.5 .5,-.5 .5,.5 -.5,.5',
  Hex: '0,-.577 .5,-.289 .5,.289 0,.577 -.5,.289 -.5,-.289',
};

export function AreasTray(): ReactNode {
  const [{ grid, area, reach }, , bind] = useForm<{ grid: Grid; area: Area; reach: number }>({
    grid: 'Square',
    area: 'Radius',
    reach: 2,
  });
  const extent = Math.max(3, reach);
  const cells = areaCells(grid, area, reach, extent);
  const name = `${area} ${reach}`;
  const covered = plural(cells.filter(({ affected }) => affected).length, 'Space');
  const edge = extent + 0.6;
  return (
    <SheetTray title={name} subtitle={covered} size="tall">
      <svg
        className={styles.diagram}
        viewBox={`${-edge} ${-edge} ${2 * edge} ${2 * edge}`}
        role="img"
        aria-label={`${name} on a ${grid.toLowerCase()} grid: ${covered}`}
      >
        {cells.map(({ x, y, affected, origin }) => (
          <g key={`${x} ${y}`} transform={`translate(${x} ${-y})`} data-affected={affected}>
            <polygon points={OUTLINES[grid]} />
            {origin && <circle r="0.25" />}
          </g>
        ))}
      </svg>
      <Segmented
        label="Area"
        options={AREAS.map((value) => ({ value, label: value.replace(' Arc', ''), name: value }))}
        {...bind('area')}
      />
      <Segmented label="Grid" options={optionsOf(GRIDS)} {...bind('grid')} />
      <Stepper label="Reach" min={1} max={10} {...bind('reach')} />
    </SheetTray>
  );
}
