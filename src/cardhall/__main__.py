"""`python -m cardhall`."""

from cardhall.cli import main

if __name__ == "__main__":
    main()
