% The question `unambiguous` for a CFG. Ambiguity is local: some phrase, or the first part of one,
% is made in two ways at its top. Here the chosen tokens are that part.
%
% Reads    target(X)             the symbol or state X has a place in some sentence
% Derives  ambiguous(X)

#defined target/1.

way(A, exit(Q)) :- target(A), exit(Q, A), sentence(S, _, N), item(S, Q, 0, N).
way(R, skip(Q)) :- target(R), skip(Q, R), sentence(S, _, N), item(S, Q, 0, N).
way(R, step(J)) :- target(R), step(Q, X, R), sentence(S, _, N), item(S, Q, 0, J), phrase(S, X, J, N).

ambiguous(X) :- target(X), 2 { way(X, _) }.
:- not ambiguous(_).

#show ambiguous/1.
