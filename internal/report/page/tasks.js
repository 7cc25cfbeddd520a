// The task browser of one run. Its state is task, order, step and question, and the filters
// search, category, outcome, and needed with picked.

const distinct = (values) => [...new Set(values.filter(Boolean))].sort();
const categories = [["", "All categories"], ...distinct(run.tasks.map(categoryOf)).map((name) => [name, name])];
const outcomes = [
  ["", "Any outcome"], ["failed", "Failed in some order"], ["passed", "Passed in some order"],
  ...distinct(run.tasks.flatMap((task) => task.orders.map((order) => order.failure))).map((cause) => [cause, `Failed: ${spaced(cause)}`]),
];

const endedAs = (order, outcome) => [order.success ? "passed" : "failed", order.failure, ""].includes(outcome);
const toolsOf = (step, answer) =>
  [step.tool, ...(step.also ?? []), answer.picked, ...(answer.took ?? [])].map((tool) => [tool, shown(tool).name]);

function confuses(step, answer, { needed, picked }) {
  const took = answer.took ?? (answer.verdict === "wrong" ? [answer.picked] : []);
  return step.tool === needed ? took.filter((tool) => tool === picked).length : 0;
}

// A filter says which tasks to list, and which of their steps the reader is after.
function newFilter(state) {
  const holds = matcher(state.search), searching = !holds(() => []);
  const stepTexts = (step, answer) => [step.id, step.text, toolsOf(step, answer)];
  const ordersOf = (task) => task.orders.filter((order) => endedAs(order, state.outcome));
  const hits = (task, order, i) => (state.needed ? confuses(task.steps[i], order.answers[i], state) > 0
    : searching && holds(() => stepTexts(task.steps[i], order.answers[i])));
  const keeps = (task) =>
    ["", categoryOf(task)].includes(state.category) && ordersOf(task).length > 0 &&
    (!state.needed || ordersOf(task).some((order) => task.steps.some((_, i) => hits(task, order, i)))) &&
    holds(() => [task.id, task.category, task.query,
      ordersOf(task).map((order) => task.steps.map((step, i) => stepTexts(step, order.answers[i])))]);
  return { hits, keeps, ordersOf };
}

// opening returns the order and step of a task that best show what the reader is after, or else why it failed.
function opening(task, filter, wantedOrder) {
  const orders = wantedOrder === undefined ? task.orders : [task.orders[wantedOrder]], fitting = filter.ordersOf(task);
  let best = { weight: -1 };
  for (const order of orders) {
    task.steps.forEach((step, place) => {
      const { tone, correct } = verdicts[order.answers[place].verdict], amiss = !correct && tone !== "skipped";
      const signs = [fitting.includes(order), filter.hits(task, order, place), !order.success, amiss && !!step.required, amiss];
      const weight = signs.reduce((sum, sign) => 2 * sum + sign, 0);
      if (weight > best.weight) best = { weight, order: task.orders.indexOf(order), place };
    });
  }
  return best;
}

function showPair(state) {
  if (!state.needed) return fill(byId("pair"));
  const cases = run.tasks.flatMap((task) => task.steps.map((step, i) =>
    ({ task, step, times: task.orders.map((order) => confuses(step, order.answers[i], state)) })))
    .filter(({ times }) => times.some(Boolean));
  const picks = cases.flatMap(({ times }) => times).reduce((sum, n) => sum + n, 0);
  const links = cases.map(({ task, step, times }) => {
    const href = hashOf({ needed: state.needed, picked: state.picked, task: task.id, order: times.findIndex(Boolean), step: step.id });
    return html("a", { href }, `${task.id}, step ${step.id}`);
  });
  fill(byId("pair"), html("div", { class: "panel" },
    html("div", { class: "pair" }, toolCard("Needed", state.needed, shown), toolCard("Picked", state.picked ?? "", shown)),
    html("p", {}, `${plural(picks, "pick")} at ${plural(cases.length, "step")}`, links.length > 0 && ": ",
      links.map((link, i) => [i > 0 && " · ", link])),
    html("button", { "data-focus": "list", onclick: () => go({ needed: "", picked: "" }) }, "Clear this pair")));
}

function showList(tasks, chosen) {
  byId("count").textContent = `${tasks.length} of ${plural(run.tasks.length, "task")}`;
  const marks = (task) => task.orders.map(({ success, ending }) =>
    html("b", { class: success ? "right" : "wrong", role: "img", "aria-label": ending }, success ? "✓" : "✗"));
  const rows = tasks.map((task) => html("div", {}, html("span", {}, task.id), html("span", {}, marks(task))));
  listbox(byId("list"), rows, tasks.indexOf(chosen), (i, stepped) =>
    go({ task: tasks[i].id, order: "", step: "" }, stepped ? "list" : null));
}

// showTask returns the order and step that it shows.
function showTask(task, state, filter) {
  const wantedOrder = orderIn(state.order, task.orders.length), first = opening(task, filter, wantedOrder), order = first.order;
  const wanted = task.steps.findIndex((step) => step.id === state.step), place = wanted < 0 ? first.place : wanted;
  const { answers } = task.orders[order];
  const endings = task.orders.map(({ success, ending }) => html("span", { class: success ? "right" : "wrong" }, ending));
  const linkTo = (i) => hashOf({ ...state, at: "", task: task.id, order, step: task.steps[i].id });
  const chooseStep = (i, stepped) => {
    go({ step: task.steps[i].id }, stepped ? "steps" : null);
    if (!stepped) byId("step").scrollIntoView({ block: "nearest" }); // on a narrow screen it lies below the steps
  };
  fill(byId("task"),
    html("h3", {}, task.id), html("p", {}, task.query),
    state.order && wantedOrder === undefined && warning(`The run has no order ${state.order}, so another is shown.`),
    state.step && wanted < 0 && warning(`The task has no step "${state.step}", so another is shown.`),
    orderButtons(endings, order, (k) => go({ order: k })),
    html("div", { class: "pair" },
      html("div", {}, graph(task, answers, place, (i) => filter.hits(task, task.orders[order], i), chooseStep), legend(answers)),
      stepView(task, order, place, linkTo)),
    run.layout ? questionView(task, order, place, state.question === "open", (open) => go({ question: open ? "open" : "" }))
      : conversationView(task, order, place));
  return { order, step: task.steps[place].id };
}

function draw(wanted) {
  const { search, needed, picked, question } = wanted;
  const category = menu("category", categories, wanted.category), outcome = menu("outcome", outcomes, wanted.outcome);
  const state = { search, category, outcome, needed, picked }, filter = newFilter(state), tasks = run.tasks.filter(filter.keeps);
  const task = wanted.task ? run.tasks.find(({ id }) => id === wanted.task) : tasks[0];
  showSearch(search);
  showPair(state);
  showList(tasks, task);
  if (!task) {
    fill(byId("task"), note(wanted.task ? `This report has no task "${wanted.task}".` : "No task matches."));
    return { ...state, task: wanted.task, question };
  }
  return { ...state, task: task.id, ...showTask(task, { ...wanted, ...state }, filter), question };
}

const go = follow(draw, (state) => {
  if (state.step && byId("step")?.offsetTop > byId("task").offsetTop + innerHeight / 2) return "step";
  if (state.task) return "task";
  return Object.values(state).some(Boolean) ? "tasks" : "";
});

for (const id of ["search", "category", "outcome"]) {
  byId(id).addEventListener("input", () => go({ [id]: byId(id).value, task: "", order: "", step: "" }, id === "search" ? id : null));
}
