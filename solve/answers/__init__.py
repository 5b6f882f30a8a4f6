"""Answer codes: the rules that an Answer paragraph allows, the choice among them, and the code that a rule gives."""
