% A layer on cfg.lp for long sentences: it keeps only phrases that fit their surroundings.
% The chart of a left- or right-recursive list is then linear, not quadratic.
%
% Reads    entry(A, E)           each rule for A begins with E, which derives ε
%          exit(Y, A)            a rule A -> Y, in place of unit/2, where A is right-recursive
% Derives  the phrases of these two

#defined entry/2. #defined exit/2.

% A rule begins only where its nonterminal is awaited (Earley's prediction).
awaits(Y, E) :- pair(Y, A, _), entry(A, E).
phrase(S, E, 0, 0) :- sentence(S, G, _), start(G, A), entry(A, E).
phrase(S, E, J, J) :- phrase(S, Y, I, J), awaits(Y, E).

% A phrase ends only before a word that can follow its nonterminal.
next(S, I-1, W) :- token(S, I, W), exit(_, _).
next(S, N, end) :- sentence(S, _, N).
phrase(S, A, I, J) :- phrase(S, Y, I, J), exit(Y, A), next(S, J, W), follows(A, W).

% first(Y, X), last(Y, X): what Y derives can begin, or end, what X derives.
alone(Y, X) :- unit(Y, X).
alone(Y, X) :- exit(Y, X).
nullable(E) :- entry(_, E).
nullable(X) :- alone(Y, X), nullable(Y).
nullable(X) :- pair(Y, Z, X), nullable(Y), nullable(Z).
first(Y, X) :- alone(Y, X).
first(Y, X) :- pair(Y, _, X).
first(Z, X) :- pair(Y, Z, X), nullable(Y).
last(Y, X) :- alone(Y, X).
last(Z, X) :- pair(_, Z, X).
last(Y, X) :- pair(Y, Z, X), nullable(Z).

begins(W, W) :- next(_, _, W).
begins(X, W) :- within(W, X).
begins(X, W) :- begins(Y, W), first(Y, X).

% The word W, or the end of the sentence, can come directly after Y.
watched(A) :- exit(_, A).
watched(X) :- watched(Y), last(Y, X).
follows(A, end) :- start(_, A).
follows(Y, W) :- watched(Y), pair(Y, Z, _), begins(Z, W).
follows(Y, W) :- watched(Y), last(Y, X), follows(X, W).
