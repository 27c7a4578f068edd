"""Collect what a lesion's signs say of each feature. The organs' own files choose among the values."""

from typing import Any

from sonorules.extract.lexicon.lesions.draft import Draft
from sonorules.extract.lexicon.token import Token
from sonorules.extract.lexicon.vocabulary import Vocabulary

Values = list[tuple[Any, Token]]
Features = dict[str, tuple[Any, list[Token]]]  # By name: the value and its evidence.

# A hedge on one of these leaves it open. A hedged diagnosis or benign sign is taken as said.
_SUSPICIOUS = {
    *("extrathyroidal_extension", "foci", "microcalcification", "shape", "margin"),
    *("near_capsule", "near_trachea", "near_nerve"),
    *("irregular", "contour", "solid_component", "has_solid", "shadowing"),
}
_HARMLESS = (None, (), False, "none", "smooth", "wider_than_tall", "comet_tail")


class Description:
    def __init__(self, draft: Draft, vocabulary: Vocabulary) -> None:
        self.draft, self.vocabulary = draft, vocabulary
        self.features: Features = {}
        self.uncertain: list[str] = []
        self.conflicts = list(draft.conflicts)
        self.hedged: set[str] = set()
        self.said = self._collect(draft.signs)
        inherited = self._collect([s for s in draft.inherited if s.origin != "alternative"]) if draft.inherited else {}
        for name, values in inherited.items():
            # Words on septa add to "cysts"; anything else said of the lesion replaces what was said of its group.
            if name == "architecture" and all(t.denied or t.name == "septa" for _, t in self.said.get(name, ())):
                values += self.said.pop(name, [])
            self.said.setdefault(name, values)
        for name, values in self._collect(draft.repeated).items() if draft.repeated else ():
            earlier = self.said.setdefault(name, [])
            old, new = {value for value, _ in earlier}, {value for value, _ in values}
            if old and not old & new:
                if self.reverses(name, old | new):
                    self.conflicts += [earlier[0][1], values[0][1]]
                elif name in {"foci", "architecture"} and (name == "foci" or "solid" in old):
                    continue
            if not (old and name == "composition"):
                earlier += values

    def reverses(self, name: str, values: set[Any]) -> bool:
        """Whether findings and impression, which give these values between them, contradict each other."""
        raise NotImplementedError

    def _collect(self, signs: list[Token]) -> dict[str, Values]:
        said: dict[str, Values] = {}
        for token in signs[:200]:
            if token.past and not self.draft.source.past and "biopsy" not in token.name:
                continue
            if token.role == "grade":
                said.setdefault(token.name, []).append((token.value, token))
                continue
            sign = self.vocabulary.signs[token.name]
            for name, value in (sign.denied if token.denied else sign.affirmed).items():
                if token.hedged and not token.denied and name in _SUSPICIOUS and value not in _HARMLESS:
                    self.hedged.add(name)
                else:
                    said.setdefault(name, []).append((value, token))
        return said

    def values(self, name: str) -> list[Any]:
        return [value for value, _ in self.said[name]] if name in self.said else []

    def tokens(self, *names: str) -> list[Token]:
        return [token for name in names for _, token in self.said.get(name, ())]

    def value(self, name: str) -> Any:
        return self.features[name][0] if name in self.features else None

    def choose(self, name: str, value: Any) -> None:
        self.features[name] = (value, [token for said, token in self.said[name] if said == value])

    def choose_highest(self, *names: str) -> None:
        for name in names:
            said = self.said.get(name)
            if said is None:
                continue
            if len(said) == 1 and said[0][0] is not None:
                self.features[name] = (said[0][0], [said[0][1]])
            elif values := [value for value, _ in said if value is not None]:
                ranks = self.vocabulary.ranks.get(name)
                self.choose(name, max(values, key=ranks.index) if ranks else max(values))

    def leave_open(self, name: str, *hedges: str) -> None:
        """Leave a hedged feature open, unless the report also affirms it."""
        if not self.hedged.isdisjoint((name, *hedges)) and self.value(name) in _HARMLESS:
            self.features.pop(name, None)
            self.uncertain.append(name)
