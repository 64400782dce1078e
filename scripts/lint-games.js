import { dirname, resolve } from 'node:path';

const SHARED = ['core', 'year-zero', 'common'];

/**
 * The game whose rules or panels this path is in, if any.
 * @param {string} path
 * @returns {string | undefined}
 */
function gameOf(path) {
  const folder = /\/src\/(?:rules|panels)\/([\w-]+)(?:\/|$)/.exec(path.replaceAll('\\', '/'))?.[1];
  return folder && !SHARED.includes(folder) ? folder : undefined;
}

/** @typedef {{ source?: { value?: unknown } | null }} Import */

const keepToThemselves = {
  /**
   * @param {{ filename: string, report(problem: { node: Import, message: string }): void }} context
   * @returns {Record<string, (node: Import) => void>}
   */
  create(context) {
    /** @param {Import} node */
    const check = (node) => {
      const path = node.source?.value;
      const game =
        typeof path === 'string' && path.startsWith('.') && gameOf(resolve(dirname(context.filename), path));
      if (game && game !== gameOf(context.filename))
        context.report({
          node,
          message: `Only ${game}’s own folders and the list of games may import ${game}.`,
        });
    };
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportNamedDeclaration: check,
      ExportAllDeclaration: check,
    };
  },
};

export default { meta: { name: 'games' }, rules: { 'keep-to-themselves': keepToThemselves } };
