"""Cut texts into pieces that a model can take, where their subject changes."""

from tesela.splitting.limits import Limit, Tokenizer, count_words
from tesela.splitting.pieces import Piece, find_pieces
from tesela.splitting.splitter import Splitter

__all__ = ["Limit", "Piece", "Splitter", "Tokenizer", "count_words", "find_pieces"]
