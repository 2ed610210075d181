% A layer on cdg_derivation.lp: the projective arcs and anchors of the derivation.
%
% Derives  root_word(S, R)       word R heads the start type
%          arc(S, H, D, L)       word H takes the phrase of word D, which looks like L

grows(S, left, I, J, K) :- by(S, _, I, K, left(_, _, J)).
grows(S, right, I, J, K) :- by(S, _, I, K, right(_, _, J)).

% The word whose type has spread from I to K.
centre(S, I, K, K) :- by(S, _, I, K, word).
centre(S, I, K, H) :- grows(S, left, I, J, K), centre(S, J, K, H).
centre(S, I, K, H) :- grows(S, right, I, J, K), centre(S, I, J, H).

governs(S, H, I, J) :- grows(S, left, I, J, K), centre(S, J, K, H).
governs(S, H, J, K) :- grows(S, right, I, J, K), centre(S, I, J, H).
host(S, H, D) :- governs(S, H, I, J), centre(S, I, J, D).
role(S, D, L) :- span(S, L, I, J), centre(S, I, J, D), L != 0.

arc(S, H, D, L) :- host(S, H, D), role(S, D, L).
root_word(S, R) :- top(S, _, I, J), centre(S, I, J, R).
