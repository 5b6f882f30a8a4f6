"""The processes that do the work, so that a crash or a hang costs one page."""
