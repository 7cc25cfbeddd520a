// The steps that two runs answered differently, and one of them with both runs side by side.

function answerOf(board, run, task, place, order) {
  const { texts, tasks } = run.record, [verdict, picked, ...rest] = tasks[task.id].answers[place][order];
  const answer = { verdict: texts[verdict], picked: texts[picked], top: [], took: [] };
  if (board.agents) return { ...answer, account: texts[rest[0]], took: rest.slice(1).map((i) => texts[i]) };
  for (let i = 0; i < rest.length; i += 2) answer.top.push({ tool: texts[rest[i]], tenths: rest[i + 1] });
  return answer;
}

const picksOf = (answers) => answers.flatMap((answer) => [answer.picked, ...answer.took]);
const isCorrect = (answer) => !!verdicts[answer.verdict].correct;

// changedSteps lists the steps that are right in more orders or in fewer: the broken first, and the largest changes first.
function changedSteps(board, runs) {
  return board.tasks.flatMap((task) => task.steps.map((step, place) => {
    const answers = runs.map((run) =>
      run.record.tasks[task.id].endings.map((_, order) => answerOf(board, run, task, place, order)));
    const [before, after] = answers.map((list) => list.filter(isCorrect).length);
    return { task, step, answers, before, after, kind: after < before ? "broken" : "fixed" };
  })).filter(({ before, after }) => before !== after)
    .sort((a, b) => a.kind.localeCompare(b.kind) || Math.abs(b.after - b.before) - Math.abs(a.after - a.before));
}

// involves reports whether a changed step needs a tool, or the worse run picked that by mistake.
const involves = (change, tool) => accepts(change.step, tool) || picksOf(change.answers[change.kind === "fixed" ? 0 : 1]).includes(tool);

// tellingOrder is the first order in which the step changed the way that it did on the whole.
function tellingOrder({ answers: [base, changed], kind }) {
  return base.findIndex((answer, k) => isCorrect(answer) === (kind === "broken") && isCorrect(changed[k]) !== isCorrect(answer));
}

function sideView(run, board, { task, step }, answer, order) {
  const shown = catalogue(board.descriptions, run.record.edits), { texts, tasks } = run.record;
  const all = task.steps.map((_, place) => answerOf(board, run, task, place, order));
  const blocking = blockers(task, all, task.steps.indexOf(step)).map((i) => `step ${task.steps[i].id}`);
  return html("div", { class: "side" },
    html("h4", {}, run.name), note(run.facts),
    html("p", {}, verdictTag(answer.verdict), html("small", {}, `The task ${texts[tasks[task.id].endings[order]]}.`)),
    verdicts[answer.verdict].means && note(`${verdicts[answer.verdict].word}: ${verdicts[answer.verdict].means}`),
    blocking.length > 0 && html("p", {}, `Blocked by ${blocking.join(", ")}.`),
    answer.account && html("p", {}, `${answer.account}.`),
    [...new Set(picksOf([answer]))].filter(Boolean).map((tool) => toolCard("Picked", tool, shown)),
    answer.picked !== step.tool && shown(step.tool).edited && toolCard("Needed", step.tool, shown),
    likeliest(answer.top, step, answer.picked, shown));
}

function sidesView(board, runs, change, order, chooseOrder) {
  const { task, step, answers } = change;
  const mark = (answer) => html("b", { class: isCorrect(answer) ? "right" : "wrong" }, isCorrect(answer) ? "right" : "not right");
  return [
    html("h3", {}, `${task.id}, step ${step.id}`), note(task.query), html("p", {}, step.text),
    toolCard("Needed", step.tool, catalogue(board.descriptions, [])),
    orderButtons(answers[0].map((answer, k) => [mark(answer), ", then ", mark(answers[1][k])]), order, chooseOrder),
    html("div", { class: "pair sides" }, runs.map((run, i) => sideView(run, board, change, answers[i][order], order))),
  ];
}

// editsView lists the tools that the runs worded differently, with the changed steps that each had a part in.
function editsView(board, runs, changes, linkTo) {
  const [before, after] = runs.map((run) => catalogue(board.descriptions, run.record.edits));
  const edited = new Set(runs.flatMap((run) => run.record.edits).filter((edit) => edit.edited).map((edit) => edit.tool));
  const tools = [...edited].filter((tool) => ["name", "description"].some((part) => before(tool)[part] !== after(tool)[part]));
  if (tools.length === 0) return null;
  const wording = ({ name, description }) => html("td", {}, html("code", {}, name), " ", description);
  const count = (tool, kind) => {
    const steps = changes?.filter((change) => change.kind === kind && involves(change, tool));
    return html("td", { class: "n" }, steps ? html("a", { href: linkTo({ tool, kind }) }, steps.length) : "not measured");
  };
  return [
    html("h3", {}, "Edited tools"),
    warning("If these edits were written after seeing errors on these tasks, the gain is flattered. Check it on other tasks."),
    runs[0].revision !== runs[1].revision && warning("The runs differ in their weights too, so not all of the change is the edits'."),
    labelCells(html("table", { id: "edited", class: "stack" },
      html("tr", {}, html("th", {}, "Before"), html("th", {}, "After"),
        html("th", { class: "n" }, "Steps fixed"), html("th", { class: "n" }, "Steps broken")),
      tools.map((tool) => html("tr", {}, wording(before(tool)), wording(after(tool)), count(tool, "fixed"), count(tool, "broken"))))),
    note("A step counts if it needs the tool, or if the worse run picked the tool by mistake."),
  ];
}
