import pytest

import pyasp_gi as gi

CALCULATOR = r"""
%{
#include <stdio.h>  /* %} */
static const char *s = "%%";
%}
%require "3.2"
%define api.value.type {union { int i; }}
%define parse.error verbose
%name-prefix="calc"
%union { char *text; }
%token <std::vector<int>> NUM 300 "number" PLUS _("+")
%token a
%left PLUS '-';
%type <int> exp
%destructor { free($$); } <*> <>
%start input
%expect 1
%%
line: exp[value] '\n' { printf("}%d\n", $value); /* } */ char c = '}'; }  // it's done
    | error '\n' { if (a / b) { yyerrok; } }
input /* no semicolon above */
    : %empty
    | input line ;;
%token LATE;
exp[result]: "number" | exp "+" <int>{ $$ = 1; } exp %prec PLUS %dprec 1
    | '\'' a 'a' LATE ;
    | '-' exp.1
exp.1: ;
%%
int main() { unbalanced ' {
"""


def test_a_file_as_people_write_it():
    grammar = gi.loads(CALCULATOR, "y")
    assert grammar == gi.loads(
        r"""%start input
        line -> exp "\n" | 'error' "\n"
        input -> ε | input line
        exp -> 'NUM' | exp 'PLUS' exp | "'" 'a' "'a'" 'LATE' | '-' exp.1
        exp.1 -> ε""",
        "cfg",
    )
    [warning] = gi.info(grammar).warnings
    assert str(warning).startswith("<text>:13:1: warning: precedence is ignored")


def test_a_rule_written_twice_is_ambiguous():
    assert gi.count(gi.loads("%%\ns: 'a' | 'a';", "y"), "a") == 2


def test_a_string_and_a_character_are_two_tokens():
    assert gi.verify.unambiguous(gi.loads("%%\ns: '-' | \"-\";", "y"))


def test_an_undeclared_name_is_a_token_with_a_warning():
    grammar = gi.loads("%%\ns: ID;", "y")
    assert gi.accepts(grammar, "ID")
    assert "taken as a token" in gi.info(grammar).warnings[0].message


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("s: 'a';", "1:1: expected declarations"),
        ("%%\ns: 'a' { f();\n", "a } may be missing"),
        ("%%\ns: 'a ;", "2:4: this literal"),
        ("%%\ns: /* a ;", "2:4: this comment has no closing"),
        ("%{ int x;\n%%\ns: ;", "1:1: this %{ has no closing"),
        ("%%\n", "there is no rule"),
    ],
)
def test_errors(text, message):
    with pytest.raises(gi.GrammarError, match=message.replace("{", r"\{")):
        gi.loads(text, "y")
