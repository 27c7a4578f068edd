"""Account for what was set aside, so that a finding is never dropped without a word."""

from itertools import pairwise

from sonorules.extract.lexicon.lesions.draft import Draft, same_side
from sonorules.extract.lexicon.lesions.mention import ORGAN_OF, Mention, affirmed
from sonorules.extract.lexicon.sentences.sections import Sentence
from sonorules.extract.lexicon.sentences.selection import Selection
from sonorules.extract.lexicon.token import Token
from sonorules.extract.lexicon.vocabulary import Vocabulary

_OPERATED = frozenset(["removed", "partly_removed"])


def describes_today(mentions: list[Mention]) -> bool:
    return any(
        not m.past and (m.size or m.signs or any(note.role == "status" and note.name != "removed" for note in m.notes))
        for m in mentions
    )


def earlier_scan(ours: list[Mention], history: list[Mention], selection: Selection) -> list[Mention]:
    """The lesions of an earlier scan or of the history, if no later scan is reported."""
    over = _OPERATED | {"history"}
    if not describes_today(ours):
        current = describes_today(history)
        latest = _start_of_last([s for s in selection.findings if "ultrasound" in s.names and "size" in s.roles])
        ours = [m for m in ours if not m.size or m.size.start >= latest]
        current = current or any(m.section == "impression" and "removed" in m.names for m in ours)
        earlier = [m for m in ours + history if not (current and m.past and m.names & over)]
    else:
        scans = [s for s in selection.findings if s.first or any(t.name in {"now", "ultrasound"} for t in s.tokens)]
        latest = max([_start_of_last(scans), *(t.start for s in scans for t in s.tokens if t.name == "now")])
        earlier = [m for m in ours if not m.size or (m.size.start >= latest and not m.names & over)]
    gone = [m for m in ours if m.kind == "organ" and "removed" in m.names and not m.own_side][:1]
    earlier = [m for m in earlier if m.kind != "organ" and not (gone and m.sentence == gone[0].sentence)]
    return earlier if any(mention.size for mention in earlier) else []


def _start_of_last(sentences: list[Sentence]) -> int:
    return max((sentence.tokens[0].start for sentence in sentences if sentence.tokens), default=0)


def set_aside(
    drafts: list[Draft], mentions: list[Mention], history: list[Mention], selection: Selection, vocabulary: Vocabulary
) -> list[Token]:
    """Words outside the lesions that may belong to one."""
    sizes = {draft.size_mm for draft in drafts}
    unread = [size for size in selection.advised if max(size.value) not in sizes]
    for mention in history:  # A lesion that is described in full is not likely to be history.
        if (
            mention.size
            and not mention.past
            and len(affirmed(mention.signs)) > 2
            and max(mention.size.value) not in sizes
        ):
            if not any(same_side(mention.side, draft.side) for draft in drafts[:40]):
                unread.append(mention.size)
    known = sizes | {max(draft.prior.value) for draft in drafts if draft.prior}
    for mention in mentions:
        size = mention.size or mention.prior
        over = mention.gone or not mention.names.isdisjoint(_OPERATED)
        if size and size.past and not over and mention.site in ORGAN_OF and sum(s.past for s in mention.signs) > 3:
            unread += [] if max(size.value) in known else [size]  # Nor is it likely to be an earlier scan's.
        if mention.site in ORGAN_OF and (mention.past or mention.gone) and mention.noun and mention.noun.past:
            unread += [sign for sign in mention.alarms(vocabulary) if sign.start > mention.noun.end]
    if any(draft.size is None for draft in drafts):  # Its size may have gone to the organ named before it.
        unread += [m.size for m in mentions if m.size and m.kind == "lesion" and m.site == "uterus" and not m.own_site]
    if not any(draft.size for draft in drafts):
        unread += _lost_sizes(drafts, mentions, selection, vocabulary)
    for lesion, other in pairwise(mentions):
        if (
            other.kind == "organ"
            and lesion.kind == "lesion"
            and lesion.sentence == other.sentence
            and lesion.site in ORGAN_OF
        ):
            unread += _drawn_away(lesion, other, drafts, vocabulary)
    return unread


def _drawn_away(lesion: Mention, organ: Mention, drafts: list[Draft], vocabulary: Vocabulary) -> list[Token]:
    """A passing word on an organ may have taken the size or the signs of the lesion before it."""
    if organ.size:
        unmeasured = not lesion.plural and any(draft.size is None and draft.source is lesion for draft in drafts[:40])
        return [organ.size] if unmeasured and not organ.notes else []
    described = (organ.own_side and organ.side_name == "bilateral") or "normal_size" in organ.names
    if described or organ.site not in {"aside", "elsewhere", "uterus", "abdomen"}:
        return []
    return [sign for sign in affirmed(organ.signs) if vocabulary.signs[sign.name].affirmed]


def _lost_sizes(
    drafts: list[Draft], mentions: list[Mention], selection: Selection, vocabulary: Vocabulary
) -> list[Token]:
    """With no lesion measured: sizes that went to another organ or to CT only because of the words before them."""
    graded = any(n.role == "stated" and n.value > "1" and not n.past for m in mentions for n in m.notes)
    lost = list(selection.carried) if drafts or graded else []
    for mention in mentions:
        carried = (
            mention.site not in ORGAN_OF and mention.site != "fluid" and not (mention.own_site or mention.lent_side)
        )
        if mention.size and not mention.past and carried and (mention.own_side or drafts or graded):
            if any(sign.name in vocabulary.groups["nodular"] for sign in affirmed(mention.signs + mention.inherited)):
                lost.append(mention.size)
    return lost
