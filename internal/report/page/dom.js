// Builders of the page's parts. Text only ever enters the page as text nodes.

const byId = (id) => document.getElementById(id);

function build(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else node.setAttribute(name, value);
  }
  return fill(node, children);
}

// fill takes lists of any depth, and leaves out what is false or missing.
function fill(node, ...children) {
  const all = document.createDocumentFragment();
  for (const child of children.flat(Infinity)) {
    if (child || child === 0) all.append(child);
  }
  node.replaceChildren(all);
  return node;
}

const html = (tag, attributes, ...children) => build(document.createElement(tag), attributes, children);
const svg = (tag, attributes, ...children) =>
  build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
const note = (...children) => html("p", { class: "note" }, children);
const warning = (text) => html("p", { class: "warning" }, text);
const plural = (n, noun) => `${n.toLocaleString("en")} ${noun}${n === 1 ? "" : "s"}`;
const spaced = (name) => name.replaceAll("_", " ");
const joined = (parts) => parts.map((part, i) => [i > 0 && ", ", part]);

// matcher tells whether some texts hold every word of a search between them.
function matcher(search = "") {
  const plain = (text) => text.normalize("NFKC").toLowerCase();
  const words = plain(search).split(/[\s,]+/).filter(Boolean);
  return (texts) => {
    const all = words.length > 0 ? plain(texts().flat(Infinity).join("\n")) : "";
    return words.every((word) => all.includes(word));
  };
}

// menu gives a select its [value, text] choices, and returns the one that it shows: the wanted one, or else the first.
function menu(id, choices, wanted) {
  const select = byId(id), key = JSON.stringify(choices);
  if (select.dataset.choices !== key) {
    select.dataset.choices = key;
    fill(select, choices.map(([value, text]) => html("option", { value }, text)));
  }
  select.selectedIndex = Math.max(0, choices.findIndex(([value]) => value === wanted));
  return choices[select.selectedIndex][0];
}

function showSearch(text = "") {
  if (byId("search").value !== text) byId("search").value = text;
}

// listbox makes rows one tab stop, in which the arrow keys move. choose gets a row's place, and whether it was stepped to.
function listbox(box, rows, chosen, choose) {
  const scrolled = box.scrollTop, last = rows.length - 1;
  rows.forEach((row, i) => {
    row.setAttribute("role", "option");
    row.setAttribute("aria-selected", i === chosen);
    row.tabIndex = i === Math.max(chosen, 0) ? 0 : -1;
  });
  const placeOf = (event) => rows.indexOf(event.target.closest("[role=option]"));
  box.onclick = (event) => placeOf(event) >= 0 && choose(placeOf(event), false);
  box.onkeydown = (event) => {
    const i = placeOf(event);
    const moves = { ArrowUp: i - 1, ArrowDown: i + 1, PageUp: i - 10, PageDown: i + 10, Home: 0, End: last, Enter: i, " ": i };
    if (i < 0 || !Object.hasOwn(moves, event.key) || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    choose(Math.min(Math.max(moves[event.key], 0), last), moves[event.key] !== i);
  };
  box.dataset.focus = box.id;
  fill(box, rows);
  if (box.isConnected && chosen >= 0) {
    const { offsetTop, offsetHeight } = rows[chosen];
    box.scrollTop = Math.min(offsetTop, Math.max(scrolled, offsetTop + offsetHeight - box.clientHeight));
  }
  return box;
}

// labelCells gives each cell its column's heading, which a narrow screen shows in place of the row of headings.
function labelCells(table) {
  const [headings, ...rows] = table.rows;
  for (const row of rows) {
    for (const cell of row.cells) cell.dataset.label = headings.cells[cell.cellIndex].textContent;
  }
  return table;
}

document.querySelectorAll("table.stack").forEach(labelCells);
