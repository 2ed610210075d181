% A layer on cfg.lp for long sentences: it keeps only phrases that fit their surroundings.
% The chart of a left- or right-recursive list is then linear, not quadratic.
%
% Reads    entry(A, Q)           the rules for A begin in state Q; there is no root/2
% Derives  the items that begin a rule, and the phrases that end one

#defined entry/2.
filtered.

% A rule begins only where its nonterminal is awaited (Earley's prediction).
awaits(Q, E) :- step(Q, A, _), entry(A, E).
item(S, E, 0, 0) :- sentence(S, G, _), start(G, A), entry(A, E).
item(S, E, J, J) :- item(S, Q, I, J), awaits(Q, E).

% A phrase ends only before a word that can follow its nonterminal.
next(S, I-1, W) :- token(S, I, W).
next(S, N, end) :- sentence(S, _, N).
phrase(S, A, I, J) :- item(S, Q, I, J), exit(Q, A), next(S, J, W), follows(A, W).

% glide(Q, R): Q leads to R over no token. may_end(Q, A): from Q a rule for A can end at once.
glide(Q, R) :- skip(Q, R).
glide(Q, R) :- step(Q, A, R), nullable(A).
may_end(Q, A) :- exit(Q, A).
may_end(Q, A) :- glide(Q, R), may_end(R, A).
nullable(A) :- entry(A, Q), may_end(Q, A).

% The word W can come first in what the symbol X derives, or in what is read from state Q.
begins(W, W) :- token(_, _, W).
begins(X, W) :- within(W, X).
begins(A, W) :- entry(A, Q), reads(Q, W).
reads(Q, W) :- step(Q, X, _), begins(X, W).
reads(Q, W) :- glide(Q, R), reads(R, W).

% The word W, or the end of the sentence, can come directly after A.
follows(A, end) :- start(_, A).
follows(A, W) :- step(_, A, Q), reads(Q, W).
follows(A, W) :- ends(A, B), follows(B, W).
ends(A, B) :- step(_, A, Q), may_end(Q, B).
