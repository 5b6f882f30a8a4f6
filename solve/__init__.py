"""From a typed puzzle to a proved solution and its answer code."""
