"""The reader keeps what it has learnt: every report of the corpus gives its labelled lesions and categories."""

import json
from collections import Counter
from functools import cache
from pathlib import Path
from statistics import mean

import pytest

from sonorules import classify

CORPUS = Path(__file__).parents[1] / "corpus"
BATCHES = sorted(CORPUS.glob("*.jsonl"))
RIDDLES = CORPUS / "batch-54.jsonl"  # Its references, such as "the deeper one", are beyond the reader.
ODD_SETTINGS = CORPUS / "batch-61.jsonl"  # Many of its words are foreign to ultrasound, and so unknown.
KNOWN_MISSES = set((CORPUS / "known-misses.txt").read_text().split())


@cache
def read(batch):
    cases = map(json.loads, batch.read_text("utf-8").splitlines())
    return [(case, classify(case["text"], organ=case["organ"])) for case in cases if case["id"] not in KNOWN_MISSES]


def share_doubted(results):
    return mean(any(flag.code in ("unread", "contradiction") for flag in result.review) for _, result in results)


def is_right(case, result):
    def key(side, size, categories):
        return side, size and round(size, 1), json.dumps(categories, sort_keys=True)

    found = Counter(key(x.side, x.size_mm, {k: a.possible for k, a in x.assessments.items()}) for x in result.lesions)
    needed, allowed = Counter(), set()
    for label in case["lesions"]:
        allowed.add((label["side"], label["size_mm"]))
        needed[key(label["side"], label["size_mm"], label["expected"])] += not label.get("optional")
    # An unmeasured group of nodules may or may not be listed.
    invented = [extra for extra in found - needed if extra[1] and extra[:2] not in allowed]
    return not needed - found and not invented


@pytest.mark.parametrize("batch", BATCHES, ids=lambda batch: batch.stem)
def test_every_report_is_read_as_labelled_and_few_are_doubted(batch):
    results = read(batch)
    assert [case["id"] for case, result in results if not is_right(case, result)] == []
    assert batch in (RIDDLES, ODD_SETTINGS) or share_doubted(results) <= 0.25


def test_most_references_that_are_misread_are_doubted():
    cases = map(json.loads, RIDDLES.read_text("utf-8").splitlines())
    assert (
        share_doubted(
            (case, classify(case["text"], organ=case["organ"])) for case in cases if case["id"] in KNOWN_MISSES
        )
        > 0.7
    )


def test_few_reports_are_doubted_overall():
    assert share_doubted(pair for batch in BATCHES for pair in read(batch)) <= 0.15
