% A layer on cdg_derivation.lp and cdg_pairs.lp: the filters on a sentence's analyses.
% Those from trees_only on also need cdg_arcs.lp.
%
% Reads    most_discontinuous(M)   at most M discontinuous arcs
%          most_open(M)            at most M of them over any gap between two words
%          longest_discontinuous(M)    none whose ends are more than M words apart
%          trees_only
%          required(H, D, L), forbidden(H, D, L)    word D has the head H and the label L; -1 is
%                                  any, and the root has 0 and 0
%          label_name(L, Name)     an arc that looks like L, and is no anchor, has this label
% Derives  edge(H, D, Name)        an arc that is no anchor, or the root

:- most_discontinuous(M), #count { H, D, L : pair(0, H, D, L) } > M.
:- most_open(M), sentence(0, _, N), I = 1..N,
   #count { H, D, L : pair(0, H, D, L), H <= I < D; H, D, L : pair(0, H, D, L), D <= I < H } > M.
:- longest_discontinuous(M), pair(0, H, D, _), |H - D| > M.

edge(0, R, 0) :- root_word(0, R).
edge(H, D, Name) :- arc(0, H, D, L), label_name(L, Name).
edge(H, D, Name) :- pair(0, H, D, Name).

% Each word has one head, and is reached from the root.
placed(D) :- root_word(0, D).
placed(D) :- arc(0, _, D, L), label_name(L, _).
reached(D) :- trees_only, edge(0, D, _).
reached(D) :- reached(H), edge(H, D, _).
:- trees_only, token(0, D, _), not reached(D).
:- trees_only, placed(D), pair(0, _, D, _).
:- trees_only, token(0, D, _), 2 { pair(0, _, D, _) }.

asked(H, D, L) :- required(H, D, L).
asked(H, D, L) :- forbidden(H, D, L).
met(H, D, L) :- asked(H, D, L), edge(Head, D, Name), H = (-1; Head), L = (-1; Name).
:- required(H, D, L), not met(H, D, L).
:- forbidden(H, D, L), met(H, D, L).
