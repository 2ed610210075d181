% A valency layer for cdg.lp: the solver picks a potential for each word.
% It is quick with any number of valency names, but may have to search.
% Positions lie between tokens, from 0 to the length.
%
% Reads    token(S, I, W)        the I-th token of S is the word W
%          entry(W, P, T)        the types of W that have the potential P are T
% Derives  holds(S, I, P)        the I-th word has the potential P
%          depth(S, K, I, D)     D brackets K are open at position I
%          accepted(S)

#defined waived/3. #defined counted/1.

margin(S, left, 0) :- sentence(S, _, _), not counted(S).
margin(S, right, N) :- sentence(S, _, N), not counted(S).

% Generate. The grounder settles all that does not depend on a choice.
choice(W) :- entry(W, _, _), #count { P : entry(W, P, _) } > 1.
holds(S, I, P) :- token(S, I, W), entry(W, P, _), not choice(W), not counted(S).
{ holds(S, I, P) : entry(W, P, _) } = 1 :- token(S, I, W), choice(W), not counted(S).

always(W, T) :- entry(W, _, T), entry(W, P, T) : entry(W, P, _).
offers(S, I, P, T) :- token(S, I, W), entry(W, P, T), not always(W, T).
assigned(S, T, I-1, I) :- token(S, I, W), always(W, T), not counted(S).
assigned(S, T, I-1, I) :- offers(S, I, P, T), holds(S, I, P).

% D:  each closing valency finds a bracket open, and no bracket stays open.
kind(S, K) :- holds(S, _, P), has_kind(P, K).
acts(S, K, I, Needs, Net) :- holds(S, I, P), effect(P, K, Needs, Net), not waived(S, K, I).
active(S, K, I) :- acts(S, K, I, _, _).

depth(S, K, 0, 0) :- kind(S, K).
depth(S, K, I, D+Net) :- depth(S, K, I-1, D), acts(S, K, I, Needs, Net), D >= Needs.
depth(S, K, I+1, D) :- depth(S, K, I, D), not active(S, K, I+1), sentence(S, _, N), I < N.

unpaired(S) :- kind(S, K), sentence(S, _, N), not depth(S, K, N, 0).

accepted(S) :- reduced(S), not unpaired(S).
