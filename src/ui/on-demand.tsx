import { useEffect, useState, type ComponentType, type ReactNode } from 'react';
import { Loading } from './Loading';

export interface Chunk<Module> {
  load(): Promise<Module>;
  /** A component that shows nothing until the chunk has loaded. */
  component<Props extends object>(pick: (module: Module) => ComponentType<Props>): ComponentType<Props>;
}

/** Code that is left out of start-up. `React.lazy` would do, but Suspense holds back its content for 300 ms. */
export function onDemand<Module>(importer: () => Promise<Module>): Chunk<Module> {
  let loaded: Module | undefined;
  const load = async (): Promise<Module> => (loaded ??= await importer());

  function component<Props extends object>(
    pick: (module: Module) => ComponentType<Props>,
  ): ComponentType<Props> {
    return function OnDemand(props: Props): ReactNode {
      const [state, setState] = useState<{ Loaded?: ComponentType<Props>; error?: unknown }>(() => ({
        Loaded: loaded && pick(loaded),
      }));
      const { Loaded, error } = state;
      useEffect(() => {
        if (Loaded) return;
        load().then(
          (module) => setState({ Loaded: pick(module) }),
          (reason: unknown) => setState({ error: reason }),
        );
      }, [Loaded]);
      if (error) throw error;
      return Loaded ? <Loaded {...props} /> : <Loading />;
    };
  }
  return { load, component };
}

/** Long enough for the screen to have painted, and shorter than it takes to aim a thumb. */
const PRELOAD_AFTER_MS = 400;

/** Returns the function that calls it off. A failure shows when the chunk is really needed. */
export function preloadSoon(...chunks: Pick<Chunk<unknown>, 'load'>[]): () => void {
  const timer = setTimeout(
    () => chunks.forEach((chunk) => chunk.load().catch(() => undefined)),
    PRELOAD_AFTER_MS,
  );
  return () => clearTimeout(timer);
}
