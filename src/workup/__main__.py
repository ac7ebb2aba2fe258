"""`python -m workup`, which is also how torchrun starts it."""

from workup.cli.app import main

main()
