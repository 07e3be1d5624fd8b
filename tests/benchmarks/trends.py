"""Plant real stories of five items in the last of five days of news, and count false alarms.

python tests/benchmarks/trends.py DATA [--seeds 10]

The news is shuffled, so on a day with nothing planted every change that is reported is false.
DATA holds topics/*.dev.jsonl.xz and corpus/*.wikinews.jsonl.xz.
"""

import argparse
import copy
import json
import lzma
import random
import re
from collections import Counter
from dataclasses import replace
from datetime import date, timedelta
from pathlib import Path

import tesela
from tesela_domains.survey import Survey

PIPELINE = {"pipeline": ["tesela_analyser", "tesela_segmenter", "tesela_domains"]}
DAYS, PLANTED = 5, 5
FEEDS = {
    "en": (
        ("topics/en.reuters.dev", "corpus/en.wikinews"),
        ("Hong Kong", "coronavirus|SARS-CoV", "Hurricane", "caucuses|primaries"),
    ),
    "fr": (("corpus/fr.wikinews",), ("Gilets jaunes", "Patinage", "Fillon", "Tour de France")),
    "es": (("topics/es.news.dev",), ()),
}
"""Each feed's files, and its stories. A story's texts are those whose headline has its words."""


def read(data, names):
    for name in names:
        with lzma.open(data / f"{name}.jsonl.xz", "rt", encoding="utf-8") as lines:
            yield from map(json.loads, lines)


def learn_day(learner, readings, day):
    learner.learn_readings(
        replace(each, date=date(2024, 3, 4) + timedelta(day)) for each in readings
    )


def measure(learner, rows, readings, stories, seeds):
    """How often a day raises an alarm with nothing planted, and where planted stories rank."""
    pairs = [
        (row, replace(each, id=str(n)))
        for n, (row, each) in enumerate(zip(rows, readings, strict=True))
    ]
    # A story is new only if the rest of the feed never mentions it.
    anywhere = re.compile("|".join(stories) or "(?!)", re.IGNORECASE)
    feed = [each for row, each in pairs if not anywhere.search(row.get("title", "") + row["text"])]
    heads = [(row.get("title", ""), each) for row, each in pairs]
    pools = {
        story: [each for head, each in heads if re.search(story, head, re.I)] for story in stories
    }
    pools = {story: pool for story, pool in pools.items() if len(pool) >= PLANTED}
    found = Counter(items_a_day=len(feed) // DAYS)
    for seed in range(seeds):
        choose = random.Random(seed)
        shuffled = choose.sample(feed, len(feed))
        learner.reset()
        for day in range(DAYS - 1):
            learn_day(learner, shuffled[day::DAYS], day)
        past = copy.deepcopy(learner.memory)
        for story in (None, *pools):
            planted = []
            if story:  # Five in a row, as the story broke.
                planted = pools[story][choose.randint(0, len(pools[story]) - PLANTED) :][:PLANTED]
            learner._use(copy.deepcopy(past))
            learn_day(learner, shuffled[DAYS - 1 :: DAYS] + planted, DAYS - 1)
            survey = Survey(learner.domains, since="last")
            if story is None:
                found.update(quiet_days=1, false_alarms=bool(survey.changes))
                continue
            ids, held = {each.id for each in planted}, {}
            for row in survey.records("segments"):
                held.setdefault(row["id"], set()).update({row["document"]} & ids)
            first = [c for c in survey.compared.values() if c.trend != "steady"][:3]
            hits = [c.trend for c in first if len(held.get(c.topic.id, ())) > PLANTED / 2]
            whole = max(map(len, held.values())) == PLANTED
            found.update(planted=1, among_first_three=bool(hits), in_one_domain=whole)
            found.update(beyond_chance=bool({"new", "rising"}.intersection(hits)))
    return dict(found)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--seeds", type=int, default=10)
    arguments = parser.parse_args()
    for lang, (names, stories) in FEEDS.items():
        nlp, rows = tesela.load(lang, config=PIPELINE), list(read(arguments.data, names))
        learner = nlp.get_pipe("tesela_domains")
        readings = learner.read(list(nlp.pipe(row["text"] for row in rows)))
        print(lang, measure(learner, rows, readings, stories, arguments.seeds))


if __name__ == "__main__":
    main()
