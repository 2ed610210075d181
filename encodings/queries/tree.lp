% Each analysis is a tree, anchors aside.

edge(H, D, L, Kind) :- arc(H, D, L, Kind), Kind != anchor.
reached(R) :- root(R).
reached(D) :- reached(H), edge(H, D, _, _).

violation :- length(N), D = 1..N, not reached(D).
violation :- root(R), edge(_, R, _, _).
violation :- reached(D), 2 { edge(_, D, _, _) }.
