"""`ninety-nine web`: one runtime for each visitor, and the page."""
