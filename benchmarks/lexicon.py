"""Whole `classify` against medspaCy, which only tags terms: throughput, start-up, and growth with length.

python -m venv .cache/medspacy && .cache/medspacy/bin/pip install medspacy
python benchmarks/lexicon.py .cache/medspacy/bin/python [REPORT.txt]
"""

import contextlib
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

HERE = Path(__file__).parent
TERMS = """nodule, nodules, cyst, lymphadenopathy, solid, cystic, spongiform, mixed cystic and solid, anechoic,
hyperechoic, isoechoic, hypoechoic, very hypoechoic, taller-than-wide, wider-than-tall, taller than wide,
wider than tall, smooth, ill-defined, lobulated, irregular, extrathyroidal extension, punctate echogenic foci,
microcalcifications, macrocalcifications, rim calcification, comet-tail, right lobe, left lobe, isthmus"""
FILLERS = {
    "digits": "7",
    "commas": ",",
    "one term": "nodule ",
    "sized nodules": "left nodule 5 mm, ",
    "flagged sizes": "nodules: left 5x4 mm, ",
    "Chinese": "低回声",
}


def medspacy_reader():
    """Its faster setting: spaCy's sentencizer in place of PyRuSH."""
    import medspacy
    from medspacy.ner import TargetRule

    nlp = medspacy.load()
    nlp.get_pipe("medspacy_target_matcher").add([TargetRule(term.strip(), "TERM") for term in TERMS.split(",")])
    nlp.remove_pipe("medspacy_pyrush")
    nlp.add_pipe("sentencizer", first=True)
    return lambda text: [(term.start_char, term._.is_negated) for term in nlp(text).ents]


def sonorules_reader():
    from sonorules import classify

    return classify


def measure(name: str, report: str) -> None:
    """Runs in a fresh interpreter. Prints CPU seconds to the first result, and reports per CPU-second after it."""
    read = {"medspaCy": medspacy_reader, "sonorules": sonorules_reader}[name]()
    read(report)
    ready, done = time.process_time(), 0
    while time.process_time() - ready < 2:
        read(report)
        done += 1
    print(json.dumps([ready, done / (time.process_time() - ready)]))


def seconds(text: str) -> float:
    from sonorules import ReportError, classify

    times = []
    for _ in range(5):
        start = time.process_time()
        with contextlib.suppress(ReportError):
            classify(text)
        times.append(time.process_time() - start)
    return min(times)


def main(peer: str, path: str = str(HERE / "three-nodules.txt")) -> None:
    runs = {"medspaCy": [], "sonorules": []}
    with tempfile.TemporaryDirectory() as cache:  # With bytecode, as after an install; the first round writes it.
        env = os.environ | {"PYTHONPYCACHEPREFIX": cache, "PYTHONDONTWRITEBYTECODE": "", "SONORULES_MODEL": ""}
        for _ in range(8):
            for name, python in (("medspaCy", peer), ("sonorules", sys.executable)):
                output = subprocess.check_output([python, __file__, "--measure", name, path], env=env)
                runs[name].append(json.loads(output.splitlines()[-1]))
    (peer_start, peer_rate), (start, rate) = (
        [*map(statistics.median, zip(*r[1:], strict=True))] for r in runs.values()
    )
    print(f"reports per CPU-second   medspaCy {peer_rate:6.0f}   sonorules {rate:6.0f}   {rate / peer_rate:.1f} times")
    print(
        f"CPU-s to first result    medspaCy {peer_start:6.2f}   sonorules {start:6.2f}   {start / peer_start:.2f} of it"
    )
    for name, filler in {"the report": Path(path).read_text("utf-8"), **FILLERS}.items():
        short, long = (seconds(("Thyroid nodule. " + filler * size)[:size]) for size in (10_000, 100_000))
        print(
            f"{name:15} 10k characters {short * 1000:6.1f} ms   100k {long * 1000:6.0f} ms   {long / short:.1f} times"
        )


if __name__ == "__main__":
    if sys.argv[1:2] == ["--measure"]:
        measure(sys.argv[2], Path(sys.argv[3]).read_text("utf-8"))
    else:
        main(*sys.argv[1:]) if sys.argv[1:] else sys.exit(__doc__)
