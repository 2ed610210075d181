% A layer on cdg_guessed.lp: pick one derivation of an accepted sentence, from the top down.
%
% The brackets of a derivation and its projective arcs determine each other: a phrase's head is
% its one word that lies in no smaller phrase.
%
% Reads    label(C, L)           an arc to a phrase [C] looks like L; ε has the label 0
% Derives  bracket(S, C, I, J)   the derivation reduces the words from I to J to [C]
%          span(S, L, I, J)      the same, by label

#defined label/2.

% The start type, with empty phrases from there to each end.
{ top(S, C, I, J) : whole(S, C, I, J) } = 1 :- accepted(S).
bracket(S, C, I, J) :- top(S, C, I, J).
loose(S, left, I) :- top(S, _, I, _).
loose(S, right, J) :- top(S, _, _, J).
{ pad(S, left, I, J) : complete(S, 0, I, J) } = 1 :- loose(S, left, J), J > 0.
{ pad(S, right, I, J) : complete(S, 0, I, J) } = 1 :- loose(S, right, I), sentence(S, _, N), I < N.
loose(S, left, I) :- pad(S, left, I, _).
loose(S, right, J) :- pad(S, right, _, J).
bracket(S, 0, I, J) :- pad(S, _, I, J).

% Each phrase comes from one type, and each type from one step.
{ ending(S, T, I, J) : type(S, T, I, J), head(T, C) } = 1 :- bracket(S, C, I, J).
used(S, T, I, J) :- ending(S, T, I, J).

{ by(S, U, I, K, word) } :- used(S, U, I, K), assigned(S, U, I, K).
{ by(S, U, I, K, omit(T)) } :- used(S, U, I, K), omits(T, U), type(S, T, I, K).
{ by(S, U, I, K, left(T, C, J)) } :-
    used(S, U, I, K), leads(T, left, C, U), complete(S, C, I, J), type(S, T, J, K).
{ by(S, U, I, K, right(T, C, J)) } :-
    used(S, U, I, K), leads(T, right, C, U), type(S, T, I, J), complete(S, C, J, K).
:- used(S, U, I, K), #count { Step : by(S, U, I, K, Step) } != 1.

% The joins into states in use. The grounder takes these first, where it would take joins/4 last.
leads(T, Side, C, U) :- used(_, U, _, _), joins(T, Side, C, U).

used(S, T, I, K) :- by(S, U, I, K, omit(T)).
used(S, T, J, K) :- by(S, U, I, K, left(T, C, J)).
used(S, T, I, J) :- by(S, U, I, K, right(T, C, J)).
bracket(S, C, I, J) :- by(S, U, I, K, left(T, C, J)).
bracket(S, C, J, K) :- by(S, U, I, K, right(T, C, J)).

span(S, L, I, J) :- bracket(S, C, I, J), label(C, L).
