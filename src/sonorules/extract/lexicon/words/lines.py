"""Tell a line that was wrapped from one that ends."""

import re
from itertools import accumulate, pairwise

from sonorules.extract.lexicon.words.columns import marked_lines

# A measurement or a value that goes on in the next line.
_GOES_ON = {
    False: re.compile(r"[\d ][x*]\n|score\n\d|\n- (?:no|none|absent|negative)(?:$|[.,;])"),
    True: re.compile(r"(?:[\d ][x*]|\()\n|\d[.。]\n\d(?![.)、])|[x*]\d\n\d[x*]|\([-+]\n\)"),
}
_ABBREVIATED = re.compile(r"(?:\d|\b[lr]t)\.$")
_OPENS_A_LINE = re.compile(
    r"[^:.,;。]{1,32}:|>(?!\d)|[-*•#§【\[①-⑨☐☑☒]|\(?[012]?\d[.)、](?![\d,.;])|[一二三四五六七八九]、"
    r"|(?:nodule|lesion) #?\d (?![xcm])|(?:right|left) (?:lobe|ovary)(?:$| \()"
)


def join_lines(text: str, report: str, chinese: bool) -> tuple[str, list[int], list[tuple[int, int]]]:
    """The text with a space for every break that isn't sure, the likely breaks, and the wraps to cut out."""
    lines = marked_lines(text)
    bare = [line.strip() for line in lines]
    width = max([len(line) for line in bare if "|" not in line], default=0)
    cased = not (chinese or report.islower() or report.isupper())
    # Chinese that is cut at one width, even inside a number.
    ends, lengths = list(accumulate([len(line) + 1 for line in lines])), list(map(len, lines))
    if "\r" in report:
        lengths = [length - (report[end - 2 : end] == "\r\n") for length, end in zip(lengths, ends, strict=True)]
    cut_at = max(lengths) if chinese and lengths.count(max(lengths)) > 1 else -1
    pieces, breaks, cuts = [], [], []
    for line, length, position, (this, following) in zip(lines, lengths, ends, pairwise(bare), strict=False):
        label = _OPENS_A_LINE.match(following) is not None
        if not this or not following or (label and this[-1] == "." and not _ABBREVIATED.search(this[-5:])):
            pieces += [line, "\n"]
            continue
        rest = text[position : position + 200]
        start = position + len(rest) - len(rest.lstrip())  # Past any HL7 prefix.
        opening = report[start : start + 2] if cased else ""
        in_a_number = following[:1].isdigit() and (this[-1:].isdigit() or this[-1:] == ".") and length == cut_at
        if in_a_number or _GOES_ON[chinese].search(f"{this[-5:]}\n{following[:11]}"):
            wrapped, label = True, False
        elif opening.isalpha() and opening != "TR":  # Capitals, where the author uses them, mark a new line.
            wrapped = opening[0].islower() and len(this) > width / 2
            label = label and not wrapped
        elif chinese:
            wrapped = width >= 10 and length >= 0.8 * width
        else:  # The next word would not have fitted, or barely, in a proportional font.
            wrapped = width >= 24 and len(this) + 1 + len(following.partition(" ")[0]) > width * (
                0.8 if width > 60 else 1
            )
        row = following.count("|") > 2 or (this + following).count("☐") > 1
        if ("|" in this and "|" in following) or row or (label and not wrapped):
            pieces += [line, "\n"]
            continue
        pieces += [line, " "]
        if label or not wrapped:
            breaks.append(position - 1)
        if wrapped and chinese and not (label and this[-1].isdigit() and following[0].isdigit()):
            cuts.append((position - 1 - (report[position - 2 : position] in {"\r\n", "\\n"}), position))
    return "".join(pieces) + lines[-1], breaks, cuts
