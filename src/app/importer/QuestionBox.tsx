import type { ReactNode } from 'react';
import { Toggle } from '../../ui/controls/Button';
import { Wrap } from '../../ui/layout/Layout';
import styles from './QuestionBox.module.css';

interface QuestionBoxProps<Answer> {
  text: string;
  options: readonly { label: string; value: Answer }[];
  isChosen: (answer: Answer) => boolean;
  onChoose: (answer: Answer) => void;
}

/** Something that the importer cannot tell. No option looks chosen until the player has chosen it. */
export function QuestionBox<Answer>({
  text,
  options,
  isChosen,
  onChoose,
}: QuestionBoxProps<Answer>): ReactNode {
  return (
    <fieldset className={styles.box} data-answered={options.some(({ value }) => isChosen(value))}>
      <legend>{text}</legend>
      <Wrap>
        {options.map(({ label, value }) => (
          <Toggle key={label} on={isChosen(value)} onChange={() => onChoose(value)}>
            {label}
          </Toggle>
        ))}
      </Wrap>
    </fieldset>
  );
}
