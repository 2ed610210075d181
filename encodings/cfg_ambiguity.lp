% The question `unambiguous` for a CFG. Ambiguity is local: some phrase, or the first part of one,
% is made in two ways at its top. Here the chosen tokens are that part.
%
% Reads    target(X)             the symbol X has a place in some sentence
% Derives  ambiguous(X)

#defined target/1.

way(X, (Y, N, 0)) :- target(X), unit(Y, X), sentence(S, _, N), phrase(S, Y, 0, N).
way(X, (Y, J, Z)) :- target(X), pair(Y, Z, X), sentence(S, _, N), phrase(S, Y, 0, J),
                     phrase(S, Z, J, N).

ambiguous(X) :- target(X), 2 { way(X, _) }.
:- not ambiguous(_).

#show ambiguous/1.
