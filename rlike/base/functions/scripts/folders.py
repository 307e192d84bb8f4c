"""The working directory, and paths."""

import os
from pathlib import Path
from typing import Any

from rlike.base.registry import FUNCTIONS, r_function
from rlike.base.values.conversion import as_texts, like_inputs
from rlike.base.values.vector import Vector
from rlike.errors import RValueError, warn


def _paths(x: Any) -> list[str]:
    return (
        [os.path.expanduser(x)]
        if isinstance(x, Path)
        else [os.path.expanduser(text or "") for text in as_texts(x)]
    )


def one_path(x: Any) -> str:
    """An argument that must be one path."""
    if len(paths := _paths(x)) != 1:
        raise RValueError("expected one path")
    return paths[0]


@r_function("getwd", in_text=False)
def getwd() -> str:
    """R's `getwd`.

    >>> dir_exists(getwd())
    True
    """
    return Path.cwd().as_posix()


@r_function("setwd", in_text=False, invisible=True)
def setwd(dir: Any) -> str:
    """R's `setwd`. Returns the directory that it left.

    >>> setwd(".") == getwd()
    True
    """
    previous, path = getwd(), one_path(dir)
    try:
        os.chdir(path)
    except OSError as error:
        raise RValueError(
            f"cannot change working directory to '{path}': {error.strerror}"
        ) from None
    return previous


@r_function("file.exists", in_text=False)
def file_exists(paths: Any) -> Any:
    """R's `file.exists`, of one vector.

    >>> file_exists(c(".", "no such file"))
    [1]  TRUE FALSE
    """
    return like_inputs(Vector(list(map(os.path.exists, _paths(paths))), "logical"), paths)


@r_function("dir.exists", in_text=False)
def dir_exists(paths: Any) -> Any:
    """R's `dir.exists`.

    >>> dir_exists(".")
    True
    """
    return like_inputs(Vector(list(map(os.path.isdir, _paths(paths))), "logical"), paths)


@r_function("dir.create", in_text=False, invisible=True)
def dir_create(path: Any, showWarnings: bool = True, recursive: bool = False) -> bool:
    """R's `dir.create`. Returns whether it made the directory.

    >>> dir_create(".", showWarnings=False)
    False
    """
    folder = Path(one_path(path))
    try:
        folder.mkdir(parents=bool(recursive))
    except OSError as error:
        if showWarnings:
            exists = isinstance(error, FileExistsError)
            warn(
                f"'{folder}' already exists"
                if exists
                else f"cannot create dir '{folder}', reason '{error.strerror}'"
            )
        return False
    return True


@r_function("file.path")
def file_path(*parts: Any, fsep: str = "/") -> Any:
    """R's `file.path`.

    >>> file_path("data", c("a.csv", "b.csv"))
    [1] "data/a.csv" "data/b.csv"
    """
    if not all(map(as_texts, parts)):
        return Vector([], "character")
    return FUNCTIONS["paste"].function(*parts, sep=fsep)


@r_function("basename")
def basename(path: Any) -> Any:
    """R's `basename`.

    >>> basename("data/a.csv")
    'a.csv'
    """
    names = [text and os.path.basename(text.rstrip("/")) for text in as_texts(path)]
    return like_inputs(Vector(names, "character"), path)
