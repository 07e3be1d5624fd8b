// Step through the nouns that the filters keep, in the text's order or from the least certain.
{
  const inText = new Map(marks.map((mark, at) => [mark, at]));
  let inDoubt = null;
  let list = [];
  let last = null; // The noun that was last pinned.

  const byDoubt = () => byId("order").value === "doubt";
  function rank(mark) {
    if (!byDoubt()) return inText.get(mark);
    inDoubt ??= new Map(
      marks
        .map((each) => [each, noteOf(each).confidence ?? 1])
        .sort((a, b) => a[1] - b[1])
        .map(([each], at) => [each, at]),
    );
    return inDoubt.get(mark);
  }

  const ceiling = () => Math.max(byId("controls").getBoundingClientRect().bottom, 0);
  const reached = (part) => !part.hidden && part.getBoundingClientRect().bottom > ceiling();
  const inView = (mark) => reached(mark) && mark.getBoundingClientRect().top < innerHeight;

  // The rank just before the first noun on the screen. Only its own segment is measured word by word.
  function readersPlace() {
    const segment = [...(articles.find(reached)?.querySelectorAll(".segment") ?? [])].find(reached);
    if (!segment) return -0.5;
    const follows = (mark) => segment.compareDocumentPosition(mark) === Node.DOCUMENT_POSITION_FOLLOWING;
    const first = [...segment.querySelectorAll("mark")].find(reached) ?? marks.find(follows);
    return (first ? inText.get(first) : marks.length) - 0.5;
  }

  function step(by, keepFocus = false) {
    let from = last && rank(last);
    if (!byDoubt() && !(last && inView(last))) from = readersPlace();
    else if (!last) from = rank(list.find((mark) => mark.dataset.was === undefined) ?? marks[0]) - 0.5;
    const next =
      by > 0 ? (list.find((mark) => rank(mark) > from) ?? list[0]) : (list.findLast((mark) => rank(mark) < from) ?? list.at(-1));
    if (next) visit(next, keepFocus);
  }

  function visit(mark, keepFocus) {
    filters.reveal(mark);
    // High on the screen, which leaves room for the note. The segments around it get their true
    // heights only when they come into view, so it is placed again after that.
    const place = () => {
      mark.scrollIntoView({ block: "start" });
      note.move();
    };
    place();
    if (!keepFocus) mark.focus({ preventScroll: true });
    note.open(mark, true);
    requestAnimationFrame(() => requestAnimationFrame(() => note.mark === mark && place()));
  }

  function showPosition() {
    const at = list.indexOf(last);
    byId("position").textContent = at < 0 ? counted(list.length, "noun") : `${number(at + 1)} of ${number(list.length)}`;
    byId("previous").disabled = byId("next").disabled = !list.length;
  }

  function refresh() {
    list = filters.matches().toSorted((a, b) => rank(a) - rank(b));
    showPosition();
  }

  function undo(keepFocus = false) {
    const mark = corrections.undo();
    if (mark) visit(mark, keepFocus && !byId("undo").disabled);
  }

  // A button that is worked from the keyboard keeps the focus, so that it can be pressed again.
  const byKey = (event) => !event.detail && document.activeElement === event.currentTarget;
  byId("next").onclick = (event) => step(1, byKey(event));
  byId("previous").onclick = (event) => step(-1, byKey(event));
  byId("undo").onclick = (event) => undo(byKey(event));
  byId("order").onchange = () => {
    if (byDoubt()) last = null;
    refresh();
    if (byDoubt()) step(1, true);
  };
  shortcut("n", () => step(1));
  shortcut("p", () => step(-1));
  shortcut("u", undo);
  for (const id of ["type", "domain", "legend"]) {
    // In another selection, the least certain are taken from the start again.
    byId(id).addEventListener(id === "legend" ? "click" : "change", () => byDoubt() && (last = null), true);
  }
  document.addEventListener("filtered", refresh);
  document.addEventListener("pinned", () => {
    last = note.mark;
    showPosition();
  });
  refresh();
}
