"""The source and the English texts ask for and offer the same keys."""

import ast
import re
from functools import cache

import pytest

from bot.client import CardBot  # noqa: F401 (importing it registers every command)
from bot.commands.registry import SUBCOMMANDS
from bot.locales import Words
from bot.screens.house_rules import option_label, option_sentence
from engine import cards
from engine.games import GAMES
from tests.support.texts import SOURCE, arguments, messages, references

ENGLISH = messages("en")


@cache
def every_node(package):
    return [node for path in package.rglob("*.py") for node in ast.walk(ast.parse(path.read_text("utf-8")))]


@cache
def source(kind, package=SOURCE):
    return [node for node in every_node(package) if isinstance(node, kind)]


def literals(node):
    """The strings that an expression can plainly be."""
    if isinstance(node, ast.IfExp):
        return literals(node.body) + literals(node.orelse)
    return [node.value] if isinstance(node, ast.Constant) else []


def calls(name, prefix=""):
    """Each literal key given to a function of this name, with the names of the details beside it."""
    return [
        (prefix + key, {keyword.arg for keyword in call.keywords})
        for call in source(ast.Call)
        if call.args and ast.unparse(call.func).split(".")[-1] == name
        for key in literals(call.args[0])
    ]


@cache
def asked_for():
    return calls("words") + calls("Refusal", "refused-")


@cache
def strings(package):
    return frozenset(node.value for node in source(ast.Constant, package) if isinstance(node.value, str))


def built_from_parts():
    """The keys that `f"pace-{pace}"` or `"suit-" + suit` can give, when each gap takes a word of the source."""
    parts = strings(SOURCE) | strings(SOURCE.parent / "engine") | {"true", "false", *cards.WHOLE_SUIT}
    parts |= {node.arg for node in source(ast.keyword) + source(ast.arg) if node.arg}
    every_key = "".join(ENGLISH)
    gap = "(?:{}|[0-9]+)".format("|".join(part for part in parts if part in every_key))
    patterns = (
        [part.value if isinstance(part, ast.Constant) else None for part in text.values]
        for text in source(ast.JoinedStr)
    )
    like_keys = {tuple(one) for one in patterns if one and re.fullmatch(r"[a-z]+-[a-z_-]*", one[0] or "")}
    like_keys |= {(prefix, None) for prefix in strings(SOURCE) if re.fullmatch("[a-z]+-", prefix)}
    return re.compile(
        "|".join("".join(re.escape(part) if part else gap for part in one) for one in like_keys)
    )


def test_every_key_and_refusal_in_the_source_has_a_text():
    assert {"button-hand", "refused-seat-taken"} <= {key for key, _ in asked_for()}
    assert [key for key, _ in asked_for() if key not in ENGLISH] == []


def test_every_text_is_given_its_arguments():
    spelt_out = [(key, given) for key, given in asked_for() if key in ENGLISH and None not in given]
    assert [key for key, given in spelt_out if not arguments("en", key) <= given] == []


@pytest.mark.slow
def test_no_text_is_dead():
    named = strings(SOURCE).union((key for key, _ in asked_for()), *map(references, ENGLISH.values()))
    built = built_from_parts()

    def alive(key):
        # The second person, and the sentence that explains a label, are suffixes on a key.
        stem = re.sub("(-to)?-you$|-about$", "", key)
        return any(one in named or built.fullmatch(one) for one in (key, stem))

    assert not alive("button-that-nobody-presses")
    assert [key for key in ENGLISH if not alive(key)] == []


def test_every_command_and_choice_has_a_text():
    keys = {f"command-{name}" for name in SUBCOMMANDS}
    assert keys == {key for key in ENGLISH if key.startswith("command-")}
    for game in GAMES.values():
        for subcommand in SUBCOMMANDS.values():
            assert all(key in ENGLISH for one in subcommand.choices(game).values() for key in one.values())


def test_every_house_rule_has_a_label_and_a_sentence():
    words = Words("en")
    for game in GAMES.values():
        for option, values in game.rules.choices.items():
            for text in (option_label, option_sentence):
                assert len({text(words, option, value) for value in values}) == len(values)
