"""Share out places and signs among lesions, in the order in which they are listed."""

from sonorules.extract.lexicon.lesions.draft import Draft
from sonorules.extract.lexicon.lesions.mention import Mention, affirmed
from sonorules.extract.lexicon.token import Token
from sonorules.extract.lexicon.vocabulary import Vocabulary


def share_out_places(group: Mention) -> None:
    """As in "on the right and the left, 9 and 12 mm respectively"."""
    members = [child for child in group.children if child.size and child.side is group.side]
    if len(members) == len(group.places):
        for member, place in zip(members, group.places, strict=True):
            member.take_place(place)


def deal(mention: Mention, targets: list[Draft], vocabulary: Vocabulary) -> None:
    """As in "they are isoechoic and hypoechoic, respectively"."""
    alike: dict[str, list[Token]] = {}
    for token in mention.signs[:40] + mention.notes[:40]:
        features = vocabulary.signs[token.name].affirmed if token.role == "sign" else ()
        alike.setdefault(next(iter(features), token.role), []).append(token)
    for tokens in alike.values():
        for token, draft in zip(tokens, targets, strict=True) if len(tokens) == len(targets) else ():
            sign = token.role in {"sign", "grade"}
            (mention.signs if sign else mention.notes).remove(token)
            (draft.signs if sign else draft.notes).append(token)


def share_out_signs(members: list[Mention], vocabulary: Vocabulary) -> None:
    """As in "they measure 9 and 12 mm and are isoechoic and hypoechoic, respectively"."""
    alike: dict[str, list[Token]] = {}
    for sign in affirmed(members[0].signs[:40]):
        alike.setdefault(next(iter(vocabulary.signs[sign.name].affirmed), ""), []).append(sign)
    for name, signs in alike.items():
        if name in {"composition", "echogenicity", "architecture"} and len(signs) == len(members):
            for own, member in zip(signs, members, strict=True):
                member.signs = [sign for sign in member.signs if sign is own or sign not in signs]
