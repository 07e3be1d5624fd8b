// Draws the entry. Only a few lines and words of each pattern are in the document at a time.

const FIRST_WORDS = 10, MORE_WORDS = 200, FIRST_LINES = 5, MORE_LINES = 50;
const NEAR_CHARACTERS = 55; // A side of a line is cut here, or after its last marked word.
const COLUMN_CHARACTERS = 80; // A line with a longer side runs on as prose, not in two columns.
const COLOURS = { subject: "c0", object: "c1", complement: "c2", fixed: "c3", sequel: "c4", indirect: "c5" };
const FLAGS = {
  exploitation: (line) => exploitation[line],
  moved: (line) => moved[line],
  new: (line) => LINES[line].new,
  "not in this corpus": (line) => LINES[line].absent,
};
const DICE = new Map(DATA.dice.map(([role, words]) => [role, new Map(words)]));
const BY = "\0by"; // The metadata field is listed and filtered as one more slot.
const LABELS = new Map([...DATA.labels, [BY, DATA.by]]);

const selection = new Set(), views = new Map();
let tallies;

const $ = (id) => document.getElementById(id);
const number = (count) => count.toLocaleString("en");
const plural = (count, noun) => `${number(count)} ${noun}${count === 1 ? "" : "s"}`;
const percent = (part, whole) => `${Math.round((100 * part) / (whole || 1))}%`;
const add = (counts, key, count) => counts.set(key, (counts.get(key) ?? 0) + count);
const ranked = (counts) => [...counts].sort((a, b) => b[1] - a[1] || (a[0] < b[0] ? -1 : 1));
const kindOf = (role) => (Object.hasOwn(COLOURS, role) ? role : "complement");
const rankOf = (id) => (id === OTHER || !DATA.numbered ? "" : `${listed().indexOf(id) + 1}. `);

function within(map, key, make = () => new Map()) {
  if (!map.has(key)) map.set(key, make());
  return map.get(key);
}

/** An element. Strings among its children become text, never markup. */
function h(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children.flat().filter((child) => child || child === 0));
  return element;
}

/** What is open, filtered and shown of one pattern. */
const viewOf = (id) => within(views, id, () => (
  { lines: DATA.editable ? FIRST_LINES : MORE_LINES, search: "", flag: "", words: new Map(), open: new Map(), editing: false }
));

/** The counts of a pattern: of its lines, and of those that the page does not hold. */
function tally(id, lines) {
  const sum = { lines, count: 0, passives: 0, unseen: 0, words: new Map(), by: new Map() };
  const count = (role, word, value, times) => {
    add(within(sum.words, role), word, times);
    if (DATA.by && role !== BY) add(within(within(sum.by, role), word), value, times);
  };
  const { rest } = patterns[id];
  if (rest) {
    sum.unseen += rest.count;
    sum.passives += rest.passives;
    for (const row of rest.words) count(...row);
    for (const [value, times] of rest.by) count(BY, value, value, times);
  }
  for (const line of lines.map((index) => LINES[index]).filter((line) => !line.absent)) {
    sum.count += 1;
    sum.passives += Number(line.passive);
    if (DATA.by) count(BY, line.value, line.value, 1);
    for (const [role, word] of line.arguments) if (word) count(role, word, line.value, 1);
  }
  sum.count += sum.unseen;
  return sum;
}

const total = () => listed().reduce((sum, id) => sum + tallies[id].count, 0);
const visible = () => listed().filter((id) => id !== OTHER || tallies[id].count || tallies[id].lines.length);

/** Redraw, and give the focus back to the control that had it. */
function keepingFocus(redraw) {
  const focused = document.activeElement?.id;
  redraw();
  if (focused && document.activeElement?.id !== focused) $(focused)?.focus({ preventScroll: true });
}

function draw() {
  tallies = linesByPattern().map((lines, id) => tally(id, lines.filter((line) => LINES[line].verb)));
  keepingFocus(() => $("patterns").replaceChildren(...visible().map(section)));
  drawNames();
  drawSelection();
}

