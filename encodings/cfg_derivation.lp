% A layer on cfg.lp: pick one derivation of an accepted sentence, from the top down.
%
% An entry (X, I, J) is a phrase of the chart. One that is empty, or lies on a cycle, can stand in a
% tree several times and be made in another way each time.
%
% Reads    empty_copies(X, M)    an empty entry of X need take no way more than M times
%          cycle_copies(X, M)    nor need any entry of X
% Derives  used(S, E)            the derivation has the entry E
%          by(S, E, W, T)        it makes E of the parts W at least T times

#defined empty_copies/2. #defined cycle_copies/2.

top(S, (A, 0, N)) :- accepted(S), sentence(S, G, N), start(G, A).
used(S, E) :- top(S, E).

% Generate. A way is the first part, where it ends, and the second part or 0.
{ by(S, (X, I, J), (Y, J, 0), 1) } :- used(S, (X, I, J)), unit(Y, X), phrase(S, Y, I, J).
{ by(S, (X, I, K), (Y, J, Z), 1) } :- used(S, (X, I, K)), pair(Y, Z, X), phrase(S, Y, I, J),
                                      phrase(S, Z, J, K).
{ by(S, (X, I, I), W, T+1) } :- by(S, (X, I, I), W, T), empty_copies(X, M), T < M.
{ by(S, (X, I, J), W, T+1) } :- by(S, (X, I, J), W, T), cycle_copies(X, M), T < M.

% Define.
occurs(S, (Y, I, J), first(X, K, Z, T)) :- by(S, (X, I, K), (Y, J, Z), T).
occurs(S, (Z, J, K), second(X, I, Y, T)) :- by(S, (X, I, K), (Y, J, Z), T), Z != 0.
used(S, E) :- occurs(S, E, _).

inner(X) :- unit(_, X).
inner(X) :- pair(_, _, X).
finished(S, (X, I, J)) :- used(S, (X, I, J)), not inner(X).
finished(S, (X, I, J)) :- by(S, (X, I, J), (Y, J, 0), 1), finished(S, (Y, I, J)).
finished(S, (X, I, K)) :- by(S, (X, I, K), (Y, J, Z), 1), finished(S, (Y, I, J)),
                          finished(S, (Z, J, K)).

% Test. The tree is finite, and an entry is made no more often than it occurs.
:- used(S, E), not finished(S, E).
:- used(S, E), #sum { 1, W, T : by(S, E, W, T); -1, O : occurs(S, E, O); -1 : top(S, E) } > 0.

#show made(X, I, K, Y, J, Z, T) : by(_, (X, I, K), (Y, J, Z), T).
