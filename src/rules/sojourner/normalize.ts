import { followTheNumbers, isAtDeath } from './moves/harm';
import type { Sheet, Turn } from './sheet';

export function normalize({ sheet }: Turn, before: Sheet): void {
  followTheNumbers(sheet, isAtDeath(before));
}