function redraw(id) {
  keepingFocus(() => $(`p${id}`).replaceWith(section(id)));
  drawNames();
}

/** Everything that shows a pattern's name or implicature, and so changes while one is typed. */
function drawNames() {
  const all = total(), largest = Math.max(...visible().map((id) => tallies[id].count));
  const cell = (tag, text) => h(tag, { className: "number" }, text);
  $("overview").replaceChildren(
    h("tr", {}, h("th"), h("th", {}, DATA.noun), cell("th", "Count"), cell("th", "Share"), h("th")),
    ...visible().map((id) => h("tr", {},
      cell("td", rankOf(id)),
      h("td", {}, h("a", { href: `#p${id}` }, patterns[id].text)),
      cell("td", number(tallies[id].count)),
      cell("td", percent(tallies[id].count, all)),
      h("td", {}, h("div", {
        className: `bar ${id === OTHER ? "plain" : "c0"}`,
        style: `width: ${percent(tallies[id].count, largest)}`,
      })),
    )),
  );
  $("overview").parentNode.hidden = !visible().length;
  for (const id of visible()) {
    $(`p${id}`).querySelector("h2").textContent = rankOf(id) + patterns[id].text;
    $(`p${id}`).querySelector(".implicature").textContent = patterns[id].implicature;
  }
  for (const select of document.querySelectorAll(".targets")) {
    const chosen = select.value, others = listed().filter((id) => select.id !== `into${id}`);
    select.replaceChildren(...others.map((id) => (
      h("option", { value: id, selected: String(id) === chosen }, rankOf(id) + patterns[id].text)
    )));
  }
  if (DATA.editable && all) {
    $("summary").textContent = `${plural(all, "occurrence")}, ${plural(listed().length - 1, "pattern")}`;
  }
  [$("undo").disabled, $("redo").disabled] = [!log.length, !undone.length];
  const kept = stored ? "Unsaved changes, kept in this browser" : "This browser cannot keep your changes: save now";
  $("status").textContent = unsaved() ? kept : log.length ? "Saved" : "";
}

function section(id) {
  const sum = tallies[id], view = viewOf(id);
  const exploited = sum.lines.filter((line) => exploitation[line] && !LINES[line].absent).length;
  const figures = [
    number(sum.count),
    percent(sum.count, total()),
    sum.passives && `${number(sum.passives)} passive`,
    exploited && plural(exploited, "exploitation"),
  ];
  const roles = [...patterns[id].slots.map((slot) => slot.role), BY].filter((role) => sum.words.has(role));
  const search = h("input", {
    type: "search", id: `search${id}`, value: view.search, placeholder: "Find in lines", ariaLabel: "Find in lines",
    oninput() {
      view.search = search.value;
      drawLines();
    },
  });
  const flags = Object.keys(FLAGS).map((flag) => [flag, sum.lines.filter(FLAGS[flag]).length]);
  const chips = flags.filter(([flag, count]) => count || view.flag === flag).map(([flag, count]) => (
    chip(`flag${id} ${flag}`, flag, count, view.flag === flag, () => {
      view.flag = view.flag === flag ? "" : flag;
      redraw(id);
    })
  ));
  const all = h("button", { id: `all${id}`, className: "link", hidden: !DATA.editable }), list = h("div");
  function drawLines() {
    const found = matching(id), left = found.length - view.lines;
    all.textContent = `Select ${found.length === sum.lines.length ? "all" : "these"} ${number(found.length)}`;
    all.onclick = () => select(found, true);
    list.replaceChildren(...found.slice(0, view.lines).map((line) => row(line, id)), h("div", { className: "muted" },
      `${number(Math.min(view.lines, found.length))} of ${plural(found.length, "line")}. `,
      sum.unseen > 0 && `${number(sum.unseen)} more are counted, but not in this page. `,
      left > 0 && link(`more${id}`, `Show ${Math.min(left, MORE_LINES)} more`, () => {
        view.lines += MORE_LINES;
        keepingFocus(drawLines);
      }),
    ));
  }
  drawLines();
  const toggle = () => {
    view.editing = !view.editing;
    redraw(id);
  };
  return h("section", { className: "card", id: `p${id}` },
    h("header", {},
      h("h2", { id: `name${id}`, tabIndex: -1 }),
      h("span", { className: "muted figures" }, figures.filter(Boolean).join(" · ")),
      DATA.editable && id !== OTHER
        && h("button", { id: `edit${id}`, ariaExpanded: view.editing, onclick: toggle }, "Edit"),
    ),
    h("p", { className: "implicature" }),
    view.editing && editor(id),
    h("dl", {}, roles.flatMap((role) => [
      h("dt", { className: "muted" }, LABELS.get(role)),
      h("dd", { className: role === BY ? "plain" : COLOURS[kindOf(role)] }, wordList(id, role)),
    ])),
    h("div", { className: "filters" }, search, chips, all),
    list,
  );
}

