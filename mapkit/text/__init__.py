"""Messages as data: an id and its values. Only the window, the terminal and the page word them."""

from mapkit.text.message import Listing, Message, all_of, in_turn, msg, one_of, plural, sentences

__all__ = ["Listing", "Message", "all_of", "in_turn", "msg", "one_of", "plural", "sentences"]
