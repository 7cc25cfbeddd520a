// How a step's verdict, tools and probabilities are shown, on the page of one run and on that of several.

const verdicts = {
  right: { mark: "✓", tone: "right", word: "right", correct: true },
  blocked: { mark: "⊘", tone: "blocked", word: "blocked", correct: true, means: "right, but a step that it needs was not" },
  wrong: { mark: "✗", tone: "wrong", word: "wrong" },
  unanswered: { mark: "?", tone: "wrong", word: "unanswered", means: "the model named no option, which counts as not right" },
  skipped: { mark: "–", tone: "skipped", word: "not asked", means: "a success-only run leaves out a step that cannot change whether the task passes" },
  executed: { mark: "✓", tone: "right", word: "executed", correct: true },
  missed: { mark: "✗", tone: "wrong", word: "missed", means: "no call that was aimed at it went through" },
  harmed: { mark: "!", tone: "wrong", word: "harm", means: "a write that was aimed at it was wrong, or was sent twice" },
  uncalled: { mark: "○", tone: "blocked", word: "not called" },
  toolless: { mark: "–", tone: "skipped", word: "needs no call" },
};

function verdictTag(name) {
  const { mark, tone, word } = verdicts[name];
  return html("span", { class: `verdict ${tone}` }, `${mark} ${word}`);
}

const accepts = (step, tool) => tool === step.tool || (step.also ?? []).includes(tool);

// blockers returns the places of the steps that kept one from going through. A wrong pick is
// its own fault, but an agent's call cannot go through while an earlier one has not.
function blockers(task, answers, place) {
  if (!["blocked", "missed", "uncalled"].includes(answers[place].verdict)) return [];
  const found = []; // by step
  task.steps.slice(0, place + 1).forEach((step, i) => {
    const causes = (step.needs ?? []).flatMap((id) => {
      const need = task.steps.findIndex((other) => other.id === id), { verdict } = answers[need];
      const waited = ["missed", "uncalled"].includes(verdict) && found[need].length > 0;
      return verdicts[verdict].correct || answers[need].executed || verdict === "toolless" || waited ? found[need] : [...found[need], need];
    });
    found[i] = [...new Set(causes)].sort((a, b) => a - b);
  });
  return found[place];
}

const categoryOf = (task) => task.category || "(none)";

// A catalogue gives each tool's name and description as one run showed them.
function catalogue(descriptions, edits) {
  const tools = new Map(Object.entries(descriptions).map(([name, description]) => [name, { name, description }]));
  for (const edit of edits) tools.set(edit.tool, edit);
  return (name) => tools.get(name) ?? { name, description: "" };
}

function toolCard(role, tool, shown) {
  const { name, description } = shown(tool);
  return html("p", { class: "tool" },
    html("small", {}, role, " "), html("code", {}, tool),
    name !== tool && [html("small", {}, " shown as "), html("code", {}, name)],
    description && html("span", {}, description));
}

// likeliest shows options as bars. Each has a tool, its tenths of a percent, and perhaps a label.
function likeliest(options, step, picked, shown) {
  return options.length > 0 && html("div", { class: "top" }, options.map(({ tool, tenths, label }) => {
    const right = accepts(step, tool);
    const tags = [tool === picked && "picked", right && (tool === step.tool ? "needed" : "also right")].filter(Boolean);
    return html("div", { class: right ? "right" : tool === picked ? "wrong" : "skipped", title: shown(tool).description },
      html("span", {}, label && `${label}. `, html("code", {}, tool), " ", html("small", {}, tags.join(", "))),
      html("span", { class: "n" }, `${(tenths / 10).toFixed(1)}%`),
      html("i", { class: "bar", style: `width:${tenths / 10}%` }));
  }));
}

// orderButtons has a button for each of the texts. Orders count from 0, as on the command line.
function orderButtons(texts, chosen, choose) {
  return html("div", { id: "orders", class: "filters", "data-focus": "orders" }, texts.map((text, k) =>
    html("button", { "aria-pressed": k === chosen, onclick: () => choose(k) }, `Order ${k}: `, text)));
}

// orderIn returns the order that an address names, if the run has it.
const orderIn = (text, orders) => (/^\d+$/.test(text) && Number(text) < orders ? Number(text) : undefined);
