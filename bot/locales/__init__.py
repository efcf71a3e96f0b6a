"""Every text, in Fluent files: one folder to a language."""

import logging
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.resources import files

from fluent.runtime import FluentBundle, FluentResource

from bot.model.preferences import Language

log = logging.getLogger(__name__)

LANGUAGE_NAMES: dict[Language, str] = {"en": "English", "fi": "Suomi", "fr": "Français"}


@dataclass(frozen=True, slots=True)
class Words:
    """One language: `words("turn", name="Aino")`."""

    language: Language

    def __call__(self, key: str, /, **details: str | float) -> str:
        return _text(self.language, key, tuple(details.items()))

    def has(self, key: str) -> bool:
        return _bundle(self.language).has_message(key)


@cache
def _bundle(language: Language) -> FluentBundle:
    bundle = FluentBundle([language], use_isolating=False)
    # English comes last, and fills in only what a translation lacks.
    for folder in dict.fromkeys((language, "en")):
        for file in files(__name__).joinpath(folder).iterdir():
            if file.name.endswith(".ftl"):
                bundle.add_resource(FluentResource(file.read_text("utf-8")))
    return bundle


@lru_cache(maxsize=2048)
def _text(language: Language, key: str, details: tuple[tuple[str, str | float], ...]) -> str:
    bundle = _bundle(language)
    pattern = bundle.get_message(key).value
    assert pattern is not None
    text, errors = bundle.format_pattern(pattern, dict(details))
    if errors:
        log.error("The %s text %s is broken: %s", language, key, errors)
    return str(text)
