"""Moved to `views`."""

from companion.packs.views import playmates as playmates
