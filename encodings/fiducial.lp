% The question `fiducial`, on a core and frames.lp: does some string v have all the contexts of F(u),
% but lack a context (l, r) of u? Sentence 0 is lvr, sentence 1 is lur, and each sentence with a
% hole is v in a context of F(u).
%
% Reads    width(M)              v has M tokens
%          original(I, W)        the I-th token of u is the word W
% Derives  gap(J)                l has J tokens

{ gap(0..N-M) } = 1 :- sentence(0, _, N), width(M).
filler(I, W) :- gap(J), width(M), I = 1..M, token(0, J+I, W).

% lur is lvr with u in the gap.
token(1, I, W) :- gap(J), token(0, I, W), I <= J.
token(1, J+I, W) :- gap(J), original(I, W).
token(1, I-N+K, W) :- gap(J), width(M), token(0, I, W), I > J+M, sentence(0, _, N), sentence(1, _, K).

% F(u) ⊆ C(v), but not C(u) ⊆ C(v).
:- hole(S, _), not accepted(S).
:- not accepted(1).
:- accepted(0).

#show gap/1.
