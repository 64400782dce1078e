import type { ReactNode } from 'react';
import { signed } from '../../../rules/core/sheet/numbers';
import { ATTRIBUTE_NAMES, ATTRIBUTES } from '../../../rules/psiops/tables/attributes';
import { useTrays } from '../../common/frame/use-trays';
import { useSheet } from '../bound';
import { Later } from '../later';
import styles from './Attributes.module.css';

export function Attributes(): ReactNode {
  const { attributes } = useSheet().sheet;
  const { open } = useTrays();
  return (
    <div className={styles.attributes}>
      {ATTRIBUTES.map((attribute) => (
        <button
          key={attribute}
          type="button"
          onClick={() => open(<Later.ActionTray attribute={attribute} />)}
        >
          <span className="visually-hidden">Roll </span>
          <span>{ATTRIBUTE_NAMES[attribute]}</span> <b>{signed(attributes[attribute])}</b>
        </button>
      ))}
    </div>
  );
}
