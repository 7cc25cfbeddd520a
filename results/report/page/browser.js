"use strict";
// The task browser. Text only ever enters the page as text nodes.
const traces = JSON.parse(document.getElementById("traces").textContent);
const byId = (id) => document.getElementById(id);
const marks = { right: "✓", wrong: "✗", blocked: "⊘", unanswered: "?", skipped: "–" };

function build(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name === "onclick") node.addEventListener("click", value);
    else node.setAttribute(name, value);
  }
  node.append(...children);
  return node;
}
const html = (tag, attributes, ...children) => build(document.createElement(tag), attributes, children);
const svg = (tag, attributes, ...children) => build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

function matches(task) {
  const words = [task.id, task.query, ...task.steps.flatMap((s) => [s.tool, ...s.orders.map((o) => o.picked)])];
  const outcome = byId("outcome").value;
  return words.join(" ").toLowerCase().includes(byId("search").value.trim().toLowerCase()) &&
    [task.category, ""].includes(byId("category").value) &&
    (outcome === "" || task.success.includes(outcome === "passed"));
}

function showList() {
  const tasks = traces.tasks.filter(matches);
  byId("count").textContent = `${tasks.length} of ${traces.tasks.length} tasks`;
  byId("list").replaceChildren(...tasks.map((task) => html("button", {
    onclick(event) {
      for (const button of byId("list").children) button.setAttribute("aria-pressed", button === event.currentTarget);
      showTask(task, Math.max(0, task.success.indexOf(false)));
    },
  }, html("span", {}, task.id), html("span", {}, ...task.success.map((ok) => html("b", { class: ok ? "right" : "wrong" }, ok ? marks.right : marks.wrong))))));
  if (tasks.length > 0) byId("list").firstChild.click();
  else byId("task").replaceChildren(html("p", { class: "note" }, "No task matches."));
}

function showTask(task, order, chosen = Math.max(0, task.steps.findIndex((s) => s.orders[order].verdict === "wrong"))) {
  byId("task").replaceChildren(
    html("h3", {}, task.id),
    html("p", {}, task.query),
    html("div", { class: "orders" }, ...task.success.map((ok, k) =>
      html("button", { "aria-pressed": k === order, onclick: () => showTask(task, k, chosen) }, `Order ${k}: ${ok ? "passed" : "failed"}`))),
    html("div", { class: "scroll" }, graph(task, order, chosen)),
    html("p", { class: "note" }, ...["right", "wrong", "blocked"].map((v) => html("span", { class: `verdict ${v}` }, `${marks[v]} ${v}`)),
      "Each step stands to the right of those it needs. ★ marks an outcome."),
    ...details(task, order, chosen));
}

function graph(task, order, chosen) {
  const [width, height, across, down] = [62, 28, 86, 40];
  const places = new Map(), filled = [];
  for (const step of task.steps) {
    const column = Math.max(-1, ...step.needs.map((id) => places.get(id).column)) + 1;
    filled[column] = (filled[column] ?? 0) + 1;
    places.set(step.id, { column, x: 3 + column * across, y: 3 + (filled[column] - 1) * down });
  }
  const edges = task.steps.flatMap((step) => step.needs.map((id) => {
    const from = places.get(id), to = places.get(step.id);
    const [x1, y1, y2] = [from.x + width, from.y + height / 2, to.y + height / 2];
    // An edge that skips columns runs between the rows, so no node hides it.
    const lane = to.column - from.column > 1 ? Math.max(y1, y2) + down / 2 : null, gap = across - width;
    const bend = (x, from, to) => `C${x + gap / 2},${from} ${x + gap / 2},${to} ${x + gap},${to}`;
    return svg("path", { class: "edge", d: `M${x1},${y1}` + (lane ? `${bend(x1, y1, lane)}H${to.x - gap}${bend(to.x - gap, lane, y2)}` : bend(x1, y1, y2)) });
  }));
  const nodes = task.steps.map((step, i) => {
    const { x, y } = places.get(step.id), verdict = step.orders[order].verdict;
    const node = svg("g", { class: `node ${verdict}`, role: "button", tabindex: 0, "aria-pressed": i === chosen, onclick: () => showTask(task, order, i) },
      svg("title", {}, `${step.id} ${step.text}: ${verdict}`), svg("rect", { x, y, width, height, rx: 6 }),
      svg("text", { x: x + width / 2, y: y + 18, "text-anchor": "middle" }, `${marks[verdict]} ${step.id.slice(0, 5)}${step.outcome ? "★" : ""}`));
    node.addEventListener("keydown", (event) => {
      if (event.key !== "Enter") return;
      showTask(task, order, i);
      document.querySelector(".node[aria-pressed=true]").focus();
    });
    return node;
  });
  const [w, h] = [filled.length * across - 18, Math.max(...filled) * down + 2];
  return svg("svg", { class: "plan", viewBox: `0 0 ${w} ${h}`, style: `max-width:${w}px;min-width:${w * 0.75}px` }, ...edges, ...nodes);
}

function details(task, order, chosen) {
  const step = task.steps[chosen], answer = step.orders[order];
  const option = (place) => traces.options[answer.options[place]];
  const rows = answer.top.map(({ place, probability }) => {
    const name = option(place).name;
    const tags = [name === answer.picked && "picked", name === step.tool && "reference"].filter(Boolean).join(", ");
    return html("tr", {}, html("td", {}, traces.labels[place]),
      html("td", { title: option(place).description }, html("code", {}, name), " ", html("small", {}, tags)),
      html("td", { class: "n" }, `${(100 * probability).toFixed(1)}%`), html("td", {}, html("meter", { value: probability })));
  });
  const state = task.steps.slice(0, chosen + 1).map((s) => s.state).join("");
  const options = answer.options.map((_, place) => `${traces.labels[place]}. ${option(place).name}: ${option(place).description}`);
  return [
    html("h4", {}, html("span", { class: `verdict ${answer.verdict}` }, `${marks[answer.verdict]} ${answer.verdict}`), `${step.id} ${step.text}`),
    html("p", {}, "Reference ", html("code", {}, step.tool), ...(answer.picked ? [", picked ", html("code", {}, answer.picked)] : [])),
    html("div", { class: "scroll" }, html("table", { id: "top" }, ...rows)),
    html("p", { class: "note" }, answer.partial && answer.verdict !== "skipped" ? "The readout is partial: options that the server did not report are unknown." : ""),
    html("details", {}, html("summary", {}, "The question"), html("pre", {}, `${state}\n\n${step.question}\n${options.join("\n")}`)),
  ];
}

for (const category of new Set(traces.tasks.map((task) => task.category).filter(Boolean).sort())) {
  byId("category").append(html("option", { value: category }, category));
}
for (const id of ["search", "category", "outcome"]) byId(id).addEventListener("input", showList);
showList();
