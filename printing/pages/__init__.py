"""The pages of each part of the kit."""
