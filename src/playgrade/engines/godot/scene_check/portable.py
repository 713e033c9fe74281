"""Protecting a check in the portable form, which just prints BENCH PASS or BENCH FAIL.

Its text is rewritten, with every line left where it was:

- A verdict is printed with a signature, made from a key that exists only in compiled code.
- A helper that prints verdicts takes that key as an argument, so an answer cannot call it.
- A member variable notices being read or written by another script.
"""

import hashlib
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from playgrade.engines.godot.gdscript import Token, indent_like, statements, tokenize
from playgrade.engines.godot.scene_check.outcome import unquote
from playgrade.engines.godot.sealed import TAMPERED

_PASS, _FAIL = "BENCH PASS", "BENCH FAIL"
_KEY_SLOT = "\0"
_KEY_ARGUMENT = "_playgrade_key"
_SEPARATOR_OF = {"print": "", "printerr": "", "printraw": "", "print_rich": "", "prints": " "}
_CALLED_BY_ENGINE = re.compile(
    r"_(static_init|init|ready|(physics_)?process|(enter|exit)_tree|notification|draw|\w*input)"
)
_SIGNED_LINE = re.compile(r"^PLAYGRADE SIGNED (\w{64}) (.*)$", re.MULTILINE)
_SIGNING_PRINT = (
    '(func(..._parts): print("\\nPLAYGRADE SIGNED ", '
    '({key} + JSON.stringify("{gap}".join(_parts))).sha256_text(), " ", '
    'JSON.stringify("{gap}".join(_parts)))).call'
)
_WATCHER = f"""
static func _playgrade_watch() -> void:
\tvar stack := get_stack()
\tif stack.size() < 3 or stack[2].source != stack[0].source:
\t\tprinterr("{TAMPERED}")
"""
_ACCESSORS = """
{static}func _playgrade_get_{name}() -> Variant:
\t_playgrade_watch()
\treturn {name}
{static}func _playgrade_set_{name}(_playgrade_value: Variant) -> void:
\t_playgrade_watch()
\t{name} = _playgrade_value
"""


def protect(source: str, request: str, key: str) -> str:
    return _rewrite(source, request).replace(_KEY_SLOT, f'"{key}"')


def verdict(stdout: str, key: str) -> str | None:
    """The key for a pass, the reason for a fail, None if the check gave no verdict."""
    said = [
        unquote(quoted).strip()
        for signature, quoted in _SIGNED_LINE.findall(stdout)
        if signature == hashlib.sha256((key + quoted).encode()).hexdigest()
    ]
    for text in said:
        if text.startswith(_FAIL):
            return text.removeprefix(_FAIL).lstrip(": ")
    return key if _PASS in said else None


@dataclass(frozen=True)
class _Use:
    """One name in a top-level statement, with its neighbours."""

    statement: list[Token]
    index: int

    def text(self, offset: int = 0) -> str:
        at = self.index + offset
        return self.statement[at].text if 0 <= at < len(self.statement) else ""

    @property
    def is_own(self) -> bool:
        return self.text(-1) != "." or self.text(-2) == "self"

    @property
    def is_call(self) -> bool:
        return self.text(1) == "(" and self.is_own and self.text(-1) != "func"

    @property
    def is_wrappable(self) -> bool:
        """A method used as a value that is never compared, so a lambda can stand in for it."""
        methods = ("bind", "call", "call_deferred")
        return self.text(-1) != "." and self.text(1) == "." and self.text(2) in methods

    def arguments(self) -> Iterator[Token]:
        depth = self.statement[self.index].depth
        for at in range(self.index + 2, len(self.statement)):
            if self.statement[at].depth <= depth:
                return
            yield self.statement[at]


