"""The model file: a zip of plain arrays, so that loading it runs no code."""

from collections.abc import Mapping
from io import BytesIO
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from pyasp_gi import files
from pyasp_gi.errors import FileError
from pyasp_gi.greedy.linear import Classifier

VERSION = 1


class Parts(NamedTuple):
    labels: tuple[str, ...]
    forward: Classifier
    backward: Classifier
    discontinuous: Classifier
    arcs: Classifier
    labeller: Classifier


def write(path: files.StrPath, parts: Parts) -> None:
    arrays: dict[str, Any] = {"version": VERSION, "labels": parts.labels}
    for name, classifier in zip(Parts._fields[1:], parts[1:], strict=True):
        arrays |= {f"{name}_keys": classifier.keys, f"{name}_weights": classifier.weights}
    np.savez_compressed(content := BytesIO(), **arrays)
    files.write(path, content.getvalue())


def read(path: files.StrPath) -> Parts:
    try:
        content = Path(path).read_bytes()
    except OSError as error:
        raise FileError(f"cannot read {path}: {error.strerror}") from error
    try:
        with np.load(BytesIO(content), allow_pickle=False) as arrays:
            if (version := int(arrays["version"])) == VERSION:
                return _parts(arrays)
    except Exception as error:  # zipfile, zlib and numpy each have several ways to say so
        raise FileError(f"{path} is damaged, or is not a model from `greedy train`") from error
    advice = "upgrade pyasp-gi or train it again" if version > VERSION else "train it again"
    raise FileError(f"{path} has model format {version}, and this reads {VERSION}; {advice}")


def _parts(arrays: Mapping[str, Any]) -> Parts:
    labels = arrays["labels"]
    if labels.dtype.kind != "U" or labels.ndim != 1 or not labels.size:
        raise ValueError("no labels")
    classifiers = []
    for name, classes in zip(Parts._fields[1:], (3, 3, 1, 1, len(labels)), strict=True):
        keys, weights = arrays[f"{name}_keys"], arrays[f"{name}_weights"]
        if (keys.dtype, weights.dtype, keys.ndim) != (np.uint32, np.float32, 1):
            raise ValueError("wrong kinds of arrays")
        if weights.shape != (len(keys), classes) or not abs(weights).max() < 1e6:
            raise ValueError("wrong weights")
        classifiers.append(Classifier(keys, weights))
    return Parts(tuple(labels.tolist()), *classifiers)
