% A layer on cdg.lp: a head that can only stand at one end of a sentence is built only there.
% The chart of a chain such as [S] [S\S] [S\S] … is then linear, not quadratic.
% The test is on the grammar alone, so it holds when the tokens are chosen too.
%
% Derives  confined(C, Side)     a phrase [C] can only touch that margin

side(left; right).
opposite(left, right; right, left).
argument(T, Side, C, U) :- takes(T, Side, C, U).
argument(T, Side, C, U) :- iterates(T, Side, C, U).

% open(T, Side): from T on, the phrase may grow on that side, or have a word beyond it there.
open(T, Side) :- argument(T, Side, _, _).
open(T, Side) :- argument(T, _, _, U), open(U, Side).
open(T, Side) :- omits(T, U), open(U, Side).
open(T, Side) :- head(T, C), inner(C, Side).

% inner(C, Side): a phrase [C] may have a word beyond it on that side, empty phrases aside.
inner(0, Side) :- side(Side).
inner(C, Other) :- argument(_, Side, C, _), opposite(Side, Other).
inner(C, Side) :- argument(_, Side, C, U), open(U, Side).

confined(C, Side) :- head(_, C), side(Side), not inner(C, Side).

complete(S, C, I, J) :- type(S, T, I, J), head(T, C), confined(C, left), margin(S, left, I).
complete(S, C, I, J) :- type(S, T, I, J), head(T, C), confined(C, right), margin(S, right, J),
                        not confined(C, left).
