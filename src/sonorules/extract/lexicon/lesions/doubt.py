"""Flag the marks of a misreading on each lesion."""

from sonorules.extract.lexicon.lesions.draft import PHYSIOLOGIC, Draft, same_side
from sonorules.extract.lexicon.lesions.mention import Mention
from sonorules.extract.lexicon.vocabulary import Vocabulary


def doubt(drafts: list[Draft], mentions: list[Mention], vocabulary: Vocabulary) -> None:
    sided = any(mention.side_name in {"left", "right"} for mention in mentions)
    others = drafts[:40]  # Which keeps the time linear.
    for draft in drafts:
        draft.unread += [note for note in draft.notes if note.role == "unknown" and note.end - note.start > 1]
        if draft.size is None:
            draft.unread += [draft.prior] if draft.prior else []
            draft.unread += [note for note in draft.notes if note.role == "loose"]
            continue
        if (
            draft.size.name == "guessed"
            or (len(drafts) > 1 and _is_undescribed(draft, vocabulary))
            or (sided and _is_unplaced(draft))
            or _may_be_an_earlier_size(draft, others)
            or _may_be_a_part(draft, others)
        ):
            draft.unread.append(draft.size)
        draft.conflicts += [size for size, _, _ in draft.parts if max(size.value) > draft.size_mm]


def _is_undescribed(draft: Draft, vocabulary: Vocabulary) -> bool:
    signs = draft.signs[:40] + draft.inherited + draft.repeated[:40]
    if draft.source.reference or any(s.role != "sign" or vocabulary.signs[s.name].affirmed for s in signs):
        return False
    return all(note.role in {"unknown", "status"} for note in draft.notes[:40])


def _is_unplaced(draft: Draft) -> bool:
    one_of_many = draft.source.parent or draft.source.plural  # "In both lobes, the largest 8 mm"
    return draft.side is None or (draft.side.name == "bilateral" and not one_of_many)


def _may_be_an_earlier_size(draft: Draft, others: list[Draft]) -> bool:
    source = draft.source
    if not source.dated or source.today or source.past or draft.prior:
        return False
    return any(d.source.today and d.source.sentence > source.sentence and same_side(d.side, draft.side) for d in others)


def _may_be_a_part(draft: Draft, others: list[Draft]) -> bool:
    if draft.organ != "adnexa" or draft.size_mm > 15 or draft.source.parent or draft.source.names & PHYSIOLOGIC:
        return False
    return any(other.size_mm > 2 * draft.size_mm and same_side(draft.side, other.side) for other in others)
