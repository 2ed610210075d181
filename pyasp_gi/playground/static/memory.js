// What a reload keeps. A browser may refuse storage, and the page then works without it.

export function recall(key) {
  try {
    return localStorage.getItem(`pyasp-gi:${key}`);
  } catch {
    return null;
  }
}

export function store(key, value) {
  try {
    localStorage.setItem(`pyasp-gi:${key}`, value);
  } catch {}
}

export const save = (...controls) => controls.forEach(({ id, value }) => store(id, value));

export function keep(control) {
  control.value = recall(control.id) ?? control.value;
  control.addEventListener("input", () => save(control));
}
