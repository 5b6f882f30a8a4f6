"""From one section's figures to their results."""
