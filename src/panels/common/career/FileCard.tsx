import type { ReactNode } from 'react';
import type { Career } from '../../../rules/core/career/career';
import { careerFigures } from './debrief';
import type { Tallies } from '../../../rules/core/career/tally';
import { NameField } from '../dossier/Profile';
import { useSheetState } from '../open-character';
import { Paper, PaperLines, PaperPart } from './Paper';
import styles from './Paper.module.css';

interface FileCardProps {
  career: Career;
  tallies: Tallies | null;
  name: string;
  nameLabel?: string;
  photo: ReactNode;
}

/** The top of the Dossier: who the character is, and their career in figures. For the dead it is a memorial. */
export function FileCard({ career, tallies, name, nameLabel, photo }: FileCardProps): ReactNode {
  const { sheet } = useSheetState();
  const { status, tone, lines, injuries, epitaph, isRetired } = career.file(sheet);
  const isMemorial = epitaph !== undefined && !isRetired;
  return (
    <Paper
      label={career.fileName}
      kind={isMemorial ? 'In memory' : career.fileName}
      stamp={status}
      tone={tone}
      isMemorial={isMemorial}
    >
      <div className={styles.identity}>
        {photo}
        <div>
          {/* A long name is drawn smaller before it is cut. */}
          <div style={{ fontSize: `clamp(1rem, ${135 / Math.max(1, name.length)}cqi, 1.875rem)` }}>
            <NameField name={name} label={nameLabel} bare />
          </div>
        </div>
        <PaperLines lines={lines} />
      </div>
      {epitaph && (
        <PaperPart>
          <p className={styles.epitaph}>{epitaph}</p>
        </PaperPart>
      )}
      <PaperPart>
        <dl className={styles.figures}>
          {careerFigures(career, sheet, tallies).map(([label, value]) => (
            <div key={label}>
              <dt>{label}</dt>
              <dd>{value ?? '…'}</dd>
            </div>
          ))}
        </dl>
      </PaperPart>
      {injuries.length > 0 && (
        <PaperPart title="Injuries">
          <PaperLines lines={injuries} />
        </PaperPart>
      )}
    </Paper>
  );
}
