"""A pack's file → its cards. Pictures are only named here: whoever reads the pack finds them."""
