// One step of one run: its tools, its probabilities and its question, or an agent's conversation.

const run = JSON.parse(byId("data").textContent);
const shown = catalogue(run.descriptions, run.edits);

// linkTo gives the address of another step of the same task.
function stepView(task, order, place, linkTo) {
  const step = task.steps[place], { answers } = task.orders[order], answer = answers[place];
  const links = blockers(task, answers, place).map((i) => [
    html("a", { href: linkTo(i), "data-focus": "steps" }, `step ${task.steps[i].id}`), ` (${verdicts[answers[i].verdict].word})`,
  ]);
  const mistaken = new Set([answer.picked, ...(answer.took ?? [])].filter((tool) => tool && tool !== step.tool));
  return html("div", { id: "step" },
    html("h4", {}, verdictTag(answer.verdict), `${step.id} ${step.text}`),
    note(`${task.id}, order ${order}`),
    links.length > 0 && html("p", { id: "blockers" }, "Blocked by ", joined(links), "."),
    ["unanswered", "skipped"].includes(answer.verdict) && html("p", {}, `No pick: ${verdicts[answer.verdict].means}.`),
    answer.account && html("p", {}, `${answer.account}.`),
    !step.required && note("The task can pass without this step."),
    toolCard(answer.picked === step.tool ? "Needed and picked" : "Needed", step.tool, shown),
    step.also && note("Also right: ", joined(step.also.map((tool) => html("code", {}, tool)))),
    [...mistaken].map((tool) => toolCard(accepts(step, tool) ? "Picked, and also right" : "Picked", tool, shown)),
    run.layout && readout(step, answer));
}

function readout(step, answer) {
  const { labels, options } = run.layout;
  const top = (answer.top ?? []).map(([place, tenths]) =>
    ({ tool: options[answer.options[place]].tool, tenths, label: answer.rounds ? undefined : labels[place] }));
  return [
    likeliest(top, step, answer.picked, shown),
    answer.partial && note(top.length > 0 ? "The server reported only some of the options. The rest are unknown."
      : "There are no probabilities for these options."),
  ];
}

// promptOf fills in the slots of the run's layout.
function promptOf(task, place, offered) {
  const { labels, options, frames } = run.layout;
  const slots = {
    s: task.asked.slice(0, place + 1).map((asked) => asked.state).join(""),
    q: task.asked[place].question,
    o: offered.map((option, i) => options[option].line.replaceAll("\0l", () => labels[i])).join("\n"),
  };
  return frames[offered.length].map(({ role, content }) => [role, content.replace(/\0([sqo])/g, (_, slot) => slots[slot])]);
}

function questionView(task, order, place, open, toggle) {
  const { options, rounds } = task.orders[order].answers[place];
  const prompt = (offered) => {
    const messages = promptOf(task, place, offered);
    return messages.map(([role, text]) => [messages.length > 1 && note(role), html("pre", {}, text)]);
  };
  const onclick = (event) => {
    event.preventDefault();
    toggle(!open);
  };
  const view = html("details", {},
    html("summary", { id: "question", "data-focus": "question", onclick }, rounds ? "The questions" : "The question"),
    rounds ? rounds.map((round, i) => [html("h4", {}, `Round ${i + 1}`), round.map(prompt)]) : prompt(options),
    run.layout.caveat && note(run.layout.caveat));
  view.open = open;
  return view;
}

function conversationView(task, order, place) {
  const { lines } = task.orders[order];
  return html("div", { class: "episode" },
    html("h4", {}, "The conversation"),
    note("The calls that were aimed at the chosen step are marked. A text that ends in … was cut, and ",
      html("code", {}, "slate-infer show"), " prints all of it."),
    html("dl", {}, lines.map(({ k: kind, t: text, s: step, m: miss }) => [
      html("dt", {}, kind),
      html("dd", { class: `${miss ? "wrong" : ""} ${step === task.steps[place].id ? "hit" : ""}` }, run.texts[text]),
    ])));
}
