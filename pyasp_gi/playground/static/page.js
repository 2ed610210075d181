// The questions, and how their answers are shown.

import { byId, element, line, picture } from "./dom.js";
import { Editor } from "./editor.js";
import { keep, save } from "./memory.js";
import { Channel, request } from "./server.js";

/** The place of one question's answers. `render` gives its `status` and `details`. */
class Panel {
  constructor(question, render, onshow = () => {}) {
    Object.assign(this, { render, onshow });
    this.channel = new Channel(question);
    this.result = byId(`${question}-result`);
  }

  ask(fields) {
    this.result.setAttribute("aria-busy", true);
    this.channel.ask({ ...first.fields, ...fields }, (answer) => {
      const failure = failed(answer);
      this.fill(failure ? { status: [failure] } : this.render(answer, fields));
      this.onshow(answer);
    });
  }

  clear() {
    this.channel.withdraw();
    this.fill({});
  }

  fill({ status = [], details = [] }) {
    this.result.querySelector(".status").replaceChildren(...status);
    this.result.querySelector(".details").replaceChildren(...details);
    this.result.setAttribute("aria-busy", false);
  }
}

function failed({ error, undecided }) {
  if (undecided) return line("undecided", `undecided: ${undecided}`);
  if (!error) return null;
  const grammar = error.field === "second" ? "second grammar" : "grammar";
  return line("error", error.line ? `Line ${error.line} of the ${grammar}: ` : "", error.message);
}

const tone = (answer) => (answer === null ? "undecided" : answer ? "yes" : "no");
const word = (answer, yes, no) => (answer === null ? "undecided" : answer ? yes : no);
const list = (items) => element("ul", { className: "sentences" }, ...items);

/** A list item that puts its sentence in the sentence box. */
function offer(text, label = text || "ε", className = "") {
  const onclick = () => {
    setSentence(text);
    sentence.focus();
  };
  const button = element("button", { type: "button", dir: "auto", className, onclick }, label);
  return element("li", {}, button);
}

function renderParse({ accepted, sentence, reasons, stopped, pictures }) {
  const verdict = element("strong", {}, word(accepted, "accepted", "rejected"));
  const status = [line(tone(accepted), verdict, " ", element("bdi", {}, sentence))];
  status.push(...reasons.map((reason) => line("note", reason)));
  if (stopped) status.push(line("undecided", `the number of analyses is undecided: ${stopped}`));
  return { status, details: pictures.map(picture) };
}

function showPager({ pictures = [], index = 0, more = false, total }) {
  byId("pager").hidden = !pictures.length;
  byId("position").textContent = `Analysis ${index + 1} of ${total}`;
  // Not `disabled`, which would drop the keyboard's focus at either end.
  for (const [id, possible, step] of [["previous", index > 0, -1], ["next", more, 1]]) {
    byId(id).setAttribute("aria-disabled", !possible);
    byId(id).onclick = () => possible && parse(index + step);
  }
}

function renderGenerated({ sentences, more, stopped }, { length, order }) {
  const count = `${sentences.length} sentence${sentences.length === 1 ? "" : "s"}`;
  let status = line("note", `${count} up to length ${length}`);
  if (stopped) status = line("undecided", `${count} so far; the rest is undecided: ${stopped}`);
  else if (more) status = line("note", `The first ${count}; there are more up to length ${length}`);
  else if (order === "random" && sentences.length) status = line("note", `${count} at random`);
  return { status: [status], details: [list(sentences.map((text) => offer(text)))] };
}

function renderFinding({ holds, headline, witness, pictures, warnings }) {
  const status = [line(tone(holds), headline), ...warnings.map((text) => line("warning", text))];
  const details = witness === null ? [] : [list([offer(witness)])];
  return { status, details: [...details, ...pictures.map(picture)] };
}

function renderTests({ tests }) {
  const count = (outcome) => tests.filter(({ passed }) => passed === outcome).length;
  const tally = [true, false, null]
    .filter(count)
    .map((outcome) => `${count(outcome)} ${word(outcome, "passed", "failed")}`);
  const items = tests.map(({ sentence, expected, passed }) => {
    const test = `%${expected ? "accept" : "reject"} ${sentence || "ε"}`;
    return offer(sentence, `${word(passed, "✓", "✗")} ${test}`, tone(passed));
  });
  return { status: [line("note", tally.join(", "))], details: [list(items)] };
}

const parsing = new Panel("parse", renderParse, showPager);
const generating = new Panel("generate", renderGenerated);
const verifying = new Panel("verify", renderFinding);
const testing = new Panel("tests", renderTests, (answer) => {
  byId("tests").hidden = !(answer.tests?.length || answer.undecided);
});

const sentence = byId("sentence");
const question = byId("question");
const parse = (index = 0) => parsing.ask({ sentence: sentence.value, index });
const compares = () => question.selectedOptions[0]?.hasAttribute("data-compares");

function setSentence(text) {
  sentence.value = text;
  save(sentence);
  parse();
}

function grammarChanged(example) {
  if (example) setSentence(example.sentence);
  else parse();
  testing.ask({});
  generating.clear();
  verifying.clear();
}

function questionChanged() {
  byId("second-editor").hidden = !compares();
  verifying.clear();
}

const listed = await request("examples");
const examples = listed.error ? [] : listed;
const first = new Editor("grammar", byId("first-editor"), examples, grammarChanged);
const second = new Editor("second", byId("second-editor"), examples, () => verifying.clear());
[sentence, question, byId("generate-length"), byId("verify-length")].forEach(keep);

sentence.addEventListener("input", () => parse());
question.addEventListener("input", questionChanged);
byId("generate").onsubmit = (event) => {
  event.preventDefault();
  generating.ask({
    length: byId("generate-length").valueAsNumber,
    order: event.submitter.value,
    seed: Math.floor(Math.random() * 2 ** 31),
  });
};
byId("verify").onsubmit = (event) => {
  event.preventDefault();
  const length = byId("verify-length").valueAsNumber;
  verifying.ask({ ...(compares() && second.fields), question: question.value, length });
};

questionChanged();
for (const editor of [first, second]) {
  if (editor.isNew) editor.load("english.cfg");
  else editor.changed();
}