const link = (id, text, onclick) => h("button", { id, className: "link", onclick }, text);

function chip(id, text, count, pressed, onclick) {
  const properties = { id, className: "chip", ariaPressed: pressed, onclick };
  return h("button", properties, text, count > 0 && h("small", {}, ` ${number(count)}`));
}

function editor(id) {
  const field = (tag, name, label) => h("label", {}, label, h(tag, {
    id: `${name}${id}`,
    value: patterns[id][name],
    oninput({ target }) {
      const value = target.value.trim();
      if (!value && name === "text") return; // A pattern keeps its name until it has another.
      record({ kind: "write", pattern: id, field: name, value });
      drawNames();
    },
  }));
  const into = h("select", { id: `into${id}`, className: "targets", ariaLabel: "Pattern to merge into" });
  const merge = () => change({ kind: "merge", from: id, to: Number(into.value) }, `name${into.value}`);
  return h("div", { className: "editor" },
    field("input", "text", "Pattern"),
    field("textarea", "implicature", "Implicature"),
    h("span", { className: "together" }, into, h("button", { id: `merge${id}`, className: "number", onclick: merge }, "Merge into it")),
  );
}

/** A slot's first words and a way to all of them, or else the table of all. */
function wordList(id, role) {
  const view = viewOf(id), words = ranked(tallies[id].words.get(role)), open = view.open.get(role);
  const chosen = within(view.words, role, () => new Set()), name = `words${id} ${role}`;
  const dice = (word) => DICE.get(role)?.get(word);
  const pick = (word, count) => chip(`${name} ${word}`, word, count, chosen.has(word), () => {
    if (!chosen.delete(word)) chosen.add(word);
    show(open);
  });
  function show(state) {
    const top = $(`${name}-table`)?.scrollTop;
    view.open.set(role, state);
    redraw(id);
    $(`${name}-table`)?.scrollTo(0, state?.order === open?.order ? top : 0);
  }
  if (!open) {
    const first = words.filter(([word], rank) => rank < FIRST_WORDS || chosen.has(word));
    const all = `All ${number(words.length)} ${role === BY ? "values" : "words, with logDice"}`;
    const label = first.length < words.length ? all : role !== BY && "logDice";
    const more = label && link(name, label, () => show({ size: MORE_WORDS }));
    return [...first.flatMap(([word, count]) => [pick(word, count), " "]), more];
  }
  if (open.order === "logDice") words.sort((a, b) => dice(b[0]) - dice(a[0]));
  const heading = (order) => h("th", { className: "number", ariaSort: (open.order ?? "Count") === order ? "descending" : null },
    link(`${name}-${order}`, order, () => show({ ...open, order })));
  const split = (word) => ranked(tallies[id].by.get(role)?.get(word) ?? []).map(([value, n]) => `${value} (${number(n)})`);
  const left = words.length - open.size, isSlot = role !== BY;
  return [
    h("div", { className: "words", id: `${name}-table` },
      h("table", {},
        h("tr", {}, h("th"), heading("Count"), isSlot && heading("logDice"), isSlot && DATA.by && h("th", {}, DATA.by)),
        words.slice(0, open.size).map(([word, count]) => h("tr", {},
          h("td", {}, pick(word)),
          h("td", { className: "number" }, number(count)),
          isSlot && h("td", { className: "number" }, dice(word)?.toFixed(1)),
          isSlot && DATA.by && h("td", { className: "muted" }, split(word).join(", ")),
        )),
      ),
      left > 0 && link(`${name}-more`, `More (${number(left)} left)`, () => show({ ...open, size: 2 * open.size })),
    ),
    link(name, `Close the list of ${number(words.length)}`, () => show(undefined)),
  ];
}

