% A layer on cfg.lp: pick one derivation of an accepted sentence, from the top down.
%
% An entry (X, I, J) is a phrase or an item. One that is empty, or lies on a cycle, can stand in a
% tree several times and be made in another way each time.
%
% Reads    empty_copies(X, M)    an empty entry of X need take no way more than M times
%          cycle_copies(X, M)    nor need any entry of X
% Derives  used(S, E)            the derivation has the entry E
%          by(S, E, W, T)        it makes E of the parts W at least T times

#defined empty_copies/2. #defined cycle_copies/2.

top(S, (A, 0, N)) :- accepted(S), sentence(S, G, N), start(G, A).
used(S, E) :- top(S, E).

% Generate. A way is an item and the phrase after it; 0 is no phrase.
{ by(S, (A, I, J), (Q, J, 0), 1) } :- used(S, (A, I, J)), exit(Q, A), item(S, Q, I, J).
{ by(S, (R, I, J), (Q, J, 0), 1) } :- used(S, (R, I, J)), skip(Q, R), item(S, Q, I, J).
{ by(S, (R, I, K), (Q, J, X), 1) } :- used(S, (R, I, K)), step(Q, X, R), item(S, Q, I, J),
                                      phrase(S, X, J, K).
{ by(S, (X, I, I), W, T+1) } :- by(S, (X, I, I), W, T), empty_copies(X, M), T < M.
{ by(S, (X, I, J), W, T+1) } :- by(S, (X, I, J), W, T), cycle_copies(X, M), T < M.

% Define.
occurs(S, (Q, I, J), (R, K, X, T)) :- by(S, (R, I, K), (Q, J, X), T).
occurs(S, (X, J, K), (R, I, T)) :- by(S, (R, I, K), (_, J, X), T), X != 0.
used(S, E) :- occurs(S, E, _).

inner(X) :- exit(_, X).
inner(X) :- step(_, _, X).
inner(X) :- skip(_, X).
finished(S, (X, I, J)) :- used(S, (X, I, J)), not inner(X).
finished(S, (R, I, J)) :- by(S, (R, I, J), (Q, J, 0), 1), finished(S, (Q, I, J)).
finished(S, (R, I, K)) :- by(S, (R, I, K), (Q, J, X), 1), finished(S, (Q, I, J)),
                          finished(S, (X, J, K)).

% Test. The tree is finite, and an entry is made no more often than it occurs.
:- used(S, E), not finished(S, E).
:- used(S, E), #sum { 1, W, T : by(S, E, W, T); -1, O : occurs(S, E, O); -1 : top(S, E) } > 0.

#show made(X, I, K, Q, J, Y, T) : by(_, (X, I, K), (Q, J, Y), T).
