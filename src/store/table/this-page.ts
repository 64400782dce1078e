import * as v from 'valibot';
import { localMap, type LocalMap } from '../../storage/local';
import { newId } from '../../storage/records';
import type { Core } from '../core';

const DEVICE_KEY = 'device';

/** Tells this page from the device's other tabs, and this device from others. */
export class ThisPage {
  /** Without localStorage no id would outlast the page, so all such devices count as one. */
  readonly device: string;
  private readonly id = newId();
  private readonly key: string;
  private readonly stored: LocalMap<string>;

  constructor({ local }: Core, character: string) {
    this.stored = localMap(local, 'seat', v.string());
    this.key = `tab.${character}`;
    if (!this.stored.get(DEVICE_KEY)) this.stored.put(DEVICE_KEY, newId());
    this.device = this.stored.get(DEVICE_KEY) ?? 'unknown';
  }

  /** Of the device's tabs, this is the one that may hold the seat. */
  get isFirstTab(): boolean {
    return (this.stored.get(this.key) ?? this.id) === this.id;
  }

  /** Gives whether that has displaced another page. */
  becomeFirstTab(): boolean {
    const before = this.stored.get(this.key);
    if (before === this.id) return false;
    if (!this.stored.put(this.key, this.id)) this.stored.remove(this.key);
    return before !== null;
  }
}
