"""Write a size that is spelt out in digits, padded to its length so that no offset moves."""

import re

_SMALL = """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
    seventeen eighteen nineteen"""
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_VALUES = {word: i for i, word in enumerate(_SMALL.split())} | {w: 20 + 10 * i for i, w in enumerate(_TENS.split())}
_WORD = rf"(?:point\s{{1,2}})?(?:{'|'.join(_VALUES)})\b"
_DICTATED = re.compile(
    rf"\b{_WORD}(?:[\s-]{{1,2}}{_WORD}){{0,3}}(?=(?:\s{{1,2}}and\s{{1,2}}{_WORD})?[\s-]{{1,2}}(?:by|x|centimet|millimet|cm|mm))"
)
_NUMERALS = re.compile(
    r"(?:[一二三四五六七八九]?十)?[零一二两三四五六七八九]?(?:点[零一二三四五六七八九]{1,2})?(?=乘|厘米|毫米|公分)"
)
_DIGITS = str.maketrans("零一二两三四五六七八九点", "01223456789.")


def english_in_digits(text: str) -> str:
    return _DICTATED.sub(lambda match: _digits(match[0]), text) if "imet" in text or " point " in text else text


def chinese_in_digits(text: str) -> str:
    return _NUMERALS.sub(lambda match: _arabic(match[0]), text) if "米" in text or "公分" in text else text


def _arabic(numerals: str) -> str:
    whole, point, decimals = numerals.translate(_DIGITS).partition(".")
    tens, ten, units = whole.rpartition("十")
    digits = (f"{tens or 1}{units or 0}" if ten else whole) + point + decimals
    return digits.rjust(len(numerals), "0") if len(digits) <= len(numerals) else numerals


def _digits(dictated: str) -> str:
    whole, _, decimals = dictated.replace("-", " ").partition("point")
    fraction = "".join(str(_VALUES.get(word, "")) for word in decimals.split())
    return f"{sum(_VALUES[word] for word in whole.split())}.{fraction}".rstrip(".").rjust(len(dictated), "0")
