import { useState, type ReactNode } from 'react';
import { times, withUntold } from '../../../../rules/core/dice/counts';
import type { DiceRequest } from '../../../../rules/core/dice/dice';
import { plural } from '../../../../rules/core/sheet/numbers';
import { Die } from '../../../../ui/display/Die';
import styles from './Keypad.module.css';

interface KeypadProps {
  request: DiceRequest;
  /** How many of its dice are entered already. */
  entered: number;
  /** Gives one face, or all that are still wanted. `nothing` answers for the stress dice too. */
  onFaces: (faces: number[], nothing?: boolean) => void;
}

/** A tap on a key, which stands for these faces. */
type Press = (faces: number[], nothing?: boolean) => () => void;

const COUNTS_IN_VIEW = 5;
const sixes = (count: number): string => (count ? plural(count, 'six', 'sixes') : 'No sixes');

function FaceKeys({
  sides,
  press,
  children,
}: {
  sides: number;
  press: (face: number) => ReturnType<Press>;
  children?: ReactNode;
}): ReactNode {
  return (
    <div className={styles.keys} role="group" aria-label="Faces">
      {Array.from({ length: sides }, (_, index) => (
        <button key={index} type="button" aria-label={String(index + 1)} onClick={press(index + 1)}>
          <Die sides={sides} face={index + 1} />
        </button>
      ))}
      {children}
    </div>
  );
}

interface CountKeysProps {
  caption: string;
  most: number;
  name: (count: number) => string;
  /** Its keys show their names, and not just the count. */
  inWords?: boolean;
  tone?: 'warn';
  press: (count: number) => ReturnType<Press>;
}

function CountKeys({ caption, most, name, inWords, tone, press }: CountKeysProps): ReactNode {
  const [unfoldedFor, unfold] = useState('');
  const all = most <= COUNTS_IN_VIEW || unfoldedFor === caption;
  return (
    <div role="group" aria-label={caption}>
      <p className={styles.caption}>{caption}</p>
      <div className={styles.counts} data-words={inWords} data-tone={tone}>
        {Array.from({ length: all ? most + 1 : COUNTS_IN_VIEW }, (_, count) => (
          <button key={count} type="button" aria-label={name(count)} onClick={press(count)}>
            {inWords ? name(count) : count}
          </button>
        ))}
        {!all && (
          <button type="button" aria-label={`${COUNTS_IN_VIEW} or more`} onClick={() => unfold(caption)}>
            {COUNTS_IN_VIEW}+
          </button>
        )}
      </div>
    </div>
  );
}

function faceCaption({ label, sides, count, readAs }: DiceRequest, entered: number): string {
  if (readAs === 'digits') return `${label}: the ${entered ? 'units' : 'tens'} die`;
  const dice = sides === 3 ? `${count}D3, so tap what a D6 shows` : `${count > 1 ? count : 'the '}D${sides}`;
  return count > 1 ? `${label}: ${dice}, die ${entered + 1}` : `${label}: ${dice}`;
}

function Keys({ request, entered, press }: Omit<KeypadProps, 'onFaces'> & { press: Press }): ReactNode {
  const { label, sides, count, readAs } = request;
  const told = (...faces: number[]): ReturnType<Press> => press(withUntold(count, faces));
  const pool = `${label} (${count})`;

  switch (readAs) {
    case 'sixes':
      return (
        <>
          <CountKeys
            caption={`${pool}: how many sixes?`}
            most={count}
            name={sixes}
            press={(found) => told(...times(found, 6))}
          />
          {request.withStress && (
            <div className={styles.keys}>
              <button type="button" className={styles.wide} onClick={press(withUntold(count, []), true)}>
                Nothing: no sixes, and no 1 on a stress die
              </button>
            </div>
          )}
        </>
      );
    case 'ones':
      return (
        <CountKeys
          caption={`${pool}: how many ones?`}
          most={count}
          name={(found) => (found ? plural(found, 'one') : 'No ones')}
          press={(found) => told(...times(found, 1))}
        />
      );
    case 'stress':
      return (
        <>
          <CountKeys
            inWords
            caption={`${pool}: what came up?`}
            most={count}
            name={sixes}
            press={(found) => told(...times(found, 6))}
          />
          <CountKeys
            inWords
            tone="warn"
            caption="Or, if any shows a 1"
            most={count - 1}
            name={(found) => `${sixes(found)} and a 1`}
            press={(found) => told(...times(found, 6), 1)}
          />
        </>
      );
    case 'highest':
    case 'lowest':
      return (
        <div>
          <p className={styles.caption}>{`${pool}: the ${readAs} die`}</p>
          <FaceKeys sides={sides} press={told}>
            {readAs === 'highest' && (
              <button type="button" className={styles.wide} onClick={told(6, 6)}>
                Critical: two sixes or more
              </button>
            )}
          </FaceKeys>
        </div>
      );
    default:
      return (
        <div>
          <p className={styles.caption} aria-live="polite">
            {faceCaption(request, entered)}
          </p>
          <FaceKeys
            sides={sides === 3 ? 6 : sides}
            press={(face) => press([sides === 3 ? Math.ceil(face / 2) : face])}
          />
        </div>
      );
  }
}

/** Takes a group of real dice as the table reads it: face by face, by counts, or by the die that decides. */
export function Keypad({ request, entered, onFaces }: KeypadProps): ReactNode {
  const press: Press = (faces, nothing) => () => onFaces(faces, nothing);
  return (
    <div className={styles.keypad} data-repeats>
      <Keys request={request} entered={entered} press={press} />
    </div>
  );
}
