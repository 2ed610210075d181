% The question `used` for a CBFG: which rules have a part in some proof of the start feature?
%
% Reads    binary_rule(R, Y, Z, X)   rule R is X -> Y Z
%          lexical_rule(R, W, X)     rule R is X -> W
% Derives  uses(R)

#defined binary_rule/4. #defined lexical_rule/3.

needed(F, 0, N) :- sentence(0, G, N), start(G, F).
helps(X, I, K) :- needed(F, I, K), member(X, F).
fires(Y, Z, X, I, J, K) :- helps(X, I, K), binary(Y, Z, X), meets(0, Y, I, J), meets(0, Z, J, K).

wanted(Y, I, J; Z, J, K) :- fires(Y, Z, _, I, J, K).
wanted(Y, I, J) :- wanted(Z, I, J), union(Y, _, Z).
needed(F, I, J) :- wanted(Z, I, J), union(_, F, Z).
needed(F, I, J) :- wanted(Y, I, J), single(F, Y).

uses(R) :- binary_rule(R, Y, Z, X), fires(Y, Z, X, _, _, _).
uses(R) :- lexical_rule(R, W, X), token(0, I, W), helps(X, I-1, I).

% Under {} a word needs a rule, any rule, to be in the alphabet.
blank(I+1..J) :- wanted(Y, I, J), nothing(_, Y).
uses(R) :- lexical_rule(R, W, _), token(0, I, W), blank(I).
