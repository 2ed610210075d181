"""Slow and obviously right: the definitions, written down as they stand."""

from tests.reference import cbfg, cdg, cfg


def accepts(grammar, tokens):
    return {"cfg": cfg, "cbfg": cbfg, "cdg": cdg}[grammar.formalism].accepts(grammar, tokens)
