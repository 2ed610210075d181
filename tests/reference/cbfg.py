from functools import cache


@cache
def features(grammar, tokens):
    """f(w), for a string over the grammar's alphabet."""
    if len(tokens) == 1:
        return frozenset().union(
            *(r.features for r in grammar.lexical_rules if (r.word,) == tokens)
        )
    return frozenset().union(
        *(
            rule.features
            for split in range(1, len(tokens))
            for rule in grammar.binary_rules
            if rule.left <= features(grammar, tokens[:split])
            and rule.right <= features(grammar, tokens[split:])
        )
    )


def accepts(grammar, tokens):
    return set(tokens) <= grammar.words and grammar.start in features(grammar, tuple(tokens))
