// A grammar's text and format, with its problems at their lines.

import { byId, element, line } from "./dom.js";
import { keep, recall, save, store } from "./memory.js";
import { Channel } from "./server.js";

export class Editor {
  channel = new Channel("read");

  /** `onchange` gets the example, if the change was to load one. */
  constructor(name, parent, examples, onchange) {
    parent.append(byId("editor").content.cloneNode(true));
    const part = (selector) => parent.querySelector(selector);
    Object.assign(this, { name, examples, onchange });
    this.text = Object.assign(part("textarea"), { id: name });
    this.formalism = Object.assign(part(".formalism"), { id: `${name}-formalism` });
    this.problems = Object.assign(part(".problems"), { id: `${name}-problems` });
    this.gutter = part(".gutter");
    this.menu = part(".examples");
    this.restore = part(".restore");
    this.isNew = recall(name) === null;

    this.text.setAttribute("aria-describedby", this.problems.id);
    this.text.onscroll = () => (this.gutter.scrollTop = this.text.scrollTop);
    for (const control of [this.text, this.formalism]) {
      keep(control);
      control.addEventListener("input", () => this.changed());
    }
    this.menu.append(...examples.map((example) => new Option(example.name)));
    this.menu.onchange = () => this.load(this.menu.value);
    this.restore.onclick = () => {
      this.replace(JSON.parse(recall(`${name}-draft`)), true);
      this.text.focus();
    };
  }

  get fields() {
    return { [this.name]: this.text.value, [`${this.name}_formalism`]: this.formalism.value };
  }

  get example() {
    return this.examples.find((example) => example.text === this.text.value);
  }

  load(name) {
    const example = this.examples.find((example) => example.name === name);
    if (example) this.replace(example, false);
  }

  /** Text of the user's own is put aside, where "Restore my text" finds it. */
  replace({ text, formalism }, restoring) {
    const draft = { text: this.text.value, formalism: this.formalism.value };
    if (draft.text.trim() && !this.example) store(`${this.name}-draft`, JSON.stringify(draft));
    else if (restoring) store(`${this.name}-draft`, "");
    this.text.value = text;
    this.formalism.value = formalism;
    this.changed(this.example);
  }

  changed(example) {
    save(this.text, this.formalism);
    this.menu.value = this.example?.name ?? "";
    this.restore.hidden = !recall(`${this.name}-draft`);
    this.numberLines();
    const fields = { grammar: this.text.value, grammar_formalism: this.formalism.value };
    this.channel.ask(fields, (answer) => this.show(answer));
    this.onchange(example);
  }

  numberLines() {
    const count = this.text.value.split("\n").length;
    for (let shown = this.gutter.childElementCount; shown > count; shown--) {
      this.gutter.lastChild.remove();
    }
    for (let shown = this.gutter.childElementCount; shown < count; shown++) {
      this.gutter.append(element("div", {}, shown + 1));
    }
    this.gutter.scrollTop = this.text.scrollTop;
  }

  show({ error, undecided, summary, warnings = [], more_warnings: more }) {
    for (const marked of this.gutter.querySelectorAll("[class]")) marked.removeAttribute("class");
    this.text.setAttribute("aria-invalid", Boolean(error));
    const lines = warnings.map((warning) => this.problem("warning", warning));
    if (error) lines.push(this.problem("error", error));
    if (undecided) lines.push(line("undecided", `undecided: ${undecided}`));
    if (more) lines.push(line("warning", `and ${more} more warnings`));
    if (summary) lines.push(line("note", summary));
    this.problems.replaceChildren(...lines);
  }

  problem(className, { message, line: row, column }) {
    if (!row) return line(className, `${className}: ${message}`);
    this.gutter.children[row - 1]?.classList.add(className);
    const properties = { className, type: "button", onclick: () => this.goTo(row, column) };
    return element("button", properties, `Line ${row}, column ${column}: ${className}: ${message}`);
  }

  goTo(row, column) {
    const lines = this.text.value.split("\n");
    // Columns count characters, and the selection counts UTF-16 units.
    const before = [...(lines[row - 1] ?? "")].slice(0, column - 1).join("");
    const at = [...lines.slice(0, row - 1), before].join("\n").length;
    this.text.setSelectionRange(at, at);
    this.text.focus();
    this.text.scrollTop = (row - 3) * this.gutter.firstChild.offsetHeight;
  }
}
