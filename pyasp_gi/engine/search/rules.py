"""A user's own ASP rules, checked, and renamed so that they cannot clash with the engine's."""

import re
from collections.abc import Collection, Iterator
from typing import NamedTuple, get_args

import clingo
from clingo import ast
from clingo.ast import AST, ASTType

from pyasp_gi.analysis.structure import Kind
from pyasp_gi.errors import Place, UsageError
from pyasp_gi.files import BAD_BYTE, NOT_UTF8
from pyasp_gi.grammar.base import Source
from pyasp_gi.grammar.words import nfc

_PREFIX = "user_"
_KINDS = get_args(Kind)
_DROPPED = {
    *(ASTType.ShowSignature, ASTType.ShowTerm, ASTType.Defined, ASTType.Program),
    *(ASTType.Minimize, ASTType.ProjectAtom, ASTType.ProjectSignature, ASTType.Heuristic),
}
_PIECE = re.compile(r'"(?:[^\\"\n\0]|\\["\\n])*"|%\*|%.*|#!.*|#include|#script|[^\t\n -~]')
_IN_BLOCK_COMMENT = re.compile(r"%\*|\*%|%.*")
_MESSAGE = re.compile(r"<\w+>:(\d+):(\d+)\S* (?:error|note): (.*)")


class Mention(NamedTuple):
    """An atom in the rules. `texts` has the arguments that are strings or constants, by index."""

    name: str
    arity: int
    derived: bool
    texts: dict[int, clingo.Symbol]
    place: Place


class UserRules(ast.Transformer):
    """A constant that is one of the `texts`, such as a label, means that string."""

    def __init__(self, source: Source, texts: Collection[str]) -> None:
        self._source, self._texts = source, {*texts, *_KINDS}
        self._written = source.text.split("\n")
        self._lines = list(map(nfc, _code(source).split("\n")))
        statements = self._parse("\n".join(self._lines))
        self._constants = {s.name for s in statements if s.ast_type == ASTType.Definition}
        self.mentions: list[Mention] = []
        self.names: dict[str, list[Place]] = {}  # constants, and variables named like a text
        self.strings: dict[str, Place] = {}
        self.text = "\n".join(self._renamed(s) for s in statements if s.ast_type not in _DROPPED)

    def _renamed(self, statement: AST) -> str:
        try:
            return str(self(statement))
        except RecursionError:
            raise UsageError("this rule is nested too deeply", self._place_of(statement)) from None

    def _parse(self, code: str) -> list[AST]:
        messages: list[str] = []
        statements: list[AST] = []
        try:
            control = clingo.Control(logger=lambda _, message: messages.append(message))
            control.add(code)
            control.ground([])  # finds unsafe variables, and grounds nothing
        except RuntimeError as error:
            raise self._diagnosis(next((m for m in messages if "error" in m), str(error))) from None
        ast.parse_string(code, statements.append)
        for part in statements:
            if part.ast_type == ASTType.Program and (part.name != "base" or part.parameters):
                raise UsageError("a query has no #program parts", self._place_of(part))
        return statements

    def _diagnosis(self, message: str) -> UsageError:
        found = _MESSAGE.findall(message)
        if not found:
            return UsageError(f"{self._source.file}: {message.strip()}")
        line, column, cause = found[1] if "unsafe" in found[0][2] and found[1:] else found[0]
        if "unsafe" in cause:
            cause += ": a variable must stand in a positive atom of the body"
        elif "EOF" in cause:
            cause = "the last rule is unfinished; a rule ends with a full stop"
        return UsageError(cause.rstrip(":"), self._place(int(line), int(column)))

    def _place_of(self, node: AST) -> Place:
        return self._place(node.location.begin.line, node.location.begin.column)

    def _place(self, line: int, byte: int) -> Place:
        if line > len(self._lines) or (line == len(self._lines) and not self._lines[-1]):
            return self._source.place(len("\n".join(self._lines).rstrip()))
        column = len(self._lines[line - 1].encode()[: byte - 1].decode(errors="ignore")) + 1
        return Place(self._source.file, line, column, self._written[line - 1])

    def visit_Rule(self, rule: AST) -> AST:
        return rule.update(head=self(rule.head, True), body=self.visit_sequence(rule.body))

    def visit_ConditionalLiteral(self, node: AST, derived: bool = False) -> AST:
        condition = self.visit_sequence(node.condition)
        return node.update(literal=self(node.literal, derived), condition=condition)

    def visit_Literal(self, literal: AST, derived: bool = False) -> AST:
        return literal.update(atom=self(literal.atom, derived and literal.sign == ast.Sign.NoSign))

    def visit_SymbolicAtom(self, atom: AST, derived: bool = False) -> AST:
        return atom.update(symbol=self._predicate(atom.symbol, derived))

    def _predicate(self, term: AST, derived: bool, sign: str = "") -> AST:
        if term.ast_type == ASTType.Pool:
            return term.update(
                arguments=[self._predicate(t, derived, sign) for t in term.arguments]
            )
        if term.ast_type == ASTType.UnaryOperation:
            return term.update(argument=self._predicate(term.argument, derived, "-"))
        arguments = self.visit_sequence(term.arguments)
        texts = {i: a.symbol for i, a in enumerate(arguments) if a.ast_type == ASTType.SymbolicTerm}
        place = self._place_of(term)
        self.mentions.append(Mention(sign + term.name, len(arguments), derived, texts, place))
        return term.update(name=_PREFIX + term.name, arguments=arguments)

    def visit_Definition(self, definition: AST) -> AST:
        return definition.update(name=_PREFIX + definition.name, value=self(definition.value))

    def visit_Function(self, term: AST, _: bool = False) -> AST:
        if term.external:
            raise UsageError("a query calls no @functions", self._place_of(term))
        return term.update(arguments=self.visit_sequence(term.arguments))

    def visit_Variable(self, term: AST, _: bool = False) -> AST:
        if term.name.startswith("'"):
            raise UsageError('a word or label stands in double quotes, "…"', self._place_of(term))
        if term.name in self._texts and len(term.name) > 1:
            self.names.setdefault(term.name, []).append(self._place_of(term))
        return term

    def visit_SymbolicTerm(self, term: AST, _: bool = False) -> AST:
        spelling = str(term.symbol)
        if spelling in self._constants:
            return term.update(symbol=clingo.Function(_PREFIX + spelling))
        if term.symbol.type == clingo.SymbolType.Function and spelling in self._texts:
            return term.update(symbol=clingo.String(spelling))
        if term.symbol.type == clingo.SymbolType.Function and term.symbol.name:
            self.names.setdefault(spelling, []).append(self._place_of(term))
        if term.symbol.type == clingo.SymbolType.String and term.symbol.string not in _KINDS:
            self.strings.setdefault(term.symbol.string, self._place_of(term))
        return term


