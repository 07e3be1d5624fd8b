// Each view is drawn from the address (#d12, #q=words), so Back, reloading and links all work.
// Rows are made as they are asked for: a store may have tens of thousands of domains.
const FIRST = 24, MORE = 100, PER_TILE = 4, WITHIN_CHANCE = 3;
const headings = new Map(data.headings), isSure = (trend) => data.trends.includes(trend);
const view = document.getElementById("view"), box = document.getElementById("search");
const nodes = new Map([...data.groups, ...data.domains].map((node) => [node.id, node]));
const changes = new Map(data.changes.map((change) => [change.id, change]));
const volumes = new Map(data.axis.volumes);
const colours = new Map(data.groups.map((group, at) => [group.id, `c${at % data.colours}`]));
const colour = (node) => colours.get(node.group ?? node.id) ?? "plain";
const count = (number, noun) => `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const members = (group) => data.domains.filter((domain) => domain.group === group.id && !domain.waiting);

function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children.flat(Infinity).filter(Boolean));  // Strings become text, never markup.
  return node;
}
const html = (tag, attributes, ...children) => fill(document.createElement(tag), attributes, children);
const svg = (tag, attributes, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

const isMatch = (text, words) => fold(text).some((word) => words?.has(word));

function marked(text, words) {
  if (!words) return text;
  return text.split(/([\p{L}\p{N}\p{Mn}]+)/u).map((part) => (isMatch(part, words) ? html("mark", {}, part) : part));
}

// Places are percentages and type is in pixels, so a chart fits any width and stays legible.
function chart(node) {
  const { labels, unit, since, until } = data.axis;
  if (!node.series.length) return null;
  const usual = (series) => sum(series.filter(([bar]) => !since || bar < since).map(([, n]) => n));
  const share = usual(node.series) / usual(data.axis.volumes);
  const most = Math.max(...node.series.map(([, n]) => n), share * Math.max(...volumes.values()));
  const power = 10 ** Math.floor(Math.log10(Math.max(most / 2, 1)));
  const top = 2 * power * [1, 2, 3, 4, 5, 10].find((step) => 2 * power * step >= most);
  const x = (bar) => `${(100 * bar) / labels.length}%`, y = (value) => `${100 - (100 * value) / top}%`;
  const what = unit ? `Items a ${unit}` : "Items by place in the order of learning";
  const last = labels.length - 1;
  const ticks = [...new Set([0, last % 2 && last < 8 ? 0 : Math.floor(last / 2), last])];
  const tick = (bar) => {
    const [at, anchor] = last < 4 || bar % last ? [bar + 0.5, "middle"] : bar ? [bar + 1, "end"] : [0, "start"];
    return [
      svg("line", { class: "axis", x1: x(bar + 0.5), x2: x(bar + 0.5), y1: "100%", y2: "104%" }),
      svg("text", { class: "x", x: x(at), y: "100%", dy: 17, "text-anchor": anchor }, labels[bar]),
    ];
  };
  const picture = svg(
    "svg",
    { class: "chart", role: "img", "aria-label": `${what}: ${node.series.map(([bar, n]) => `${labels[bar]}, ${n}`).join("; ")}` },
    since !== null && svg("rect", { class: "period", x: x(since), width: x(until + 1 - since), height: "100%" }),
    [0, top / 2, top].map((value) => [
      svg("line", { class: value ? "" : "axis", x2: "100%", y1: y(value), y2: y(value) }),
      svg("text", { class: "y", x: -6, y: y(value), dy: 4, "text-anchor": "end" }, value.toLocaleString("en")),
    ]),
    node.series.map(([bar, n]) =>
      svg("rect", { class: "items", x: x(bar + 0.15), width: x(0.7), y: y(n), height: y(top - n) },
        svg("title", {}, `${labels[bar]}: ${n} of ${count(volumes.get(bar), "item")}`))),
    share > 0 && [...volumes].map(([bar, all]) =>
      svg("line", { class: "usual", x1: x(bar + 0.05), x2: x(bar + 0.95), y1: y(share * all), y2: y(share * all) })),
    ticks.map(tick),
  );
  return html("figure", {}, html("div", { class: "plot" }, picture), html("figcaption", {}, `${what}. Lines: as many as its ${since ? "earlier" : "average"} share would give.`));
}

function passage(quote, words) {
  return html("blockquote", { lang: data.lang },
    quote.headline && html("b", {}, marked(quote.headline, words)), html("span", {}, marked(quote.text, words)), html("cite", {}, quote.source));
}

const quoted = (node, words) => node.typical.filter((quote) => quote.text).slice(0, 1).map((quote) => passage(quote, words));
const link = (node, words) => [
  html("a", { href: `#${node.id}`, lang: data.lang }, marked(node.title, words)), " ",
  html("span", { class: "id" }, marked(node.id, words)),
];

// Its phrases or words beyond the title; whatever a search matched comes first.
function about(node, words) {
  const said = new Set(fold(node.title));
  const matched = words ? [...node.terms, ...node.ids.slice(1)].filter((term) => isMatch(term, words)).slice(0, 3) : [];
  const terms = new Set([...matched, ...(node.phrases.length ? node.phrases : node.words)]);
  const fresh = [...terms].filter((term) => fold(term).some((word) => !said.has(word)));
  return html("div", { class: "about", lang: data.lang }, marked(fresh.slice(0, 7).join(", "), words));
}

