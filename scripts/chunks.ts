import { resolve } from 'node:path';
import { normalizePath, type Rolldown } from 'vite';

type Graph = Rolldown.ChunkingContext;

const FLAGSHIP = 'psiops';

const pathOf = (file: string): string => normalizePath(resolve(import.meta.dirname, '..', file));
const squashed = (name: string): string => name.replaceAll(/[\s-]|\sas\s.*/g, '').toLowerCase();

/** The icon library's index imports every icon, so only those that the module names are followed. */
function importsOf(graph: Graph, id: string): string[] {
  const { importedIds = [], code = '' } = graph.getModuleInfo(id) ?? {};
  const icons =
    /import \{([^}]*)\} from ['"]lucide['"]/
      .exec(code ?? '')?.[1]
      ?.split(',')
      .map(squashed) ?? [];
  const isNamed = (icon: string): boolean =>
    icons.includes(squashed(/icons\/([\w-]+)\./.exec(icon)?.[1] ?? '.'));
  return importedIds.flatMap((each) =>
    each.includes('/lucide.mjs') ? (graph.getModuleInfo(each)?.importedIds.filter(isNamed) ?? []) : each,
  );
}

/** A module, and all that is loaded with it. */
function loadedWith(graph: Graph, entry: string): Set<string> {
  const found = new Set([entry]);
  for (const id of found) for (const each of importsOf(graph, id)) found.add(each);
  return found;
}

function assign(graph: Graph): Map<string, string> {
  const chunks = new Map<string, string>();
  for (const entry of graph.getModuleInfo(pathOf('src/app/games.ts'))?.dynamicallyImportedIds ?? []) {
    const game = entry.split('/').at(-2) ?? '';
    // The GM's screen uses some of every game, and must move none of it.
    if (game === 'gm') continue;
    for (const id of loadedWith(graph, entry)) {
      const chunk = chunks.get(id);
      if (id.includes(`/rules/${game}/`) || id.includes(`/panels/${game}/`)) chunks.set(id, game);
      else if (game === FLAGSHIP) chunks.set(id, 'start');
      else if (chunk !== 'start') chunks.set(id, `${chunk ?? 'for'}-${game}`);
    }
  }
  for (const id of loadedWith(graph, pathOf('src/app/main.tsx'))) chunks.set(id, 'start');
  return chunks;
}

/**
 * Left alone, a first screen would be split into many small chunks that each compress badly. So `start` has the
 * app and the shared code that the flagship's first screen uses, and each game's own first screen is one chunk.
 * What the other games add is grouped by which of them use it. All else is split where it is imported on demand.
 */
export function startUpChunks(): Rolldown.CodeSplittingGroup {
  let chunks: Map<string, string> | undefined;
  return { name: (id, graph) => (chunks ??= assign(graph)).get(id), includeDependenciesRecursively: false };
}
