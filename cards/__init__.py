"""What the games are: decks, card codes, rules and the word judge. Standard library only."""