function row(node, words, brief) {
  return html("div", { class: `row ${colour(node)}`, "data-id": node.id },
    html("span", {}, link(node, words)), html("span", { class: "number muted", title: "Segments" }, node.size.toLocaleString("en")),
    !brief && [about(node, words), quoted(node, words)]);
}

function figures(node) {
  const change = changes.get(node.id);
  if (!change) return count(node.size, "segment");
  return [isSure(change.trend) && html("span", { class: "chip trend" }, headings.get(change.trend)),
    ` ${count(change.items, "item")}, ${change.expected} expected`];
}

function tile(node, ...rest) {
  return html("section", { class: `card tile ${colour(node)}`, "data-id": node.id },
    html("h3", {}, link(node)), html("p", {}, figures(node)), about(node), chart(node), rest);
}

// A list that grows on request. How far it has grown is kept with the page's history.
function paged(name, className, items, draw, first = FIRST) {
  const list = html("div", { class: className }), more = html("button", { class: "more", type: "button" });
  const grow = (length) => {
    list.append(...items.slice(list.children.length, length).map(draw));
    more.hidden = length >= items.length;
    more.textContent = `Show more (${(items.length - length).toLocaleString("en")} left)`;
    more.onclick = () => {
      history.replaceState({ ...history.state, [name]: length + MORE }, "");
      grow(length + MORE);
    };
  };
  grow(history.state?.[name] ?? first);
  return items.length ? [list, more] : [];
}

function news() {
  const section = ([trend, heading]) => {
    const found = data.changes.filter((change) => change.trend === trend).map((change) => nodes.get(change.id));
    return found.length > 0 && [html("h2", {}, heading), paged(trend, `grid ${trend}`, found, (node) => tile(node, quoted(node)), isSure(trend) ? FIRST : WITHIN_CHANCE)];
  };
  const quiet = !data.changes.some((change) => isSure(change.trend));
  return [
    html("p", {}, data.comparison, quiet && " Nothing is new, rising or fading by more than chance."),
    data.headings.map(section),
  ];
}

function overview() {
  if (!data.groups.length) return html("p", { class: "card muted" }, "There are no domains to show.");
  const group = (node) => {
    const domains = members(node);
    return tile(node, html("div", {}, domains.slice(0, PER_TILE).map((domain) => row(domain, null, true))),
      domains.length > PER_TILE && html("a", { href: `#${node.id}` }, `All ${count(domains.length, "domain")}`));
  };
  return [data.comparison && news(), html("h2", {}, count(data.groups.length, data.noun)), paged("groups", "grid groups", data.groups, group, MORE)];
}

function alone(node) {
  const group = nodes.get(node.group), domains = node.group ? [] : members(node);
  const part = (heading, content) => content.length > 0 && [html("h3", {}, heading), content];
  const terms = (list) => (list.length ? [html("div", { lang: data.lang }, list.join(", "))] : []);
  return [
    html("p", {}, html("a", { href: "#" }, `All ${data.noun}s`), group && [" › ", html("a", { href: `#${group.id}` }, group.title)]),
    html("section", { class: `card alone ${colour(node)}` },
      html("h2", { lang: data.lang }, node.title, " ", html("span", { class: "id" }, node.id)), html("p", {}, figures(node)), chart(node),
      part("Phrases", terms(node.phrases)), part("Words", terms(node.words)), part("Inferred words", terms(node.inferred ?? [])),
      part("Typical", node.typical.map((quote) => passage(quote))), part("Latest", node.latest.map((quote) => passage(quote)))),
    domains.length > 0 && [html("h2", {}, count(domains.length, "domain")), paged("domains", "card", domains, (domain) => row(domain))],
  ];
}

function results(query) {
  const list = (noun, entries) => {
    const hits = rank(entries, query, data.matcher);
    return [html("h2", { role: "status" }, `${count(hits.length, noun)} found`), paged(noun, `card ${noun}s-found`, hits, (hit) => row(hit.entry, hit.words))];
  };
  const lists = [list("domain", data.domains), list(data.noun, data.groups)];
  return data.broad ? lists.reverse() : lists;
}

function draw() {
  const address = location.hash.slice(1), query = new URLSearchParams(address).get("q") ?? "";
  if (box.value !== query) box.value = query;
  const content = fold(query).length ? results(query) : nodes.has(address) ? alone(nodes.get(address)) : overview();
  view.replaceChildren();
  fill(view, {}, [content]);
}

box.oninput = () => {
  // A search is one step of the history, however many keys it takes.
  const step = location.hash.startsWith("#q=") ? "replaceState" : "pushState";
  history[step](null, "", `#${new URLSearchParams({ q: box.value })}`);
  draw();
};
const arrive = () => {
  draw();
  scrollTo(0, history.state?.scrolled ?? 0);
};
history.scrollRestoration = "manual";
const leave = () => history.replaceState({ ...history.state, scrolled: scrollY }, "");
view.onclick = (event) => { if (event.target.closest("a")) leave(); };
addEventListener("pagehide", leave);
addEventListener("hashchange", arrive);
arrive();
