"""Reading `.cbfg` files."""

from lark import Token

from pyasp_gi.dsl.reader import ARROW, BEFORE_ARROW, Reader
from pyasp_gi.dsl.syntax import Mistake, Node, nodes, tokens
from pyasp_gi.grammar.base import Definition
from pyasp_gi.grammar.cbfg import CBFG, BinaryRule, Context, Features, LexicalRule
from pyasp_gi.grammar.words import nfc


class CbfgReader(Reader):
    formalism = "cbfg"
    directives = (*Reader.directives, "feature")
    mistakes = (
        Mistake(r"^\s*%", "", "write a feature's context as %feature A = 'left' _ 'right'"),
        Mistake(r"\{[^}]*$", r"$|#|\||\{|" + ARROW, "this set has no closing }"),
        Mistake(r"\{[^}]*$", "", "a set holds bare names with commas between them: {A, B}"),
        Mistake(BEFORE_ARROW, "", "a rule is one set of features, such as {A, B}, then"
                " ->; to go on with the rule above, start this line with |"),
        Mistake(r"(->|→|↦|\|)\s*(ε\s*)?$", r"$|#|\|", "a CBFG cannot derive the empty string;"
                " the right side of a rule is one quoted word, or two sets of features"),
        Mistake("[‘’“”`]", "", "a word takes straight quotes, ' or \""),
        Mistake("", "", "the right side of a rule is one quoted word, or two sets of features"),
    )  # fmt: skip

    def build(self, statements: list[Node]) -> CBFG:
        rules: list[LexicalRule | BinaryRule] = []
        contexts: dict[str, Context] = {}
        for statement in statements:
            if statement.data == "feature":
                self._declare(statement, contexts)
                continue
            left = nodes(statement)[0]
            features = self._features(left)
            for token in tokens(left):
                self.note(Definition(nfc(str(token))), token)
            for right in statement.children[1:]:
                if isinstance(right, Token):
                    rules.append(LexicalRule(features, self.word(right)))
                else:
                    rules.append(BinaryRule(features, *map(self._features, nodes(right))))
        return CBFG(tuple(rules), tuple(contexts.items()), **self.settings)

    def _features(self, node: Node) -> Features:
        return frozenset(map(self._name, tokens(node)))

    def _name(self, token: Token) -> str:
        if token == "ε":
            raise self.error("a CBFG cannot derive the empty string, and ε is no name", token)
        name = nfc(str(token))
        self.note(name, token)
        return name

    def _declare(self, statement: Node, contexts: dict[str, Context]) -> None:
        [token] = tokens(statement)
        name = self._name(token)
        context = Context(*(tuple(map(self.word, tokens(side))) for side in nodes(statement)))
        if name == self.settings.get("start", "S") and context != Context((), ()):
            raise self.error(f"{name} is the start feature, so its context is _ alone", token)
        if contexts.setdefault(name, context) != context:
            raise self.error(f"{name} already stands for {contexts[name]}; keep one", token)
