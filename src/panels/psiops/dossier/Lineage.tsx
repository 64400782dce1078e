import type { ReactNode } from 'react';
import type { OperativeLink } from '../../../rules/psiops/sheet';
import { Row } from '../../../ui/layout/Row';
import { goToSheet } from '../../common/routes';
import { useSheet } from '../bound';
import { useOperative } from '../mission/use-operative';

function OperativeRow({ verb, link }: { verb: string; link: OperativeLink }): ReactNode {
  const { name, isHere } = useOperative(link);
  return <Row title={`${verb} ${name}`} onClick={isHere ? () => goToSheet(link.id) : undefined} />;
}

/** The operatives who came before and after this one. */
export function Lineage(): ReactNode {
  const { replaces, replacedBy } = useSheet().sheet;
  return (
    <>
      {replacedBy && <OperativeRow verb="Replaced by" link={replacedBy} />}
      {replaces && <OperativeRow verb="Took the place of" link={replaces} />}
    </>
  );
}
