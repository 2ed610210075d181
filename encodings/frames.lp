% A layer on choice.lp: one string stands in several contexts, each a sentence of its own.
%
% Reads    hole(S, J)            sentence S has the string after its first J tokens; its other
%                                tokens are given
%          filler(I, W)          the I-th token of the string is the word W
% Derives  token(S, I, W)

#defined hole/2.

token(S, J+I, W) :- hole(S, J), filler(I, W).
