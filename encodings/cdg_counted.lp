% A valency layer for cdg.lp with no choice in it: a position carries the number of open brackets
% of each kind, as the items of CdgAnalyst do. The grounder alone decides a sentence, in time that
% is polynomial for a fixed number of valency names, and accepted(S) may be negated.
%
% A position is (I, Counts). Counts is one integer, with a digit for each kind of bracket.
%
% Reads    counted(S)                this layer, and no other, sees to sentence S
%          token(S, I, W)            the I-th token of S is the word W
%          entry(W, P, T)            the types of W that have the potential P are T
%          digit(S, K, Unit, Base)   kind K is counted in this digit; Base brackets are too many
% Derives  accepted(S)

#defined digit/4.

% Whether the tokens are given or chosen, the sum below is over facts.
potential(S, P) :- counted(S), entry(_, P, _).
shift(S, P, Shift) :- potential(S, P),
                      Shift = #sum { Net * Unit, K : effect(P, K, _, Net), digit(S, K, Unit, _) }.

% D:  each closing valency finds a bracket open.
counts(S, 0, 0) :- counted(S).
counts(S, I, New) :- passes(S, I, _, _, New).
passes(S, I, P, Old, Old + Shift) :-
    counts(S, I-1, Old), may_hold(S, I, P), shift(S, P, Shift),
    Old / Unit \ Base >= Needs : effect(P, K, Needs, _), digit(S, K, Unit, Base);
    Old / Unit \ Base + Net < Base : effect(P, K, _, Net), digit(S, K, Unit, Base).
may_hold(S, I, P) :- token(S, I, W), entry(W, P, _).

% D:  no bracket stays open. Only the counts from which that can be reached become positions.
closable(S, N, 0) :- counted(S), sentence(S, _, N).
closable(S, I-1, Old) :- closable(S, I, New), passes(S, I, _, Old, New).

margin(S, left, (0, 0)) :- counted(S).
margin(S, right, (N, 0)) :- counted(S), sentence(S, _, N).
assigned(S, T, (I-1, Old), (I, New)) :-
    closable(S, I, New), passes(S, I, P, Old, New), token(S, I, W), entry(W, P, T).

accepted(S) :- counted(S), reduced(S).
