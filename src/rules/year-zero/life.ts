import { refuse } from '../core/engine/turn';

export function requireAlive({ dead }: { dead: boolean }): void {
  if (dead) refuse('This character is dead.');
}
