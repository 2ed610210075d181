% A layer on cdg_derivation.lp: the best analysis is the one whose types cost least.
%
% Reads    cost(T, C, W)         the cheapest type that has come to [C] in state T costs W

#minimize { W, I, J : ending(0, T, I, J), bracket(0, C, I, J), cost(T, C, W) }.
