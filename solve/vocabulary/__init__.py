"""What genres have in common, in the puzzlers' own words."""
