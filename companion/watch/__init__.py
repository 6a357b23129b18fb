"""Follows a game of RUMBLE by the codes that a camera reads: pile and draws, over time, become moves."""
