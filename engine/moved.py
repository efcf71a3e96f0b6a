"""Keeps released import paths working, in `bot` too. Our own code imports from the new ones."""

import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder
from types import ModuleType
from typing import Any, cast

MOVED: dict[str, str] = {
    # "old.module": "new.module", and "old.module:Name": "new.module:NewName" for a name that went its own way.
}

OLD_MODULES = {old.partition(":")[0] for old in MOVED}


def add_moved_names(module: ModuleType) -> None:
    """Single names are fetched only when asked for, because their new home may import the old one."""
    old = module.__name__
    if old in MOVED:
        contents = vars(import_module(MOVED[old]))
        vars(module).update({name: value for name, value in contents.items() if not name.startswith("_")})
    homes = {key.partition(":")[2]: new for key, new in MOVED.items() if key.startswith(f"{old}:")}

    def fetch(name: str) -> object:
        if name not in homes:
            raise AttributeError(f"module {old!r} has no attribute {name!r}")
        home, new_name = homes[name].split(":")
        return getattr(import_module(home), new_name)

    public = vars(module).get("__all__") or [name for name in vars(module) if not name.startswith("_")]
    vars(module).update(__getattr__=fetch, __all__=[*public, *homes])


class Loader:
    """Runs the module's file if it still has one, and then adds what has left it."""

    def __init__(self, of_file: Any) -> None:
        self.of_file = of_file

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        if self.of_file:
            self.of_file.exec_module(module)
        add_moved_names(module)

    def __getattr__(self, name: str) -> Any:
        return getattr(self.of_file, name)


class Finder:
    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name not in OLD_MODULES:
            return None
        spec = PathFinder.find_spec(name, path) or ModuleSpec(name, None)
        spec.loader = cast(Any, Loader(spec.loader))
        return spec


def keep_old_paths() -> None:
    sys.meta_path.insert(0, Finder())
