% Contextual binary feature grammars: which features does each span have?
%
% The sets of features in the rules form a trie, so that inclusion is tested a feature at a time.
% Positions lie between tokens, from 0 to the length.
%
% Reads    sentence(S, G, N)     sentence S has N tokens and is put to grammar G
%          token(S, I, W)        its I-th token is the word W
%          start(G, F)           F is the start feature
%          lexical(W, X)         a rule X -> W
%          binary(Y, Z, X)       a rule X -> Y Z
%          member(X, F)          the feature F is in the set X
%          single(F, Y)          the set Y is {F}
%          union(Y, F, Z)        the set Z is Y with F added
%          nothing(G, Y)         the set Y is {}
% Derives  has(S, F, I, J)       F is in f(the tokens from I to J)
%          meets(S, Y, I, J)     Y ⊆ f(the tokens from I to J)
%          accepted(S)

#defined lexical/2. #defined binary/3. #defined member/2. #defined single/2. #defined union/3.
#defined nothing/2. #defined token/3.

% f(a) is the union of x over the rules x -> a.
gains(S, X, I-1, I) :- token(S, I, W), lexical(W, X).

% The feature rule: f(uv) is the union of x over the rules x -> y z with y ⊆ f(u) and z ⊆ f(v).
% Two joins of two ground twice as fast as one of three.
begun(S, X, Z, I, J) :- meets(S, Y, I, J), binary(Y, Z, X).
gains(S, X, I, K) :- begun(S, X, Z, I, J), meets(S, Z, J, K).
has(S, F, I, J) :- gains(S, X, I, J), member(X, F).

meets(S, Y, I, J) :- has(S, F, I, J), single(F, Y).
meets(S, Z, I, J) :- meets(S, Y, I, J), union(Y, F, Z), has(S, F, I, J).

% {} is met by every non-empty string over the grammar's alphabet.
letter(S, Y, I) :- sentence(S, G, _), nothing(G, Y), token(S, I, W), lexical(W, _).
meets(S, Y, I-1, I) :- letter(S, Y, I).
meets(S, Y, I, J) :- meets(S, Y, I, J-1), letter(S, Y, J).

accepted(S) :- sentence(S, G, N), start(G, F), has(S, F, 0, N).
