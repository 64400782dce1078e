import { useMemo, useState, type ReactNode } from 'react';
import { NAME, NOTE, type Column } from '../../rules/core/importer/columns';
import { plural } from '../../rules/core/sheet/numbers';
import type { Grid } from '../../transfer/rows/grid';
import { readRows, usualMapping, type Mapping } from '../../transfer/rows/read-rows';
import { Toggle } from '../../ui/controls/Button';
import { orNone } from '../../ui/controls/Segmented';
import { Select } from '../../ui/controls/Select';
import { Banner, Pairs, Section, Wrap } from '../../ui/layout/Layout';
import { listingOf } from '../games';
import { AddToBook } from './AddToBook';
import { Lines } from './Lines';
import { likeliestFor, type Destination, type RowsPreview } from './preview';

/** A field has one column, so the column that had it goes to the note. */
function remapped(mapping: Mapping, index: number, column: Column | null): Mapping {
  return mapping.map((each) => (each === column && column !== null ? NOTE : each)).with(index, column);
}

function headedBy(grid: Grid, isFirstRow: boolean): Grid {
  const [first, ...rows] = grid.rows;
  return isFirstRow && first ? { ...grid, headings: first.cells, rows } : grid;
}

export function RowsTray({ grid: found, games, likeliest }: RowsPreview): ReactNode {
  const [destination, setDestination] = useState(likeliest);
  const [isHeaded, setHeaded] = useState(false);
  const [chosen, setChosen] = useState<Mapping | null>(null);
  const { game, importer, shelf } = destination;
  const grid = useMemo(() => headedBy(found, isHeaded), [found, isHeaded]);
  const mapping = useMemo(() => chosen ?? usualMapping(grid, shelf), [chosen, grid, shelf]);
  const { entries, problems } = useMemo(() => readRows(grid, shelf, mapping), [grid, shelf, mapping]);
  const change = useMemo(() => ({ merge: entries }), [entries]);

  function sendTo(next: Destination | undefined): void {
    setDestination(next ?? destination);
    setChosen(null);
  }
  const fields = orNone(
    'Leave it out',
    shelf.columns.map((column) => ({ value: column, label: column.headings[0] })),
  );
  const labelOf = (index: number): string => (grid.headings?.[index] || `Column ${index + 1}`).slice(0, 40);
  const isUsed = (index: number): boolean =>
    Boolean(grid.headings?.[index]) || grid.rows.some(({ cells }) => cells[index]);

  return (
    <AddToBook game={game} importer={importer} change={change} leftOut={problems.length}>
      <Pairs>
        <Select
          label="Game"
          options={games.map((each) => ({ value: each.game, label: listingOf(each.game.id)?.title ?? '' }))}
          value={game}
          onChange={(next) =>
            sendTo(
              likeliestFor(
                grid,
                games.filter((each) => each.game === next),
              ),
            )
          }
        />
        <Select
          label="These are"
          options={importer.kinds.map((each) => ({ value: each, label: each.title }))}
          value={shelf}
          onChange={(next) => sendTo({ ...destination, shelf: next })}
        />
      </Pairs>
      {problems.length > 0 && mapping.includes(NAME) && (
        <div role="alert">
          <Section title={`${plural(problems.length, 'row')} cannot be read`} aside="left out">
            <Lines
              lines={problems.map(({ row, name, cause }) => (
                <mark key={row}>{`Row ${row}, ${name}: ${cause}`}</mark>
              ))}
            />
          </Section>
        </div>
      )}
      {!grid.isList && (
        <Section title="Each column becomes">
          {!found.headings && (
            <Wrap>
              <Toggle on={isHeaded} onChange={setHeaded}>
                The first row is headings
              </Toggle>
            </Wrap>
          )}
          {!mapping.includes(NAME) && <Banner>Choose the column that holds the names.</Banner>}
          <Pairs>
            {mapping.map(
              (column, index) =>
                isUsed(index) && (
                  <Select
                    key={index}
                    label={labelOf(index)}
                    options={fields}
                    value={column}
                    onChange={(next) => setChosen(remapped(mapping, index, next))}
                  />
                ),
            )}
          </Pairs>
        </Section>
      )}
    </AddToBook>
  );
}
