// The address holds all that the reader has chosen, so that a link, a reload and Back show the same view.
// The controls have autocomplete off, or the browser would put old values back into them.

const stateIn = (hash) => {
  const text = hash.slice(1);
  return text.includes("=") ? Object.fromEntries(new URLSearchParams(text)) : { at: text };
};

const hashOf = (state) => `#${new URLSearchParams(Object.entries(state).filter(([, value]) => value || value === 0))}`;

// follow draws the page for each address, and returns the function by which a control changes that.
// draw returns the state that it showed, with its defaults. placeOf names the part of the page that a link is about.
function follow(draw, placeOf) {
  let state, lastRun;

  // A control that is drawn anew passes its focus to the element that its data-focus names.
  function show(wanted) {
    const heir = document.activeElement?.closest("[data-focus]")?.dataset.focus;
    state = { ...draw(wanted), at: wanted.at };
    if (heir && byId(heir)) {
      const chosen = byId(heir).querySelector("[aria-selected=true], [aria-pressed=true]");
      (chosen ?? byId(heir)).focus();
    }
  }

  function record(hash, replace, link = "") {
    try {
      history[replace ? "replaceState" : "pushState"]({ link }, "", hash || undefined);
    } catch {
      // A sandboxed preview has no history, and the page works without it.
    }
  }

  function reveal(wanted, focus) {
    const place = byId(wanted.at || placeOf(wanted));
    place?.scrollIntoView();
    if (place && focus) {
      place.tabIndex = -1;
      place.focus({ preventScroll: true });
    }
  }

  // The browser restores the scroll of an address that has been seen, and we the focus of the link that left it.
  function arrive() {
    const wanted = stateIn(location.hash);
    lastRun = null;
    show(wanted);
    if (!history.state) reveal(wanted, false);
    const left = history.state?.link;
    [...document.links].find((link) => link.getAttribute("href") === left)?.focus({ preventScroll: true });
    record(location.hash, true);
  }

  // Changes in a row that name the same run, such as the letters of a search, are one step for Back.
  function go(changes, run = null) {
    show(stateIn(hashOf({ ...state, at: "", ...changes }))); // by way of the address, so that a reload draws the same
    record(hashOf(state), hashOf(state) === location.hash || (run !== null && run === lastRun));
    lastRun = run;
  }

  document.addEventListener("click", (event) => {
    const link = event.target.closest("a[href^='#']");
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    const wanted = stateIn(link.getAttribute("href"));
    if (!link.dataset.focus) record(location.hash, true, link.getAttribute("href"));
    if (!wanted.at) state = {};
    go(wanted);
    if (!link.dataset.focus) reveal(wanted, true);
  });
  addEventListener("popstate", arrive);
  arrive();
  return go;
}
