// What changed between two runs of a board. Its state is board, base, new and metric, the filters
// search, category, kind and tool, and the chosen task, step and order.

const boards = new Map([...document.querySelectorAll("script[data-board]")]
  .map((script) => [script.dataset.board, JSON.parse(script.textContent)]));

const measured = (run, metric) => metric in Object.values(run.record.tasks)[0].scores;

const verdictOn = ({ low, high }, metric) =>
  (low > 0 || high < 0 ? ((low > 0) !== isLoss(metric) ? "better" : "worse") : "no clear difference");

function rangeView({ value, low, high }, reach) {
  const at = (x) => 50 + 47 * x / reach;
  return svg("svg", { class: "range dots", viewBox: "0 0 100 12", "aria-hidden": true },
    svg("line", { class: "zero", x1: 50, x2: 50, y2: 12 }),
    low !== undefined && svg("line", { class: "whisker", x1: at(low), x2: at(high), y1: 6, y2: 6 }),
    svg("circle", { cx: at(value), cy: 6, r: 2.2 }));
}

const boundsText = ({ low, high }, metric) =>
  (low === undefined ? "too few tasks" : `${changeText(low, metric)} to ${changeText(high, metric)}`);

// categoryTable has all tasks first, and then the categories from the worst change to the best.
function categoryTable(board, runs, metric, changes, linkTo) {
  const gain = isLoss(metric) ? -1 : 1;
  const [all, ...parts] = board.samples.map((sample) => ({ sample, change: paired(...runs, sample, metric) }))
    .filter(({ change }) => change);
  const rows = [all, ...parts.sort((a, b) => gain * (a.change.value - b.change.value))];
  const reach = Math.max(0.01, ...rows.flatMap(({ change: c }) => [c.value, c.low ?? 0, c.high ?? 0].map(Math.abs)));
  const figure = (...children) => html("td", { class: "n" }, children);
  const steps = (category, kind) => figure(html("a", { href: linkTo({ category, kind }) },
    changes.filter((change) => change.kind === kind && ["", categoryOf(change.task)].includes(category)).length));
  const headings = ["Tasks", "From", "To", `Change, in ${isLoss(metric) ? "nats" : "points"}`, "", ...(changes ? ["Broken", "Fixed"] : [])];
  return labelCells(html("table", { id: "categories", class: "stack" },
    html("tr", {}, html("th", {}, "Category"), headings.map((text) => html("th", { class: "n" }, text))),
    rows.map(({ sample: { category, clusters }, change }) => {
      const tone = { better: "right", worse: "wrong" }[verdictOn(change, metric)] ?? "";
      return html("tr", {},
        html("td", {}, category || html("b", {}, "All tasks")), figure(clusters.flat().length),
        figure(scoreText(change.base, metric)), figure(scoreText(change.changed, metric)),
        figure(html("span", { class: tone }, changeText(change.value, metric)), " ",
          html("small", {}, `(${boundsText(change, metric)})`)),
        figure(rangeView(change, reach)), changes && [steps(category, "broken"), steps(category, "fixed")]);
    })));
}

function showVerdict(board, runs, metric, changes, linkTo) {
  const [base, changed] = runs, whole = paired(base, changed, board.samples[0], metric);
  const verdict = verdictOn(whole, metric);
  const profiles = runs.map((run) => run.record.profile);
  fill(byId("verdict"),
    html("p", { id: "headline" }, `From ${base.name} to ${changed.name}, ${spaced(metric)} went from `,
      `${scoreText(whole.base, metric)} to ${scoreText(whole.changed, metric)}: `, html("b", {}, verdict), ` (${pText(whole.p)}).`,
      board.runs.length > 2 && verdict !== "no clear difference" && " That is for this pair alone. The leaderboard allows for the choice among " +
        `${board.runs.length} runs, so it may find no clear difference between them.`),
    profiles.every(Boolean) && profiles[0] !== profiles[1] &&
      warning("The runs lay their questions out differently, so more than the weights differs."),
    categoryTable(board, runs, metric, changes, linkTo),
    note("A change is in colour if its interval leaves out 0, which takes at least 6 tasks that differ. Each row is tested by itself, ",
      "so among many some will stand out by chance. ",
      changes ? "A step is broken if it is right in fewer orders than before, and fixed if in more."
        : "A success-only run skips steps, so no step can be called broken or fixed."),
    editsView(board, runs, changes, linkTo));
}

