% A layer on cdg_gold.lp and cdg_any_type.lp: at which word does an annotated structure fail?
%
% Derives  blamed(S, H)          no type of word H fits, though each of its dependents has one

reaches(S, H, P, I, J) :- type(S, (S, H, P, T), I, J), head((S, H, P, T), _).
leaves_out(S, H, P, I, J) :- reaches(S, H, P, I, J), link(S, H, Side, D, L), not I < D <= J,
                             not end(P, _, governor, Side, L).
fits(S, H) :- reaches(S, H, P, I, J), not leaves_out(S, H, P, I, J).
blamed(S, H) :- word(S, H, _), not fits(S, H), fits(S, D) : link(S, H, _, D, _).

#show blamed/2.
