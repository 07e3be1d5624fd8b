// The controls in a noun's note: confirm its type, take it away, or search for another.
{
  const [search, list] = [byId("search"), byId("choices")];
  const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
  const choosable = types.size ? [...types.keys()] : known.filter((name) => name !== NO_TYPE);
  let active = 0;

  function decide(type) {
    const mark = note.mark;
    if (!mark) return;
    corrections.decide(mark, type);
    if (!document.activeElement.closest("#bar")) mark.focus({ preventScroll: true });
  }

  // The types that a query finds, the best first. With no query, those that had a vote lead.
  function found(query) {
    const voted = Object.values(noteOf(note.mark).votes);
    const rank = (type) => {
      if (!query) return voted.includes(type) ? 0 : 1;
      const names = [type, types.get(type)?.label ?? type].map(plain);
      const tests = [
        (name) => name === query,
        (name) => name.startsWith(query),
        (name) => name.split(/[^\p{L}\p{N}]/u).some((word) => word.startsWith(query)),
        (name) => name.includes(query),
        () => lineage(type).some((above) => plain(above) === query),
      ];
      return tests.findIndex((test) => names.some(test));
    };
    const ranked = choosable.map((type) => [rank(type), type]).filter(([place]) => place >= 0);
    return ranked.sort((a, b) => a[0] - b[0] || (query ? a[1].length - b[1].length : 0)).map(([, type]) => type);
  }

  function offer() {
    const options = found(plain(search.value.trim())).map((type, at) => {
      const { label = type, parent } = types.get(type) ?? {};
      const hint = [label !== type && label, parent && `under ${parent}`].filter(Boolean).join(" · ");
      const option = element("li", { id: `choice-${at}`, role: "option" }, type, " ", muted("span", hint));
      option.dataset.choice = type;
      return option;
    });
    list.replaceChildren(...(options.length ? options : [muted("li", "No type has such a name.")]));
    [list.hidden, search.ariaExpanded] = [false, "true"];
    highlight(0);
  }

  function highlight(at) {
    const options = list.querySelectorAll("[role=option]");
    active = (at + options.length) % options.length;
    options.forEach((option, index) => (option.ariaSelected = String(index === active)));
    search.setAttribute("aria-activedescendant", options[active]?.id ?? "");
    options[active]?.scrollIntoView({ block: "nearest" });
  }

  search.onfocus = search.oninput = offer;
  search.onblur = () => ([search.value, list.hidden, search.ariaExpanded] = ["", true, "false"]);
  search.onkeydown = (event) => {
    const chosen = list.querySelector("[aria-selected=true]");
    if (event.key === "ArrowDown") highlight(active + 1);
    else if (event.key === "ArrowUp") highlight(active - 1);
    else if (event.key === "Enter" && chosen && !event.isComposing) decide(chosen.dataset.choice);
    else return;
    event.preventDefault();
    event.stopPropagation();
  };
  list.onmousedown = (event) => event.preventDefault(); // The search keeps the focus, and so the list.
  list.onclick = ({ target }) => {
    const option = target.closest("[role=option]");
    if (option) decide(option.dataset.choice);
  };

  const confirm = () => decide(note.mark?.dataset.type);
  const change = () => note.mark && search.focus();
  byId("confirm").onclick = confirm;
  byId("untype").onclick = () => decide(NO_TYPE);
  byId("reset").onclick = () => decide(null);
  shortcut("y", confirm);
  shortcut("x", () => decide(NO_TYPE));
  shortcut("c", change);
  byId("texts").addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !event.target.matches("mark")) return;
    note.open(event.target, true);
    change();
  });
}
