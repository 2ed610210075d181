from .gold import check_gold as check_gold
from .repetition import repeats as repeats
from .scoring import Score as Score
from .scoring import score as score
