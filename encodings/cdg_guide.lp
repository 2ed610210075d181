% A layer on cdg_gold.lp, where a word now has several heads and labels to choose from, and on
% cdg_selection.lp: the best analysis is the one whose arcs cost least.
%
% Reads    arc_cost(H, D, L, W)

label((S, D, C), L) :- head(_, (S, D, C)), label(C, L).

#minimize { W, D : edge(H, D, L), arc_cost(H, D, L, W) }.

#show bracket(0, C, I, J) : bracket(0, (_, _, C), I, J).
#show bracket(0, C, I, J) : bracket(0, C, I, J), label(C, _), not head_copy(C).
head_copy((S, D, C)) :- head(_, (S, D, C)).
#show holds/3. #show pair/4.