/** The lines of a pattern that pass its filters, in the chosen order. */
function matching(id) {
  const view = viewOf(id), search = view.search.trim().toLowerCase(), order = $("order").value;
  const counted = (role, words) => [...words].some((word) => tallies[id].words.get(role)?.has(word));
  const slots = [...view.words].filter(([role, words]) => counted(role, words));
  const has = (line, role, words) => (role === BY ? words.has(line.value)
    : line.arguments.some((argument) => argument[0] === role && words.has(argument[1])));
  const found = tallies[id].lines.filter((index) => {
    const line = LINES[index];
    return (!view.flag || FLAGS[view.flag](index))
      && slots.every(([role, words]) => has(line, role, words))
      && (!search || (line.left + line.verb + line.right).toLowerCase().includes(search));
  });
  if (!order) return found.sort((a, b) => Boolean(LINES[a].absent) - Boolean(LINES[b].absent));
  const collator = new Intl.Collator(DATA.lang.slice(0, 2));
  const key = ({ left, right }) => (order === "right" ? right.trim() : left.trim().split(" ").reverse().join(" "));
  return found.map((line) => [key(LINES[line]), line]).sort((a, b) => collator.compare(a[0], b[0])).map((pair) => pair[1]);
}

/** One side of a line, with its arguments and fixed words marked. None is ever cut off. */
function context(line, side, slots) {
  const text = [...line[side]]; // Offsets count code points, and JavaScript's strings do not.
  const origin = side === "left" ? line.start - text.length : line.start + [...line.verb].length;
  const piece = (start, end) => text.slice(start, end).join("");
  const marks = [
    ...line.arguments.map(([role, word, type, start, end, , form]) => {
      const set = slots.find((slot) => slot.role === role)?.lexical_set ?? [], title = `${role}: ${type ?? "no type"}`;
      if (!set.includes(word)) return { start, end, kind: kindOf(role), title };
      // The one word of an idiom is marked with its preposition and its article.
      const first = end - [...form].length;
      const whole = set.length === 1 && form && piece(first - origin, end - origin).toLowerCase() === form.toLowerCase();
      return { start: whole ? first : start, end, kind: "fixed", title };
    }),
    ...line.marks.map(([kind, start, end]) => (
      { start, end, kind: kindOf(kind), title: kind === "sequel" ? "infinitive or clause" : "fixed word" }
    )),
  ].map((mark) => ({ ...mark, start: mark.start - origin, end: mark.end - origin }))
    .filter(({ start, end }) => start >= 0 && start < end && end <= text.length)
    .sort((a, b) => a.start - b.start);
  let [from, to] = [0, text.length];
  if (!$("whole").checked && side === "left") {
    const near = Math.min(text.length - NEAR_CHARACTERS, marks[0]?.start ?? Infinity);
    if (near > 0) from = text.lastIndexOf(" ", near) + 1;
  } else if (!$("whole").checked) {
    const space = text.indexOf(" ", Math.max(NEAR_CHARACTERS, ...marks.map((mark) => mark.end)));
    if (space > 0) to = space;
  }
  const parts = [from > 0 && "…"];
  for (const { start, end, kind, title } of marks) {
    if (start < from) continue;
    parts.push(piece(from, start), h("mark", { className: `${kind} ${COLOURS[kind]}`, title }, piece(start, end)));
    from = end;
  }
  return [...parts, piece(from, to), to < text.length && "…"];
}

