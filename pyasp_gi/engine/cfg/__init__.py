"""Context-free grammars on `encodings/cfg.lp`."""
