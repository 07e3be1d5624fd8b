// The reader's decisions: a log that the browser keeps, and the file that `tesela teach` reads.
const corrections = (() => {
  const FILE = "corrections.jsonl";
  // Each document has a digest of its id and text. Their sum names the set, in any order.
  const sum = articles.reduce((total, article) => total + BigInt(`0x${article.dataset.digest}`), 0n);
  const key = `tesela report ${setup.lang} ${setup.ontology} ${sum.toString(16)}`;
  const documents = Map.groupBy(articles, (article) => article.dataset.digest);

  let log = []; // Of [digest, start, end, type]. A type of null takes a decision back.
  let kept = true;
  let unsaved = false;
  let shown = [];

  const place = (entry) => entry.slice(0, 3).join();
  const placeOf = (mark) => [mark.closest("article").dataset.digest, noteOf(mark).start, noteOf(mark).end];
  const standing = () => [...new Map(log.map((entry) => [place(entry), entry])).values()].filter((entry) => entry[3] !== null);

  function marksAt([digest, start, end]) {
    return documents.get(digest).flatMap((article) =>
      dataOf(article).notes.flatMap((note, at) =>
        note[0] === start && note[1] === end ? [article.querySelector(`[data-note="${at}"]`)] : [],
      ),
    );
  }

  function setType(mark, type) {
    const top = lineage(type).at(-1);
    Object.assign(mark, { className: colour(top, tops.indexOf(top)) }).dataset.type = type;
  }

  function show() {
    for (const mark of shown) {
      setType(mark, mark.dataset.was ?? mark.dataset.type);
      delete mark.dataset.was;
    }
    const decisions = standing();
    shown = decisions.flatMap((entry) =>
      marksAt(entry).map((mark) => {
        mark.dataset.was ??= mark.dataset.type;
        setType(mark, entry[3]);
        return mark;
      }),
    );
    byId("undo").disabled = !log.length;
    byId("save").disabled = !decisions.length;
    byId("save").textContent = decisions.length ? `Save ${counted(decisions.length, "decision")}` : "Save";
    byId("status").textContent = kept || !unsaved ? "" : "This browser keeps nothing here: save before you leave.";
    announce("retyped");
  }

  // Storage is refused in a notebook's frame, and it may be full. The log then lives in memory.
  function withStorage(action) {
    try {
      if (kept) action(localStorage);
    } catch {
      kept = false;
    }
  }
  const read = () => withStorage((storage) => (log = JSON.parse(storage.getItem(key)) ?? []));

  function change(edit) {
    read(); // Another tab may have added to it.
    const result = edit();
    withStorage((storage) => (log.length ? storage.setItem(key, JSON.stringify(log)) : storage.removeItem(key)));
    unsaved = true;
    show();
    return result;
  }

  function save() {
    const lines = [...Map.groupBy(standing(), ([digest]) => digest)].map(([digest, entries]) => {
      const { id, text } = dataOf(documents.get(digest)[0]);
      const characters = [...text]; // Offsets count code points, as Python does.
      const spans = entries
        .map(([, start, end, label]) => ({ start, end, text: characters.slice(start, end).join(""), label }))
        .sort((a, b) => a.start - b.start);
      return `${JSON.stringify({ ...(id === null ? {} : { id }), text, types: spans })}\n`;
    });
    const href = URL.createObjectURL(new Blob(lines, { type: "application/jsonl" }));
    element("a", { href, download: FILE }).click();
    unsaved = false;
    const command = `tesela teach ${FILE} --lang ${setup.lang} ${setup.option}-o taught`;
    byId("status").replaceChildren("Next: ", element("code", {}, command));
  }

  byId("save").onclick = save;
  addEventListener("storage", (event) => {
    if (event.key !== key) return;
    read();
    show();
  });
  addEventListener("beforeunload", (event) => {
    if (!kept && unsaved && standing().length) event.preventDefault();
  });
  read();
  show();

  return {
    decide: (mark, type) => change(() => log.push([...placeOf(mark), type])),
    // Gives the noun whose decision was undone, if there was one.
    undo: () => change(() => (log.length ? marksAt(log.pop())[0] : undefined)),
  };
})();
