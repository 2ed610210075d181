% The question `k-star-revealing`: has the generalised grammar a structure that the grammar lacks?
%
% cdg_derivation.lp picks a derivation by the generalised types, under the id 0. Under the id 1 the
% grammar's own types follow it, with the same potentials and phrases. That needs no choice.

counted(1).  % keeps cdg_guessed.lp off it
margin(1, left, 0).
margin(1, right, N) :- sentence(1, _, N).
assigned(1, T, I-1, I) :- holds(0, I, P), token(1, I, W), entry(W, P, T).

confined(C, here) :- head(_, C).
complete(0, C, I, J) :- type(0, T, I, J), head(T, C).
complete(1, C, I, J) :- type(1, T, I, J), head(T, C), bracket(0, C, I, J).

:- not accepted(0).
:- reduced(1).

#project span/4. #project pair/4.
