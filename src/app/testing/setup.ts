import '@testing-library/jest-dom/vitest';
import 'fake-indexeddb/auto';
import { cleanup } from '@testing-library/react';
import { afterEach, vi } from 'vitest';
import { db } from '../../storage/database';
import { flush } from '../../store/save-queue';
import { sessions } from '../../store/sessions';

afterEach(async () => {
  cleanup();
  vi.restoreAllMocks();
  await flush();
  sessions.clear();
  localStorage.clear();
  await Promise.all(db.tables.map((table) => table.clear()));
});
