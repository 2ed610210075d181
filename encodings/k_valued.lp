% Learning a k-valued CDG: the solver guesses the lexicon that cdg.lp then reads.
%
% The K-th type of word W has a head (part 0) and arguments (parts 1, 2, …), the right ones first.
% In the state (W, K, X) it has taken X of them. The name 1 is the start type.
%
% Reads    slot(W, K)            word W may have a K-th type
%          names(M), arity(A)    there are M names, and a type has up to A arguments
%          positive(S), negative(S), unseen(S)    it must, must not, or had better not be accepted
%          node(T, I, W, Right, All)    the I-th word of tree T is W, and has so many dependents
%          fills(T, D, H, X)     in tree T word D is the X-th argument of word H; the root has 0, 0

#defined positive/1. #defined negative/1. #defined unseen/1. #defined node/5. #defined fills/4.
#defined sentence/3. #defined token/3.

% Generate.
{ shape(W, K, R, N) : N = 0..A, R = 0..N } 1 :- slot(W, K), arity(A).
active(W, K) :- shape(W, K, _, _).
:- active(W, K), K > 1, not active(W, K-1).
{ part(W, K, X, 1..M) } = 1 :- shape(W, K, _, N), X = 0..N, names(M).

% The lexicon, as the core reads it.
start(0, 1).
takes((W, K, X-1), right, C, (W, K, X)) :- shape(W, K, R, _), part(W, K, X, C), 0 < X <= R.
takes((W, K, X-1), left, C, (W, K, X)) :- shape(W, K, R, _), part(W, K, X, C), R < X.
head((W, K, N), C) :- shape(W, K, _, N), part(W, K, 0, C).
entry(W, none, (W, K, 0)) :- active(W, K).

:- positive(S), not reduced(S).
:- negative(S), reduced(S).

% In a tree, each word takes a type of its shape, and an argument has the name of what fills it.
{ wears(T, I, K) : shape(W, K, R, N) } = 1 :- node(T, I, W, R, N).
has(T, I, X, C) :- wears(T, I, K), node(T, I, W, _, _), part(W, K, X, C).
:- fills(T, D, H, X), H > 0, has(T, D, 0, C), not has(T, H, X, C).
:- fills(T, D, 0, 0), not has(T, D, 0, 1).

#minimize { 1@2, S : unseen(S), reduced(S); 1@1, W, K : active(W, K) }.

#show shape/4. #show part/4. #show wears/3.
