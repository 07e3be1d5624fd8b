// The legend, the filters and the ways to a segment. A filter by type rewrites one style sheet.
const filters = (() => {
  const sheet = document.head.appendChild(element("style"));
  const tally = (names) => names.reduce((seen, name) => seen.set(name, (seen.get(name) ?? 0) + 1), new Map());
  const marksIn = new Map(segments.map((segment) => [segment, [...segment.querySelectorAll("mark")]]));
  const state = { type: "", domain: "", labels: true, ...history.state };
  let matches = [];

  function set(changes) {
    Object.assign(state, changes);
    // Back and a reload bring the filters back. A notebook's frame has no history of its own.
    if (location.protocol !== "about:") history.replaceState(state, "");
    apply();
  }

  function apply() {
    const { type, domain, labels } = state;
    const kept = new Set(segments.filter((segment) => !domain || segment.dataset.domain === domain));
    const documents = new Set([...kept].map((segment) => segment.parentElement));
    for (const segment of segments) segment.hidden = !kept.has(segment);
    for (const article of articles) article.hidden = !documents.has(article);
    const nouns = [...kept].flatMap((segment) => marksIn.get(segment));
    const used = tally(nouns.map((mark) => mark.dataset.type));
    // The chosen type stays in the legend and the menu, even if this domain has none of it.
    const totals = new Map(lineage(type).map((name) => [name, 0]));
    for (const [name, count] of used) {
      for (const above of lineage(name)) totals.set(above, (totals.get(above) ?? 0) + count);
    }
    const inside = new Set([...used.keys()].filter((name) => !type || lineage(name).includes(type)));
    matches = nouns.filter((mark) => inside.has(mark.dataset.type));
    paint(used, inside, drawLegend(totals));
    byId("type").replaceChildren(new Option("All", ""), ...menu(tops, 0, totals));
    [byId("type").value, byId("domain").value, byId("labels").checked] = [type, domain, labels];
    byId("texts").classList.toggle("labelled", labels);
    byId("summary").textContent = [
      counted(documents.size, "document"),
      counted(kept.size, "segment"),
      counted(domain ? 1 : domains.length, "domain"),
      counted(nouns.length, "noun"),
    ].join(" · ");
    note.draw();
    announce("filtered");
  }

  // The way down to the chosen type, and then its subtypes, whose chips are returned.
  function drawLegend(totals) {
    const chip = (type, className) => {
      const button = element("button", { className: `chip ${className}`, value: type }, type || "All");
      if (type) button.append(" ", muted("span", number(totals.get(type))));
      button.onclick = () => {
        set({ type });
        byId("legend").querySelector("[aria-current=true]").focus();
      };
      return button;
    };
    const { type } = state;
    const kinds = type ? below(type).filter((name) => totals.has(name)) : tops;
    const trail = ["", ...(type ? lineage(type).reverse() : [])].map((name) => chip(name, "trail"));
    trail.at(-1).ariaCurrent = "true";
    const chips = kinds.flatMap((name, rank) => (totals.has(name) ? [chip(name, colour(name, rank))] : []));
    byId("legend").replaceChildren(...trail, ...chips);
    return chips;
  }

  // Show only the nouns under the chosen type, each in the colour of the subtype that it falls under.
  function paint(used, inside, chips) {
    const rule = (name) => {
      const selector = `mark[data-type="${CSS.escape(name)}"]`;
      if (!inside.has(name)) return `${selector} { padding: 0; border: 0; background: none; --label: none; }`;
      const kind = chips.find((each) => lineage(name).includes(each.value));
      const hue = kind ? getComputedStyle(kind).getPropertyValue("--hue") : "";
      const own = "--ink: var(--text); --tint: color-mix(in srgb, var(--accent) 24%, var(--card));";
      return `${selector} { ${hue ? `--hue: ${hue};` : own} }`;
    };
    const rules = state.type ? [...used.keys()].map(rule).join("\n") : "";
    if (rules !== sheet.textContent) sheet.textContent = rules;
  }

  function menu(names, depth, totals) {
    return names
      .filter((name) => name && totals.has(name))
      .flatMap((name) => [
        new Option(`${"\u2003".repeat(depth)}${name} (${number(totals.get(name))})`, name),
        ...menu(below(name), depth + 1, totals),
      ]);
  }

  function reveal(target) {
    if (target.closest("[hidden]")) set({ domain: "" });
  }

  function goTo(target) {
    reveal(target);
    target.scrollIntoView();
  }

  const filed = Map.groupBy(
    segments.filter((segment) => segment.dataset.domain),
    (segment) => segment.dataset.domain,
  );
  const domains = [...filed].sort((a, b) => b[1].length - a[1].length);
  for (const [theme, members] of Map.groupBy(domains, ([, [segment]]) => segment.querySelector(".theme")?.textContent)) {
    const options = members.map(
      ([domain, found]) => new Option(`${found[0].querySelector(".title").textContent} (${number(found.length)})`, domain),
    );
    byId("domain").append(...(theme ? [element("optgroup", { label: theme }, ...options)] : options));
  }
  for (const article of articles) byId("document").add(new Option(article.querySelector("h2").textContent));

  byId("type").onchange = ({ target }) => set({ type: target.value });
  byId("domain").onchange = ({ target }) => set({ domain: target.value });
  byId("labels").onchange = ({ target }) => set({ labels: target.checked });
  byId("document").onchange = ({ target }) => goTo(articles[target.selectedIndex]);
  byId("texts").addEventListener("click", ({ target }) => {
    if (!target.matches(".band")) return;
    const segment = target.closest("article").querySelectorAll(".segment")[target.dataset.segment];
    goTo(segment);
    segment.focus({ preventScroll: true });
  });
  // A curve is one stop for Tab, and the arrows move among its bands.
  byId("texts").addEventListener("keydown", (event) => {
    if (!event.target.matches(".band")) return;
    const bands = event.target.parentElement.querySelectorAll(".band");
    const at = Number(event.target.dataset.segment);
    const next = bands[{ ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: bands.length - 1 }[event.key]];
    if (!next) return;
    [event.target.tabIndex, next.tabIndex] = [-1, 0];
    next.focus();
    event.preventDefault();
  });
  document.addEventListener("retyped", apply);

  // What is scrolled to must not end up behind the bars.
  const clearing = new ResizeObserver(() => {
    const { style } = document.documentElement;
    const sticks = getComputedStyle(byId("controls")).position === "sticky";
    style.scrollPaddingTop = `${sticks * byId("controls").offsetHeight + 8}px`;
    style.scrollPaddingBottom = `${byId("bar").offsetHeight + 8}px`;
  });
  for (const id of ["controls", "bar"]) clearing.observe(byId(id));

  byId("domain").parentElement.hidden = !domains.length;
  byId("document").parentElement.hidden = articles.length < 2;
  byId("controls").hidden = !articles.length;
  byId("bar").hidden = !marks.length;
  // The file may have been written anew, with other texts, since the filters were set.
  if (!filed.has(state.domain)) state.domain = "";
  if (!known.includes(state.type)) state.type = "";
  apply();

  return { matches: () => matches, reveal };
})();
