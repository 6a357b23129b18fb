"""Tables in play, and the database that keeps them: moves in, typed views out."""
