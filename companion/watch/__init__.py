"""A phone that lies over a table: frame → observation → tracker → moves and a question. No frame is kept."""
