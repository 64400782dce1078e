import type { ReactNode } from 'react';
import type { TableLine } from '../../../rules/core/gm/gm-rules';
import { Hint } from '../../../ui/layout/Layout';
import { Row } from '../../../ui/layout/Row';

interface TableLinesProps {
  lines: readonly TableLine[];
  picked?: number;
  /** Left out where no row can be picked. */
  onPick?: (choice: number | undefined) => void;
}

/** What an action has read from its rollable table, shown before it is used. */
export function TableLines({ lines, picked, onPick }: TableLinesProps): ReactNode {
  return lines.map(({ text, detail, choice }, index) =>
    choice === undefined ? (
      <Hint key={index}>{text}</Hint>
    ) : (
      <Row
        key={index}
        title={text}
        detail={detail}
        selected={choice === picked}
        onClick={onPick && (() => onPick(choice === picked ? undefined : choice))}
      />
    ),
  );
}