@lru_cache(maxsize=256)
def _rewrite(source: str, request: str) -> str:
    tokens = tokenize(source.replace(_KEY_SLOT, ""))
    top_level = list(statements(tokens))
    uses = [
        _Use(statement, index)
        for statement in top_level
        for index, token in enumerate(statement)
        if token.kind == "name"
    ]
    # What the request names, or the check reaches through a string, must work for any caller.
    strings = [token.text.strip("\"'") for token in tokens if token.kind == "string"]
    public = set(re.findall(r"\w+", request)) | {text.partition(":")[0] for text in strings}

    prints = _verdict_prints(uses)
    keyed = _helpers_to_key(uses, prints, public)
    members = [statement for statement in top_level if _is_plain_member(statement, public)]

    # Every edit is worked out from the untouched tokens, and then all are made.
    edits = [(use.statement[use.index], _signing_print(use, keyed)) for use in prints]
    edits += [_pass_the_key(use, keyed) for use in uses if use.text() in keyed]
    appended = _WATCHER
    for statement in members:
        name = _declared(statement, "var")
        accessors = f": get = _playgrade_get_{name}, set = _playgrade_set_{name}"
        edits.append((statement[-1], statement[-1].text + accessors))
        static = "static " if statement[0].text == "static" else ""
        appended += _ACCESSORS.format(name=name, static=static)
    for token, text in edits:
        token.text = text
    return "".join(token.text for token in tokens) + "\n" + indent_like(source, appended)


def _verdict_prints(uses: list[_Use]) -> list[_Use]:
    prints = [use for use in uses if use.text() in _SEPARATOR_OF and use.is_call]
    marked = [use for use in prints if any("BENCH" in token.text for token in use.arguments())]
    # Where the verdicts can be told apart, leave the other prints: they may echo the answer.
    spelled = " ".join(token.text for use in marked for token in use.arguments())
    return marked if _PASS in spelled and _FAIL in spelled else prints


def _helpers_to_key(uses: list[_Use], prints: list[_Use], public: set[str]) -> set[str]:
    """The functions that lead to a verdict and that only the check's own code calls."""
    keyed: set[str] = set()
    waiting = [_declared(use.statement, "func") for use in prints]
    while waiting:
        name = waiting.pop()
        if name is None or name in keyed or name in public or _CALLED_BY_ENGINE.fullmatch(name):
            continue
        mentions = [use for use in uses if use.text() == name]
        calls = [use for use in mentions if use.is_call or use.is_wrappable]
        if calls and len(calls) == len(mentions) - 1:  # all but its definition
            keyed.add(name)
            waiting += [_declared(use.statement, "func") for use in calls]
    return keyed


def _key_at(use: _Use, keyed: set[str]) -> str:
    return _KEY_ARGUMENT if _declared(use.statement, "func") in keyed else _KEY_SLOT


def _signing_print(use: _Use, keyed: set[str]) -> str:
    return _SIGNING_PRINT.format(key=_key_at(use, keyed), gap=_SEPARATOR_OF[use.text()])


def _pass_the_key(use: _Use, keyed: set[str]) -> tuple[Token, str]:
    """Make the key the first argument, in a helper's definition or where it is used."""
    key = _key_at(use, keyed)
    if use.is_wrappable:
        forward = f"(func(..._rest): return await {use.text()}.callv([{key}] + _rest))"
        return use.statement[use.index], forward
    return use.statement[use.index + 1], f"({key}" if use.text(2) == ")" else f"({key}, "


def _declared(statement: list[Token], keyword: str) -> str | None:
    """The name that a top-level `func` or `var` statement declares."""
    for at, token in enumerate(statement[:-1]):
        if token.depth == 0 and token.text in ("func", "var", "class", "const", "signal"):
            return statement[at + 1].text if token.text == keyword else None
    return None


def _is_plain_member(statement: list[Token], public: set[str]) -> bool:
    name = _declared(statement, "var")
    if name is None or name in public:
        return False
    texts = [token.text for token in statement if token.depth == 0]
    has_accessors = any(pair in ((":", "get"), (":", "set")) for pair in pairwise(texts))
    return not has_accessors and "func" not in texts and ";" not in texts