def text_arguments(mention: Mention) -> Iterator[tuple[int, str, bool]]:
    """The index and text of each argument that is a string (True) or a bare constant (False)."""
    for index, symbol in mention.texts.items():
        if symbol.type == clingo.SymbolType.String:
            yield index, symbol.string, True
        elif symbol.type == clingo.SymbolType.Function and not symbol.name.startswith(_PREFIX):
            yield index, symbol.name, False


def _code(source: Source) -> str:
    """The text with its comments blanked. clingo must see nothing that it would run or trip on."""
    text, pieces, at = source.text, [], 0
    while match := _PIECE.search(text, at):
        piece, end = match[0], match.end()
        pieces.append(text[at : match.start()])
        if piece == "%*":
            end = _end_of_comment(source, match.start())
        if piece[0] == "%" or piece.startswith("#!") or piece.isspace():
            piece = re.sub(".", " ", text[match.start() : end])
        elif bad := BAD_BYTE.search(piece):
            raise UsageError(NOT_UTF8, source.place(match.start() + bad.start()))
        elif piece[0] == "#":
            raise UsageError(f"{piece} is not allowed in a query", source.place(match.start()))
        elif piece[0] != '"':
            message = 'this character can stand only in a comment or between straight quotes, "…"'
            raise UsageError(message, source.place(match.start()))
        pieces.append(piece)
        at = end
    return "".join(pieces) + text[at:]


def _end_of_comment(source: Source, start: int) -> int:
    depth = 0
    for mark in _IN_BLOCK_COMMENT.finditer(source.text, start):
        depth += {"%*": 1, "*%": -1}.get(mark[0], 0)
        if not depth:
            return mark.end()
    raise UsageError("this comment has no closing *%", source.place(start))
