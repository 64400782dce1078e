import { useLayoutEffect, type ComponentType, type ReactNode } from 'react';
import { SheetTray } from '../frame/trays';
import { PAGE, useView } from './view';

/** The journal's search, from another tab. */
export function SearchTray({ Journal }: { Journal: ComponentType }): ReactNode {
  const view = useView();
  useLayoutEffect(() => {
    const { filter } = view.getState();
    view.setState({ filter: { chapter: null, query: '', limit: PAGE } });
    return () => view.setState({ filter });
  }, [view]);
  return (
    <SheetTray title="Search" size="full">
      <Journal />
    </SheetTray>
  );
}
