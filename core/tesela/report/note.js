// The note on a noun: its type, confidence, reasons and Wikipedia page. Hovering opens it for a
// moment; a click, the focus or a step pins it, so that the pointer cannot move it to another noun.
const note = (() => {
  const SOURCES = {
    taught: "What you taught",
    terms: "Your term list",
    context: "The words around it",
    encoder: "The whole sentence",
    name: "The name's form and use",
    dictionary: "The dictionary",
    page: "Its encyclopedia page",
    triggers: "A telling word nearby",
    usage: "Like uses in labelled text",
    precedent: "This word in labelled text",
    ents: "The entity recogniser",
    document: "The rest of the document",
    apposition: "A description beside it",
    coordination: "The nouns listed with it",
    title_words: "Its words in page titles",
    neighbours: "Its neighbouring words",
    suffix: "Its ending",
  };
  const box = byId("note");
  let current = null;
  let pinned = false;
  let timer = 0;

  function about(mark) {
    const { type, was } = mark.dataset;
    const { confidence } = noteOf(mark);
    const label = type === NO_TYPE ? "no type" : (types.get(type)?.label ?? type);
    const parts = [element("h3", {}, type, ...(label === type ? [] : [" ", muted("span", label)]))];
    const above = lineage(type).slice(1).reverse();
    if (above.length) parts.push(muted("p", above.join(" › ")));
    if (was !== undefined) parts.push(element("p", {}, was === type ? "You confirmed this." : `You changed this from ${was}.`));
    else if (confidence !== null && type !== NO_TYPE) parts.push(element("p", {}, `Confidence: ${Math.round(confidence * 100)}%`));
    return parts;
  }

  function reasons(mark) {
    const { title, votes, grounds } = noteOf(mark);
    const { type, was = type } = mark.dataset;
    const [why, ...others] = grounds.split("\n");
    const parts = why ? [element("p", {}, `${was === type ? "Why" : `Why it was ${was}`}: ${why}`)] : [];
    const rows = grounds
      ? others.map((line) => line.split("\t"))
      : Object.entries(votes).map(([voter, vote]) => [String(vote), Object.hasOwn(SOURCES, voter) ? SOURCES[voter] : voter]);
    const row = ([vote, reason]) => element("tr", {}, element("th", { scope: "row" }, vote), element("td", {}, reason));
    if (rows.length) parts.push(element("table", {}, muted("caption", why ? "Other evidence" : "Evidence"), ...rows.map(row)));
    if (title) {
      const [wiki, page] = [setup.lang, title.replaceAll(" ", "_")].map((part) => encodeURIComponent(part.toWellFormed()));
      const href = `https://${wiki}.wikipedia.org/wiki/${page}`;
      const link = element("a", { href, target: "_blank", rel: "noopener noreferrer" }, title);
      parts.push(element("p", {}, "Wikipedia: ", link));
    }
    return parts;
  }

  function draw() {
    if (!current) return;
    byId("about").replaceChildren(...about(current));
    byId("reasons").replaceChildren(...reasons(current));
    byId("reset").hidden = current.dataset.was === undefined;
    box.hidden = false;
    move();
  }

  function move() {
    if (!current) return;
    const line = [...current.getClientRects()].at(-1);
    if (!line) return close(); // A filter has hidden it.
    const floor = byId("bar").getBoundingClientRect().top;
    const ceiling = Math.max(byId("controls").getBoundingClientRect().bottom, 0);
    // Whoever is judging a noun must be able to read on, so a pinned note keeps a line away.
    const gap = pinned ? parseFloat(getComputedStyle(current).lineHeight) * 1.15 : 2;
    const room = box.offsetHeight + gap;
    const under = line.bottom + room < floor || line.top - room < ceiling;
    const left = Math.min(line.left, document.documentElement.clientWidth - box.offsetWidth - 8);
    box.style.left = `${scrollX + Math.max(left, 0)}px`;
    box.style.top = `${scrollY + (under ? line.bottom + gap : line.top - room)}px`;
  }

  function open(mark, pin = false) {
    close();
    [current, pinned] = [mark, pin];
    mark.setAttribute("aria-describedby", "note");
    draw();
    if (pin) announce("pinned");
  }

  function close() {
    clearTimeout(timer);
    current?.removeAttribute("aria-describedby");
    [current, pinned, box.hidden] = [null, false, true];
  }

  // The delay lets the pointer cross other words on its way to the note.
  document.addEventListener("mouseover", ({ target }) => {
    clearTimeout(timer);
    const mark = target.closest("mark");
    if (pinned || box.contains(target) || mark === current) return;
    if (!current) open(mark);
    else timer = mark ? setTimeout(open, 120, mark) : setTimeout(close, 250);
  });
  document.addEventListener("focusin", ({ target }) => {
    if (target.matches("mark")) open(target, true);
    else if (box.contains(target)) pinned = true;
    else if (!target.closest("#bar")) close();
  });
  document.addEventListener("click", (event) => {
    const mark = event.target.closest("mark");
    if (mark) open(mark, true);
    // The path still holds the note when what was clicked in it has been replaced.
    else if (!event.composedPath().some((part) => part === box || part === byId("bar"))) close();
  });
  // The note is at the end of the page, but its link and its editor come next after its noun.
  document.addEventListener("keydown", (event) => {
    const [mark, link] = [current, box.querySelector("a")];
    if (!mark) return;
    const leaves = event.shiftKey ? [link, byId("confirm")] : [link ?? byId("search")];
    if (event.key === "Escape") {
      if (box.contains(event.target)) mark.focus();
      else close();
    } else if (event.key === "Tab" && leaves.includes(event.target)) {
      mark.focus();
      if (event.shiftKey) event.preventDefault();
    } else if (event.key === "Tab" && event.target === mark && link && !event.shiftKey) {
      link.focus();
      event.preventDefault();
    }
  });
  document.addEventListener("retyped", draw);
  addEventListener("resize", move);

  return {
    open,
    draw,
    move,
    get mark() {
      return current;
    },
  };
})();
