"""`python -m puzzlelens`."""

from puzzlelens.cli import main

main()
