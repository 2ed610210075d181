% A question on cdg_guessed.lp: which potentials come nearest to being paired?
%
% Derives  waived(S, K, I)       the valencies of kind K on the I-th word are left out

{ waived(S, K, I) } :- holds(S, I, P), has_kind(P, K), choice(_).
:- sentence(S, _, _), not reduced(S).
:- kind(S, K), sentence(S, _, N), not depth(S, K, N, 0), choice(_).

#minimize { 1, S, K, I : waived(S, K, I) }.
