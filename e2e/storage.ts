/** Changes every stored character whose name is given, behind the app's back. */
export function tamper(page, name, fields) {
  return page.evaluate(
    ([wanted, changes]) =>
      new Promise((resolve) => {
        indexedDB.open('dogtag').onsuccess = ({ target: { result: db } }) => {
          const transaction = db.transaction('characters3', 'readwrite');
          const characters = transaction.objectStore('characters3');
          let changed;
          characters.getAll().onsuccess = ({ target }) => {
            changed = { ...target.result.find(({ summary }) => summary?.name === wanted), ...changes };
            characters.put(changed);
          };
          transaction.oncomplete = () => {
            db.close();
            resolve(JSON.parse(JSON.stringify(changed)));
          };
        };
      }),
    [name, fields],
  );
}

/** Makes IndexedDB throw `window.storageFault`, for as long as that names an error. */
export function breakableStorage(initialFault) {
  window.storageFault = initialFault;
  for (const [prototype, method] of [
    [IDBFactory.prototype, 'open'],
    [IDBDatabase.prototype, 'transaction'],
  ]) {
    const real = prototype[method];
    prototype[method] = function (...parameters) {
      if (window.storageFault) throw new DOMException('Broken on purpose', window.storageFault);
      return real.apply(this, parameters);
    };
  }
}

/** Taps a button again and again inside the page, faster than any save. */
export function burst(page, label, times, finish = '') {
  return page.evaluate(
    async ([name, count, ending]) => {
      for (let tap = 0; tap < count; tap++) {
        document.querySelector(`[aria-label="${name}"]`).click();
        if (!ending) await new Promise((resolve) => setTimeout(resolve));
      }
      if (ending === 'reload') location.reload();
    },
    [label, times, finish],
  );
}
