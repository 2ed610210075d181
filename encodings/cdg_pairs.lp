% A layer on cdg_guessed.lp: the arcs that rule D draws. The potentials alone determine them.
%
% Reads    polarity(K, _, Sign)  a bracket K is opened by the governor (1) or the dependent (-1)
%          arc_label(K, L)       its arc looks like L
% Derives  pair(S, H, D, L)      rule D draws an arc from word H to word D

#defined arc_label/2. #defined polarity/3.

% D, first available: a closing valency pairs with the last one to open a bracket at its depth.
opens(S, K, I, D+L) :- holds(S, I, P), valency(P, X, K, 1), level(P, X, K, L), depth(S, K, I-1, D),
                       not inward(P, X).
closes(S, K, I, D+L+1) :- holds(S, I, P), valency(P, X, K, -1), level(P, X, K, L),
                          depth(S, K, I-1, D), not inward(P, X).
pending(S, K, D, O, O+1) :- opens(S, K, O, D).
pending(S, K, D, O, I+1) :- pending(S, K, D, O, I), not closes(S, K, I, D), sentence(S, _, N), I < N.
paired(S, K, O, I) :- pending(S, K, D, O, I), closes(S, K, I, D).

% Two valencies of one potential may pair with each other.
loop(P, K, X, Y) :- valency(P, X, K, 1), level(P, X, K, L), level(P, Y, K, L-1), X < Y,
                    #false : level(P, Z, K, L-1), X < Z, Z < Y.
inward(P, X) :- loop(P, _, X, _).
inward(P, Y) :- loop(P, _, _, Y).
paired(S, K, I, I) :- holds(S, I, P), loop(P, K, _, _).

pair(S, O, C, L) :- paired(S, K, O, C), polarity(K, _, 1), arc_label(K, L).
pair(S, C, O, L) :- paired(S, K, O, C), polarity(K, _, -1), arc_label(K, L).
