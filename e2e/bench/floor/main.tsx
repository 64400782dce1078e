// The least that the stack can do: one stored counter. The benchmark compares the app with it.
import { Dexie } from 'dexie';
import { createRoot } from 'react-dom/client';
import { create } from 'zustand';

const db = new Dexie('floor', { chromeTransactionDurability: 'strict' });
db.version(1).stores({ counters: 'id' });
const useCounter = create(() => ({ value: null }));

function step(by) {
  const value = useCounter.getState().value + by;
  useCounter.setState({ value });
  void db.counters.put({ id: 1, value });
}

function Counter() {
  const { value } = useCounter();
  if (value === null) return null;
  return (
    <main>
      <button aria-label="Decrease Momentum" onClick={() => step(-1)}>
        −
      </button>
      <div role="spinbutton" tabIndex={0} aria-label="Momentum" aria-valuenow={value}>
        {value}
      </div>
      <button aria-label="Increase Momentum" onClick={() => step(1)}>
        +
      </button>
    </main>
  );
}

void db.counters.get(1).then((row) => useCounter.setState({ value: row?.value ?? 0 }));
createRoot(document.getElementById('root')).render(<Counter />);
