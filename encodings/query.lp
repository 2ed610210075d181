% The question `query`: does some analysis derive `violation` by the user's rules?
%
% Each of the user's predicates has user_ put before its name. These are the ones that they may read.
%
% Reads    letter_text(L, Text)  the letter L is this word
%          name(X, Text)         the nonterminal, feature or label X has this name
%          arc_kind(L, Kind)     an arc that looks like L is "projective" or an "anchor"

#defined name/2. #defined arc_kind/2.

user_length(N) :- sentence(0, _, N).
user_token(I, Text) :- chosen(I, L), letter_text(L, Text).

user_node(Text, I+1, J) :- used(0, (A, I, J)), name(A, Text).
user_feature(Text, I+1, J) :- has(0, F, I, J), name(F, Text).

user_root(R) :- root_word(0, R).
user_arc(H, D, Text, Kind) :- arc(0, H, D, L), name(L, Text), arc_kind(L, Kind).
user_arc(H, D, Text, "discontinuous") :- pair(0, H, D, L), name(L, Text).

:- not accepted(0).
:- not violated.
