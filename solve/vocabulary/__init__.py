"""Building blocks for the genres' models and checkers, named in puzzlers' words."""
