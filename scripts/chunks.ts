import { resolve } from 'node:path';
import { normalizePath, type Plugin, type Rolldown } from 'vite';

type Graph = Rolldown.ChunkingContext;

const FLAGSHIP = 'psiops';
const RENDERER = 'renderer';
const INVITE_PAGE = 'src/app/table/join/JoinPage.tsx';
/** What a character needs in order to sit at a table, in any game. */
const TABLE_ENTRIES = [
  'src/store/table/in-browser.ts',
  'src/store/table/listen.ts',
  'src/panels/common/table/table-chunk.ts',
];
/** Code that is loaded only at a table or on the way to one, and so may depend on the table's chunk. The invite page draws without it. */
const AT_A_TABLE = /\/src\/(?:\w+\/gm\/|rules\/[\w-]+\/table\b|panels\/common\/table\/|store\/table\/)/;

const pathOf = (file: string): string => normalizePath(resolve(import.meta.dirname, '..', file));

/** An icon may have several names, and only the library's index says which file each is in. */
function iconsOf(graph: Graph, index: string, names: string[]): string[] {
  const { importedIds = [], code } = graph.getModuleInfo(index) ?? {};
  return names.flatMap((name) => {
    const file = new RegExp(`default as ${name}\\b[^;]*(/icons/[\\w.-]+)`).exec(code ?? '')?.[1];
    return file ? importedIds.filter((id) => id.endsWith(file)) : [];
  });
}

/** The icon library's index imports every icon, so only those that the module names are followed. */
function importsOf(graph: Graph, id: string): string[] {
  const { importedIds = [], code = '' } = graph.getModuleInfo(id) ?? {};
  const names = /import \{([^}]*)\} from ['"]lucide['"]/.exec(code ?? '')?.[1]?.match(/\w+/g) ?? [];
  return importedIds.flatMap((each) => (each.includes('/lucide.mjs') ? iconsOf(graph, each, names) : each));
}

/** A module, and all that is loaded with it. */
function loadedWith(graph: Graph, entry: string): Set<string> {
  const found = new Set([entry]);
  for (const id of found) for (const each of importsOf(graph, id)) found.add(each);
  return found;
}

/** The modules of `TABLE_ENTRIES` that nothing away from a table loads. */
function onlyForTable(graph: Graph): string[] {
  const entries = new Set([pathOf('src/app/main.tsx')]);
  const elsewhere = new Set<string>();
  for (const entry of entries)
    for (const id of loadedWith(graph, entry)) {
      if (!AT_A_TABLE.test(entry)) elsewhere.add(id);
      graph.getModuleInfo(id)?.dynamicallyImportedIds.forEach((each) => entries.add(each));
    }
  return TABLE_ENTRIES.flatMap((file) => [...loadedWith(graph, pathOf(file))]).filter(
    (id) => !elsewhere.has(id),
  );
}

function assign(graph: Graph): Map<string, string> {
  const chunks = new Map<string, string>();
  for (const entry of graph.getModuleInfo(pathOf('src/app/games.ts'))?.dynamicallyImportedIds ?? []) {
    const game = entry.split('/').at(-2) ?? '';
    // The GM's screen uses some of every game, and must move none of it.
    if (game === 'gm') continue;
    for (const id of loadedWith(graph, entry)) {
      if (id.includes(`/rules/${game}/`) || id.includes(`/panels/${game}/`)) chunks.set(id, game);
      else if (game === FLAGSHIP) chunks.set(id, 'start');
      else if (!chunks.has(id)) chunks.set(id, 'other-games');
    }
  }
  for (const id of loadedWith(graph, pathOf('src/app/main.tsx'))) chunks.set(id, 'start');
  for (const id of loadedWith(graph, pathOf('src/app/startup/react-dom.ts')))
    if (!chunks.has(id)) chunks.set(id, RENDERER);
  for (const id of onlyForTable(graph)) chunks.set(id, 'table');
  // What a first visit shares with other screens would otherwise be twenty small requests. Widgets are kept apart, so that a tray loads none of the table's code.
  const rollTray = loadedWith(graph, pathOf('src/panels/common/rolling/RollTray.tsx'));
  for (const entry of [INVITE_PAGE, ...TABLE_ENTRIES])
    for (const id of loadedWith(graph, pathOf(entry)))
      if (!chunks.has(id) && !id.includes('/app/table/join/'))
        chunks.set(id, rollTray.has(id) || /\/(?:src\/ui|lucide)\//.test(id) ? 'widgets' : 'table-shared');
  for (const id of rollTray) if (!chunks.has(id)) chunks.set(id, 'roll-tray');
  return chunks;
}

/**
 * Left alone, a first screen would be split into many small chunks that each compress badly. So `start` has the
 * app and the shared code that the flagship's first screen uses, and each game's own first screen is one chunk.
 * The shared code that only the other games need is one more, since each script costs time, and so is the table's. All else is split where it is imported on demand.
 */
export function startUpChunks(): Rolldown.CodeSplittingGroup {
  let chunks: Map<string, string> | undefined;
  return {
    name: (id, graph) => (chunks ??= assign(graph)).get(id),
    debugName: 'start-up',
    includeDependenciesRecursively: false,
  };
}

/** Has index.html ask at once for what the first script would otherwise ask for later: React's renderer, and the last sheet's game or the database. For an invite, it is all that a seat needs. */
export const earlyRequests: Plugin = {
  name: 'early-requests',
  transformIndexHtml(html, { bundle = {} }) {
    const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
    const filesOf = (entry: Rolldown.OutputChunk): string[] => {
      const files = new Set([entry.fileName]);
      for (const file of files)
        chunks.find(({ fileName }) => fileName === file)?.imports.forEach((each) => files.add(each));
      return [...files].filter((file) => !html.includes(file)).map((file) => `./${file}`);
    };
    const holding = (pattern: RegExp): [string, string[]][] =>
      chunks.flatMap((chunk) => {
        const [name] = [chunk.facadeModuleId ?? '', ...chunk.moduleIds].flatMap(
          (id) => pattern.exec(id)?.[1] ?? [],
        );
        return name ? [[name, filesOf(chunk)]] : [];
      });
    // An entry may be a small chunk that only imports the one with its code, and then lists more.
    const games = Object.fromEntries(
      holding(/\/src\/panels\/([\w-]+)\/index\.ts$/).toSorted((a, b) => a[1].length - b[1].length),
    );
    const renderer = new Set(holding(/\/startup\/(react-dom)\.ts$/).flatMap(([, files]) => files));
    const filesFor = (pattern: RegExp): string[] => [
      ...new Set(holding(pattern).flatMap(([, files]) => files)),
    ];
    const table = filesFor(new RegExp(`/(${TABLE_ENTRIES.join('|')})$`));
    const gameTables = Object.entries(games).map(([game, own]) => [
      `${game} table`,
      filesFor(new RegExp(`/src/rules/(${game})/(?:table|table/index)\\.ts$`)).filter(
        (file) => !own.includes(file) && !table.includes(file),
      ),
    ]);
    const lists = {
      ...games,
      ...Object.fromEntries(gameTables),
      database: filesFor(/\/storage\/(database)\.ts$/),
      invite: filesFor(/\/(JoinPage)\.tsx$/),
      table,
    };
    return {
      html: html.replace('"%CHUNKS%"', JSON.stringify(lists)),
      tags: [...renderer].map((href) => ({
        tag: 'link',
        attrs: { rel: 'modulepreload', href },
        injectTo: 'head',
      })),
    };
  },
};
