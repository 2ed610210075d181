from .gold import check_gold as check_gold
from .repetition import repeats as repeats
