"""Categorial dependency grammars on `encodings/cdg.lp`."""