// showChanges returns the state of the list and of the step that it shows.
function showChanges(board, runs, changes, wanted) {
  const categories = [["", "All categories"], ...board.samples.slice(1).map(({ category }) => [category, category])];
  const category = menu("category", categories, wanted.category);
  const kind = menu("kind", [["", "Broken or fixed"], ["broken", "Broken"], ["fixed", "Fixed"]], wanted.kind);
  const holds = matcher(wanted.search), state = { search: wanted.search, category, kind, tool: wanted.tool };
  const names = runs.map((run) => catalogue({}, run.record.edits));
  const toolsOf = ({ step, answers }) => [step.tool, ...(step.also ?? []), ...picksOf(answers.flat())];
  const listed = changes.filter((c) => ["", c.kind].includes(kind) && ["", categoryOf(c.task)].includes(category) &&
    (!wanted.tool || involves(c, wanted.tool)) &&
    holds(() => [c.task.id, c.task.query, c.step.id, c.step.text, toolsOf(c).map((tool) => [tool, names.map((as) => as(tool).name)])]));
  const chosen = wanted.task ? changes.find((c) => c.task.id === wanted.task && c.step.id === wanted.step) : listed[0];
  showSearch(wanted.search);
  fill(byId("tool"), `Only steps of ${wanted.tool} ✕`).hidden = !wanted.tool;
  byId("count").textContent = `${listed.length} of ${plural(changes.length, "step")}`;
  const rows = listed.map((c) => html("div", {},
    html("span", {}, `${c.task.id}, ${c.step.id}`), html("span", { class: c.kind === "fixed" ? "right" : "wrong" }, c.kind)));
  listbox(byId("list"), rows, listed.indexOf(chosen), (i, stepped) =>
    go({ task: listed[i].task.id, step: listed[i].step.id, order: "" }, stepped ? "list" : null));
  if (!chosen) {
    fill(byId("step"), note(wanted.task ? "That step is not among those that changed." : "No step to show."));
    return state;
  }
  const order = orderIn(wanted.order, chosen.answers[0].length) ?? tellingOrder(chosen);
  fill(byId("step"), sidesView(board, runs, chosen, order, (k) => go({ order: k })));
  return { ...state, task: chosen.task.id, step: chosen.step.id, order };
}

function draw(wanted) {
  const number = menu("board", [...boards].map(([key, { title }]) => [key, `${Number(key) + 1}. ${title}`]), wanted.board);
  const board = boards.get(number), names = board.runs.map(({ name }) => [name, name]);
  const find = (name) => board.runs.find((run) => run.name === name);
  const runs = ["base", "new"].map((side) => find(menu(side, names, find(wanted[side]) ? wanted[side] : board[side])));
  const metrics = board.metrics.filter((metric) => runs.every((run) => measured(run, metric)));
  const metric = menu("metric", metrics.map((name) => [name, spaced(name)]), wanted.metric);
  const pair = { board: boards.size > 1 ? number : "", base: runs[0].name, new: runs[1].name, metric };
  const changes = metrics.includes("step_accuracy") || board.agents ? changedSteps(board, runs) : null;
  showVerdict(board, runs, metric, changes, (filters) => hashOf({ ...pair, ...filters }));
  for (const name of [wanted.base, wanted.new].filter((name) => name && !find(name))) {
    byId("verdict").prepend(warning(`This report has no run "${name}", so another is shown.`));
  }
  byId("board").hidden = boards.size === 1;
  byId("changed").hidden = !changes;
  return changes ? { ...pair, ...showChanges(board, runs, changes, wanted) } : pair;
}

const go = follow(draw, (state) => {
  if (state.task && byId("step").offsetTop > byId("list").offsetTop) return "step"; // on a narrow screen
  if (state.task || state.kind) return "changed";
  return Object.values(state).some(Boolean) ? "changes" : "";
});

const noStep = { task: "", step: "", order: "" };
for (const id of ["base", "new", "search", "category", "kind"]) {
  byId(id).addEventListener("input", () => go({ [id]: byId(id).value, ...noStep }, id === "search" ? id : null));
}
byId("metric").addEventListener("input", () => go({ metric: byId("metric").value }));
byId("board").addEventListener("input", () => go({ board: byId("board").value, base: "", new: "", ...noStep }));
byId("tool").addEventListener("click", () => go({ tool: "" }));
byId("swap").addEventListener("click", () => go({ base: byId("new").value, new: byId("base").value, kind: "" }));
