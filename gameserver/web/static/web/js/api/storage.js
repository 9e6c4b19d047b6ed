// What this browser remembers between visits. Where storage is refused, it lasts for this page.

const unstored = new Map();

export const storageKey = (name) => `baghbakri.${name}`;

export function recall(name) {
  try {
    return unstored.get(name) ?? JSON.parse(localStorage.getItem(storageKey(name)));
  } catch {
    return null;
  }
}

export function remember(name, value) {
  try {
    localStorage.setItem(storageKey(name), JSON.stringify(value));
    unstored.delete(name);
  } catch {
    unstored.set(name, value);
  }
}
