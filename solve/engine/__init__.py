"""States a model for CP-SAT, searches it, and proves a solution unique."""
