// A task's steps, a row to each, with an arc in the margin from each step to those that it needs.

const rowsResized = new ResizeObserver(([{ target }]) => target.drawArcs());

function graph(task, answers, chosen, isHit, choose) {
  const rows = task.steps.map((step, i) => {
    const { mark, tone, word } = verdicts[answers[i].verdict];
    return html("div", { class: `node ${tone}${isHit(i) ? " hit" : ""}` },
      html("b", { role: "img", "aria-label": word, title: word }, mark),
      html("span", {}, html("b", {}, step.id), " ", step.text || step.tool, step.outcome && " ★"));
  });
  const box = listbox(html("div", { id: "steps", role: "listbox", "aria-label": "Steps" }), rows, chosen, choose);
  const arcs = svg("svg", { "aria-hidden": true });
  box.drawArcs = () => fill(arcs, task.steps.map((step, i) => (step.needs ?? []).map((id) => {
    const need = task.steps.findIndex((other) => other.id === id);
    const [from, to] = [need, i].map((place) => rows[place].offsetTop + 14);
    const bulge = 40 - Math.min(50, 8 + 6 * (i - need));
    return svg("path", { class: i === chosen ? "edge chosen" : "edge", d: `M40,${from} C${bulge},${from} ${bulge},${to} 40,${to}` });
  })));
  rowsResized.disconnect();
  rowsResized.observe(box);
  return html("div", { class: "plan" }, arcs, box);
}

function legend(answers) {
  const used = Object.keys(verdicts).filter((name) => answers.some((answer) => answer.verdict === name));
  return note(
    used.map((name) => html("span", { class: "legend" }, verdictTag(name), verdicts[name].means && `(${verdicts[name].means})`, " ")),
    "An arc leads up to a step that is needed first. The task passes if the steps marked ★ go through.");
}
