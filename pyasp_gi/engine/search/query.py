"""The search for an analysis that violates a user's rules."""

from collections.abc import Iterator
from dataclasses import replace
from typing import get_args

from pyasp_gi.analysis.finding import Finding
from pyasp_gi.analysis.structure import Kind
from pyasp_gi.engine.facts import facts, string
from pyasp_gi.engine.program import Part, Program
from pyasp_gi.engine.search.languages import by_length, with_vacuity
from pyasp_gi.engine.search.rules import UserRules, text_arguments
from pyasp_gi.engine.search.space import Space
from pyasp_gi.errors import Notice, UsageError
from pyasp_gi.grammar.base import Grammar, Source
from pyasp_gi.grammar.words import double_quote

# The predicates that rules may read, with what each argument is.
_COMMON = {"length": ("N",), "token": ("I", '"word"')}
_OWN: dict[str, dict[str, tuple[str, ...]]] = {
    "cfg": {"node": ('"nonterminal"', "From", "To")},
    "cbfg": {"feature": ('"feature"', "From", "To")},
    "cdg": {"root": ("I",), "arc": ("Head", "Dependent", '"label"', "Kind")},
}


def query(program: Program[Grammar], source: Source, bound: int) -> Iterator[Finding]:
    rules = UserRules(source, program.grammar.labels | program.grammar.words)
    arities = {m.arity for m in rules.mentions if m.derived and m.name == "violation"}
    if not arities:
        raise UsageError(f"{source.file}: no rule derives violation, so the query cannot fail")
    warnings = tuple(_review(rules, program.grammar))
    yield Finding(None, warnings=warnings)

    # Rules that read the tokens can tell any two words apart.
    exact = any(mention.name == "token" for mention in rules.mentions)
    space = Space(program, letters=list(program.terminals().values()) if exact else None)
    texts = facts(letter_text=((x, string(words[0])) for x, words in enumerate(space.letters)))
    violated = (f"violated :- user_violation({','.join('_' * n)})." for n in sorted(arities))
    question = program.derivation(), Part(("query",), "\n".join([texts, rules.text, *violated]))

    def refute(length: int) -> Finding | None:
        answer = space.solver(length, *question).answer()
        if answer is None:
            return None
        tokens = space.tokens(answer)
        analyses = (program.analysis(tokens, answer),)
        return Finding(False, witness=tokens, analyses=analyses, accepted_by=(0,))

    # The user's own constraints may leave no analysis to ask about.
    anything = *question, Part((), "violated.")
    for finding in with_vacuity(by_length(range(bound + 1), refute), [program], given=anything):
        yield replace(finding, warnings=warnings)


def _review(rules: UserRules, grammar: Grammar) -> Iterator[Notice]:
    """A rule that can never fire would make any property hold."""
    given = _COMMON | _OWN[grammar.formalism]
    derived = {(m.name, m.arity) for m in rules.mentions if m.derived}
    unknown = {
        text: Notice(f"the grammar has no word or label {double_quote(text)}", place)
        for text, place in rules.strings.items()
        if not grammar.knows(text) and text not in grammar.labels
    }
    for mention in rules.mentions:
        name, arity = mention.name, mention.arity
        if (name, arity) in derived:
            continue
        if name not in given or len(given[name]) != arity:
            known = ", ".join(f"{name}({', '.join(slots)})" for name, slots in given.items())
            message = f"nothing derives {name}/{arity}; a {grammar.formalism.upper()} gives {known}"
            if name in given or any(name in own for own in _OWN.values()):
                raise UsageError(message, mention.place)
            yield Notice(message, mention.place)
            continue
        for index, text, quoted in text_arguments(mention):
            slot = given[name][index]
            if not quoted and slot[0] == '"':
                message = f"a {slot[1:-1]} stands in quotes: {double_quote(text)}"
                raise UsageError(message, mention.place)
            if slot == "Kind" and text not in get_args(Kind):
                raise UsageError("a kind is projective, discontinuous or anchor", mention.place)
            if slot[0] == '"' and text not in (
                grammar.alphabet if name == "token" else grammar.labels
            ):
                message = f"the grammar has no {slot[1:-1]} {double_quote(text)}"
                unknown[text] = Notice(message, mention.place)
    yield from unknown.values()
    for name, [place, *others] in rules.names.items():
        if not others:
            effect = (
                "is a variable, and matches anything" if name[0].isupper() else "matches nothing"
            )
            yield Notice(f'{name} {effect}; a word or label stands in quotes, "…"', place)