function row(index, id) {
  const line = LINES[index], { slots } = patterns[id];
  const box = h("input", {
    type: "checkbox", id: `line${index}`, checked: selection.has(index),
    onchange: () => select([index], box.checked),
  });
  const source = [...line.id], shown = 16;
  const left = h("span", { className: `left${line.left.endsWith(" ") ? " spaced" : ""}` }, context(line, "left", slots));
  const right = h("span", {}, h("b", {}, line.verb), context(line, "right", slots));
  const flows = Math.max(left.textContent.length, right.textContent.length) > COLUMN_CHARACTERS;
  return h("label", { className: `line${line.absent ? " absent" : ""}` },
    DATA.editable ? box : h("span"),
    h("span", { className: flows ? "text" : "text columns", lang: DATA.lang }, left, right),
    h("span", { className: "source muted", title: `${line.id}, character ${line.start}` },
      (source.length > shown ? "…" : "") + source.slice(-shown).join(""), " ",
      Object.keys(FLAGS).filter((flag) => FLAGS[flag](index)).map((flag) => h("span", { className: "chip c6" }, flag)),
    ),
  );
}

function select(lines, on) {
  for (const line of withTwins(lines)) on ? selection.add(line) : selection.delete(line);
  drawSelection();
}

const allExploited = () => [...selection].every((line) => exploitation[line]);

function drawSelection() {
  for (const box of document.querySelectorAll(".line input")) box.checked = selection.has(Number(box.id.slice("line".length)));
  $("selection").hidden = !selection.size;
  $("selected").textContent = plural(selection.size, "line");
  $("exploit").textContent = allExploited() ? "Not an exploitation" : "Exploitation";
}

/** Make a change, and leave the focus on the element with that id. */
function change(made, focus = `all${home[made.runs[0][0]]}`) {
  record(made);
  selection.clear();
  draw();
  $(focus)?.focus({ preventScroll: ["move", "exploit"].includes(made.kind) });
}

function download(text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  h("a", { href, download: `${DATA.verb}.entry.json` }).click();
}

/** Offer what was never saved in other pages for this verb, such as the one that this replaced. */
function offerRescue() {
  const [key, kept] = [...shelved()].find(([key, kept]) => key !== SHELF + DATA.page && kept.rescue) ?? [];
  $("earlier").hidden = !key || !DATA.editable;
  const settle = (rest) => {
    localStorage.setItem(key, JSON.stringify({ ...kept, ...rest, rescue: false }));
    offerRescue();
  };
  $("discard").onclick = () => settle({});
  $("rescue").onclick = () => {
    download(kept.rescue);
    settle({ saved: lastStamp(kept.log) });
  };
}

$("move").onclick = () => change({ kind: "move", runs: runsOf(selection), to: Number($("target").value) });
$("exploit").onclick = () => change({ kind: "exploit", runs: runsOf(selection), on: !allExploited() });
$("split").onclick = () => {
  const runs = runsOf(selection), from = [...new Set([...selection].map((line) => home[line]))], id = patterns.length;
  views.delete(id);
  viewOf(id).editing = true;
  change({ kind: "split", runs, from, text: from[0] === OTHER ? DATA.verb : `${patterns[from[0]].text} (split)` }, `text${id}`);
};
$("clear").onclick = () => select([...selection], false);
$("undo").onclick = () => (step(log, undone), draw());
$("redo").onclick = () => (step(undone, log), draw());
$("save").onclick = () => {
  download(decisions());
  saved = lastStamp(log);
  remember();
  drawNames();
};
$("order").onchange = $("whole").onchange = draw;
addEventListener("keydown", (event) => {
  if (!DATA.editable || !(event.ctrlKey || event.metaKey)) return;
  const typing = event.target.matches("textarea, input:not([type=checkbox])");
  const button = { s: "save", z: !typing && (event.shiftKey ? "redo" : "undo") }[event.key.toLowerCase()];
  if (!button) return;
  event.preventDefault();
  $(button).click();
});
addEventListener("beforeunload", (event) => !stored && unsaved() && event.preventDefault());
addEventListener("storage", ({ key }) => key === SHELF + DATA.page && (recall(), draw())); // From another tab.

recall();
draw();
offerRescue();
