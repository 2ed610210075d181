% Each analysis is projective: the head of an arc dominates every word under it. Anchors aside.

edge(H, D) :- arc(H, D, _, Kind), Kind != anchor.
dominates(H, D) :- edge(H, D).
dominates(H, D) :- dominates(H, M), edge(M, D).

violation :- edge(H, D), M = H+1..D-1, not dominates(H, M).
violation :- edge(H, D), M = D+1..H-1, not dominates(H, M).
