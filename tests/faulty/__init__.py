"""The proof that the suite catches bugs, and that it passes clients that are right."""
