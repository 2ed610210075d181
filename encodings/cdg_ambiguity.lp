% The question `unambiguous` for a CDG: cdg_derivation.lp picks a derivation of the sentence under
% the id 0 and one under the id 1, and their arcs differ.

:- not accepted(0).
:- not accepted(1).

% The two are interchangeable, so the first has something that the second lacks.
different :- span(0, L, I, J), not span(1, L, I, J).
different :- pair(0, H, D, L), not pair(1, H, D, L).
:- not different.
