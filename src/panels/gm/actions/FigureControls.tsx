import type { ReactNode } from 'react';
import { isUnused, type Figure, type Figures, type Values } from '../../../rules/core/gm/figures';
import { signed } from '../../../rules/core/sheet/numbers';
import { Amount } from '../../../ui/controls/Amount';
import { Toggle } from '../../../ui/controls/Button';
import { Segmented } from '../../../ui/controls/Segmented';
import { Select } from '../../../ui/controls/Select';
import { Stepper } from '../../../ui/controls/Stepper';
import { Wrap } from '../../../ui/layout/Layout';

const MOST_IN_A_ROW = 7;
/** A figure that can be larger than this is stepped or typed, since no short row would hold its usual values. */
const MOST_PICKED = 40;

function Control({
  figure,
  value,
  onChange,
}: {
  figure: Figure;
  value: number;
  onChange: (value: number) => void;
}): ReactNode {
  const { label, min, max, usual, options, isSigned } = figure;
  const shared = { label, value, onChange };
  if (options && options.length > MOST_IN_A_ROW) return <Select {...shared} options={options} />;
  if (options) return <Segmented {...shared} captioned options={options} />;
  if (max > MOST_PICKED) return <Stepper {...shared} min={min} max={max} />;
  return (
    <Amount
      {...shared}
      min={min}
      max={max}
      from={Math.max(min, usual - 3)}
      text={isSigned ? signed : undefined}
    />
  );
}

interface FigureControlsProps {
  figures: Figures;
  values: Values;
  onChange: (change: Values) => void;
}

export function FigureControls({ figures, values, onChange }: FigureControlsProps): ReactNode {
  const all = Object.entries(figures).filter(([, figure]) => !isUnused(figure, values));
  return (
    <>
      {all.map(
        ([id, figure]) =>
          !figure.isFlag && (
            <Control
              key={id}
              figure={figure}
              value={values[id] ?? figure.usual}
              onChange={(value) => onChange({ [id]: value })}
            />
          ),
      )}
      <Wrap>
        {all.map(
          ([id, { label, isFlag }]) =>
            isFlag && (
              <Toggle key={id} on={Boolean(values[id])} onChange={(on) => onChange({ [id]: Number(on) })}>
                {label}
              </Toggle>
            ),
        )}
      </Wrap>
    </>
  );
}
